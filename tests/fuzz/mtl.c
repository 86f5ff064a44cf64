#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static lander_shape_pack pack;
    lander_error error;
    char name[16];
    lander_obj_material_file((const char *)data, size, name, sizeof name);
    lander_pack_clear(&pack);
    if (lander_pack_read_mtl(&pack, (const char *)data, size, &error))
        for (uint32_t i = 0; i < pack.material_count; i++)
            require((pack.materials[i].red | pack.materials[i].green | pack.materials[i].blue) <=
                    15);
    return 0;
}
