#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static lander_shape_pack pack;
    lander_error error = {0};
    lander_pack_clear(&pack);
    if (lander_pack_read_obj(&pack, (const char *)data, size, &error))
        draw_with(&pack.shapes);
    else
        require(error.message[0]);
    return 0;
}
