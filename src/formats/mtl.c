#include "formats/mtl.h"

#include <math.h>
#include <string.h>

#include "formats/statement.h"
#include "maths/colour.h"

const struct lander_material *material_named(const obj_model *model, slice name) {
    const struct lander_material *end = model->materials + model->count.materials;
    for (const struct lander_material *known = model->materials; known < end; known++)
        if (strlen(known->name) == name.size && memcmp(known->name, name.start, name.size) == 0)
            return known;
    for (const struct lander_material *known = model->materials; known < end; known++)
        if (slice_match(name, known->name))
            return known;
    return NULL;
}

static bool read_name(obj_model *model, const statement *source, lander_error *error) {
    if (model->count.materials == model->limit.materials)
        return error_at(error, source->line, "more than the limit of %u materials",
                        (unsigned)model->limit.materials);
    if (model->maps)
        model->maps[model->count.materials] = (texture_map){0};
    struct lander_material *added = &model->materials[model->count.materials++];
    *added = PLAIN_MATERIAL;
    if (source->rest.size >= sizeof added->name)
        return error_at(error, source->line, "a material's name may have up to %d bytes",
                        (int)sizeof added->name - 1);
    memcpy(added->name, source->rest.start, source->rest.size);
    return true;
}

// One number alone is a grey.
static bool read_colour(obj_model *model, statement *source, lander_error *error) {
    if (model->count.materials == 0)
        return error_at(error, source->line, "Kd comes before any newmtl");
    struct lander_material *material = &model->materials[model->count.materials - 1];
    uint8_t *channels[] = {&material->red, &material->green, &material->blue};
    double level = 0;
    bool is_grey = false;
    for (int i = 0; i < 3; i++) {
        if (!is_grey && !statement_number(source, &level, error))
            return false;
        if (level < 0 || level > 1.001)
            return error_at(error, source->line, "Kd's numbers must be from 0 to 1");
        is_grey |= i == 0 && source->rest.size == 0;
        *channels[i] = (uint8_t)lround(level * CHANNEL_MAX);
    }
    return true;
}

// Such as "-s 2 2 1" or "-clamp on": up to three numbers, or else one word.
static void read_map_option(statement *source, texture_map *map) {
    slice option = statement_field(source);
    double values[3];
    int count = statement_numbers(source, values, 3);
    uv *pair = slice_match(option, "s") ? &map->scale : NULL;
    pair = slice_match(option, "o") ? &map->offset : pair;
    if (count == 0)
        statement_field(source);
    else if (pair)
        *pair = (uv){(float)values[0], count > 1 ? (float)values[1] : pair->v};
    source->rest = slice_trim(source->rest);
}

// The file's name comes after any options, and may have spaces.
static texture_map read_map(statement *source) {
    texture_map map = {.scale = {1, 1}};
    while (source->rest.size > 0 && source->rest.start[0] == '-' &&
           (slice_contain(source->rest, ' ') || slice_contain(source->rest, '\t')))
        read_map_option(source, &map);
    map.file = source->rest;
    return map;
}

bool mtl_read(obj_model *model, slice text, lander_error *error) {
    statement source;
    bool is_sound = statement_begin(&source, text, error);
    while (is_sound && statement_next(&source)) {
        if (slice_match(source.keyword, "newmtl"))
            is_sound = read_name(model, &source, error);
        else if (slice_match(source.keyword, "Kd"))
            is_sound = read_colour(model, &source, error);
        else if (slice_match(source.keyword, "map_Kd") && model->maps && model->count.materials > 0)
            model->maps[model->count.materials - 1] = read_map(&source);
    }
    return is_sound;
}
