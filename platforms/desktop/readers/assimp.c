// glTF and STL, by assimp.
#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/parts.h"
#include "readers.h"

// Assimp gets every file from memory, so that only parts_fetch decides what a name may reach.

typedef struct {
    part_reader *reader;
    const char *own_name; // by which assimp knows the model, and chooses how to read it
    slice bytes;
    const struct aiScene *scene;
    lander_error *error;
} reading;

typedef struct {
    struct aiFile calls;
    buffer fetched;
    slice bytes;
    size_t position;
} memory_file;

static size_t file_read_items(struct aiFile *calls, char *out, size_t size, size_t count) {
    memory_file *file = (memory_file *)calls;
    size_t left = size > 0 ? (file->bytes.size - file->position) / size : 0;
    count = count < left ? count : left;
    memcpy(out, file->bytes.start + file->position, size * count);
    file->position += size * count;
    return count;
}

static size_t file_tell(struct aiFile *calls) {
    return ((memory_file *)calls)->position;
}

static size_t file_size(struct aiFile *calls) {
    return ((memory_file *)calls)->bytes.size;
}

static aiReturn file_seek(struct aiFile *calls, size_t offset, enum aiOrigin origin) {
    size_t position = offset + (origin == aiOrigin_CUR   ? file_tell(calls)
                                : origin == aiOrigin_END ? file_size(calls)
                                                         : 0);
    if (position > file_size(calls))
        return aiReturn_FAILURE;
    ((memory_file *)calls)->position = position;
    return aiReturn_SUCCESS;
}

static void file_close(struct aiFileIO *system, struct aiFile *calls) {
    (void)system;
    buffer_free(&((memory_file *)calls)->fetched);
    free(calls);
}

static struct aiFile *file_open_named(struct aiFileIO *system, const char *name, const char *mode) {
    (void)mode;
    reading *job = (reading *)system->UserData;
    memory_file *file = malloc(sizeof *file);
    if (!file)
        return NULL;
    *file = (memory_file){{.ReadProc = file_read_items,
                           .TellProc = file_tell,
                           .FileSizeProc = file_size,
                           .SeekProc = file_seek},
                          .bytes = job->bytes};
    if (strcmp(name, job->own_name) == 0)
        return &file->calls;
    if (!parts_fetch(job->reader, name, &file->fetched)) {
        file_close(system, &file->calls);
        return NULL;
    }
    file->bytes = slice_of_bytes(&file->fetched);
    return &file->calls;
}

// From assimp's terms back to glTF's.

static int wrap_of(enum aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Clamp    ? WRAP_CLAMP
           : mode == aiTextureMapMode_Mirror ? WRAP_MIRROR
                                             : 0;
}

// Assimp counts v from the bottom, and turns the other way and about the texture's middle.
static void take_uv_transform(const struct aiMaterial *material, part_numbers *numbers) {
    struct aiUVTransform given;
    if (aiGetMaterialUVTransform(material, AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0),
                                 &given) != aiReturn_SUCCESS)
        return;
    struct aiVector2D scale = given.mScaling;
    float cosine = cosf(-given.mRotation);
    float sine = sinf(-given.mRotation);
    numbers->uv_rotation = -given.mRotation;
    numbers->uv_scale[0] = scale.x;
    numbers->uv_scale[1] = scale.y;
    numbers->uv_offset[0] = given.mTranslation.x - scale.x / 2 * (sine - cosine + 1);
    numbers->uv_offset[1] = scale.y / 2 * (sine + cosine - 1) + 1 - scale.y - given.mTranslation.y;
}

// Gives the set of coordinates that the texture uses. `path` gets its name. One that lies within
// the model is "*" and its number.
static unsigned take_texture(const reading *job, const struct aiMaterial *material,
                             struct aiString *path, model_part *part) {
    unsigned set = 0;
    enum aiTextureMapMode modes[3] = {0};
    if (aiGetMaterialTexture(material, aiTextureType_DIFFUSE, 0, path, NULL, &set, NULL, NULL,
                             modes, NULL) != aiReturn_SUCCESS)
        return 0;
    int64_t index;
    if (path->data[0] == '*' && slice_number(slice_of(path->data + 1), 10, 0,
                                             (int64_t)job->scene->mNumTextures - 1, &index)) {
        const struct aiTexture *within = job->scene->mTextures[index];
        part->picture = (slice){(const char *)within->pcData, within->mWidth};
    }
    part->texture = path->data;
    part->wrap[0] = wrap_of(modes[0]);
    part->wrap[1] = wrap_of(modes[1]);
    take_uv_transform(material, &part->numbers);
    return set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? set : 0;
}

