// Has the compiler check a function's arguments against its format.
#ifndef LANDER_BASE_PRINTF_LIKE_H
#define LANDER_BASE_PRINTF_LIKE_H

// MinGW's GCC takes `printf` for Microsoft's, which has no %zu, though C11 gets a standard one.
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(pattern, first) __attribute__((format(gnu_printf, pattern, first)))
#else
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))
#endif

#endif
