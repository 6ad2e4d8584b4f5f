#include "mods/spelling.h"

#include <utf8proc.h>

#include "base/names.h"

/* Release with free. A name that is not UTF-8 stays as it is. */
static char *composed(const char *name, utf8proc_option_t more) {
    utf8proc_uint8_t *result;
    utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | more;
    return utf8proc_map((const utf8proc_uint8_t *)name, 0, &result, options) < 0 ? text_copy(name) : (char *)result;
}

static bool is_ascii(const char *text) {
    while (*text && (uint8_t)*text < 0x80) text++;
    return !*text;
}

const ModFile *mod_file_spelt_alike(const Mod *mod, const char *path) {
    if (is_ascii(path)) return NULL;
    char *wanted = composed(path, 0);
    const ModFile *found = NULL;
    for (size_t i = 0; !found && i < mod->file_count; i++) {
        char *own = composed(mod->files[i].path, 0);
        if (text_equal(own, wanted)) found = &mod->files[i];
        free(own);
    }
    free(wanted);
    return found;
}

static bool names_a_device(const char *name) {
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    static const char *const PORTS[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    size_t size = strcspn(name, ".");
    while (size && name[size - 1] == ' ') size--;
    char stem[sizeof "conout$"] = "";
    if (size >= sizeof stem) return false;
    memcpy(stem, name, size);
    for (size_t i = 0; i < COUNT_OF(DEVICES); i++)
        if (text_alike(stem, DEVICES[i])) return true;
    for (size_t i = 0; i < COUNT_OF(PORTS); i++) {
        if (!text_equal(stem + 3, PORTS[i])) continue;
        stem[3] = 0;
        return text_alike(stem, "com") || text_alike(stem, "lpt");
    }
    return false;
}

const char *windows_objection(const char *name) {
    if (strpbrk(name, "<>:\"\\|?*")) return "it has one of < > : \" \\ | ? *";
    if (text_ends_with(name, ".") || text_ends_with(name, " ")) return "it ends with a dot or a space";
    for (const char *next = name, *end = name + strlen(name); next < end;) {
        const char *start = next;
        uint32_t code = utf8_next(&next, end);
        if (code < ' ') return "it has a control character";
        if (code == UTF8_REPLACEMENT && next - start == 1) return "it is not UTF-8";
    }
    return names_a_device(name) ? "it is the name of a device" : NULL;
}

typedef struct {
    Names paths, folded; /* Each file and folder so far; and the same without differences of case or storage. */
    TextList found;
} Survey;

static void survey_path(Survey *survey, const char *path, const char *name) {
    if (names_find(&survey->paths, path) != NAME_NONE) return;
    names_add(&survey->paths, path);
    const char *objection = windows_objection(name);
    char *folded = composed(path, UTF8PROC_CASEFOLD);
    if (objection)
        ARRAY_PUSH(survey->found, text_format("Windows cannot hold the name '%s', as %s; rename it", path, objection));
    else if (names_find(&survey->folded, folded) != NAME_NONE)
        ARRAY_PUSH(survey->found, text_format("'%s' differs from another name only by case or by how its accents are "
                                              "stored, so some systems would keep only one; rename it",
                                              path));
    names_add(&survey->folded, folded);
    free(folded);
}

TextList mod_unportable_names(const Mod *mod) {
    Survey survey = {0};
    for (size_t i = 0; i < mod->file_count; i++) {
        /* The id names the folder that it is packed and installed in. */
        char *path = text_format("%s/%s/", mod->manifest.id, mod->files[i].path);
        for (char *name = path, *slash; (slash = strchr(name, '/')); name = slash + 1) {
            *slash = 0;
            survey_path(&survey, path, name);
            *slash = '/';
        }
        free(path);
    }
    names_free(&survey.paths);
    names_free(&survey.folded);
    return survey.found;
}
