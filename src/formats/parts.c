#include "formats/parts.h"

#include <math.h>
#include <string.h>

#include "formats/packing.h"
#include "formats/polygon.h"

// A face is solid or is not there. Glass stays, and what can hardly be seen goes.
static const float FAINTEST_BLEND = 0.05F;

struct part_reader {
    shape_model *model;
    const file_set *files;
    const char *name;
    file_kind kind;
    buffer *kept; // a kept_texture for each of the model's materials
    lander_error *error;
};

typedef struct {
    buffer name, picture;
} kept_texture;

// Adds the path that a URI spells, in which "%20" is a space. Not every exporter knows that, so a %
// that begins no such code stands for itself.
static void add_path(buffer *path, const char *uri) {
    for (; *uri; uri++) {
        int64_t code = 0;
        bool is_code = uri[0] == '%' && uri[1] && uri[2] &&
                       slice_number((slice){uri + 1, 2}, 16, ' ', UINT8_MAX, &code);
        buffer_add(path, is_code ? (const char *)&(uint8_t){(uint8_t)code} : uri, 1);
        uri += is_code ? 2 : 0;
    }
}

bool parts_fetch(part_reader *reader, const char *uri, buffer *bytes) {
    buffer path = {0};
    buffer found = {0};
    lander_error cause;
    add_path(&path, uri);
    slice wanted = slice_of_bytes(&path);
    bool is_read = file_set_follow(reader->files, reader->name, wanted, &found, bytes, &cause) ||
                   error_at(reader->error, 0, "it needs \"%.*s\": %s",
                            QUOTED(slice_last_part(wanted)), cause.message);
    buffer_free(&path);
    buffer_free(&found);
    return is_read;
}

// Each texture is one material of the model's. It takes over `added`, or frees it.
static bool keep_texture(part_reader *reader, kept_texture added, slice picture,
                         uint16_t *material) {
    shape_model *model = reader->model;
    slice name = slice_of_bytes(&added.name);
    for (*material = 0; *material < model->count.materials; ++*material) {
        if (strcmp(model->maps[*material].file.start, name.start) == 0) {
            buffer_free(&added.name);
            return true;
        }
    }
    if (picture.size > 0)
        buffer_add(&added.picture, picture.start, picture.size);
    buffer_add(reader->kept, &added, sizeof added);
    if (reader->kept->failed) {
        buffer_free(&added.name);
        buffer_free(&added.picture);
    }
    if (reader->kept->failed || added.name.failed || added.picture.failed)
        return error_no_memory(reader->error);
    if (model->count.materials == model->limit.materials)
        return error_at(reader->error, 0, "more than the limit of %u textures",
                        (unsigned)model->limit.materials);
    model->maps[model->count.materials++] =
        (texture_map){name, reader->name, slice_of_bytes(&added.picture), .scale = {1, 1}};
    return true;
}

static bool find_material(part_reader *reader, const model_part *part, uint16_t *material) {
    *material = NO_TEXTURE;
    if (!part->texture || !part->uvs)
        return true;
    kept_texture added = {0};
    add_path(&added.name, part->texture);
    return keep_texture(reader, added, part->picture, material);
}

void parts_free(buffer *kept) {
    kept_texture *textures = (kept_texture *)kept->bytes;
    for (size_t i = 0; i < kept->size / sizeof *textures; i++) {
        buffer_free(&textures[i].name);
        buffer_free(&textures[i].picture);
    }
    buffer_free(kept);
}

// Of one of the numbers that a triangle's vertices each have `stride` of.
static float mean_of(const float *values, size_t stride, const uint32_t indices[3]) {
    return (values[stride * indices[0]] + values[stride * indices[1]] +
            values[stride * indices[2]]) /
           3;
}

static float wrapped(float place, int wrap) {
    if (wrap == WRAP_MIRROR)
        return fabsf(place - 2 * floorf(place / 2 + 0.5F));
    return wrap == WRAP_CLAMP ? fminf(fmaxf(place, 0), 1) : place;
}

// glTF scales, turns and then moves a texture's coordinates, and counts them from the top.
static uv place_in_texture(const model_part *part, const uint32_t indices[3]) {
    const part_numbers *numbers = &part->numbers;
    float u = mean_of(part->uvs, 2, indices) * numbers->uv_scale[0];
    float v = mean_of(part->uvs + 1, 2, indices) * numbers->uv_scale[1];
    float cosine = cosf(numbers->uv_rotation);
    float sine = sinf(numbers->uv_rotation);
    return (uv){wrapped(cosine * u + sine * v + numbers->uv_offset[0], part->wrap[0]),
                1 - wrapped(cosine * v - sine * u + numbers->uv_offset[1], part->wrap[1])};
}

// The least alpha that the part's texture must have for a face to be kept. Past 1, none is.
static float least_alpha(const model_part *part) {
    float cutoff = part->alpha == ALPHA_MASK ? part->numbers.alpha_cutoff : FAINTEST_BLEND;
    return part->alpha == ALPHA_OPAQUE ? 0 : cutoff / fmaxf(part->numbers.colour[3], 1e-6F);
}