// The diffuse colour is glTF's base colour, or that of its older materials with a gloss.
static void take_colour(const struct aiMaterial *material, model_part *part) {
    struct aiColor4D colour = {1, 1, 1, 1};
    struct aiString mode = {0};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &colour);
    memcpy(part->numbers.colour, &colour, sizeof colour);
    aiGetMaterialString(material, "$mat.gltf.alphaMode", 0, 0, &mode);
    aiGetMaterialFloatArray(material, "$mat.gltf.alphaCutoff", 0, 0, &part->numbers.alpha_cutoff,
                            NULL);
    if (strcmp(mode.data, "MASK") == 0)
        part->alpha = ALPHA_MASK;
    if (strcmp(mode.data, "BLEND") == 0)
        part->alpha = ALPHA_BLEND;
}

static bool add_mesh(const reading *job, const struct aiMesh *mesh, struct aiMatrix4x4 placing) {
    const struct aiMaterial *material = job->scene->mMaterials[mesh->mMaterialIndex];
    model_part part = {mesh->mNumVertices, .positions = (const float *)mesh->mVertices,
                       .numbers = {.uv_scale = {1, 1}}};
    struct aiString path;
    aiTransposeMatrix4(&placing);
    memcpy(part.numbers.placing, &placing, sizeof placing);
    take_colour(material, &part);
    const struct aiVector3D *uvs = mesh->mTextureCoords[take_texture(job, material, &path, &part)];
    buffer arrays[3] = {{0}};
    for (unsigned i = 0; i < mesh->mNumFaces; i++)
        if (mesh->mFaces[i].mNumIndices == 3)
            buffer_add(&arrays[0], mesh->mFaces[i].mIndices, 3 * sizeof(uint32_t));
    for (unsigned i = 0; mesh->mColors[0] && i < mesh->mNumVertices; i++)
        buffer_add(&arrays[1], &mesh->mColors[0][i], 3 * sizeof(float));
    for (unsigned i = 0; uvs && i < mesh->mNumVertices; i++)
        buffer_add(&arrays[2], (float[]){uvs[i].x, 1 - uvs[i].y}, 2 * sizeof(float));
    part.triangle_count = part.positions ? (uint32_t)(arrays[0].size / (3 * sizeof(uint32_t))) : 0;
    part.indices = (const uint32_t *)arrays[0].bytes;
    part.colours = (const float *)arrays[1].bytes;
    part.uvs = (const float *)arrays[2].bytes;
    bool is_added = arrays[0].failed || arrays[1].failed || arrays[2].failed
                        ? error_no_memory(job->error)
                        : parts_add(job->reader, &part);
    for (int i = 0; i < 3; i++)
        buffer_free(&arrays[i]);
    return is_added;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than assimp has already gone
static bool add_node(const reading *job, const struct aiNode *node, struct aiMatrix4x4 placing) {
    aiMultiplyMatrix4(&placing, &node->mTransformation);
    for (unsigned i = 0; i < node->mNumMeshes; i++)
        if (!add_mesh(job, job->scene->mMeshes[node->mMeshes[i]], placing))
            return false;
    for (unsigned i = 0; i < node->mNumChildren; i++)
        if (!add_node(job, node->mChildren[i], placing))
            return false;
    return true;
}

// Assimp reads these as if they were not there, and so gives nonsense.
static const char *unread_extension(slice file) {
    static const char *const NAMES[] = {"EXT_meshopt_compression", "KHR_meshopt_compression",
                                        "KHR_mesh_quantization"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (gltf_has_extension(file, NAMES[i]))
            return NAMES[i];
    return NULL;
}

bool assimp_read_model(part_reader *reader, const char *name, file_kind kind, slice bytes,
                       lander_error *error) {
    (void)name;
    const char *extension = kind == FILE_GLTF ? unread_extension(bytes) : NULL;
    if (extension)
        return error_at(error, 0,
                        "this build of Lander has no reader for %s; export it without compression, "
                        "or open it in the browser",
                        extension);
    const char *own_name = kind == FILE_STL                       ? "*.stl"
                           : file_kind_of("", bytes) == FILE_GLTF ? "*.glb"
                                                                  : "*.gltf";
    reading job = {reader, own_name, bytes, .error = error};
    struct aiFileIO system = {file_open_named, file_close, (aiUserData)&job};
    job.scene = aiImportFileEx(own_name, aiProcess_Triangulate, &system);
    if (!job.scene)
        return false;
    struct aiMatrix4x4 identity;
    aiIdentityMatrix4(&identity);
    bool is_read = !job.scene->mRootNode || add_node(&job, job.scene->mRootNode, identity);
    aiReleaseImport(job.scene);
    return is_read;
}
