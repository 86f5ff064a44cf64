#include "safe_ways.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "formats/challenge_text.h"

typedef struct {
    const char *key;
    const char *rejoins; // the start of the line before which its gates go
    const char *gates;
} detour;

// Those of a course are in the order of flying.
static const detour DETOURS[] = {
    {"red-river", "gate 8 112 ", "gate -14 64 2 5\ngate -20 82 2 5\ngate -12 100 2 5\n"},
    {"red-river", "gate 132 160 ", "gate 84 176 2 5\ngate 100 184 2 5\ngate 120 178 2 5\n"},
    {"red-river", "gate 128 30 ", "gate 168 66 2 5\ngate 168 44 2 5\ngate 152 31 2 5\n"},
    {"over-and-under", "gate 108 114 ", "gate 81 112 15 3\ngate 91 112 14 3\n"},
    {"over-and-under", "gate 138 202 ", "gate 138 173 16 3\ngate 138 183 15 3\n"},
    {"over-and-under", "gate -58 174 ", "gate -32 174 16 3\ngate -43 174 15 3\n"},
    {"keyhole", "gate 4 70 ", "gate 4 50 17 3\ngate 4 60 16 3\n"},
    {"keyhole", "gate 4 38 ", "gate 4 60 20 2\ngate 4 46 20 2\n"},
    {"sea-arches", "gate 68 118 ", "gate 36 144 2 4.5\ngate 60 146 2 4.5\n"},
    {"sea-arches", "gate -40 10 ", "gate -79 28 2 4.5\ngate -71 7 2 4.5\n"},
    {"old-sisters", "gate -38 214 ", "gate -12 216 14 4\ngate -24 228 22 4\n"},
    {"old-sisters", "gate -70 106 ", "gate -97 126 4 4\ngate -92 108 2 4\n"},
    {"locks", "gate 37 100 ", "gate 36 81 12 3\ngate 36 91 11 3\n"},
    {"locks", "gate 70 133 ", "gate 38 128 2 3\n"},
    {"locks", "gate 114 134 ", "gate 97 134 13 3\ngate 107 134 12 3\n"},
    {"locks", "gate 186 68 ", "gate 186 87 14 3\ngate 186 77 13 3\n"},
    {"locks", "gate 132 18 ", "gate 152 22 7 2\n"},
    {"caldera", "gate -54 104 ",
     "gate 8 110 2 3\ngate -12 134 2 3\ngate -40 139 2 3\ngate -55 126 2 3\n"},
    {"caldera", "gate -76 -36 ", "gate -50 4 2 3\ngate -48 -18 2 3\n"},
    {"caldera", "gate -150 -60 ", "gate -126 -78 2 3\ngate -141 -84 2 3\n"},
    {"fissure", "gate 4 118 ", "gate 4 60 11 3\ngate 4 72 11 3\ngate 4 84 11 3\ngate 4 98 11 3\n"},
    {"fissure", "gate 118 150 ",
     "gate 48 150 11 3\ngate 61 150 11 3\ngate 74 150 11 3\ngate 87 150 11 3\ngate 100 150 11 3\n"},
    {"fissure", "gate 152 -2 ",
     "gate 152 86 11 3\ngate 152 72 11 3\ngate 152 58 11 3\ngate 152 44 11 3\ngate 152 30 11 "
     "3\ngate 152 17 11 3\n"},
    {"glacier", "gate -10 140 ", "gate 24 94 2.5 4\ngate 18 126 2.5 4\n"},
    {"glacier", "gate -202 74 ", "gate -187 92 10 3\n"},
    {"glacier", "gate -168 -2 ", "gate -184 15 10 3\n"},
    {"glacier", "gate -124 -10 ", "gate -148 -6 10 3\ngate -136 -8 10 3\n"},
    {"hairpins", "gate -70 8 ", "gate -35 -26 1.5 3\ngate -48 -34 1.5 3\ngate -61 -26 1.5 3\n"},
    {"hairpins", "gate -155 10 ",
     "gate -119 -22 1.5 3\ngate -132 -30 1.5 3\ngate -145 -22 1.5 3\n"},
};

static void give_up(const char *key, const char *why) {
    fprintf(stderr, "the safe way through %s does not fit the course: %s\n", key, why);
    exit(EXIT_FAILURE);
}

bool load_safe_way(const builtin_challenge *entry, challenge *course) {
    buffer text = {0};
    const char *rest = entry->text;
    for (const detour *way = DETOURS; way < DETOURS + sizeof DETOURS / sizeof *DETOURS; way++) {
        if (strcmp(way->key, entry->key) != 0)
            continue;
        const char *line = strstr(rest, way->rejoins);
        if (!line)
            give_up(entry->key, way->rejoins);
        buffer_print(&text, "%.*s%s", (int)(line - rest), rest, way->gates);
        rest = line;
    }
    buffer_print(&text, "%s", rest);
    lander_error error;
    if (!challenge_read(course, text.bytes, text.size, &error))
        give_up(entry->key, error.message);
    buffer_free(&text);
    return rest != entry->text;
}
