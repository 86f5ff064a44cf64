// The modern ship's handling, and how scripted players fare on its courses.
#ifndef LANDER_TOOLS_BALANCE_COURSES_H
#define LANDER_TOOLS_BALANCE_COURSES_H

#include <stdbool.h>

// Prints both tables, and returns whether every aim in them is met.
bool balance_modern(bool tsv);

#endif
