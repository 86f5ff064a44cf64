#include "readers.h"

#include <png.h>
#include <stb_image.h>

#include "common/game_files.h"
#include "formats/textures.h"

static bool decode_png(const char *name, slice bytes, texture *decoded, lander_error *error) {
    (void)name;
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, bytes.start, bytes.size))
        return false;
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // as a browser takes it
    bool is_read = texture_make_room(decoded, image.width, image.height, error) &&
                   png_image_finish_read(&image, NULL, decoded->pixels, 0, NULL);
    png_image_free(&image);
    return is_read;
}

static bool decode_jpeg(const char *name, slice bytes, texture *decoded, lander_error *error) {
    (void)name;
    const stbi_uc *start = (const stbi_uc *)bytes.start;
    int width;
    int height;
    if (!stbi_info_from_memory(start, (int)bytes.size, &width, &height, NULL) ||
        !texture_make_room(decoded, (uint32_t)width, (uint32_t)height, error))
        return false;
    free(decoded->pixels); // stb_image makes its own, with malloc
    decoded->pixels =
        stbi_load_from_memory(start, (int)bytes.size, &width, &height, NULL, STBI_rgb_alpha);
    return decoded->pixels != NULL;
}

const file_host DESKTOP_READERS = {
    .read = read_from_disc,
    .decode_png = decode_png,
    .decode_jpeg = decode_jpeg,
#ifdef HAS_ASSIMP
    .read_model = assimp_read_model,
#endif
#ifdef HAS_LIBZIP
    .list_zip = libzip_list,
    .unzip = libzip_unzip,
#endif
};
