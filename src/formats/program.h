// Knowing a copy of the 1987 program, which lander_pack_read_program reads.
#ifndef LANDER_FORMATS_PROGRAM_H
#define LANDER_FORMATS_PROGRAM_H

#include "base/slice.h"

enum { PACKED_PROGRAM_SIZE = 28703 }; // the !RunImage of the RISC OS applications disc

// Whole or damaged.
bool holds_shape_table(slice file);

#endif
