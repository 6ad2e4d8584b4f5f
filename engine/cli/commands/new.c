/* Copies a template from assets/templates, which is a working mod under a stand-in id and name. */
#include <ctype.h>

#include "cli/commands.h"
#include "mods/catalog.h"
#include "mods/paths.h"
#include "mods/spelling.h"
#include "mods/version.h"

#define TEMPLATE_ID "my_mod"
#define TEMPLATE_NAME "My Mod"

typedef struct {
    const Options *options;
    const char *folder;
    char *id, *name;
    TextList paths; /* From the folder. All are gathered before any is written. */
    TextList texts;
    Error error;
} Project;

/* In lower case and without dots, so that it also serves as the group of the mod's tunables. */
static void name_project(Project *project, const char *path) {
    project->id = mod_id_from_name(path_last_name(path));
    project->name = text_copy(project->id);
    for (size_t i = 0; project->id[i]; i++) {
        char *letter = &project->id[i], *shown = &project->name[i];
        if (strchr("_-.+", *letter)) *shown = ' ';
        else if (i == 0 || shown[-1] == ' ') *shown = (char)toupper((uint8_t)*shown);
        *letter = strchr(".+", *letter) ? '_' : (char)tolower((uint8_t)*letter);
    }
}

static void add_file(Project *project, char *path, char *text) {
    ARRAY_PUSH(project->paths, path);
    ARRAY_PUSH(project->texts, text);
}

static char *filled_in(const Project *project, const char *text) {
    Bytes filled = {0};
    while (*text) {
        bool is_id = text_starts_with(text, TEMPLATE_ID), is_name = text_starts_with(text, TEMPLATE_NAME);
        if (is_id || is_name) bytes_printf(&filled, "%s", is_id ? project->id : project->name);
        else bytes_put_u8(&filled, *text);
        text += is_id ? strlen(TEMPLATE_ID) : is_name ? strlen(TEMPLATE_NAME) : 1;
    }
    return (char *)bytes_text(&filled);
}

static Mod *open_data(Project *project, const char *inner) {
    char *path = text_format("%s/%s", project->options->places.data, inner);
    Mod *mod = mod_open(path, NULL, &project->error);
    free(path);
    return mod;
}

static bool add_template(Project *project) {
    Mod *template = open_data(project, project->options->game ? "assets/templates/game" : "assets/templates/mod");
    if (!template) return false;
    for (const ModFile *file = template->files; file < template->files + template->file_count; file++)
        add_file(project, text_copy(file->path), filled_in(project, (const char *)file->data));
    mod_release(template);
    return true;
}

static bool add_copy(Project *project, const char *inner, const char *path) {
    char *source = text_format("%s/%s", project->options->places.data, inner);
    Bytes text = {0};
    bool ok = file_read(source, MOD_MAX_BYTES, &text, &project->error);
    if (ok) add_file(project, text_copy(path), text_copy(bytes_text(&text)));
    ARRAY_FREE(text);
    free(source);
    return ok;
}

/* Copies, not paths into this installation, so that the folder works on another machine. */
static bool add_annotations(Project *project) {
    char *types = text_format("%s/scripts/types", project->options->places.data);
    Listing *folder = listing_open(types, &project->error);
    bool ok = folder || error_set(&project->error, "%s: is missing; reinstall Rubble", types);
    for (const char *name; ok && (name = listing_next(folder));) {
        if (name_is_ignored(name) || !text_ends_with(name, ".lua") || text_starts_with(name, "shell")) continue;
        char *inner = text_format("scripts/types/%s", name), *path = text_format(".rubble/types/%s", name);
        ok = add_copy(project, inner, path);
        free(inner);
        free(path);
    }
    listing_close(folder);
    free(types);
    return ok;
}

/* .luarc.json has the language server take the colon for a slash, so it seeks "asteroids:rocks.rock" in
 * asteroids/rocks.rock.lua. */
static bool add_modules(Project *project, const char *inner) {
    Mod *mod = open_data(project, inner);
    if (!mod) return false;
    for (const ModFile *file = mod->files; file < mod->files + mod->file_count; file++) {
        const char *path = file->path;
        if (!text_ends_with(path, ".lua") || path_below(path, "tests") || text_equal(path, "mod.lua")) continue;
        char *name = mem_copy(path, strlen(path) - strlen(text_ends_with(path, "/init.lua") ? "/init.lua" : ".lua"));
        for (char *slash = name; (slash = strchr(slash, '/'));) *slash = '.';
        add_file(project, text_format(".rubble/%s/%s.lua", mod->manifest.id, name),
                 text_copy((const char *)file->data));
        free(name);
    }
    mod_release(mod);
    return true;
}

