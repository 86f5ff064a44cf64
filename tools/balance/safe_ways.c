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
    {"red-river", "gate 8 112 ", "gate -14 64 2 4\ngate -20 82 2 4\ngate -12 100 2 4\n"},
    {"red-river", "gate 132 160 ", "gate 84 176 2 4\ngate 100 184 2 4\ngate 120 178 2 4\n"},
    {"red-river", "gate 128 30 ", "gate 168 66 2 4\ngate 168 44 2 4\ngate 152 31 2 4\n"},
    {"over-and-under", "gate 102 113 ", "gate 82 112 14 3\ngate 92 112 13 3\n"},
    {"over-and-under", "gate 138 196 ", "gate 138 178 16 3\ngate 138 188 15 3\n"},
    {"over-and-under", "gate 44 232 ", "gate 92 232 3 3\ngate 64 232 16 3\ngate 52 232 15 3\n"},
    {"keyhole", "gate 4 70 ", "gate 4 50 17 3\ngate 4 60 16 3\n"},
    {"keyhole", "gate 4 38 ", "gate 4 60 20 2\ngate 4 46 20 2\n"},
    {"sea-arches", "gate 4 96 ", "gate -20 58 2 3\ngate -20 76 2 3\n"},
    {"sea-arches", "gate 98 132 ", "gate 60 156 2 3\ngate 76 156 2 3\n"},
    {"sea-arches", "gate 126 48 ", "gate 150 84 2 3\ngate 150 62 2 3\n"},
    {"old-sisters", "gate 3 76 ", "gate -20 48 2 3\n"},
    {"old-sisters", "gate -16 132 ", "gate 14 108 2 3\n"},
    {"old-sisters", "gate 0 194 ", "gate -29 166 2 3\n"},
    {"old-sisters", "gate -61 50 ", "gate -36 74 2 3\n"},
    {"old-sisters", "gate -69 0 ", "gate -44 20 2 3\n"},
    {"locks", "gate 37 100 ", "gate 36 81 12 3\ngate 36 91 11 3\n"},
    {"locks", "gate 70 133 ", "gate 38 128 2 3\n"},
    {"locks", "gate 114 134 ", "gate 97 134 13 3\ngate 107 134 12 3\n"},
    {"locks", "gate 186 68 ", "gate 186 87 14 3\ngate 186 77 13 3\n"},
    {"locks", "gate 132 18 ", "gate 152 22 7 2\n"},
    {"caldera", "gate -54 104 ",
     "gate 8 110 2 3\ngate -12 134 2 3\ngate -40 139 2 3\ngate -55 126 2 3\n"},
    {"caldera", "gate -76 -36 ", "gate -50 4 2 3\ngate -48 -18 2 3\n"},
    {"caldera", "gate -150 -60 ", "gate -126 -78 2 3\ngate -141 -84 2 3\n"},
    {"fissure", "gate 6 112 ", "gate -21 80 2 3\n"},
    {"fissure", "gate 126 150 ", "gate 92 175 2 3\n"},
    {"fissure", "gate 88 -36 ", "gate 130 -31 2 3\n"},
    {"glacier", "gate -10 140 ", "gate 24 94 2 3\ngate 18 126 2 3\n"},
    {"glacier", "gate -176 100 ", "gate -176 158 2 3\ngate -192 134 2 3\n"},
    {"glacier", "gate -150 -12 ", "gate -193 24 2 3\ngate -186 -2 2 3\n"},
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
