#include "app/store/stored_game.h"

#include <stdio.h>
#include <string.h>

#include "app/store/game_names.h"
#include "app/store/table_text.h"
#include "replay/recorder.h"

enum { NOTES_REACH = 1024 };

game_notes game_notes_read(slice text) {
    game_notes notes = {0};
    text.size = text.size < NOTES_REACH ? text.size : NOTES_REACH;
    while (text.size > 0) {
        slice value = slice_take_line(&text);
        slice key = slice_take(&value, ':');
        value = slice_trim(value);
        if (slice_match(key, "# flight") && !table_take_word(&value, &notes.flight))
            notes.flight = 0;
        if (slice_match(key, "# begun") && !date_read(value, &notes.day))
            notes.day = 0;
        if (slice_match(key, "# against") && !slice_contain(value, '/') &&
            !slice_contain(value, '\\'))
            snprintf(notes.rival, sizeof notes.rival, "%.*s", (int)value.size, value.start);
    }
    return notes;
}

// Every later release says what kind of game it is.
bool stored_by_release_1_0(slice text) {
    while (text.size > 0) {
        slice line = slice_take_line(&text);
        slice fields = line;
        slice key = slice_take(&line, ':');
        if (slice_match(slice_take_field(&fields), "mode") || slice_match(key, "# game") ||
            slice_match(key, "# flight"))
            return false;
    }
    return true;
}

void stored_game_write(buffer *out, const tape *replay, const game_notes *notes, bool is_finished) {
    buffer plain = {0};
    char date[DATE_SIZE];
    recorder_write_whole(&plain, replay, is_finished);
    slice rest = slice_of_file(plain.bytes, plain.size);
    slice first = slice_take_line(&rest);
    buffer_print(out, "%.*s\n# flight: %08x\n", (int)first.size, first.start,
                 (unsigned)notes->flight);
    date_write(date, notes->day);
    if (notes->day > 0)
        buffer_print(out, "# begun: %s\n", date);
    if (notes->rival[0] && slice_is_printable(slice_of(notes->rival)))
        buffer_print(out, "# against: %s\n", notes->rival);
    buffer_add(out, rest.start, rest.size);
    out->failed |= plain.failed;
    buffer_free(&plain);
}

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
    game->notes = game_notes_read(slice_of_file(text->bytes, text->size));
    return is_sound;
}

void stored_game_free(stored_game *game) {
    buffer_free(&game->text);
    tape_free(&game->replay);
}
