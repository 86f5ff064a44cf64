// Of a material, only its name and its diffuse colour count.
#include <math.h>
#include <string.h>

#include "formats/mtl.h"
#include "formats/statement.h"
#include "maths/colour.h"

uint32_t lander_obj_material_file(const char *text, size_t size, char *name, size_t capacity) {
    statement at;
    lander_error ignored;
    if (!statement_begin(&at, text, size, &ignored))
        return 0;
    while (statement_next(&at)) {
        if (slice_match(at.keyword, "mtllib") && at.rest.size > 0 && at.rest.size < capacity) {
            memcpy(name, at.rest.start, at.rest.size);
            name[at.rest.size] = '\0';
            return at.line;
        }
    }
    return 0;
}

const struct lander_material *material_named(const lander_shape_pack *pack, slice name) {
    const struct lander_material *alike = NULL;
    for (uint32_t i = 0; i < pack->material_count; i++) {
        slice known = slice_of(pack->materials[i].name);
        if (known.size == name.size && memcmp(known.start, name.start, name.size) == 0)
            return &pack->materials[i];
        if (!alike && slice_equal(known, name))
            alike = &pack->materials[i];
    }
    return alike;
}

static bool read_name(lander_shape_pack *pack, const statement *at, lander_error *error) {
    if (pack->material_count == LANDER_MAX_MATERIALS)
        return error_at(error, at->line, "more than the limit of %d materials",
                        LANDER_MAX_MATERIALS);
    struct lander_material *added = &pack->materials[pack->material_count++];
    *added = PLAIN_MATERIAL;
    if (at->rest.size >= sizeof added->name)
        return error_at(error, at->line, "a material's name may have up to %d bytes",
                        (int)sizeof added->name - 1);
    memcpy(added->name, at->rest.start, at->rest.size);
    return true;
}

// One number alone is a grey.
static bool read_colour(lander_shape_pack *pack, statement *at, lander_error *error) {
    if (pack->material_count == 0)
        return error_at(error, at->line, "Kd comes before any newmtl");
    struct lander_material *material = &pack->materials[pack->material_count - 1];
    uint8_t *channels[] = {&material->red, &material->green, &material->blue};
    double level = 0;
    bool is_grey = false;
    for (int i = 0; i < 3; i++) {
        if (!is_grey && !statement_number(at, &level, error))
            return false;
        if (level < 0 || level > 1.001)
            return error_at(error, at->line, "Kd's numbers must be from 0 to 1");
        is_grey |= i == 0 && at->rest.size == 0;
        *channels[i] = (uint8_t)lround(level * CHANNEL_MAX);
    }
    return true;
}

bool lander_pack_read_mtl(lander_shape_pack *pack, const char *text, size_t size,
                          lander_error *error) {
    statement at;
    bool is_sound = statement_begin(&at, text, size, error);
    while (is_sound && statement_next(&at)) {
        if (slice_match(at.keyword, "newmtl"))
            is_sound = read_name(pack, &at, error);
        else if (slice_match(at.keyword, "Kd"))
            is_sound = read_colour(pack, &at, error);
    }
    return is_sound;
}
