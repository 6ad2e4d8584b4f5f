#include "game/profiles.h"

#include "vm/codec/literal.h"

static Profile *find(const Profiles *profiles, const char *mod) {
    for (size_t i = 0; profiles && i < profiles->count; i++)
        if (text_equal(profiles->items[i].mod, mod)) return &profiles->items[i];
    return NULL;
}

const char *profiles_find(const Profiles *profiles, const char *mod) {
    const Profile *found = find(profiles, mod);
    return found ? found->text : NULL;
}

void profiles_set(Profiles *profiles, const char *mod, const char *text) {
    if (!find(profiles, mod)) ARRAY_PUSH(*profiles, (Profile){text_copy(mod), NULL});
    Profile *profile = find(profiles, mod);
    char *old = profile->text;
    profile->text = text_copy(text);
    free(old);
}

Profiles profiles_copy(const Profiles *profiles) {
    Profiles copy = {0};
    for (size_t i = 0; profiles && i < profiles->count; i++)
        ARRAY_PUSH(copy, (Profile){text_copy(profiles->items[i].mod), text_copy(profiles->items[i].text)});
    return copy;
}

void profiles_free(Profiles *profiles) {
    ARRAY_EACH (profile, *profiles) {
        free(profile->mod);
        free(profile->text);
    }
    ARRAY_FREE(*profiles);
}

static void read_and_write(lua_State *L, void *text) {
    literal_read(L, text);
    literal_write(L, -1, "it", PROFILE_MAX_BYTES);
}

bool profile_is_sound(const char *text, Error *error) {
    Vm *vm = vm_create();
    VmFailure failure;
    bool sound = vm_run(vm, read_and_write, (void *)text, VM_LOAD_BUDGET, &failure);
    if (!sound) error_set(error, "%s", error_parts(failure.error.text).cause);
    vm_destroy(vm);
    return sound;
}
