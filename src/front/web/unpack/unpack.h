/* unpack.h: the arcade as a browser downloads it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* tools/pack.py writes these: the arcade's WebAssembly as a .lzma file, and its sizes packed and unpacked. */
extern const char PACKED_ARCADE[];
extern const size_t PACKED_ARCADE_SIZE, ARCADE_SIZE;

/* web/unpack.js calls these. The arcade is NULL if the download was damaged. */
const uint8_t *unpack_arcade(void);
size_t arcade_size(void);
