#include "shell/binding.h"

#include "vm/codec/codec.h"

/* Seconds. The shell is also charged for what it asks of the engine, such as loading a game or installing a mod. */
#define FRAME_BUDGET 5.0
#define EVENT_BUDGET 30.0

/* One loading of the scripts. */
typedef struct {
    App *app;
    Mod *files;
    Vm *vm;
    Canvas *canvas;
    int environment, modules, handlers; /* Registry references. */
    bool drawing;
} Script;

struct Shell {
    App *app;
    char *folder;
    Watch *watch;
    Script *current, *before_edit;
    Bytes kept;
    Names errors; /* Those already reported for the current script. */
};

static Script *script_of(lua_State *L) { return vm_host(L)->owner; }
App *app_of(lua_State *L) { return script_of(L)->app; }
Canvas *canvas_of(lua_State *L) { return script_of(L)->canvas; }
bool shell_is_drawing(lua_State *L) { return script_of(L)->drawing; }

App *app_to_change(lua_State *L, const char *what) {
    if (shell_is_drawing(L)) vm_raise(L, "%s cannot be called while drawing", what);
    app_of(L)->dirty = true;
    return app_of(L);
}

static void run_file(lua_State *L, const char *path) {
    Error error;
    const ModFile *file = mod_file(script_of(L)->files, path, &error);
    if (!file) vm_raise(L, "%s", error.text);
    const char *name = lua_pushfstring(L, "shell/%s", path);
    lua_rawgeti(L, LUA_REGISTRYINDEX, script_of(L)->environment);
    vm_load(L, name, file->data, file->size, lua_gettop(L));
    lua_call(L, 0, 1);
}

static int require_file(lua_State *L) {
    enum { NAME = 1, MODULES };
    const char *name = check_name(L, NAME, "require");
    lua_settop(L, NAME);
    lua_rawgeti(L, LUA_REGISTRYINDEX, script_of(L)->modules);
    int type = lua_getfield(L, MODULES, name);
    if (type == LUA_TLIGHTUSERDATA) vm_raise(L, "require: '%s' requires itself, directly or not", name);
    if (type != LUA_TNIL) return 1;
    lua_pushlightuserdata(L, NULL);
    lua_setfield(L, MODULES, name);
    run_file(L, lua_pushfstring(L, "%s.lua", luaL_gsub(L, name, ".", "/")));
    if (lua_isnil(L, -1)) lua_pushboolean(L, true);
    lua_pushvalue(L, -1);
    lua_setfield(L, MODULES, name);
    return 1;
}

static void load_scripts(lua_State *L, void *context) {
    static const luaL_Reg *const TOPICS[] = {SHELL_WINDOW,    SHELL_GAME,       SHELL_FILES,
                                             SHELL_CONTROLS,  SHELL_MODS,       WORKSHOP_TIME,
                                             WORKSHOP_TUNING, WORKSHOP_INSPECT, WORKSHOP_OUTLINES};
    Script *script = context;
    lua_newtable(L);
    script->modules = luaL_ref(L, LUA_REGISTRYINDEX);
    vm_push_environment(L);
    lua_newtable(L);
    for (size_t i = 0; i < COUNT_OF(TOPICS); i++) luaL_setfuncs(L, TOPICS[i], 0);
    lua_setfield(L, -2, "shell");
    canvas_push_functions(L, script->canvas);
    lua_setfield(L, -2, "draw");
    lua_pushcfunction(L, require_file);
    lua_setfield(L, -2, "require");
    script->environment = luaL_ref(L, LUA_REGISTRYINDEX);
    run_file(L, "init.lua");
    if (!lua_istable(L, -1)) vm_raise_at(L, "shell/init.lua:1", "it must return the shell's handlers");
    script->handlers = luaL_ref(L, LUA_REGISTRYINDEX);
}

static void push_handler(lua_State *L, const char *name) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, script_of(L)->handlers);
    lua_getfield(L, -1, name);
}

static const char *describe_kept(lua_State *L, void *context) {
    (void)L, (void)context;
    return "shell/init.lua:1: what the shell keeps";
}

static const CodecHooks KEPT_HOOKS = {.describe = describe_kept};

static void write_kept(lua_State *L, void *context) {
    push_handler(L, "keep");
    lua_call(L, 0, 1);
    int value = lua_gettop(L);
    codec_write(L, codec_begin_writing(L, &KEPT_HOOKS, context), value);
}

static void start_from_kept(lua_State *L, void *context) {
    const Bytes *kept = context;
    Reader in = reader_of(kept->items, kept->count);
    if (kept->count) codec_read(L, codec_begin_reading(L, &KEPT_HOOKS, &in));
    else lua_pushnil(L);
    int value = lua_gettop(L);
    push_handler(L, "start");
    lua_pushvalue(L, value);
    lua_call(L, 1, 0);
}

static void script_destroy(Script *script) {
    if (!script) return;
    vm_destroy(script->vm);
    canvas_destroy(script->canvas);
    mod_release(script->files);
    free(script);
}

static void print_line(void *owner, const char *line, size_t size) {
    (void)owner;
    error_report("%.*s", (int)size, line);
}

