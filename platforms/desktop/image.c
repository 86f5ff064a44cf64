#include "image.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>

#include "common/drafts.h"

static int write_png(void *user, FILE *file) {
    lander_canvas canvas = *(lander_canvas *)user;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)canvas.width,
                       .height = (png_uint_32)canvas.height,
                       .format = PNG_FORMAT_RGB};
    uint8_t *bytes = malloc((size_t)canvas.width * (size_t)canvas.height * 3);
    if (!bytes)
        return ENOMEM;
    uint8_t *next = bytes;
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ =
                    (uint8_t)(canvas.pixels[(size_t)y * (size_t)canvas.pitch + (size_t)x] >> shift);
    errno = EIO;
    int failure = png_image_write_to_stdio(&image, file, false, bytes, 0, NULL) ? 0 : errno;
    free(bytes);
    return failure;
}

int image_save(const char *path, lander_canvas canvas) {
    return file_replace_by(path, write_png, &canvas);
}
