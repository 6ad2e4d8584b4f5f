/* The bytes of a text file, as UTF-8. */
#pragma once

#include "base/bytes.h"

/* Replaces the content of `out`, converting UTF-16. False if some of that was damaged, and became U+FFFD. */
bool text_decode(const uint8_t *data, size_t size, Bytes *out);

/* The same, without a byte order mark, and with line feeds for line ends. A zero byte follows it. */
void text_as_saved(const uint8_t *data, size_t size, Bytes *out);

/* Each platform supplies this part of it. `size` is even and not 0, and `out` is empty. */
bool utf16_decode(const uint8_t *data, size_t size, bool big_endian, Bytes *out);
