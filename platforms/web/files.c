// Files that the player opens or drops on the page, which site/opening.js holds meanwhile.
#include "common/opening.h"
#include "formats/file_kind.h"
#include "page.h"

enum { PIECE_SIZE = 1 << 14 };

// Gives how many bytes it copied, or -1 if there is no such file.
int IMPORT(page_read_file)(const char *name, size_t offset, char *piece, size_t capacity);
bool IMPORT(page_decode_png)(const char *name, uint32_t width, uint32_t height, uint8_t *pixels);

static bool read_file(const char *name, size_t enough, buffer *bytes, lander_error *error) {
    char piece[PIECE_SIZE];
    int size = PIECE_SIZE;
    while (size == PIECE_SIZE && bytes->size < enough && !bytes->failed) {
        size = page_read_file(name, bytes->size, piece, sizeof piece);
        if (size < 0)
            return error_at(error, 0,
                            "it is not among the files opened; choose or drop them together");
        buffer_add(bytes, piece, (size_t)size);
    }
    return true;
}

static bool decode_png(const char *name, slice bytes, texture *decoded) {
    (void)bytes;
    return page_decode_png(name, decoded->width, decoded->height, decoded->pixels);
}

static void log_message(const char *name, const lander_error *message) {
    char line[512];
    error_describe(line, sizeof line, name, message);
    page_log(line);
}

void EXPORT(open_held_files)(const char *names, size_t size) {
    static const file_host HOST = {read_file, decode_png};
    static lander_shape_pack *shapes;
    open_files(&(opener){the_app, &HOST, log_message, .shapes = &shapes}, (slice){names, size});
}

// For a replay that came in a link.
bool EXPORT(open_replay)(const char *name, const char *text, size_t size) {
    lander_error error;
    if (app_open(the_app, name, text, size, &error))
        return true;
    page_refuse_file(name, error.line, error.message);
    return false;
}

size_t EXPORT(largest_file)(void) {
    return MAX_BACKUP_FILE;
}
