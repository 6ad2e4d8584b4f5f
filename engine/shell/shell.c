#include "shell/binding.h"

#include "mods/require.h"
#include "mods/watch.h"
#include "vm/codec/codec.h"

/* Seconds. The shell is also charged for what it asks of the engine, such as loading a game or installing a mod. */
#define FRAME_BUDGET 5.0
#define EVENT_BUDGET 30.0
#define MODS_FOLDER_INTERVAL 0.4

typedef struct Shell Shell;

/* One loading of the scripts. */
typedef struct {
    Shell *shell;
    Mod *files;
    ModuleSpace modules;
    Vm *vm;
    Canvas *canvas;
    int handlers; /* A registry reference. */
    bool drawing;
} Script;

struct Shell {
    Window *window;
    char *folder;
    Watch *watch;
    Watch *mods_folder; /* These two are NULL until first needed. */
    Catalog *catalog;
    double last_mods_look;
    TimeSpent spent;
    Script *current, *before_edit;
    Bytes kept;
    Names errors; /* Those already reported for the current script. */
};

static Script *script_of(lua_State *L) { return vm_host(L)->owner; }
Window *window_of(lua_State *L) { return script_of(L)->shell->window; }
Catalog **catalog_of(lua_State *L) { return &script_of(L)->shell->catalog; }
TimeSpent *time_spent_of(lua_State *L) { return &script_of(L)->shell->spent; }
Canvas *canvas_of(lua_State *L) { return script_of(L)->canvas; }
bool shell_is_drawing(lua_State *L) { return script_of(L)->drawing; }

Session *session_to_change(lua_State *L, const char *what) {
    if (shell_is_drawing(L)) vm_raise(L, "%s cannot be called while drawing", what);
    window_of(L)->wishes.redraw = true;
    return session_of(L);
}

static void load_scripts(lua_State *L, void *context) {
    static const luaL_Reg *const TOPICS[] = {SHELL_WINDOW,  SHELL_GAME,      SHELL_KEPT,
                                             SHELL_FILES,   SHELL_CONTROLS,  SHELL_MODS,
                                             WORKSHOP_TIME, WORKSHOP_TUNING, WORKSHOP_INSPECT};
    Script *script = context;
    vm_push_environment(L);
    lua_newtable(L);
    for (size_t i = 0; i < COUNT_OF(TOPICS); i++) luaL_setfuncs(L, TOPICS[i], 0);
    lua_setfield(L, -2, "shell");
    canvas_push_functions(L, script->canvas);
    lua_setfield(L, -2, "draw");
    modules_run_alone(L, &script->modules);
    if (!lua_istable(L, -1)) vm_raise_at(L, "shell/init.lua:1", "it must return the shell's handlers");
    script->handlers = luaL_ref(L, LUA_REGISTRYINDEX);
}

static void push_handler(lua_State *L, const char *name) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, script_of(L)->handlers);
    lua_getfield(L, -1, name);
}

static const char *describe_kept(lua_State *L, void *context) {
    (void)L;
    (void)context;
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
    Reader in = reader_over(kept);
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
    *script = (Script){shell, files, {.mod = files}, vm_create(), .canvas = canvas_create((CanvasSetup){0})};
    VmHost *host = vm_host(vm_lua(script->vm));
    host->owner = script;
    host->print = print_line;
    if (vm_run(script->vm, load_scripts, script, VM_LOAD_BUDGET, failure) && hand_over(shell, script, failure))
        return script;
    script_destroy(script);
    return NULL;
}

static bool run(Shell *shell, VmBody *body, void *context, double budget) {
    VmFailure failure;
    if (vm_run(shell->current->vm, body, context, budget, &failure)) return true;
    if (names_find(&shell->errors, failure.error.text) == NAME_NONE)
        user_notice(shell->window->user, failure.error.text);
    names_add(&shell->errors, failure.error.text);
    if (!shell->before_edit) return false;
    hand_over(shell, shell->before_edit, &failure); /* If it cannot, it goes on from where it was. */
    script_destroy(shell->current);
    shell->current = shell->before_edit;
    shell->before_edit = NULL;
    shell->window->wishes.redraw = true;
    return false;
}

