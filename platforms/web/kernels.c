// The page needs vector instructions in any case, so the linker gives it this in place of the
// scalar kernel, which then stays out of the download.
#include "render/horizon/kernel.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker chooses the name
const pixel_kernel *__wrap_kernel_scalar(void);

// NOLINTNEXTLINE(bugprone-reserved-identifier): likewise
const pixel_kernel *__wrap_kernel_scalar(void) {
    return NULL;
}
