// What the linker gives the page in place of code that it never needs, which then stays out of the
// download. CMakeLists.txt lists the same names.
#include "render/horizon/kernel.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses the names
const pixel_kernel *__wrap_kernel_scalar(void);
char *__wrap_strerror(int error);
int __wrap___rem_pio2_large(const double *parts, double *remainder, int exponent, int count,
                            int precision);

// The page needs vector instructions in any case.
const pixel_kernel *__wrap_kernel_scalar(void) {
    return NULL;
}

// The C library's snprintf has this for %m, which no format here uses.
char *__wrap_strerror(int error) {
    (void)error;
    return "";
}

// sinf and cosf call this for angles past 400 million radians. Floats are five turns apart there,
// so no remainder is truer than 0.
int __wrap___rem_pio2_large(const double *parts, double *remainder, int exponent, int count,
                            int precision) {
    (void)parts, (void)exponent, (void)count, (void)precision;
    *remainder = 0;
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier)
