#include "formats/textures.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/mtl.h"

enum { TEXEL_SIZE = 4, ALPHA = 3 };

static uint32_t big_endian(const char *bytes) {
    uint32_t word = 0;
    for (int i = 0; i < 4; i++)
        word = word << 8 | (uint8_t)bytes[i];
    return word;
}

// The size stands at a fixed place, so a huge picture is refused before it is decoded.
static bool decode(const file_host *host, const char *name, slice file, texture *decoded,
                   lander_error *error) {
    static const char START[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    const size_t start = sizeof START - 1;
    if (file.size < start + 8 || memcmp(file.start, START, start) != 0)
        return error_at(error, 0, "it is not a PNG; save it as one");
    decoded->width = big_endian(file.start + start);
    decoded->height = big_endian(file.start + start + 4);
    if (decoded->width > MAX_TEXTURE_SIDE || decoded->height > MAX_TEXTURE_SIDE)
        return error_at(error, 0, "it is past the limit of %d pixels a side", MAX_TEXTURE_SIDE);
    size_t size = (size_t)decoded->width * decoded->height * TEXEL_SIZE;
    if (!host->decode_png)
        return error_at(error, 0, "this program reads no pictures");
    decoded->pixels = size > 0 ? malloc(size) : NULL;
    if (size > 0 && !decoded->pixels)
        return error_at(error, 0, "there is not enough memory");
    return (size > 0 && host->decode_png(name, file, decoded)) ||
           error_at(error, 0, "it is damaged");
}

// Blockbench may leave the extension out.
static bool load(const file_set *files, const char *library, slice wanted, texture *loaded,
                 lander_error *error) {
    buffer name = {0};
    buffer file = {0};
    buffer longer = {0};
    lander_error ignored;
    buffer_print(&longer, "%.*s.png", (int)wanted.size, wanted.start);
    bool is_found =
        file_set_follow(files, library, wanted, &name, &file, error) ||
        file_set_follow(files, library, slice_of_bytes(&longer), &name, &file, &ignored);
    bool is_sound =
        is_found && decode(files->host, name.bytes, slice_of_bytes(&file), loaded, error);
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

static uint8_t level_of(uint8_t byte) {
    return (uint8_t)((byte + 8) / 17);
}

// The texture stands in for the material's colour, and is not multiplied by it: Maya writes black
// there, and Blender grey. So with no texture, black would be wrong too.
static void paint(obj_model *model, uint32_t index, const texture *picture) {
    lander_face *face = &model->faces[index];
    swatch *source = &model->swatches[index];
    if (picture) {
        const uint8_t *colour = texel(picture, &model->maps[source->material], source->middle);
        paint_face(face, level_of(colour[0]), level_of(colour[1]), level_of(colour[2]));
        if (colour[ALPHA] == 0)
            model->owners[index] = LANDER_SHAPE_NONE;
    } else if (face->red + face->green + face->blue == 0) {
        face->red = face->green = face->blue = PLAIN_MATERIAL.red;
    }
    source->material = NO_TEXTURE;
}

static slice texture_of_face(const obj_model *model, uint32_t index) {
    uint16_t material = model->swatches[index].material;
    return material != NO_TEXTURE ? model->maps[material].file : (slice){0};
}

// One texture at a time is held, and only those that a face uses are read.
void textures_apply(obj_model *model, const file_set *files, const char *const *library_of) {
    for (uint32_t first = 0; first < model->count.faces; first++) {
        slice wanted = texture_of_face(model, first);
        if (wanted.size == 0)
            continue;
        const char *library = library_of[model->swatches[first].material];
        texture picture = {0};
        lander_error cause;
        bool is_loaded = load(files, library, wanted, &picture, &cause);
        if (!is_loaded)
            error_at(next_note(model), 0, "the texture \"%.*s\" is left out: %s",
                     QUOTED(slice_last_part(wanted)), cause.message);
        for (uint32_t i = first; i < model->count.faces; i++) {
            slice used = texture_of_face(model, i);
            if (used.size == wanted.size && library_of[model->swatches[i].material] == library &&
                memcmp(used.start, wanted.start, used.size) == 0)
                paint(model, i, is_loaded ? &picture : NULL);
        }
        free(picture.pixels);
    }
}
