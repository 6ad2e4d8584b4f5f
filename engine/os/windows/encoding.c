#include "os/encoding.h"

#include "os/windows/system.h"

bool utf16_decode(const uint8_t *data, size_t size, bool big_endian, Bytes *out) {
    int count = (int)(size / 2), room = 3 * count;
    wchar_t *units = mem_copy(data, size);
    for (int i = 0; big_endian && i < count; i++) units[i] = __builtin_bswap16(units[i]);
    ARRAY_RESERVE(*out, room);
    out->count = WideCharToMultiByte(CP_UTF8, 0, units, count, (char *)out->items, room, NULL, NULL);
    bool whole = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, count, NULL, 0, NULL, NULL);
    free(units);
    return whole;
}
