// A course that is being made, with its earlier versions. Each version is the text of an ordinary
// challenge, and a change counts only once the ordinary reader has taken it:
//
//     challenge wanted = draft.course;
//     thing_move(&wanted, thing, (flat){2, 0});
//     if (!draft_change(&draft, &wanted, &error)) ...
#ifndef LANDER_DRAFT_DRAFT_H
#define LANDER_DRAFT_DRAFT_H

#include "formats/challenge_text.h"

enum { MOST_VERSIONS = 200 }; // beyond these the oldest is forgotten

// Zeroed, it has no version.
typedef struct {
    challenge course; // as the current version reads
    buffer versions[MOST_VERSIONS];
    int count, current;
} course_draft;

// A course with no steps, in a small landscape of its world that is open ahead of the pad.
void draft_first_course(challenge *course, world_kind world);

// Adds a version, in place of any that were undone. If the reader refuses it, or it makes the first
// step one that is met at the start, fills in `error` and changes nothing.
bool draft_change(course_draft *draft, const challenge *wanted, lander_error *error);

// The same, but it takes the current version's place, so that one undo takes back a whole drag.
bool draft_amend(course_draft *draft, const challenge *wanted, lander_error *error);

// Puts a version before the only one that it has, for an undo to go back to.
void draft_precede(course_draft *draft, const challenge *earlier);

// These two give false if there is no version that way.
bool draft_undo(course_draft *draft);
bool draft_redo(course_draft *draft);

static inline const buffer *draft_text(const course_draft *draft) {
    return &draft->versions[draft->current];
}

// Leaves it with no version.
void draft_free(course_draft *draft);

#endif
