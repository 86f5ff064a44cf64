#include "formats/file_kind.h"

#include <string.h>

#include "formats/obj.h"

// The first bytes of binary formats.
static const struct {
    const char *bytes;
    file_kind kind;
} SIGNATURES[] = {
    {"\x89PNG", FILE_PNG},
    {"\xFF\xD8\xFF", FILE_JPEG},
    {"GIF8", FILE_OTHER_PICTURE},
    {"PK\3\4", FILE_ZIP},
    {"\x1F\x8B", FILE_OTHER_ARCHIVE},
    {"7z\xBC\xAF", FILE_OTHER_ARCHIVE},
    {"Rar!", FILE_OTHER_ARCHIVE},
    {"glTF", FILE_GLTF},
    {"BLENDER", FILE_OTHER_MODEL},
};

// Lists of words, with spaces between.
static const struct {
    file_kind kind;
    const char *first_words, *extensions;
} NAMES[] = {
    {FILE_REPLAY, "lander-replay", "replay"},
    {FILE_CHALLENGE, "lander-challenge", "challenge"},
    {FILE_BACKUP, "lander-backup", "backup"},
    {FILE_OBJ, "mtllib usemtl o g v vn vt", "obj"},
    {FILE_GLTF, "", "gltf glb"},
    {FILE_STL, "solid", "stl"},
    {FILE_ZIP, "", "zip"},
    {FILE_MTL, "newmtl", "mtl"},
    {FILE_OTHER_PICTURE, "", "png jpg jpeg webp heic avif bmp tga tif tiff svg"},
    {FILE_OTHER_MODEL, "", "3ds 3mf bbmodel blend dae fbx ma mb ply usdz vox"},
};

static const char PACKED_PROGRAM_REFUSAL[] =
    "this is the packed !RunImage, whose shapes cannot be read; use "
    "GameCode (39,440 bytes), or a disc image that holds it";

static const char *const REFUSALS[] = {
    [FILE_REPLAY] = "this is a replay, not shapes; give a model, or the 1987 GameCode",
    [FILE_CHALLENGE] = "this is a challenge, not shapes; `lander challenge FILE` flies it",
    [FILE_BACKUP] = "this is a backup, not shapes; `lander restore FILE` restores it",
    [FILE_MTL] = "this has only the colours of a model; open it together with its OBJ file",
    [FILE_OTHER_PICTURE] =
        "this is a picture, not a replay or shapes; open a .replay, a .challenge or a model",
    [FILE_OTHER_ARCHIVE] =
        "this is an archive, not a replay or shapes; unpack it, and open what is inside",
    [FILE_OTHER_MODEL] =
        "this kind of model cannot be read; export it as glTF, OBJ or STL, and open that",
    [FILE_PACKED_PROGRAM] = PACKED_PROGRAM_REFUSAL,
    [FILE_UNKNOWN] =
        "this is not a replay or shapes; open a .replay, a .challenge, a model or GameCode",
};

static bool is_listed(slice word, const char *list) {
    for (slice rest = slice_of(list); rest.size > 0;)
        if (slice_equal(slice_take_field(&rest), word))
            return true;
    return false;
}

// Empty for a file that is not text.
static slice first_word(slice head) {
    statement source;
    lander_error ignored;
    head.size = head.size < FILE_HEAD_SIZE ? head.size : FILE_HEAD_SIZE;
    return statement_begin(&source, head, &ignored) && statement_next(&source) ? source.keyword
                                                                               : slice_of("");
}

static file_kind kind_by_content(slice head) {
    for (size_t i = 0; i < sizeof SIGNATURES / sizeof *SIGNATURES; i++) {
        size_t size = strlen(SIGNATURES[i].bytes);
        if (head.size >= size && memcmp(head.start, SIGNATURES[i].bytes, size) == 0)
            return SIGNATURES[i].kind;
    }
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (is_listed(first_word(head), NAMES[i].first_words))
            return NAMES[i].kind;
    return FILE_UNKNOWN;
}

// Off RISC OS, its files have their type after a comma: "!RunImage,ff8".
static file_kind kind_by_name(slice name) {
    slice stem = slice_take(&name, '.');
    slice extension = name;
    while (name.size > 0)
        extension = slice_take(&name, '.');
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (is_listed(extension, NAMES[i].extensions))
            return NAMES[i].kind;
    return slice_match(slice_take(&stem, ','), "!RunImage") ? FILE_PACKED_PROGRAM : FILE_UNKNOWN;
}

// Content goes first, since a mail program or a browser may have changed the name.
file_kind file_kind_of(const char *name, slice head) {
    file_kind kind = kind_by_content(head);
    return kind != FILE_UNKNOWN ? kind : kind_by_name(slice_of(path_last_part(name)));
}

bool file_kind_refuse(file_kind kind, lander_error *error) {
    if (file_kind_is_model(kind))
        return error_at(error, 0, "not opened, since only one model can be at a time");
    return error_at(error, 0, "%s",
                    REFUSALS[file_kind_is_picture(kind) ? FILE_OTHER_PICTURE : kind]);
}
