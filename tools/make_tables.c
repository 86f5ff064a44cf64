// make_tables MTL OBJ: writes into the present folder the C files of the tables that follow from a
// formula or from an asset. cmake/make_tables.cmake builds and runs it on the build machine.
#include <lander/shapes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "formats/shape_names.h"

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
    const uint32_t polynomial = 0xEDB88320;
    fputs("#include \"base/crc.h\"\ncrc_word CRC_TABLE[8][256] = {\n", out);
    for (int zeros = 0; zeros < 8; zeros++) {
        fputs(zeros == 1 ? "#ifndef __wasm__\n{\n" : "{\n", out);
        for (uint32_t byte = 0; byte < 256; byte++) {
            uint32_t crc = byte;
            for (int bit = 0; bit < 8 * (zeros + 1); bit++)
                crc = crc & 1 ? crc >> 1 ^ polynomial : crc >> 1;
            fprintf(out, "0x%08lx,\n", (unsigned long)crc);
        }
        fputs("},\n", out);
    }
    fputs("#endif\n};\n", out);
}

// The original's roots are those of a machine that rounds each result to 32 significant bits.
static double in_32_bits(double value) {
    int exponent = 0;
    double mantissa = frexp(value, &exponent);
    return ldexp(round(ldexp(mantissa, 32)), exponent - 32);
}

static void print_root_table(FILE *out) {
    fputs("#include \"maths/angle.h\"\nconst uint32_t ROOT_TABLE[1024] = {\n", out);
    for (int i = 0; i < 1024; i++)
        fprintf(out, "0x%08lx,\n",
                (unsigned long)in_32_bits(INT32_MAX * in_32_bits(sqrt(i / 1024.0))));
    fputs("};\n", out);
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
    write_file("root_table.c", print_root_table);
    return EXIT_SUCCESS;
}
