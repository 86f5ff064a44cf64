#include "formats/import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
#include "formats/obj.h"
#include "formats/pack.h"
#include "formats/packing.h"
#include "formats/parts.h"
#include "formats/shape_names.h"
#include "formats/textures.h"

typedef struct {
    buffer name, text;
} library;

typedef struct {
    file_set files;
    const char *name;    // of the model's own file, which may be within a zip
    const char *culprit; // the file that `error` is about
    lander_error error;
    buffer file, unzipped;
    zip_archive zip;

    library libraries[IMPORT_MAX_LIBRARIES + 1]; // the last is the one being sought
    int library_count;
    buffer textures; // of a glTF file

    shape_model model;
    struct lander_material materials[IMPORT_MAX_MATERIALS];
    texture_map maps[IMPORT_MAX_MATERIALS];
} importer;

// An OBJ file's materials.

// A library that is named twice is kept once.
static bool fetch_library(importer *job, slice wanted, lander_error *cause) {
    library *sought = &job->libraries[job->library_count];
    if (!file_set_follow(&job->files, job->name, wanted, &sought->name, &sought->text, cause))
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
    for (const char *name = NULL; file_set_next(&job->files, &name);)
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
        if (slice_equal(statement_file_name(&source), last))
            continue;
        lander_error cause;
        slice missing = fetch_line(job, last = statement_file_name(&source), &cause);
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
            job->maps[i].referrer = each->name.bytes;
    }
    return true;
}

// A model of any format.

static bool read_obj(importer *job, slice text) {
    statement source;
    if (!statement_begin(&source, text, &job->error))
        return false;
    if (!model_reserve(&job->model, obj_count(source)))
        return error_no_memory(&job->error);
    fetch_libraries(job, source);
    return read_libraries(job) && obj_read(&job->model, text, &job->error);
}

static bool read_model(importer *job, file_kind kind, slice file, lander_shape_pack *pack) {
    shape_model *model = &job->model;
    job->files.is_for_gltf = kind == FILE_GLTF;
    if (kind == FILE_OBJ
            ? !read_obj(job, file)
            : !parts_read(model, &job->files, job->name, file, &job->textures, &job->error))
        return false;
    uint32_t faces_read = model->count.faces;
    if ((kind != FILE_OBJ || model->count.vertices > LANDER_MAX_VERTICES) && !model_weld(model))
        return error_no_memory(&job->error);
    model_fit(model);
    textures_apply(model, &job->files);
    if (!pack_model(pack, model, faces_read))
        return error_no_memory(&job->error);
    return pack->face_count > 0 ||
           error_at(&job->error, 0,
                    "nothing of it would show: its faces are clear, or have no area");
}

// A zip.

// The higher, the better a model in such a file is likely to look. macOS adds a file of its own
// for each, with "._" before its name.
static int rank_of(const char *name) {
    file_kind kind = strncmp(path_last_part(name), "._", 2) == 0 ? FILE_UNKNOWN
                                                                 : file_kind_of(name, slice_of(""));
    return kind == FILE_GLTF ? 3 : kind == FILE_OBJ ? 2 : kind == FILE_STL;
}

static slice stem_of(const char *model) {
    const char *name = path_last_part(model);
    return (slice){name, (size_t)(strrchr(name, '.') - name)};
}

// Sites offer one model in several formats, under one name.
static bool choose_in_zip(importer *job) {
    const char *best = NULL;
    for (const char *name = NULL; file_set_next(&job->files, &name);)
        if (rank_of(name) > (best ? rank_of(best) : 0))
            best = name;
    if (!best)
        return error_at(
            &job->error, 0,
            "this zip holds no glTF, OBJ or STL model; unpack it, and open what is inside");
    for (const char *name = NULL; file_set_next(&job->files, &name);)
        if (rank_of(name) == rank_of(best) && !slice_equal(stem_of(name), stem_of(best)))
            return error_at(&job->error, 0,
                            "this zip holds several models, such as \"%.*s\" and \"%.*s\"; unpack "
                            "it, and open one",
                            QUOTED(slice_of(path_last_part(best))),
                            QUOTED(slice_of(path_last_part(name))));
    job->name = job->culprit = best;
    if (shape_named(stem_of(best)) != LANDER_SHAPE_NONE)
        job->model.file_name = stem_of(best);
    return true;
}

// Leaves the importer with the files of the zip, and the name of the model among them.
static bool enter_zip(importer *job, slice file) {
    const file_host *host = job->files.host;
    if (!host->list_zip)
        return error_at(&job->error, 0,
                        "this build of Lander has no reader for zip files; unpack it, and open the "
                        "model inside");
    job->zip = (zip_archive){.name = job->name, .bytes = file};
    error_at(&job->error, 0, "this zip is damaged or cut short");
    if (!host->list_zip(&job->zip, &job->error))
        return false;
    job->files.zip = &job->zip;
    job->files.names = slice_of_bytes(&job->zip.names);
    return choose_in_zip(job);
}

