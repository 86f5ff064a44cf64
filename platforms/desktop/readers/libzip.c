// Zip files, by libzip.
#include <zip.h>

#include "readers.h"

static zip_t *open_archive(const zip_archive *zip) {
    zip_source_t *source = zip_source_buffer_create(zip->bytes.start, zip->bytes.size, 0, NULL);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!archive)
        zip_source_free(source);
    return archive;
}

bool libzip_list(zip_archive *zip, lander_error *error) {
    zip_t *archive = open_archive(zip);
    if (!archive)
        return false;
    bool is_sound = true;
    for (zip_int64_t i = 0; is_sound && i < zip_get_num_entries(archive, 0); i++) {
        zip_stat_t entry;
        is_sound = zip_stat_index(archive, (zip_uint64_t)i, 0, &entry) == 0 &&
                   zip_add_entry(zip, entry.name, entry.size, error);
    }
    zip_discard(archive);
    return is_sound;
}

bool libzip_unzip(const zip_archive *zip, size_t index, size_t size, buffer *bytes,
                  lander_error *error) {
    (void)error;
    zip_t *archive = open_archive(zip);
    zip_file_t *file = archive ? zip_fopen_index(archive, index, 0) : NULL;
    char piece[1 << 14];
    zip_int64_t count = -1;
    while (file && bytes->size <= size && !bytes->failed &&
           (count = zip_fread(file, piece, sizeof piece)) > 0)
        buffer_add(bytes, piece, (size_t)count);
    if (file)
        zip_fclose(file);
    zip_discard(archive);
    return (count == 0 && bytes->size == size) || bytes->failed;
}
