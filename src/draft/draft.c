#include "draft/draft.h"

#include <string.h>

#include "draft/things.h"

void draft_first_course(challenge *course, world_kind world) {
    static const char *const LANDSCAPES[] = {
        [WORLD_SEA] = "",
        [WORLD_GORGE] = "valley 26 -1 4 14 4 60 40 110 110 110 130 40 70 0 4 14\n"
                        "arch 4 52 20 10\n",
        [WORLD_COAST] = "valley 40 -2 4 30 4 80 60 120\nmesa -30 66 16 9\nhill 46 64 22 8\n"
                        "arch 4 66 14 7\nstack 0 110 6 12\n",
        [WORLD_HARBOUR] = "valley 40 -2 32 24 32 90 110 120\nbridge 32 62 40 7\n"
                          "tower -16 40 8 12\ntower -14 70 8 8\n",
        [WORLD_VOLCANO] = "valley 30 1 4 14 4 60 70 90\ncrater -14 110 44 13 3\n",
        [WORLD_PASS] = "valley 30 1 4 14 4 60 -40 110 -110 100\nhill 34 110 36 13\n"
                       "arch 4 56 18 8\n",
    };
    challenge landscape;
    buffer text = {0};
    course_make_blank(course, world);
    challenge_write(&text, course);
    buffer_print(&text, "%s", LANDSCAPES[world]);
    if (!text.failed && challenge_read(&landscape, text.bytes, text.size, &(lander_error){0}))
        course->layout = landscape.layout;
    buffer_free(&text);
}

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
