#include "app/store/stored_game.h"

#include "app/store/game_names.h"
#include "replay/recorder.h"

static bool read_text(buffer *text, store_io *io, const char *name, fault *why) {
    switch (io_read(io, replay_path(name).text, LANDER_MAX_REPLAY_FILE, text)) {
    case STORAGE_OK:
        return !text->failed || FAULT(why, CAUSE_NO_MEMORY, 0, "there is not enough memory");
    case STORAGE_PENDING: return FAULT(why, CAUSE_PENDING, 0, "this replay is still on its way");
    case STORAGE_MISSING: return FAULT(why, CAUSE_MISSING, 0, "this replay is missing");
    case STORAGE_TOO_LARGE:
        return FAULT(why, CAUSE_UNREADABLE, 0, "larger than the limit of %d MB",
                     LANDER_MAX_REPLAY_FILE >> 20);
    default: return FAULT(why, CAUSE_UNREADABLE, 0, "this replay cannot be read");
    }
}

static size_t whole_lines_size(const buffer *text) {
    size_t size = text->size;
    while (size > 0 && text->bytes[size - 1] != '\n' && text->bytes[size - 1] != '\r')
        size--;
    return size;
}

bool stored_line_is_result(slice line) {
    if (!slice_match(slice_take_field(&line), "result"))
        return false;
    slice_take_field(&line);
    slice_take_field(&line);
    return slice_take_field(&line).size > 0;
}

// An editor may drop the last line end too, so such a line stays if it is a result.
bool stored_game_load(stored_game *game, store_io *io, const char *name, fault *why) {
    buffer *text = &game->text;
    if (!read_text(text, io, name, why))
        return false;
    size_t whole = whole_lines_size(text);
    game->is_torn = game_name_count(name) > 0 && whole < text->size &&
                    !stored_line_is_result((slice){text->bytes + whole, text->size - whole});
    if (game->is_torn)
        buffer_cut(text, whole);
    bool is_sound = tape_read(&game->replay, text->bytes, text->size, why);
    game->replay.is_1987 =
        recorder_states_1987(slice_of_file(text->bytes, text->size), game->replay.info);
    return is_sound;
}

void stored_game_free(stored_game *game) {
    buffer_free(&game->text);
    tape_free(&game->replay);
}
