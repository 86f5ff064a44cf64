// An entry of a table of numbers that look random. Those do not compress, so a WebAssembly module,
// which is a download, works such a table out as it starts.
#ifndef LANDER_BASE_TABLE_WORD_H
#define LANDER_BASE_TABLE_WORD_H

#include <stdint.h>

#ifdef __wasm__
typedef uint32_t table_word;
#else
typedef const uint32_t table_word;
#endif

#endif
