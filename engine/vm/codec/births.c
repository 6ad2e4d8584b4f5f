/* For each table, a varint. 0 leaves its birth alone. Otherwise it is 1 + 2d, or 2 + 2d for an entity's data, where d
 * is the step from the last of that sort, folded as an integer is. The first sort counts by rank, the second by id. */
#include "vm/codec/format.h"

static uint64_t number_of(uint64_t birth) { return birth - birth_numbered(birth_kind(birth), 0); }

static const Keys *sort_births_in_play(Vm *vm) {
    Keys *sorted = &vm->sorted_births;
    sorted->count = 0;
    ARRAY_EACH (birth, vm->births)
        if (birth_kind(*birth) == BORN_IN_PLAY) ARRAY_PUSH(*sorted, number_of(*birth));
    keys_sort_unique(sorted, &vm->spare_births, bits_needed(number_of(vm->heap.next_birth)));
    return sorted;
}

static uint64_t rank_of(const Keys *sorted, uint64_t number, uint64_t likely) {
    if (likely < sorted->count && sorted->items[likely] == number) return likely;
    size_t low = 0, high = sorted->count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (sorted->items[middle] < number) low = middle + 1;
        else high = middle;
    }
    return low;
}

void codec_write_births(lua_State *L, Codec *codec) {
    const Keys *sorted = sort_births_in_play(vm_of(L));
    uint64_t last[2] = {0};
    ARRAY_EACH (birth, vm_of(L)->births) {
        if (is_code(*birth)) {
            bytes_put_u8(codec->out, 0);
            continue;
        }
        bool is_data = birth_kind(*birth) == BORN_AS_DATA;
        uint64_t number = is_data ? number_of(*birth) : rank_of(sorted, number_of(*birth), last[false] + 1);
        bytes_put_varint(codec->out, 1 + 2 * fold_sign(number - last[is_data]) + is_data);
        last[is_data] = number;
    }
}

void codec_read_births(lua_State *L, Codec *codec) {
    uint64_t last[2] = {0}, first = next_birth(L), count = (uint64_t)codec->listed;
    set_next_birth(L, first + count);
    lua_getiuservalue(L, codec->index, CODEC_TABLE_LIST);
    for (lua_Integer table = 1; table <= codec->listed; table++) {
        uint64_t code = reader_varint(codec->in);
        if (!code--) continue;
        bool is_data = code & 1;
        uint64_t number = last[is_data] += unfold_sign(code / 2);
        codec_require(L, codec, number < (is_data ? UINT64_C(1) << 56 : count));
        bool is_due_anyway =
            lua_rawgeti(L, -1, table) != LUA_TTABLE && is_data && (uint64_t)lua_tointeger(L, -1) == number;
        if (!is_due_anyway) codec_make_if_skipped(L, codec);
        if (!is_due_anyway && !is_code(birth_of(L, -1)))
            set_birth(L, -1, is_data ? birth_numbered(BORN_AS_DATA, number) : first + number);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    codec_require(L, codec, true);
}