// The material's colour, the vertices' and the texture's are multiplied together.
static void colour_triangle(const model_part *part, const uint32_t indices[3], lander_face *face,
                            swatch *source) {
    for (int i = 0; i < 3; i++)
        source->tint[i] =
            part->numbers.colour[i] * (part->colours ? mean_of(part->colours + i, 3, indices) : 1);
    paint_face(face, level_of_light(source->tint[0]), level_of_light(source->tint[1]),
               level_of_light(source->tint[2]));
    if (source->material != NO_TEXTURE)
        source->middle = place_in_texture(part, indices);
}

// A placing that mirrors would otherwise leave every face looking inwards.
static bool mirrors(const float m[16]) {
    return (double)m[0] * ((double)m[5] * m[10] - (double)m[6] * m[9]) -
               (double)m[4] * ((double)m[1] * m[10] - (double)m[2] * m[9]) +
               (double)m[8] * ((double)m[1] * m[6] - (double)m[2] * m[5]) <
           0;
}

static bool add_corner(part_reader *reader, const model_part *part, uint32_t index) {
    if (index >= part->vertex_count)
        return error_at(reader->error, 0,
                        "it is damaged: a triangle has a vertex that does not exist");
    const float *m = part->numbers.placing;
    const float *given = &part->positions[(size_t)3 * index];
    double position[3];
    for (int i = 0; i < 3; i++)
        position[i] = (double)m[i] * given[0] + (double)m[4 + i] * given[1] +
                      (double)m[8 + i] * given[2] + m[12 + i];
    return model_add_vertex(reader->model, position) ||
           error_at(reader->error, 0,
                    "a vertex is no number, or is past the limit of %.0f units from the origin",
                    LARGEST_COORDINATE);
}

// Each triangle gets vertices of its own, since a part may use few of those that it has.
static bool add_triangles(part_reader *reader, const model_part *part, swatch source) {
    shape_model *model = reader->model;
    lander_shape_id owner = model_lone_shape(model);
    bool is_mirrored = mirrors(part->numbers.placing);
    polygon outline = {model->vertices, .count = 3};
    for (size_t i = 0; i < part->triangle_count; i++) {
        const uint32_t *indices = &part->indices[3 * i];
        for (int corner = 0; corner < 3; corner++) {
            outline.corners[corner] = model->count.vertices;
            if (!add_corner(reader, part, indices[is_mirrored ? 2 - corner : corner]))
                return false;
        }
        lander_face face = {polygon_normal(&outline), .red = PLAIN_MATERIAL.red,
                            .green = PLAIN_MATERIAL.green, .blue = PLAIN_MATERIAL.blue};
        if (reader->kind == FILE_GLTF)
            colour_triangle(part, indices, &face, &source);
        model_add_face(model, face, outline.corners, owner, source);
    }
    return true;
}

bool parts_add(part_reader *reader, const model_part *part) {
    shape_model *model = reader->model;
    swatch source = {.least_alpha = least_alpha(part)};
    if (part->triangle_count > IMPORT_MAX_FACES - model->count.faces)
        return error_at(reader->error, 0, "more than the limit of %d triangles; simplify the model",
                        IMPORT_MAX_FACES);
    if (source.least_alpha > 1)
        return true;
    uint32_t needed = model->count.faces + part->triangle_count;
    uint32_t room = needed + model->count.faces / 2; // so that many small parts seldom move it
    if (needed > model->limit.faces &&
        !model_reserve(model, (model_counts){.vertices = 3 * room, .faces = room}))
        return error_no_memory(reader->error);
    return find_material(reader, part, &source.material) && add_triangles(reader, part, source);
}

bool gltf_has_extension(slice file, const char *name) {
    const char *end = file.start + file.size;
    size_t size = strlen(name);
    for (const char *at = file.start; (at = memchr(at, '"', (size_t)(end - at))); at++)
        if ((size_t)(end - at) > size + 1 && memcmp(at + 1, name, size) == 0 && at[size + 1] == '"')
            return true;
    return false;
}

// A library may pass over such textures without a word.
static void tell_of_unread_textures(shape_model *model, slice file) {
    if (model->count.materials == 0 && (gltf_has_extension(file, "EXT_texture_webp") ||
                                        gltf_has_extension(file, "KHR_texture_basisu")))
        error_at(next_note(model), 0,
                 "its textures are left out: they are WebP or KTX, and not a PNG or a JPEG");
}

bool parts_read(shape_model *model, const file_set *files, const char *name, slice file,
                buffer *kept, lander_error *error) {
    part_reader reader = {model, files, name, file_kind_of(name, file), kept, error};
    if (!files->host->read_model)
        return error_at(error, 0,
                        "this build of Lander has no reader for %s; export the model as OBJ",
                        reader.kind == FILE_GLTF ? "glTF" : "STL");
    model->unit = 0x1p16 * TILE; // fine enough for the smallest, and lowered as is needed
    model->is_lone = true;
    model->is_z_up = reader.kind == FILE_STL;
    model->has_z_ahead = reader.kind == FILE_GLTF;
    error_at(error, 0, "it is damaged, or is not %s",
             reader.kind == FILE_GLTF ? "glTF 2.0" : "STL");
    if (!files->host->read_model(&reader, name, reader.kind, file, error))
        return false;
    tell_of_unread_textures(model, file);
    return model->count.faces > 0 || error_at(error, 0, "it has no triangles that would show");
}