static bool gather(Project *project) {
    return add_template(project) && add_copy(project, "assets/templates/editor/luarc.json", ".luarc.json") &&
           add_copy(project, "assets/templates/editor/luacheckrc", ".luacheckrc") &&
           add_copy(project, "assets/templates/editor/extensions.json", ".vscode/extensions.json") &&
           add_annotations(project) && add_modules(project, "scripts/" MOD_LIBRARY) &&
           (project->options->game || add_modules(project, "scripts/" MOD_DEFAULT_GAME));
}

/* Hidden files may be there already, as after `git init`. */
static bool check_room(Project *project) {
    if (!*project->folder) return error_set(&project->error, "give the new folder a name");
    if (mod_id_is_built_in(project->id))
        return error_set(&project->error, "'%s' is part of Rubble; choose another name", project->id);
    if (!path_is_taken(project->folder)) return true;
    Listing *folder = listing_open(project->folder, &project->error);
    bool empty = folder != NULL;
    for (const char *name; empty && (name = listing_next(folder));) empty = name[0] == '.';
    listing_close(folder);
    ARRAY_EACH (inner, project->paths) {
        char *path = text_format("%s/%s", project->folder, *inner);
        empty = empty && !path_is_taken(path);
        free(path);
    }
    return empty || error_set(&project->error, "%s: already exists and is not an empty folder; choose another name",
                              project->folder);
}

/* Windows would make some such folders, which Explorer can then neither open nor delete. */
static bool check_name(Project *project, const char *name) {
    const char *objection = paths_have_windows_rules() ? windows_objection(name) : NULL;
    return !objection ||
           error_set(&project->error, "Windows cannot hold the name '%s', as %s; choose another", name, objection);
}

/* Takes back the first `count` files, and the folders that this leaves empty, so that the command can be run again. */
static void undo(const Project *project, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char *path = text_format("%s/%s", project->folder, project->paths.items[i]);
        for (; strlen(path) > strlen(project->folder); *strrchr(path, '/') = 0) path_remove(path);
        free(path);
    }
}

static bool write_all(Project *project) {
    bool ok = folder_create(project->folder, &project->error);
    for (size_t i = 0; ok && i < project->paths.count; i++) {
        char *path = text_format("%s/%s", project->folder, project->paths.items[i]);
        ok = file_create(path, project->texts.items[i], strlen(project->texts.items[i]), &project->error);
        if (!ok) undo(project, i + 1);
        free(path);
    }
    return ok;
}

/* In double quotes where those will do, since Windows' cmd knows no others. */
static char *as_shell_word(const char *path) {
    bool plain = !strpbrk(path, " \t\n!\"#$&'()*;<>?[\\]^`{|}~");
    const char *quote = plain ? "" : strpbrk(path, "!\"$\\`") ? "'" : "\"";
    Bytes word = {0};
    bytes_printf(&word, "%s%s", quote, strchr(path, '/') || text_equal(path, ".") ? "" : "./");
    for (; *path; path++) {
        if (*path == '\'' && *quote == '\'') bytes_printf(&word, "'\\'");
        bytes_put_u8(&word, *path);
    }
    bytes_printf(&word, "%s", quote);
    return (char *)bytes_text(&word);
}

static void print_next_steps(const Project *project) {
    char *word = as_shell_word(project->folder);
    say("Made the %s '%s' in %s", project->options->game ? "game" : "mod", project->id, project->folder);
    say("  Play, and edit init.lua meanwhile:  rubble --play %s", word);
    say("  Run its tests:                      rubble test %s", word);
    say("  Pack it for a friend:               rubble pack %s -o %s.zip", word, project->id);
    free(word);
}

int command_new(const Options *options) {
    Project project = {.options = options, .folder = options->operands.items[0]};
    char *location = path_located(project.folder);
    name_project(&project, location);
    bool ok = check_name(&project, path_last_name(location)) && gather(&project) && check_room(&project) &&
              write_all(&project);
    free(location);
    if (ok) print_next_steps(&project);
    else error_report("%s", project.error.text);
    text_list_free(&project.paths);
    text_list_free(&project.texts);
    free(project.id);
    free(project.name);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
