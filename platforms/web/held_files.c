#include "held_files.h"

#include "shell.h"

enum { PIECE_SIZE = 1 << 14 };

// Gives how many bytes it copied, or -1 if there is no such file.
int IMPORT(page_read_file)(const char *name, size_t offset, char *piece, size_t capacity);

bool read_held_file(const char *name, size_t enough, buffer *bytes, lander_error *error) {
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
