#include "pins.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SKIPPED = 77 };

static char made[1 << 14];
static char kept[sizeof made];

// FNV-1a.
static uint32_t hash_of(const uint8_t *bytes, size_t size) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * 16777619U;
    return hash;
}

bool pin(const char *name, const void *bytes, size_t size) {
    char *line = made + strlen(made);
    snprintf(line, sizeof made - strlen(made), "%s\t%08" PRIx32 "\n", name, hash_of(bytes, size));
    if (strstr(kept, line))
        return true;
    printf("changed: %s", line);
    return false;
}

void pin_picture(const char *name, const uint32_t *pixels, int width, int height) {
    size_t count = (size_t)width * (size_t)height;
    if (pin(name, pixels, count * sizeof *pixels))
        return;
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.ppm", CHANGES_DIR, name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fprintf(file, "P6 %d %d 255\n", width, height);
    for (size_t i = 0; i < count; i++)
        fwrite((uint8_t[]){pixels[i] >> 16, pixels[i] >> 8, pixels[i]}, 1, 3, file);
    assert_int_equal(fclose(file), 0);
    printf("    see %s\n", path);
}

int pins_run(const char *path, void (*make_all)(void)) {
#if !defined(__x86_64__) || !defined(__GLIBC__)
    puts("Skipped: the hashes are those of x86-64 with glibc.");
    return SKIPPED;
#endif
    FILE *file = fopen(path, "rb");
    if (file) {
        kept[fread(kept, 1, sizeof kept - 1, file)] = '\0';
        fclose(file);
    }
    make_all();
    if (!getenv("LANDER_REPIN"))
        return strcmp(made, kept) != 0;
    file = fopen(path, "wb");
    return !file || fputs(made, file) < 0 || fclose(file) != 0;
}
