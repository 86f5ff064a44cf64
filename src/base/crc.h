// The CRC-32 of zlib and PNG.
#ifndef LANDER_BASE_CRC_H
#define LANDER_BASE_CRC_H

#include <stddef.h>
#include <stdint.h>

#include "base/table_word.h"

// Start from 0, and pass each result back in to go on.
uint32_t crc32_add(uint32_t crc, const void *bytes, size_t size);

#define CRC_POLYNOMIAL UINT32_C(0xEDB88320)

// [n][b] is the remainder that a byte b leaves when n zero bytes follow it.
extern table_word CRC_TABLE[8][256];

static inline uint32_t crc_table_entry(int zeros, uint32_t byte) {
    uint32_t crc = byte;
    for (int bit = 0; bit < 8 * (zeros + 1); bit++)
        crc = crc & 1 ? crc >> 1 ^ CRC_POLYNOMIAL : crc >> 1;
    return crc;
}

#endif