// A file of any kind.

static size_t limit_for(file_kind kind) {
    return file_kind_is_model(kind) && kind != FILE_OBJ ? MAX_MODEL_FILE : LANDER_MAX_SHAPE_FILE;
}

// A film is told what it is not, rather than that it should be smaller.
static bool read_file(importer *job, buffer *file) {
    size_t limit = limit_for(file_kind_of(job->name, slice_of("")));
    if (file_set_read(&job->files, job->name, limit, file, &job->error))
        return true;
    file_kind kind = file_kind_of(job->name, slice_of_bytes(file));
    if (file->size <= limit || file_kind_is_model(kind) || kind == FILE_REPLAY)
        return false;
    if (kind != FILE_UNKNOWN)
        return file_kind_refuse(kind, &job->error);
    return error_at(&job->error, 0,
                    "this is not a replay or a model, and for a copy of the 1987 game it is "
                    "larger than the limit of %d MB",
                    LANDER_MAX_SHAPE_FILE >> 20);
}

// The program may lie within a file of any kind, such as an archive that is not compressed.
static bool holds_program(file_kind kind, slice file) {
    return kind != FILE_GLTF && kind != FILE_STL && file.size <= LANDER_MAX_SHAPE_FILE &&
           !lander_shapes_are_text(file.start, file.size) && holds_shape_table(file);
}

static file_kind kind_of_whole(const char *name, slice file) {
    file_kind kind = file_kind_of(name, file);
    statement source;
    if (kind != FILE_UNKNOWN)
        return kind;
    if (statement_begin(&source, file, &(lander_error){0}))
        return statement_find(&source, "v") && statement_find(&source, "f") ? FILE_OBJ : kind;
    return file.size == PACKED_PROGRAM_SIZE ? FILE_PACKED_PROGRAM : kind;
}

static bool read_shapes(importer *job, imported_shapes *shapes) {
    if (!read_file(job, &job->file))
        return false;
    slice file = slice_of_bytes(&job->file);
    file_kind kind = kind_of_whole(job->name, file);
    if (holds_program(kind, file))
        return lander_pack_read_program(&shapes->pack, (const uint8_t *)file.start, file.size,
                                        &job->error);
    if (kind == FILE_ZIP) {
        if (!enter_zip(job, file) || !read_file(job, &job->unzipped))
            return false;
        file = slice_of_bytes(&job->unzipped);
        kind = kind_of_whole(job->name, file);
    }
    if (!file_kind_is_model(kind) || kind == FILE_ZIP)
        return file_kind_refuse(kind == FILE_ZIP ? FILE_OTHER_ARCHIVE : kind, &job->error);
    shapes->checksum = crc32_add(0, file.start, file.size);
    return read_model(job, kind, file, &shapes->pack);
}

static void importer_free(importer *job) {
    for (int i = 0; i <= IMPORT_MAX_LIBRARIES; i++) {
        buffer_free(&job->libraries[i].name);
        buffer_free(&job->libraries[i].text);
    }
    parts_free(&job->textures);
    model_free(&job->model);
    buffer_free(&job->zip.names);
    buffer_free(&job->zip.sizes);
    buffer_free(&job->file);
    buffer_free(&job->unzipped);
}

static bool run(importer *job, const file_set *files, const char *name, imported_shapes *shapes) {
    job->files = *files;
    job->name = job->culprit = name;
    job->model = (shape_model){.limit = {.materials = IMPORT_MAX_MATERIALS},
                               .materials = job->materials,
                               .maps = job->maps,
                               .file_name = slice_of(path_last_part(name))};
    snprintf(shapes->name, sizeof shapes->name, "%.*s", QUOTED(job->model.file_name));
    bool is_sound = read_shapes(job, shapes);
    if (!is_sound)
        files->tell(files->listener, job->culprit, &job->error);
    for (int i = 0; is_sound && i < job->model.note_count; i++)
        files->tell(files->listener, job->name, &job->model.notes[i]);
    importer_free(job);
    return is_sound;
}

imported_shapes *import_shapes(const file_set *files, const char *name) {
    importer *job = calloc(1, sizeof *job);
    imported_shapes *shapes = calloc(1, sizeof *shapes);
    if (!job || !shapes)
        files->tell(files->listener, name, &(lander_error){0, NO_MEMORY_MESSAGE});
    if (!job || !shapes || !run(job, files, name, shapes)) {
        free(shapes);
        shapes = NULL;
    }
    free(job);
    return shapes;
}