typedef struct {
    const WindowEvent *event;
    bool taken;
} Delivery;

static void call_event(lua_State *L, void *context) {
    Delivery *delivery = context;
    const WindowEvent *event = delivery->event;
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

static bool shell_send(void *shell, const WindowEvent *event) {
    Delivery delivery = {event, false};
    run(shell, call_event, &delivery, EVENT_BUDGET);
    return delivery.taken;
}

static void call_update(lua_State *L, void *context) {
    push_handler(L, "update");
    lua_pushnumber(L, *(const double *)context);
    lua_call(L, 1, 0);
}

static void shell_update(void *context, double seconds) {
    Shell *shell = context;
    run(shell, call_update, &seconds, FRAME_BUDGET);
    vm_pace_collector(shell->current->vm);
}

static void call_draw(lua_State *L, void *context) {
    (void)context;
    push_handler(L, "draw");
    lua_call(L, 0, 0);
}

static void shell_draw(void *context) {
    Shell *shell = context;
    DrawList *lists[] = {shell->window->menu_list, shell->window->tool_list};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        draw_list_clear(lists[i]);
        draw_list_backdrop(lists[i])->size = window_overlay_size(shell->window);
    }
    shell->current->drawing = true;
    canvas_target(shell->current->canvas, shell->window->menu_list);
    run(shell, call_draw, NULL, FRAME_BUDGET);
    shell->current->drawing = false;
    canvas_target(shell->current->canvas, NULL);
}

static void poll_scripts(Shell *shell, double now) {
    if (!watch_poll(shell->watch, now)) return;
    VmFailure failure;
    Script *script = script_load(shell, &failure);
    if (!watch_still_settled(shell->watch)) {
        script_destroy(script);
    } else if (!script) {
        user_notice(shell->window->user, failure.error.text);
    } else {
        script_destroy(shell->before_edit);
        shell->before_edit = shell->current;
        shell->current = script;
        names_free(&shell->errors);
        user_tell(shell->window->user, "shell_reloaded", "");
    }
}

static void shell_poll(void *context, double now) {
    Shell *shell = context;
    poll_scripts(shell, now);
    if (!shell->window->ready || now - shell->last_mods_look <= MODS_FOLDER_INTERVAL) return;
    shell->last_mods_look = now;
    if (shell->mods_folder) {
        if (watch_poll(shell->mods_folder, now)) shell_send(shell, &(WindowEvent){.type = "mods_changed"});
        return;
    }
    const char *home = shell->window->session->launch.places.home;
    char *folder = home ? text_format("%s/mods", home) : NULL;
    shell->mods_folder = watch_create();
    watch_set_places(shell->mods_folder, &(TextList){&folder, .count = folder != NULL});
    free(folder);
    shell_send(shell, &(WindowEvent){.type = "ready"});
}

static void shell_destroy(void *context) {
    Shell *shell = context;
    script_destroy(shell->current);
    script_destroy(shell->before_edit);
    watch_destroy(shell->watch);
    watch_destroy(shell->mods_folder);
    catalog_destroy(shell->catalog);
    names_free(&shell->errors);
    ARRAY_FREE(shell->kept);
    free(shell->folder);
    free(shell);
}

bool shell_attach(Window *window) {
    Shell *shell = NEW(Shell);
    shell->window = window;
    window->overlay = (Overlay){shell, shell_send, shell_poll, shell_update, shell_draw, shell_destroy};
    shell->folder = text_format("%s/scripts/shell", window->session->launch.places.data);
    shell->watch = watch_create();
    watch_set_places(shell->watch, &(TextList){&shell->folder, 1, 1});
    VmFailure failure;
    shell->current = script_load(shell, &failure);
    if (!shell->current) error_report("%s", failure.error.text);
    return shell->current != NULL;
}
