// Turns assets/shapes.obj into C. The result is kept in the source tree, so that builds for other
// processors, and ones with no C library, need no tool that runs on the build machine.
#include <stdio.h>
#include <stdlib.h>

#include "common/game_files.h"
#include "formats/shape_names.h"

static void print_shapes(const lander_shape_pack *pack) {
    printf("// Made from assets/shapes.obj by tools/bake_shapes.c.\n#include "
           "<lander/shapes.h>\n\n// clang-format off\n");
    printf("static const lander_vec3 VERTICES[] = {\n");
    for (const lander_vec3 *v = pack->vertices; v < pack->vertices + pack->vertex_count; v++)
        printf("    {%d, %d, %d},\n", v->x, v->y, v->z);
    printf("};\n\nstatic const lander_face FACES[] = {\n");
    for (const lander_face *f = pack->faces; f < pack->faces + pack->face_count; f++)
        printf("    {{%d, %d, %d}, {%d, %d, %d}, %d, %d, %d},\n", f->normal.x, f->normal.y,
               f->normal.z, f->corners[0], f->corners[1], f->corners[2], f->red, f->green, f->blue);
    printf("};\n\nstatic const lander_shapes SHAPES = {{\n");
    for (lander_shape_id id = 0; id < LANDER_SHAPE_COUNT; id++) {
        const lander_shape *shape = &pack->shapes.shape[id];
        printf("    {VERTICES, FACES + %td, %u}, // %s\n", shape->faces - pack->faces,
               shape->face_count, shape_name(id));
    }
    printf("}};\n// clang-format on\n\nconst lander_shapes *lander_builtin_shapes(void) {\n    "
           "return &SHAPES;\n}\n");
}

int main(int argc, char **argv) {
    char message[1024] = "usage: bake_shapes FILE.obj";
    lander_shape_pack *pack = argc == 2 ? shape_file_load(argv[1], message, sizeof message) : NULL;
    for (lander_shape_id id = 0; pack && id < LANDER_SHAPE_COUNT; id++) {
        if (pack->shapes.shape[id].vertices != pack->vertices) {
            snprintf(message, sizeof message, "%s: the shape %s is missing", argv[1],
                     shape_name(id));
            free(pack);
            pack = NULL;
        }
    }
    if (!pack) {
        fprintf(stderr, "%s\n", message);
        return 1;
    }
    print_shapes(pack);
    free(pack);
    return 0;
}
