#include "draft/draft.h"

#include <string.h>

#include "draft/things.h"

// The text is written again from what was read, so that one course has only one text.
static bool take_version(const challenge *wanted, challenge *read, buffer *text,
                         lander_error *error) {
    challenge_write(text, wanted);
    bool is_sound = !text->failed && challenge_read(read, text->bytes, text->size, error);
    if (is_sound) {
        buffer_cut(text, 0);
        challenge_write(text, read);
    }
    if (text->failed)
        is_sound = error_no_memory(error);
    if (!is_sound)
        buffer_free(text);
    return is_sound;
}

static void make_room(course_draft *draft) {
    while (draft->count > draft->current + 1)
        buffer_free(&draft->versions[--draft->count]);
    if (draft->count == MOST_VERSIONS) {
        buffer_free(&draft->versions[0]);
        draft->count--;
        memmove(draft->versions, draft->versions + 1, (size_t)draft->count * sizeof(buffer));
    }
    draft->current = draft->count++;
    draft->versions[draft->current] = (buffer){0};
}

static bool put(course_draft *draft, const challenge *wanted, bool is_new, lander_error *error) {
    challenge read;
    buffer text = {0};
    if (!take_version(wanted, &read, &text, error))
        return false;
    if (draft->count > 0 && course_begins_met(&read) && !course_begins_met(&draft->course)) {
        buffer_free(&text);
        return error_at(error, 0, "the first step must be further from the pad");
    }
    if (draft->count == 0 || (is_new && strcmp(text.bytes, draft_text(draft)->bytes) != 0))
        make_room(draft);
    buffer_free(&draft->versions[draft->current]);
    draft->versions[draft->current] = text;
    draft->course = read;
    return true;
}

bool draft_change(course_draft *draft, const challenge *wanted, lander_error *error) {
    return put(draft, wanted, true, error);
}

bool draft_amend(course_draft *draft, const challenge *wanted, lander_error *error) {
    return put(draft, wanted, false, error);
}

void draft_precede(course_draft *draft, const challenge *earlier) {
    challenge read;
    buffer text = {0};
    if (draft->count != 1 || !take_version(earlier, &read, &text, &(lander_error){0}))
        return;
    draft->versions[1] = draft->versions[0];
    draft->versions[0] = text;
    draft->current = draft->count++;
}

static bool go_to(course_draft *draft, int version) {
    if (version < 0 || version >= draft->count)
        return false;
    draft->current = version;
    const buffer *text = draft_text(draft);
    return challenge_read(&draft->course, text->bytes, text->size, &(lander_error){0});
}

bool draft_undo(course_draft *draft) {
    return go_to(draft, draft->current - 1);
}

bool draft_redo(course_draft *draft) {
    return go_to(draft, draft->current + 1);
}

void draft_free(course_draft *draft) {
    while (draft->count > 0)
        buffer_free(&draft->versions[--draft->count]);
    draft->current = 0;
}
