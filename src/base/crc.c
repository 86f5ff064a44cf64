#include "base/crc.h"

#include "base/little_endian.h"

// A CRC is linear, so a byte's entry is the XOR of the entries of its eight bits.
#define ENTRY(i, a, b, c, d, e, f, g, h)                                                           \
    (((i)&1) * (a) ^ ((i) >> 1 & 1) * (b) ^ ((i) >> 2 & 1) * (c) ^ ((i) >> 3 & 1) * (d) ^          \
     ((i) >> 4 & 1) * (e) ^ ((i) >> 5 & 1) * (f) ^ ((i) >> 6 & 1) * (g) ^ ((i) >> 7) * (h))
#define E4(i, ...)                                                                                 \
    ENTRY(i, __VA_ARGS__), ENTRY((i) + 1, __VA_ARGS__), ENTRY((i) + 2, __VA_ARGS__),               \
        ENTRY((i) + 3, __VA_ARGS__)
#define E16(i, ...)                                                                                \
    E4(i, __VA_ARGS__), E4((i) + 4, __VA_ARGS__), E4((i) + 8, __VA_ARGS__),                        \
        E4((i) + 12, __VA_ARGS__)
#define E64(i, ...)                                                                                \
    E16(i, __VA_ARGS__), E16((i) + 16, __VA_ARGS__), E16((i) + 32, __VA_ARGS__),                   \
        E16((i) + 48, __VA_ARGS__)
#define TABLE(...)                                                                                 \
    { E64(0, __VA_ARGS__), E64(64, __VA_ARGS__), E64(128, __VA_ARGS__), E64(192, __VA_ARGS__) }

// AFTER[n][b] is the remainder that a byte b leaves when n more bytes follow it.
static const uint32_t AFTER[8][256] = {
    TABLE(0x77073096U, 0xEE0E612CU, 0x076DC419U, 0x0EDB8832U, 0x1DB71064U, 0x3B6E20C8U, 0x76DC4190U,
          0xEDB88320U),
    TABLE(0x191B3141U, 0x32366282U, 0x646CC504U, 0xC8D98A08U, 0x4AC21251U, 0x958424A2U, 0xF0794F05U,
          0x3B83984BU),
    TABLE(0x01C26A37U, 0x0384D46EU, 0x0709A8DCU, 0x0E1351B8U, 0x1C26A370U, 0x384D46E0U, 0x709A8DC0U,
          0xE1351B80U),
    TABLE(0xB8BC6765U, 0xAA09C88BU, 0x8F629757U, 0xC5B428EFU, 0x5019579FU, 0xA032AF3EU, 0x9B14583DU,
          0xED59B63BU),
    TABLE(0x3D6029B0U, 0x7AC05360U, 0xF580A6C0U, 0x30704BC1U, 0x60E09782U, 0xC1C12F04U, 0x58F35849U,
          0xB1E6B092U),
    TABLE(0xCB5CD3A5U, 0x4DC8A10BU, 0x9B914216U, 0xEC53826DU, 0x03D6029BU, 0x07AC0536U, 0x0F580A6CU,
          0x1EB014D8U),
    TABLE(0xA6770BB4U, 0x979F1129U, 0xF44F2413U, 0x33EF4E67U, 0x67DE9CCEU, 0xCFBD399CU, 0x440B7579U,
          0x8816EAF2U),
    TABLE(0xCCAA009EU, 0x4225077DU, 0x844A0EFAU, 0xD3E51BB5U, 0x7CBB312BU, 0xF9766256U, 0x299DC2EDU,
          0x533B85DAU),
};

static uint32_t remainder_of_word(uint32_t word, int followed_by) {
    return AFTER[followed_by + 3][word & 0xFF] ^ AFTER[followed_by + 2][word >> 8 & 0xFF] ^
           AFTER[followed_by + 1][word >> 16 & 0xFF] ^ AFTER[followed_by][word >> 24];
}

uint32_t crc32_add(uint32_t crc, const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    crc = ~crc;
    for (; size >= 8; at += 8, size -= 8)
        crc = remainder_of_word(word_read(at) ^ crc, 4) ^ remainder_of_word(word_read(at + 4), 0);
    for (; size > 0; at++, size--)
        crc = AFTER[0][(crc ^ *at) & 0xFF] ^ crc >> 8;
    return ~crc;
}
