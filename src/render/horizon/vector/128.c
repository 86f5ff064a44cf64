// The vector kernel in 128 bits, which every 64-bit processor and every browser has.
#include "render/horizon/kernel.h"

#define LANES 4
#define TARGET

#if defined(__x86_64__)
#include "render/horizon/vector/sse2.h"
#elif defined(__AARCH64EL__)
#include "render/horizon/vector/neon.h"
#elif defined(__wasm_simd128__)
#include "render/horizon/vector/simd128.h"
#else
#define NO_VECTORS
#endif

#ifdef NO_VECTORS
const kernel *kernel_128(void) {
    return NULL;
}
#else
#include "render/horizon/vector/kernel.h"

const kernel *kernel_128(void) {
    return &VECTOR_KERNEL;
}
#endif
