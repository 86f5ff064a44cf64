// Replays and shapes that the player opens or drops on the page.
#include <stdlib.h>

#include "page.h"

static lander_shape_pack *pack_in_use;

static bool refuse(const char *name, const lander_error *error) {
    page_refuse_file(name, error->line, error->message);
    return false;
}

bool EXPORT(open_replay)(const char *name, const char *text, size_t size) {
    lander_error error;
    return app_watch(the_app, name, text, size, &error) || refuse(name, &error);
}

// Shapes are read into a pack of their own, so that a bad file leaves those in use as they are.
static lander_shape_pack *new_pack(const char *name) {
    lander_shape_pack *pack = malloc(sizeof *pack);
    if (pack)
        lander_pack_clear(pack);
    else
        page_refuse_file(name, 0, "there is not enough memory");
    return pack;
}

static bool adopt(lander_shape_pack *pack, bool is_sound) {
    if (!is_sound) {
        free(pack);
        return false;
    }
    app_use_shapes(the_app, &pack->shapes, NULL);
    free(pack_in_use);
    pack_in_use = pack;
    return true;
}

bool EXPORT(open_obj)(const char *name, const char *text, size_t size, const char *mtl_name,
                      const char *mtl_text, size_t mtl_size) {
    lander_shape_pack *pack = new_pack(name);
    lander_error error;
    if (!pack)
        return false;
    if (!lander_pack_read_mtl(pack, mtl_text, mtl_size, &error))
        return adopt(pack, refuse(mtl_name, &error));
    return adopt(pack, lander_pack_read_obj(pack, text, size, &error) || refuse(name, &error));
}

bool EXPORT(open_program)(const char *name, const uint8_t *bytes, size_t size) {
    lander_shape_pack *pack = new_pack(name);
    lander_error error;
    return pack &&
           adopt(pack, lander_pack_read_program(pack, bytes, size, &error) || refuse(name, &error));
}

// The name of the MTL file that an OBJ file asks for, or "".
const char *EXPORT(material_file)(const char *text, size_t size) {
    static char name[256];
    return lander_obj_material_file(text, size, name, sizeof name) ? name : "";
}

size_t EXPORT(largest_file)(void) {
    return LANDER_MAX_SHAPE_FILE;
}
