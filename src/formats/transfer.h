// One list of a struct's members that serves to write them, to read them, to checksum them and
// to measure them, so that those four cannot disagree.
#ifndef LANDER_FORMATS_TRANSFER_H
#define LANDER_FORMATS_TRANSFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *out; // set one of these three, or none to measure
    const uint8_t *in;
    uint32_t *crc;
    size_t at;
    bool out_of_range;
} transfer;

// Members are written to only when reading.
void transfer_bytes(transfer *how, void *address, size_t size);

// `size` bytes of 32-bit integers, each of which should lie from `low` to `high`.
void transfer_words(transfer *how, void *address, size_t size, int32_t low, int32_t high);

// For a narrower member or an enum: gives the value read, or `value` itself if not reading.
int32_t transfer_value(transfer *how, int32_t value, int32_t low, int32_t high);

#define TRANSFER_WITHIN(how, what, low, high) transfer_words(how, &(what), sizeof(what), low, high)
#define TRANSFER_ANY(how, what) TRANSFER_WITHIN(how, what, INT32_MIN, INT32_MAX)
#define TRANSFER_FLAG(how, what) TRANSFER_WITHIN(how, what, 0, 1)

#endif
