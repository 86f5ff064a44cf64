// The vector kernel in 128 bits, which nearly every 64-bit processor and every browser has.
#include "render/horizon/kernel.h"

#define LANES 8

#if defined(__x86_64__)
#define TARGET __attribute__((target("sse4.1")))
#define CAN_RUN __builtin_cpu_supports("sse4.1")
#include "render/horizon/vector/sse4.h"
#elif defined(__AARCH64EL__)
#define TARGET
#define CAN_RUN true
#include "render/horizon/vector/neon.h"
#elif defined(__wasm_simd128__)
#define TARGET
#define CAN_RUN true
#include "render/horizon/vector/simd128.h"
#endif

#ifdef TARGET
#include "render/horizon/vector/kernel.h"

const pixel_kernel *kernel_128(void) {
    return CAN_RUN ? &VECTOR_KERNEL : NULL;
}
#else
const pixel_kernel *kernel_128(void) {
    return NULL;
}
#endif
