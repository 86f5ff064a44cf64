#include "formats/import.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "formats/file_kind.h"
#include "formats/mtl.h"
#include "formats/obj.h"
#include "formats/packing.h"
#include "formats/program.h"
#include "formats/statement.h"
#include "formats/textures.h"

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
