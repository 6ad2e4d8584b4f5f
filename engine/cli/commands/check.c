/* rubble check */
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/headless.h"
#include "mods/spelling.h"
#include "os/files.h"
#include "play/tools/check.h"

typedef struct {
    bool as_json;
    const ModSet *set;
    TextList seen;
    Bytes json;
    int errors, warnings;
} Findings;

/* Where "mod/file.lua" is on disk, for an editor to open. NULL if it is in a zip, or unknown. */
static char *path_on_disk(const ModSet *set, const char *file) {
    for (size_t i = 0; set && i < set->mods.count; i++) {
        const Mod *mod = set->mods.items[i];
        size_t size = strlen(mod->manifest.id);
        if (strncmp(file, mod->manifest.id, size) != 0 || file[size] != '/') continue;
        char *path = text_format("%s%s", mod->location, file + size);
        if (path_kind(path) == PATH_FILE) return path;
        free(path);
    }
    return NULL;
}

static void put_json(Findings *findings, bool is_error, ErrorParts parts) {
    Bytes *json = &findings->json;
    bytes_printf(json, "%s{\"severity\":\"%s\",\"message\":", json->count ? "," : "", is_error ? "error" : "warning");
    bytes_put_json(json, parts.cause);
    if (parts.file[0]) {
        bytes_printf(json, ",\"line\":%d,\"file\":", parts.line);
        bytes_put_json(json, parts.file);
    }
    char *path = path_on_disk(findings->set, parts.file);
    if (path) {
        bytes_printf(json, ",\"path\":");
        bytes_put_json(json, path);
    }
    free(path);
    bytes_put_u8(json, '}');
}

static void add_finding(void *context, bool is_error, const char *text) {
    Findings *findings = context;
    if (text_list_has(&findings->seen, text)) return;
    ARRAY_PUSH(findings->seen, text_copy(text));
    ++*(is_error ? &findings->errors : &findings->warnings);
    ErrorParts parts = error_parts(text);
    if (text_starts_with(parts.cause, "warning: ")) parts.cause += strlen("warning: ");
    const char *label = is_error ? "" : "warning: ";
    if (findings->as_json) put_json(findings, is_error, parts);
    if (parts.file[0]) error_report("%s:%d: %s%s", parts.file, parts.line, label, parts.cause);
    else error_report("%s%s", label, parts.cause);
}

static void check_names(const ModSet *set, Findings *findings) {
    ARRAY_EACH (mod, set->mods) {
        TextList unportable = mod_unportable_names(*mod);
        ARRAY_EACH (text, unportable) add_finding(findings, false, *text);
        text_list_free(&unportable);
    }
}

int command_check(const Options *options) {
    Error error;
    ModSet *set = mod_set_resolve(&options->places, &options->operands, NULL, &error);
    Findings findings = {.as_json = options->json, .set = set};
    uint64_t ticks = options->has_ticks ? options->ticks : HISTORY_TICKS;
    if (!set) add_finding(&findings, true, error.text);
    else
        ARRAY_EACH (problem, set->problems) add_finding(&findings, true, problem->text);
    if (set) check_names(set, &findings);
    if (!findings.errors)
        check_mods(&(Check){set, &options->settings, headless_game(options).seed, ticks, add_finding, &findings,
                            .players = (int)options->players});

    if (options->json)
        printf("{\"ok\":%s,\"problems\":[%s]}\n", findings.errors ? "false" : "true", bytes_text(&findings.json));
    else if (!findings.seen.count) say("Nothing wrong in %" PRIu64 " ticks.", ticks);
    else
        say("%d error%s, %d warning%s.", findings.errors, findings.errors == 1 ? "" : "s", findings.warnings,
            findings.warnings == 1 ? "" : "s");
    text_list_free(&findings.seen);
    ARRAY_FREE(findings.json);
    mod_set_release(set);
    return findings.errors ? STATUS_FAILED : STATUS_DONE;
}
