// A CRC is the remainder of a long division in which XOR stands for subtraction. For each bit:
//
//     crc ^= bit;
//     crc = crc & 1 ? crc >> 1 ^ 0xEDB88320 : crc >> 1;
//
// Eight such steps shift out the low byte, and XOR in a word that depends on that byte alone, so
// CRC_TABLE[0] lists those words. And since the steps are linear, the remainder of several bytes
// is the XOR of what each would leave among zeros. So eight bytes are looked up independently,
// which is known as slicing-by-8. A replay checksums over 64 KB for each second of play.
#include "base/crc.h"

#include "base/little_endian.h"

#ifdef __wasm__
table_word CRC_TABLE[8][256];

__attribute__((constructor)) static void fill_table(void) {
    for (int zeros = 0; zeros < 8; zeros++)
        for (uint32_t byte = 0; byte <= UINT8_MAX; byte++)
            CRC_TABLE[zeros][byte] = crc_table_entry(zeros, byte);
}
#endif

static uint32_t remainder_of_word(uint32_t word, int bytes_after) {
    uint32_t remainder = 0;
    for (int i = 0; i < WORD; i++)
        remainder ^= CRC_TABLE[bytes_after + WORD - 1 - i][word >> 8 * i & UINT8_MAX];
    return remainder;
}

uint32_t crc32_add(uint32_t crc, const void *bytes, size_t size) {
    const uint8_t *next = bytes;
    crc = ~crc;
    for (; size >= 8; next += 8, size -= 8)
        crc = remainder_of_word(crc ^ word_read(next), WORD) ^
              remainder_of_word(word_read(next + WORD), 0);
    for (; size > 0; next++, size--)
        crc = CRC_TABLE[0][(crc ^ *next) & UINT8_MAX] ^ crc >> 8;
    return ~crc;
}
