// What the other headers share: the version, vectors, random numbers, and the report of a bad file.
#ifndef LANDER_BASE_H
#define LANDER_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LANDER_VERSION "2.0.0"

#ifdef __cplusplus
#define LANDER_LINKAGE extern "C"
#else
#define LANDER_LINKAGE extern
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define LANDER_API LANDER_LINKAGE __attribute__((visibility("default")))
#else
#define LANDER_API LANDER_LINKAGE
#endif

// The length of one tile. The world is 256 tiles square, so it wraps as a 32-bit number does.
enum { LANDER_TILE = 1 << 24 };

// x is to the right, y is DOWN and z is away from the player.
typedef struct {
    int32_t x, y, z;
} lander_vec3;

// Three unit vectors, with 1.0 near 2^31.
typedef struct {
    lander_vec3 nose, belly, side;
} lander_orientation;

// The state of the random numbers.
typedef struct {
    uint32_t a, b;
} lander_random;

// Why some bytes could not be read.
typedef struct {
    uint32_t line; // from 1, or 0 where lines mean nothing
    char message[160];
} lander_error;

#endif
