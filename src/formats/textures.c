#include "formats/textures.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TEXEL_SIZE = 4, ALPHA = 3 };

bool texture_make_room(texture *picture, uint32_t width, uint32_t height, lander_error *error) {
    if (width == 0 || height == 0)
        return error_at(error, 0, "it is damaged");
    if (width > MAX_TEXTURE_SIDE || height > MAX_TEXTURE_SIDE)
        return error_at(error, 0, "it is past the limit of %d pixels a side", MAX_TEXTURE_SIDE);
    if (width * height > picture->texels_left)
        return error_at(error, 0, "the textures together are past the limit of %d megapixels",
                        MAX_TEXELS >> 20);
    *picture = (texture){width, height, malloc((size_t)width * height * TEXEL_SIZE),
                         picture->texels_left - width * height};
    return picture->pixels || error_no_memory(error);
}

static bool decode(const file_host *host, const char *name, slice file, texture *decoded,
                   lander_error *error) {
    file_kind kind = file_kind_of("", file);
    if (kind != FILE_PNG && kind != FILE_JPEG)
        return error_at(error, 0, "it is not a PNG or a JPEG; save it as one");
    picture_decoder *decoder = kind == FILE_PNG ? host->decode_png : host->decode_jpeg;
    if (!decoder)
        return error_at(error, 0, "this build of Lander has no reader for %s",
                        kind == FILE_PNG ? "PNG" : "JPEG; save it as a PNG");
    error_at(error, 0, "it is damaged");
    return decoder(name, file, decoded, error);
}

// Blockbench may leave the extension out.
static bool load(const file_set *files, const texture_map *map, texture *loaded,
                 lander_error *error) {
    buffer name = {0};
    buffer file = {0};
    buffer longer = {0};
    lander_error ignored;
    buffer_print(&name, "%s/%.*s", map->referrer, (int)map->file.size, map->file.start);
    buffer_print(&longer, "%.*s.png", (int)map->file.size, map->file.start);
    bool is_within = map->picture.size > 0;
    bool is_found =
        is_within || file_set_follow(files, map->referrer, map->file, &name, &file, error) ||
        file_set_follow(files, map->referrer, slice_of_bytes(&longer), &name, &file, &ignored);
    bool is_sound =
        is_found && decode(files->host, slice_of_bytes(&name).start,
                           is_within ? map->picture : slice_of_bytes(&file), loaded, error);
    buffer_free(&name);
    buffer_free(&file);
    buffer_free(&longer);
    return is_sound;
}

// A texture repeats, but 1 itself is its far edge.
static uint32_t texel_along(float place, uint32_t size) {
    float within = place == 1 ? 1 : place - floorf(place);
    return isfinite(within) ? (uint32_t)fminf(within * (float)size, (float)(size - 1)) : 0;
}

static const uint8_t *texel(const texture *picture, const texture_map *map, uv place) {
    uint32_t x = texel_along(place.u * map->scale.u + map->offset.u, picture->width);
    uint32_t up = texel_along(place.v * map->scale.v + map->offset.v, picture->height);
    return &picture->pixels[((size_t)(picture->height - 1 - up) * picture->width + x) * TEXEL_SIZE];
}

// In an MTL file the texture stands in for the material's colour, and is not tinted by it: Maya
// writes black there, and Blender grey. So with no texture, black would be wrong too.
static void paint(shape_model *model, uint32_t index, const texture *picture) {
    lander_face *face = &model->faces[index];
    swatch *source = &model->swatches[index];
    if (picture) {
        const uint8_t *colour = texel(picture, &model->maps[source->material], source->middle);
        uint8_t levels[3];
        for (int i = 0; i < 3; i++)
            levels[i] = level_of_light(source->tint[i] * light_of_byte(colour[i]));
        paint_face(face, levels[0], levels[1], levels[2]);
        if ((float)colour[ALPHA] / 255 < source->least_alpha)
            model->owners[index] = LANDER_SHAPE_NONE;
    } else if (face->red + face->green + face->blue == 0) {
        face->red = face->green = face->blue = PLAIN_MATERIAL.red;
    }
    source->material = NO_TEXTURE;
}

// NULL if it has none, or has been painted.
static const texture_map *map_of_face(const shape_model *model, uint32_t index) {
    uint16_t material = model->swatches[index].material;
    return material != NO_TEXTURE && model->maps[material].file.size > 0 ? &model->maps[material]
                                                                         : NULL;
}

static bool is_same_picture(const texture_map *a, const texture_map *b) {
    return a->referrer == b->referrer && a->file.size == b->file.size &&
           memcmp(a->file.start, b->file.start, a->file.size) == 0;
}

void textures_apply(shape_model *model, const file_set *files) {
    texture picture = {.texels_left = MAX_TEXELS};
    for (uint32_t first = 0; first < model->count.faces; first++) {
        const texture_map *wanted = map_of_face(model, first);
        if (!wanted)
            continue;
        lander_error cause;
        bool is_loaded = load(files, wanted, &picture, &cause);
        if (!is_loaded)
            error_at(next_note(model), 0, "the texture \"%.*s\" is left out: %s",
                     QUOTED(slice_last_part(wanted->file)), cause.message);
        for (uint32_t i = first; i < model->count.faces; i++) {
            const texture_map *used = map_of_face(model, i);
            if (used && is_same_picture(used, wanted))
                paint(model, i, is_loaded ? &picture : NULL);
        }
        free(picture.pixels);
        picture.pixels = NULL;
    }
}
