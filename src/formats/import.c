#include "formats/import.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/file_kind.h"
#include "formats/obj.h"
#include "formats/pack.h"
#include "formats/polygon.h"
#include "formats/shape_names.h"
#include "render/mesh.h"

// Colouring each face from its material's texture, at the face's middle.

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
// `library_of` gives the name of each material's MTL file. A face where the texture is clear gets
// LANDER_SHAPE_NONE as its owner. A texture that cannot be used leaves a note.
static void textures_apply(obj_model *model, const file_set *files, const char *const *library_of) {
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

// Moving a model into a pack, which may have less room.

enum { SMALL_SHAPE = 128 }; // faces or vertices, which any shape may keep

typedef struct {
    float depth;
    uint32_t index; // keeps equal depths in the file's order
    lander_face face;
} ranked_face;

typedef struct {
    simplifier work;
    point vertices[3 * SIMPLIFY_MAX_FACES];
    ranked_face ranked[LANDER_MAX_FACES];
    lander_face faces[]; // of one shape
} packing_room;

static lander_shape gather_shape(const obj_model *model, lander_shape_id id, lander_face *faces) {
    lander_shape shape = {model->vertices, faces, 0};
    for (uint32_t i = 0; i < model->count.faces; i++)
        if (model->owners[i] == id)
            faces[shape.face_count++] = model->faces[i];
    return shape;
}

static void add_face(lander_shape_pack *pack, lander_shape_id id, lander_face face) {
    pack->owners[pack->face_count] = (uint8_t)id;
    pack->faces_as_read[pack->face_count++] = face;
}

// Each face keeps the length of its normal, which sets how much light it takes.
static void add_simplified(lander_shape_pack *pack, lander_shape_id id, const lander_shape *shape,
                           const packing_room *room) {
    uint32_t first = pack->vertex_count;
    for (const point *p = room->vertices; p < room->vertices + room->work.vertex_count; p++)
        pack->vertices[pack->vertex_count++] =
            (vec3){(fixed)(p->x * TILE), (fixed)(p->y * TILE), (fixed)(p->z * TILE)};
    for (uint32_t i = 0; i < room->work.face_count; i++) {
        lander_face face = shape->faces[room->work.faces[i].source];
        polygon outline = {pack->vertices, .count = 3};
        for (int corner = 0; corner < 3; corner++)
            face.corners[corner] = outline.corners[corner] =
                (uint16_t)(first + room->work.faces[i].corners[corner]);
        face.normal = vec_part(polygon_normal(&outline), lesser(normal_length(face.normal), 1));
        add_face(pack, id, face);
    }
}

// Each shape gets its share of the pack, and the finest grid that leaves no more than that.
static void add_share(lander_shape_pack *pack, lander_shape_id id, const lander_shape *shape,
                      uint32_t all_faces, packing_room *room) {
    const uint64_t spare = LANDER_MAX_FACES - SHAPE_IDS * SMALL_SHAPE;
    uint32_t share = SMALL_SHAPE + (uint32_t)(spare * shape->face_count / all_faces);
    simplify_grid grid = {shape_bounds(shape), SIMPLIFY_NO_GRID, share};
    while (!simplify(&room->work, shape, grid, room->vertices) || room->work.vertex_count > share)
        grid.cells = grid.cells == SIMPLIFY_NO_GRID ? SIMPLIFY_MAX_CELLS : grid.cells * 4 / 5;
    add_simplified(pack, id, shape, room);
}

static int deepest_first(const void *first, const void *second) {
    const ranked_face *a = first;
    const ranked_face *b = second;
    if (a->depth != b->depth)
        return a->depth > b->depth ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

// The classic view paints in order. It sees scenery from the front, with no face left out, so those
// that look away go first. It sees the ship from any side, but most often from above.
static float painting_depth(const lander_shape *shape, uint32_t face, lander_shape_id id) {
    const float behind_all = 8 * LANDER_MAX_SHAPE_RADIUS;
    bool tumbles = id == LANDER_SHAPE_SHIP || id == LANDER_SHAPE_ROCK;
    point sight = tumbles ? (point){0, 1, 0} : (point){0, 0.3F, 1};
    float depth = !tumbles && point_dot(shape_face_area(shape, face), sight) > 0 ? behind_all : 0;
    for (int corner = 0; corner < 3; corner++)
        depth += point_dot(shape_corner(shape, face, corner), sight);
    return depth;
}

static void sort_for_painting(lander_shape_pack *pack, lander_shape_id id, uint32_t first,
                              ranked_face *ranked) {
    lander_face *faces = &pack->faces_as_read[first];
    lander_shape shape = {pack->vertices, faces, pack->face_count - first};
    for (uint32_t i = 0; i < shape.face_count; i++)
        ranked[i] = (ranked_face){painting_depth(&shape, i, id), i, faces[i]};
    qsort(ranked, shape.face_count, sizeof *ranked, deepest_first);
    for (uint32_t i = 0; i < shape.face_count; i++)
        faces[i] = ranked[i].face;
}

// Simplifies what is too dense, and leaves a note of it. Puts the faces of a foreign model in an
// order that suits the classic view. False if memory has run out.
static bool pack_model(lander_shape_pack *pack, obj_model *model) {
    packing_room *room = malloc(sizeof *room + model->count.faces * sizeof *room->faces);
    if (!room)
        return false;
    bool fits =
        model->count.vertices <= LANDER_MAX_VERTICES && model->count.faces <= LANDER_MAX_FACES;
    lander_pack_clear(pack);
    if (fits) {
        pack->vertex_count = model->count.vertices;
        memcpy(pack->vertices, model->vertices, pack->vertex_count * sizeof *pack->vertices);
    }
    for (lander_shape_id id = 0; id < (int)SHAPE_IDS; id++) {
        if (id == LANDER_SHAPE_NONE)
            continue;
        lander_shape shape = gather_shape(model, id, room->faces);
        uint32_t first = pack->face_count;
        for (uint32_t i = 0; fits && i < shape.face_count; i++)
            add_face(pack, id, shape.faces[i]);
        if (!fits)
            add_share(pack, id, &shape, model->count.faces, room);
        if (model->is_foreign || !fits)
            sort_for_painting(pack, id, first, room->ranked);
    }
    if (!fits && pack->face_count < model->count.faces)
        error_at(next_note(model), 0, "simplified from %u triangles to %u",
                 (unsigned)model->count.faces, (unsigned)pack->face_count);
    free(room);
    pack_gather(pack);
    return true;
}

// The files, one after another.

typedef struct {
    buffer name, text;
} library;

// About 12 MB, of which a small model touches little.
typedef struct {
    const file_set *files;
    const char *name;
    const char *culprit; // the file that `error` is about
    lander_error error;

    library libraries[IMPORT_MAX_LIBRARIES + 1]; // the last is the one being sought
    int library_count;
    const char *library_of[IMPORT_MAX_MATERIALS];

    obj_model model;
    vec3 vertices[IMPORT_MAX_VERTICES], normals[IMPORT_MAX_CORNERS];
    vertex_traits traits[IMPORT_MAX_VERTICES];
    uv uvs[IMPORT_MAX_CORNERS];
    lander_face faces[IMPORT_MAX_FACES];
    uint8_t owners[IMPORT_MAX_FACES];
    swatch swatches[IMPORT_MAX_FACES];
    struct lander_material materials[IMPORT_MAX_MATERIALS];
    texture_map maps[IMPORT_MAX_MATERIALS];
} importer;

static void lend_memory(importer *job) {
    job->model = (obj_model){
        .limit = {IMPORT_MAX_VERTICES, IMPORT_MAX_CORNERS, IMPORT_MAX_CORNERS, IMPORT_MAX_FACES,
                  IMPORT_MAX_MATERIALS},
        .vertices = job->vertices,
        .normals = job->normals,
        .traits = job->traits,
        .faces = job->faces,
        .owners = job->owners,
        .materials = job->materials,
        .uvs = job->uvs,
        .maps = job->maps,
        .swatches = job->swatches,
        .file_name = slice_of(path_last_part(job->name)),
    };
}

// A library that is named twice is kept once.
static bool fetch_library(importer *job, slice wanted, lander_error *cause) {
    library *sought = &job->libraries[job->library_count];
    if (!file_set_follow(job->files, job->name, wanted, &sought->name, &sought->text, cause))
        return false;
    for (const library *known = job->libraries; known < sought; known++)
        if (strcmp(known->name.bytes, sought->name.bytes) == 0)
            return true;
    if (job->library_count == IMPORT_MAX_LIBRARIES)
        return error_at(cause, 0, "more than the limit of %d MTL files", IMPORT_MAX_LIBRARIES);
    job->library_count++;
    return true;
}

// A `mtllib` line has one name that may have spaces, or else several names. Gives the first that
// cannot be read, or nothing.
static slice fetch_line(importer *job, slice line, lander_error *cause) {
    if (line.size == 0 || fetch_library(job, line, cause))
        return slice_of("");
    slice rest = line;
    lander_error later;
    if (!fetch_library(job, slice_take_field(&rest), &later))
        return line;
    for (int i = 0; i < IMPORT_MAX_LIBRARIES && rest.size > 0; i++) {
        slice name = slice_take_field(&rest);
        if (!fetch_library(job, name, cause))
            return name;
    }
    return slice_of("");
}

// People rename the two files and not the line that links them. So the one to try is an MTL file
// that was handed over too, or else that with the OBJ file's own name.
static void fetch_likely_library(importer *job) {
    lander_error ignored;
    for (const char *name = NULL; file_set_next(job->files, &name);)
        if (file_kind_of(name, slice_of("")) == FILE_MTL &&
            fetch_library(job, slice_of(name), &ignored))
            return;
    const char *own = path_last_part(job->name);
    const char *extension = strrchr(own, '.');
    buffer likely = {0};
    buffer_print(&likely, "%.*s.mtl", (int)(extension ? (size_t)(extension - own) : strlen(own)),
                 own);
    fetch_library(job, slice_of_bytes(&likely), &ignored);
    buffer_free(&likely);
}

// A model flies without its colours, so a library that is not there gets only a note.
static void fetch_libraries(importer *job, statement source) {
    lander_error absence = {0};
    slice last = slice_of("");
    for (int tries = 0; tries < 4 * IMPORT_MAX_LIBRARIES && statement_find(&source, "mtllib");) {
        if (slice_equal(source.rest, last))
            continue;
        lander_error cause;
        slice missing = fetch_line(job, last = source.rest, &cause);
        if (missing.size > 0 && absence.line == 0)
            error_at(&absence, source.line, "the colours in \"%.*s\" are left out: %s",
                     QUOTED(slice_last_part(missing)), cause.message);
        tries++;
    }
    int named_count = job->library_count;
    if (named_count == 0)
        fetch_likely_library(job);
    job->model.lacks_library = absence.line > 0 && job->library_count == named_count;
    if (job->model.lacks_library)
        *next_note(&job->model) = absence;
}

static bool read_libraries(importer *job) {
    for (const library *each = job->libraries; each < job->libraries + job->library_count; each++) {
        uint32_t first = job->model.count.materials;
        if (!mtl_read(&job->model, slice_of_bytes(&each->text), &job->error)) {
            job->culprit = each->name.bytes;
            return false;
        }
        for (uint32_t i = first; i < job->model.count.materials; i++)
            job->library_of[i] = each->name.bytes;
    }
    return true;
}

static bool read_obj(importer *job, slice text, lander_shape_pack *pack) {
    statement source;
    lend_memory(job);
    if (!statement_begin(&source, text, &job->error))
        return false;
    fetch_libraries(job, source);
    if (!read_libraries(job) || !obj_read(&job->model, text, &job->error))
        return false;
    textures_apply(&job->model, job->files, job->library_of);
    if (!pack_model(pack, &job->model))
        return error_at(&job->error, 0, "there is not enough memory");
    return pack->face_count > 0 ||
           error_at(&job->error, 0,
                    "nothing of it would show: its faces are clear, or have no area");
}

// The program may lie within a file of any kind, such as an archive that is not compressed.
static bool read_shapes(importer *job, slice file, lander_shape_pack *pack) {
    file_kind kind = file_kind_of(job->name, file);
    bool is_text = lander_shapes_are_text(file.start, file.size);
    statement source;
    if (!is_text && holds_shape_table(file))
        return lander_pack_read_program(pack, (const uint8_t *)file.start, file.size, &job->error);
    if (kind == FILE_OBJ || (kind == FILE_UNKNOWN && statement_begin(&source, file, &job->error) &&
                             statement_find(&source, "v") && statement_find(&source, "f")))
        return read_obj(job, file, pack);
    if (kind == FILE_UNKNOWN && !is_text && file.size == PACKED_PROGRAM_SIZE)
        kind = FILE_PACKED_PROGRAM;
    return file_kind_refuse(kind, &job->error);
}

// A film or a large zip is told what it is not, rather than that it should be smaller.
static bool read_file(importer *job, buffer *file) {
    if (file_set_read(job->files, job->name, LANDER_MAX_SHAPE_FILE, file, &job->error))
        return true;
    file_kind kind = file_kind_of(job->name, slice_of_bytes(file));
    if (file->size <= LANDER_MAX_SHAPE_FILE || kind == FILE_OBJ || kind == FILE_REPLAY)
        return false;
    if (kind != FILE_UNKNOWN)
        return file_kind_refuse(kind, &job->error);
    return error_at(&job->error, 0,
                    "this is not a replay or an OBJ file, and for a copy of the 1987 game it is "
                    "larger than the limit of %d MB",
                    LANDER_MAX_SHAPE_FILE >> 20);
}

static bool run(importer *job, lander_shape_pack *pack) {
    const file_set *files = job->files;
    buffer file = {0};
    bool is_sound = read_file(job, &file) && read_shapes(job, slice_of_bytes(&file), pack);
    if (!is_sound)
        files->tell(files->listener, job->culprit, &job->error);
    for (int i = 0; is_sound && i < job->model.note_count; i++)
        files->tell(files->listener, job->name, &job->model.notes[i]);
    for (int i = 0; i <= IMPORT_MAX_LIBRARIES; i++) {
        buffer_free(&job->libraries[i].name);
        buffer_free(&job->libraries[i].text);
    }
    buffer_free(&file);
    return is_sound;
}

lander_shape_pack *import_shapes(const file_set *files, const char *name) {
    importer *job = calloc(1, sizeof *job);
    lander_shape_pack *pack = malloc(sizeof *pack);
    if (job && pack) {
        job->files = files;
        job->name = job->culprit = name;
    } else {
        files->tell(files->listener, name, &(lander_error){0, "there is not enough memory"});
    }
    if (!job || !pack || !run(job, pack)) {
        free(pack);
        pack = NULL;
    }
    free(job);
    return pack;
}
