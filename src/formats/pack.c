#include "formats/pack.h"

#include <string.h>

const char SHAPE_NAMES[LANDER_SHAPE_COUNT][12] = {
    "ship",  "rock",   "small_tree", "tall_tree",   "fir",         "gazebo",
    "house", "rocket", "stump_left", "stump_right", "gazebo_ruin", "house_ruin",
};

void lander_pack_clear(lander_shape_pack *pack) {
    pack->shapes = *lander_builtin_shapes();
    pack->vertex_count = pack->face_count = pack->normal_count = pack->material_count = 0;
}

void pack_gather(lander_shape_pack *pack) {
    uint32_t gathered = 0;
    for (int id = 0; id < LANDER_SHAPE_COUNT; id++) {
        uint32_t first = gathered;
        for (uint32_t i = 0; i < pack->face_count; i++)
            if (pack->owners[i] == id)
                pack->faces[gathered++] = pack->faces_as_read[i];
        if (gathered > first)
            pack->shapes.shape[id] =
                (lander_shape){pack->vertices, &pack->faces[first], gathered - first};
    }
}

bool lander_shapes_are_text(const char *bytes, size_t size) {
    bool is_utf16 =
        size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    return is_utf16 || !slice_contain(slice_of_file(bytes, size), '\0');
}
