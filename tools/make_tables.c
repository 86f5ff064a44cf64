// make_tables MTL OBJ: writes into the present folder the C files of the tables that follow from a
// formula or from an asset. cmake/make_tables.cmake builds and runs it on the build machine.
#include <lander/shapes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
#include "formats/shape_names.h"
#include "maths/angle.h"

static void fail(const char *path, const char *cause) {
    fprintf(stderr, "%s: %s\n", path, cause);
    exit(EXIT_FAILURE);
}

static void write_file(const char *path, void (*print)(FILE *out)) {
    FILE *out = fopen(path, "w");
    if (!out)
        fail(path, "cannot be made");
    fputs("// Made by tools/make_tables.c.\n", out);
    print(out);
    if (ferror(out) || fclose(out) != 0)
        fail(path, "cannot be written");
}

// src/base/crc.c explains it.
static void print_crc_table(FILE *out) {
    fputs("#include \"base/crc.h\"\n#ifndef __wasm__\ntable_word CRC_TABLE[8][256] = {\n", out);
    for (int zeros = 0; zeros < 8; zeros++) {
        fputs("{\n", out);
        for (uint32_t byte = 0; byte < 256; byte++)
            fprintf(out, "0x%08lx,\n", (unsigned long)crc_table_entry(zeros, byte));
        fputs("},\n", out);
    }
    fputs("};\n#endif\n", out);
}

// The original's roots are those of a machine that rounds each result to 32 significant bits.
static double in_32_bits(double value) {
    int exponent = 0;
    double mantissa = frexp(value, &exponent);
    return ldexp(round(ldexp(mantissa, 32)), exponent - 32);
}

enum { LONGEST_TABLE = 1024, DIFFERENCE_ORDER = 4 };

static void print_table(FILE *out, const char *name, const uint32_t *words, size_t count) {
    fprintf(out, "table_word %s[] = {\n", name);
    for (size_t i = 0; i < count; i++)
        fprintf(out, "0x%08lx,\n", (unsigned long)words[i]);
    fputs("};\n", out);
}

// A smooth curve's differences are small, and so compress. Summing them gives back every bit.
static void print_as_differences(FILE *out, const char *name, const uint32_t *words, size_t size) {
    uint32_t differences[LONGEST_TABLE];
    size_t count = size / sizeof *words;
    memcpy(differences, words, size);
    for (int order = 0; order < DIFFERENCE_ORDER; order++)
        for (size_t i = count - 1; i > 0; i--)
            differences[i] -= differences[i - 1];
    print_table(out, name, differences, count);
    fprintf(out,
            "__attribute__((constructor)) static void sum_%s(void) {\n"
            "for (int order = 0; order < %d; order++)\n"
            "for (int i = 1; i < %zu; i++) %s[i] += %s[i - 1];\n}\n",
            name, DIFFERENCE_ORDER, count, name, name);
}

static void print_angle_tables(FILE *out) {
    uint32_t roots[LONGEST_TABLE];
    for (int i = 0; i < LONGEST_TABLE; i++)
        roots[i] = (uint32_t)in_32_bits(INT32_MAX * in_32_bits(sqrt((double)i / LONGEST_TABLE)));
    fputs("#include \"maths/angle.h\"\n#ifndef __wasm__\n", out);
    print_table(out, "ROOT_TABLE", roots, LONGEST_TABLE);
    fputs("#else\n", out);
    print_as_differences(out, "SINE_TABLE", SINE_TABLE, sizeof SINE_TABLE);
    print_as_differences(out, "ARCTAN_TABLE", ARCTAN_TABLE, sizeof ARCTAN_TABLE);
    print_as_differences(out, "ROOT_TABLE", roots, sizeof roots);
    fputs("#endif\n", out);
}

static lander_shape_pack pack;

// The reader falls back on these, which do not exist yet.
const lander_shapes *lander_builtin_shapes(void) {
    static const lander_shapes NONE;
    return &NONE;
}

static void read_into_pack(const char *path, bool (*read)(lander_shape_pack *, const char *, size_t,
                                                          lander_error *)) {
    static char text[1 << 20];
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(text, 1, sizeof text, file) : 0;
    if (!file || !feof(file) || fclose(file) != 0)
        fail(path, "cannot be read, or is larger than 1 MB");
    lander_error error;
    if (!read(&pack, text, size, &error)) {
        fprintf(stderr, "%s:%lu: %s\n", path, (unsigned long)error.line, error.message);
        exit(EXIT_FAILURE);
    }
}

static void print_shapes(FILE *out) {
    fputs("#include <lander/shapes.h>\nstatic const lander_vec3 VERTICES[] = {\n", out);
    for (const lander_vec3 *v = pack.vertices; v < pack.vertices + pack.vertex_count; v++)
        fprintf(out, "{%d, %d, %d},\n", v->x, v->y, v->z);
    fputs("};\nstatic const lander_face FACES[] = {\n", out);
    for (const lander_face *f = pack.faces; f < pack.faces + pack.face_count; f++)
        fprintf(out, "{{%d, %d, %d}, {%d, %d, %d}, %d, %d, %d},\n", f->normal.x, f->normal.y,
                f->normal.z, f->corners[0], f->corners[1], f->corners[2], f->red, f->green,
                f->blue);
    fputs("};\nstatic const lander_shapes SHAPES = {{\n", out);
    for (lander_shape_id id = 0; id < LANDER_SHAPE_COUNT; id++)
        fprintf(out, "{VERTICES, FACES + %d, %u},\n",
                (int)(pack.shapes.shape[id].faces - pack.faces), pack.shapes.shape[id].face_count);
    fputs("}};\nconst lander_shapes *lander_builtin_shapes(void) { return &SHAPES; }\n", out);
}

int main(int argc, char **argv) {
    if (argc != 3)
        fail("usage", "make_tables MTL OBJ");
    lander_pack_clear(&pack);
    read_into_pack(argv[1], lander_pack_read_mtl);
    read_into_pack(argv[2], lander_pack_read_obj);
    for (lander_shape_id id = 0; id < LANDER_SHAPE_COUNT; id++)
        if (pack.shapes.shape[id].face_count == 0)
            fail(shape_name(id), "this shape is missing from the built-in ones");
    write_file("builtin_shapes.c", print_shapes);
    write_file("crc_table.c", print_crc_table);
    write_file("angle_tables.c", print_angle_tables);
    return EXIT_SUCCESS;
}
