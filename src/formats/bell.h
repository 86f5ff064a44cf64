// The one built-in course that is only for two, and so stands outside the list of the others.
#ifndef LANDER_FORMATS_BELL_H
#define LANDER_FORMATS_BELL_H

#include "formats/challenge_text.h"

enum { THE_BELL = -1 }; // in place of an index among those

static inline void bell_load(challenge *course) {
    static const char TEXT[] = "lander-challenge 2\n"
                               "name The bell\n"
                               "about It is too heavy for one line. Lift it together, through the "
                               "arch and on to the rock.\n"
                               "ship modern\n"
                               "world coast\n"
                               "limit 300\n"
                               "mesa 4 28 9 2\n"
                               "mesa -30 118 10 9\n"
                               "arch 4 62 18 12\n"
                               "stack 16 86 6 14\n"
                               "stack -26 78 6 12\n"
                               "prompt Both of you, stop over the bell.\n"
                               "load bell 4 28\n"
                               "prompt Both fly, and keep together, or a line will part.\n"
                               "gate 4 62 6 6\n"
                               "gate -8 92 9 6\n"
                               "prompt Bring it over the green ring, and then sink together.\n"
                               "set -30 118 5\n"
                               "medals 60 30 19 13.5\n";
    challenge_read(course, TEXT, sizeof TEXT - 1, &(lander_error){0});
}

#endif