/* Starts `script` from where the current one is. */
static bool hand_over(Shell *shell, Script *script, VmFailure *failure) {
    shell->kept.count = 0;
    if (shell->current && !vm_run(shell->current->vm, write_kept, &shell->kept, VM_LOAD_BUDGET, failure))
        shell->kept.count = 0;
    return vm_run(script->vm, start_from_kept, &shell->kept, VM_LOAD_BUDGET, failure);
}

static Script *script_load(Shell *shell, VmFailure *failure) {
    Mod *files = mod_open(shell->folder, shell->current ? shell->current->files : NULL, &failure->error);
    if (!files) return NULL;
    Script *script = NEW(Script);
    *script = (Script){shell->app, files, vm_create(), canvas_create((CanvasSetup){.clips = true}), 0, 0, 0, false};
    VmHost *host = vm_host(vm_lua(script->vm));
    host->owner = script;
    host->print = print_line;
    if (vm_run(script->vm, load_scripts, script, VM_LOAD_BUDGET, failure) && hand_over(shell, script, failure))
        return script;
    script_destroy(script);
    return NULL;
}

Shell *shell_create(App *app) {
    Shell *shell = NEW(Shell);
    shell->app = app;
    shell->folder = text_format("%s/scripts/shell", app->options->places.data);
    shell->watch = watch_create();
    watch_set_places(shell->watch, &(TextList){&shell->folder, 1, 1});
    VmFailure failure;
    shell->current = script_load(shell, &failure);
    if (shell->current) return shell;
    error_report("%s", failure.error.text);
    shell_destroy(shell);
    return NULL;
}

void shell_destroy(Shell *shell) {
    if (!shell) return;
    script_destroy(shell->current);
    script_destroy(shell->before_edit);
    watch_destroy(shell->watch);
    names_free(&shell->errors);
    ARRAY_FREE(shell->kept);
    free(shell->folder);
    free(shell);
}

void shell_poll(Shell *shell, double now) {
    if (!watch_poll(shell->watch, now)) return;
    VmFailure failure;
    Script *script = script_load(shell, &failure);
    if (!watch_still_settled(shell->watch)) {
        script_destroy(script);
    } else if (!script) {
        app_notice(shell->app, failure.error.text);
    } else {
        script_destroy(shell->before_edit);
        shell->before_edit = shell->current;
        shell->current = script;
        names_free(&shell->errors);
        app_tell(shell->app, "shell_reloaded", "");
    }
}

static bool run(Shell *shell, void (*body)(lua_State *L, void *context), void *context, double budget) {
    VmFailure failure;
    if (vm_run(shell->current->vm, body, context, budget, &failure)) return true;
    if (names_find(&shell->errors, failure.error.text) == NAME_NONE) app_notice(shell->app, failure.error.text);
    names_add(&shell->errors, failure.error.text);
    if (!shell->before_edit) return false;
    hand_over(shell, shell->before_edit, &failure); /* If it cannot, it goes on from where it was. */
    script_destroy(shell->current);
    shell->current = shell->before_edit;
    shell->before_edit = NULL;
    shell->app->dirty = true;
    return false;
}

typedef struct {
    const ShellEvent *event;
    bool taken;
} Delivery;

static void call_event(lua_State *L, void *context) {
    Delivery *delivery = context;
    const ShellEvent *event = delivery->event;
    push_handler(L, "event");
    lua_newtable(L);
    set_string(L, "type", event->type);
    set_string(L, "name", event->name);
    set_string(L, "symbol", event->symbol);
    set_string(L, "text", event->text);
    set_boolean(L, "down", event->down);
    set_boolean(L, "repeated", event->repeated);
    set_boolean(L, "ctrl", event->modifiers & (KMOD_CTRL | KMOD_GUI));
    set_boolean(L, "shift", event->modifiers & KMOD_SHIFT);
    set_boolean(L, "alt", event->modifiers & KMOD_ALT);
    if (event->has_place) {
        set_number(L, "x", event->place.x);
        set_number(L, "y", event->place.y);
        set_number(L, "amount", event->amount);
    }
    lua_call(L, 1, 1);
    delivery->taken = lua_toboolean(L, -1);
}

bool shell_send(Shell *shell, const ShellEvent *event) {
    Delivery delivery = {event, false};
    run(shell, call_event, &delivery, EVENT_BUDGET);
    return delivery.taken;
}

static void call_update(lua_State *L, void *context) {
    push_handler(L, "update");
    lua_pushnumber(L, *(const double *)context);
    lua_call(L, 1, 0);
}

void shell_update(Shell *shell, double seconds) {
    run(shell, call_update, &seconds, FRAME_BUDGET);
    vm_pace_collector(shell->current->vm);
}

static void call_draw(lua_State *L, void *context) {
    (void)context;
    push_handler(L, "draw");
    lua_call(L, 0, 0);
}

void shell_draw(Shell *shell) {
    DrawList *lists[] = {shell->app->menu_list, shell->app->tool_list};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        draw_list_clear(lists[i]);
        draw_list_backdrop(lists[i])->size = app_shell_size(shell->app);
    }
    shell->current->drawing = true;
    canvas_target(shell->current->canvas, shell->app->menu_list);
    run(shell, call_draw, NULL, FRAME_BUDGET);
    shell->current->drawing = false;
    canvas_target(shell->current->canvas, NULL);
}
