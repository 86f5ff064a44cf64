// One list of a struct's members that serves to write them, to read them, to checksum them and
// to measure them, so that those four cannot disagree. Every number is a little-endian word.
#ifndef LANDER_BASE_TRANSFER_H
#define LANDER_BASE_TRANSFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *output; // set one of these three, or none to measure
    const uint8_t *input;
    uint32_t *crc;
    size_t offset;
    bool out_of_range; // a value was read that the list does not allow
} transfer;

// Members are written to only when reading.
void transfer_bytes(transfer *stream, void *address, size_t size);

// Room that is not in use: zeros when written, and left out of a checksum.
void transfer_padding(transfer *stream, size_t size);

// `size` bytes of 32-bit integers, each of which should lie from `low` to `high`.
void transfer_words(transfer *stream, void *address, size_t size, int32_t low, int32_t high);

// These two give the value read, or `value` itself if not reading.
int32_t transfer_value(transfer *stream, int32_t value, int32_t low, int32_t high);
int32_t transfer_choice(transfer *stream, int32_t value, const int32_t *choices, size_t count);

#define TRANSFER_WITHIN(stream, member, low, high)                                                 \
    transfer_words(stream, &(member), sizeof(member), low, high)
#define TRANSFER_ANY(stream, member) TRANSFER_WITHIN(stream, member, INT32_MIN, INT32_MAX)
#define TRANSFER_FLAG(stream, member) TRANSFER_WITHIN(stream, member, 0, 1)

// A member of any integer type.
#define TRANSFER_NARROW(stream, type, member, low, high)                                           \
    TRANSFER_ASSIGN(stream, type, member, transfer_value(stream, (int32_t)(member), low, high))

// An enum, stored as its place in the array `choices`. The enum may then grow or be reordered, so
// long as that array is only ever added to at its end.
#define TRANSFER_CHOICE(stream, type, member, choices)                                             \
    TRANSFER_ASSIGN(                                                                               \
        stream, type, member,                                                                      \
        transfer_choice(stream, (int32_t)(member), choices, sizeof(choices) / sizeof *(choices)))

#define TRANSFER_ASSIGN(stream, type, member, call)                                                \
    do {                                                                                           \
        int32_t transferred = (call);                                                              \
        if ((stream)->input)                                                                       \
            (member) = (type)transferred;                                                          \
    } while (0)

#endif
