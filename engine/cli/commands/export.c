/* rubble export */
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/headless.h"
#include "cli/outputs.h"
#include "cli/page.h"
#include "mods/catalog.h"
#include "mods/share.h"
#include "os/files.h"

enum { MOST_CARRIED_MB = 128 }; /* A browser holds them as one string, and then twice more. */

typedef ARRAY(const Mod *) Listed;

static bool is_bundled(const Mod *mod, const ModPlaces *places) {
    char *script = text_format("%s/scripts/%s", places->data, mod->manifest.id);
    char *other = text_format("%s/mods/%s", places->data, mod->manifest.id);
    bool bundled = paths_are_one(mod->location, script) || paths_are_one(mod->location, other);
    free(script);
    free(other);
    return bundled;
}

static bool has_name(const Mod *mod, const char *name) {
    if (!mod_name_is_path(name)) return text_equal(mod->manifest.id, name);
    return paths_are_one(mod->location, name) || paths_are_one(mod->root, name);
}

static void list_once(Listed *listed, const Mod *mod) {
    ARRAY_EACH (other, *listed)
        if (*other == mod) return;
    ARRAY_PUSH(*listed, mod);
}

/* Those that were named, in that order, and then whatever else the page would lack. */
static Listed list_mods(const ModSet *set, const Options *options) {
    Listed listed = {0};
    ARRAY_EACH (name, options->operands)
        ARRAY_EACH (mod, set->mods)
            if (has_name(*mod, *name)) list_once(&listed, *mod);
    ARRAY_EACH (mod, set->mods)
        if (!is_bundled(*mod, &options->places)) list_once(&listed, *mod);
    return listed;
}

/* Or each export into the mod's folder would carry the one before. */
static bool is_earlier_export(const void *unused, const ModFile *file) {
    (void)unused;
    return !text_ends_with(file->path, ".lua") && page_is_export((const char *)file->data);
}

static bool check_size(const Listed *listed, const ModPlaces *places, Error *error) {
    uint64_t size = 0;
    ARRAY_EACH (item, *listed) {
        const Mod *mod = *item;
        if (is_bundled(mod, places)) continue;
        for (const ModFile *file = mod->files; file < mod->files + mod->file_count; file++)
            if (!is_earlier_export(NULL, file)) size += file->size;
        if (size > (uint64_t)MOST_CARRIED_MB << 20)
            return error_set(error, "%s: takes the page past the limit of %d MB of mods", mod->manifest.id,
                             MOST_CARRIED_MB);
    }
    return true;
}

static void put_base64(Bytes *out, const Bytes *data) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < data->count; at += 3) {
        size_t count = MIN_OF(data->count - at, 3);
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++) bits |= (uint32_t)data->items[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++) bytes_put_u8(out, i <= count ? DIGITS[bits >> (18 - 6 * i) & 63] : '=');
    }
}

static bool put_zip(Bytes *json, const Mod *mod, Error *error) {
    Bytes zip = {0};
    bool ok = mod_zip(mod, is_earlier_export, NULL, &zip, error);
    bytes_printf(json, ",\"zip\":\"");
    put_base64(json, &zip);
    bytes_put_u8(json, '"');
    ARRAY_FREE(zip);
    return ok;
}

static void put_flag(Bytes *json, const char *word) {
    if (ARRAY_LAST(*json) != '[') bytes_put_u8(json, ',');
    bytes_put_json(json, word);
}

static void put_flags(Bytes *json, const Options *options) {
    if (options->play) put_flag(json, "--play");
    if (options->autopilot) put_flag(json, "--autopilot");
    if (options->has_seed) {
        put_flag(json, "--seed");
        bytes_printf(json, ",\"%" PRIu64 "\"", options->seed);
    }
    ARRAY_EACH (setting, options->settings) {
        put_flag(json, "--set");
        put_flag(json, *setting);
    }
}

static bool put_launch(Bytes *json, const char *title, const Listed *listed, const Options *options, Error *error) {
    bytes_printf(json, "{\"version\":1,\"title\":");
    bytes_put_json(json, title);
    bytes_printf(json, ",\"mods\":[");
    ARRAY_EACH (mod, *listed) {
        bytes_printf(json, "%s{\"id\":", mod == listed->items ? "" : ",");
        bytes_put_json(json, (*mod)->manifest.id);
        if (!is_bundled(*mod, &options->places) && !put_zip(json, *mod, error)) return false;
        bytes_put_u8(json, '}');
    }
    bytes_printf(json, "],\"flags\":[");
    put_flags(json, options);
    bytes_printf(json, "]}");
    return true;
}

static bool write_page(const char *plain, const ModSet *set, const Options *options) {
    Listed listed = list_mods(set, options);
    char *title = text_printable(listed.count ? listed.items[0]->manifest.name : "Rubble");
    Bytes json = {0}, page = {0};
    Error error;
    bool ok = check_size(&listed, &options->places, &error) && put_launch(&json, title, &listed, options, &error) &&
              page_fill(plain, title, bytes_text(&json), &page, &error) &&
              file_replace(options->output, page.items, page.count, &error);
    if (ok) say("Exported %s into %s (%.1f MB)", title, options->output, page.count / 1e6);
    else error_report("%s", error.text);
    ARRAY_FREE(json);
    ARRAY_FREE(page);
    ARRAY_FREE(listed);
    free(title);
    return ok;
}

static bool load_and_write(const char *plain, const Options *options) {
    PlaySetup setup = headless_setup(options);
    setup.print = NULL;
    NewGame new_game = headless_game(options);
    Play *play = play_create(&setup);
    bool ok = play_new_game(play, &new_game) && write_page(plain, game_mods(play_game(play)), options);
    play_destroy(play);
    return ok;
}

int command_export(const Options *options) {
    char *plain = page_find(options->places.data);
    Error error;
    int status = STATUS_FAILED;
    if (!plain)
        error_report("rubble: export needs the browser's build, which this Rubble lacks. Run `./dev web` in Rubble's "
                     "source. For an installed Rubble, then copy build-web/index.html into %s.",
                     options->places.data);
    else if (!export_is_safe(options, plain, &error)) status = options_refuse(&error);
    else if (load_and_write(plain, options)) status = STATUS_DONE;
    free(plain);
    return status;
}
