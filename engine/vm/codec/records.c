/* The quick way to write a record: a small table of named plain values. Its bytes and hash are those of any table.
 * Records come in runs with the same names, which are then sorted and encoded once. And a hash is a chain of steps that
 * each wait for the last, so several records' hashes are put off and worked out together, where they overlap. */
#include "vm/codec/scalars.h"
#include "vm/peek.h"

static inline const void *name_in(const PeekedNode *node) {
    return peeked_is_nil(node->value_type) ? NULL : node->key_type == PEEKED_SHORT_STRING ? node->key.object : node;
}

static bool has_layout(const PeekedTable *table, const Layout *layout) {
    bool same = peek_node_count(table) == layout->node_count;
    for (size_t i = 0; same && i < layout->node_count; i++) same = name_in(&table->nodes[i]) == layout->names[i];
    return same;
}

/* False unless all the keys are short names. */
static bool learn_layout(lua_State *L, Codec *codec, const PeekedTable *table, Layout *layout) {
    Key keys[RECORD_FIELDS];
    uint8_t nodes[RECORD_FIELDS];
    size_t count = layout->node_count = 0;
    for (size_t i = 0; i < peek_node_count(table); i++) {
        const PeekedNode *node = &table->nodes[i];
        layout->names[i] = name_in(node);
        if (!layout->names[i]) continue;
        if (node->key_type != PEEKED_SHORT_STRING) return false;
        peek_plain(node->key, node->key_type, &keys[count]);
        if (keys[count].size > LONGEST_FIELD_NAME) return false;
        nodes[count++] = (uint8_t)i;
    }
    uint32_t space[2 * RECORD_FIELDS];
    const uint32_t *order = keys_sort(L, keys, count, space);
    for (size_t i = 0, start = codec->out->count; i < count; i++) {
        FieldName *field = &layout->fields[i];
        field->hash = write_scalar(codec->out, &keys[order[i]]);
        field->size = (uint8_t)(codec->out->count - start);
        field->node = nodes[order[i]];
        memcpy(field->bytes, codec->out->items + start, field->size);
        codec->out->count = start;
    }
    layout->node_count = peek_node_count(table);
    layout->field_count = count;
    return true;
}

static const Layout *layout_of(lua_State *L, Codec *codec, const PeekedTable *table) {
    uintptr_t ends = (uintptr_t)name_in(table->nodes) + (uintptr_t)name_in(table->nodes + peek_node_count(table) - 1);
    Layout *layout = &codec->records.layouts[(ends >> 4 ^ ends >> 7) % LAYOUTS];
    return has_layout(table, layout) || learn_layout(L, codec, table, layout) ? layout : NULL;
}

static bool write_fields(Bytes *out, const PeekedTable *table, const Layout *layout, uint64_t *parts) {
    bytes_put(out, (uint8_t[]){TAG_TABLE, 0, (uint8_t)layout->field_count}, 3);
    for (const FieldName *field = layout->fields, *end = field + layout->field_count; field < end; field++) {
        const PeekedNode *node = &table->nodes[field->node];
        Key value = {0};
        if (!peek_plain(node->value, node->value_type, &value) || is_nan(&value)) return false;
        memcpy(room_for_a_few(out), field->bytes, sizeof field->bytes);
        out->count += field->size;
        *parts++ = field->hash;
        *parts++ = write_scalar(out, &value);
    }
    return true;
}

bool record_write(lua_State *L, Codec *codec, int index) {
    const PeekedTable *table = lua_topointer(L, index);
    size_t start = codec->out->count;
    if (table->items || table->metatable || peek_node_count(table) > RECORD_FIELDS || codec->within ||
        codec->depth > CODEC_MAX_DEPTH || start > VM_MEMORY_LIMIT / 2 || is_code(*heap_birth(table)) ||
        known_find(&codec->known, table))
        return false;
    const Layout *layout = layout_of(L, codec, table);
    PendingRecord *record = &codec->records.pending[codec->records.count];
    if (!layout || !write_fields(codec->out, table, layout, record->parts)) {
        codec->out->count = start;
        return false;
    }
    record->number = known_add(L, codec, table);
    record->part_count = 2 * (uint32_t)layout->field_count;
    codec->records.count++;
    codec->values += layout->field_count;
    return true;
}

uint64_t records_settle(Codec *codec, uint64_t outer_hash) {
    const PendingRecord *end = codec->records.pending + codec->records.count;
    for (const PendingRecord *record = codec->records.pending; record < end; record++) {
        uint64_t hash = fold(TAG_TABLE, 0);
        for (size_t i = 0; i < record->part_count; i++) hash = fold(hash, record->parts[i]);
        codec->known.tables[record->number].hash = hash;
        outer_hash = fold(outer_hash, hash);
    }
    codec->records.count = 0;
    return outer_hash;
}
