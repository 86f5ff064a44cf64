// The CRC-32 of zlib and PNG.
#ifndef LANDER_BASE_CRC_H
#define LANDER_BASE_CRC_H

#include <stddef.h>
#include <stdint.h>

// Start from 0, and pass each result back in to go on.
uint32_t crc32_add(uint32_t crc, const void *bytes, size_t size);

// [n][b] is the remainder that a byte b leaves when n zero bytes follow it. The build makes it.
extern const uint32_t CRC_TABLE[8][256];

#endif
