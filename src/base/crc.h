// The CRC-32 of zlib and PNG.
#ifndef LANDER_BASE_CRC_H
#define LANDER_BASE_CRC_H

#include <stddef.h>
#include <stdint.h>

// Start from 0, and pass each result back in to go on.
uint32_t crc32_add(uint32_t crc, const void *bytes, size_t size);

// [n][b] is the remainder that a byte b leaves when n zero bytes follow it. The build makes it, but
// it does not compress, so a page downloads only the first row and works out the rest.
#ifdef __wasm__
typedef uint32_t crc_word;
#else
typedef const uint32_t crc_word;
#endif
extern crc_word CRC_TABLE[8][256];

#endif
