// The ghost that a challenge is raced against.
#ifndef LANDER_APP_ACTIVITIES_RIVAL_H
#define LANDER_APP_ACTIVITIES_RIVAL_H

#include "app/activities/services.h"
#include "app/activities/session.h"

typedef enum {
    RIVAL_NONE,
    RIVAL_MEDAL,
    RIVAL_BEST,
    RIVAL_INSTRUCTOR,
    RIVAL_FRIEND, // this and the next are runs that the player chose to race
    RIVAL_OWN
} rival_kind;

// Zeroed, there is none.
typedef struct {
    rival_kind kind;
    uint32_t course;           // its identity
    medal prize;               // for RIVAL_MEDAL; or that RIVAL_BEST stands in for
    uint32_t checksum;         // for RIVAL_BEST
    char name[FILE_NAME_SIZE]; // of its run in the store, if it has one
    bool is_awaited;           // that is still to be fetched
    buffer path;               // the ship at each tick of its clock
    challenge_progress result;
    int32_t penalties[MAX_STEPS]; // that it had been given when it met each step
} rival;

// Chooses by the setting and the records. A chosen run stays for as long as the course is the same,
// and a ghost that is already in hand is not flown again.
void rival_choose(rival *ghost, activity_services *services, const challenge *course,
                  bool is_lesson);

// `name` is the run's in the store, or "". A friend's that has none is stored, to race again.
void rival_from_run(rival *ghost, activity_services *services, const game_replay *run,
                    const char *name, bool is_own);

// The same for a stored run, which is fetched.
void rival_from_store(rival *ghost, activity_services *services, const challenge *course,
                      const char *name);

static inline bool rival_is_chosen(const rival *ghost) {
    return ghost->kind == RIVAL_FRIEND || ghost->kind == RIVAL_OWN;
}

// Call for each frame, since a browser fetches a stored run in its own time.
void rival_fetch(rival *ghost, activity_services *services, const challenge *course);

void rival_free(rival *ghost);

// Where it is when the player's clock, with its penalties, has run for `ticks` and a fraction.
// False if it is not to be seen.
bool rival_ship(const rival *ghost, int32_t ticks, float fraction, lander_ship *ship);

// The same, for the run that is `now`. `ghost` may be NULL.
bool rival_on_show(const rival *ghost, const simulation *now, float fraction, lander_ship *ship);

// The hundredths of a second by which the player met a step later than it did, counting the
// `penalty` that the player had by then. False if it never met that step.
bool rival_gap(const rival *ghost, const challenge_progress *progress, int32_t step,
               int32_t penalty, int32_t *gap);

// A leg is the way to a step from the one before.
typedef struct {
    int32_t count;             // that both have flown
    int32_t worst;             // the one on which most was lost, or NO_LEG if none was
    int32_t losses[MAX_STEPS]; // in hundredths of a second; a gain is negative
} leg_losses;

enum { NO_LEG = -1 };

leg_losses rival_losses(const rival *ghost, const challenge_progress *progress,
                        const flight_track *track);

// "Gold ghost", "Your best" and the like, or "" for none.
const char *rival_name(const rival *ghost);

#endif
