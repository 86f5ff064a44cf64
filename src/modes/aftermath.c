#include "modes/aftermath.h"

static const int32_t BLAST_KINDS[] = {BLAST_NONE,    BLAST_BURST,   BLAST_KILL,       BLAST_SPLASH,
                                      BLAST_MISSILE, BLAST_BOMB,    BLAST_DEFLECTION, BLAST_CURE,
                                      BLAST_SUPPLY,  BLAST_FIREWORK};

static void add_blast(aftermath *record, blast added) {
    record->blasts[record->next] = added;
    record->next = (record->next + 1) % AFTERMATH_BLASTS;
}

void aftermath_note(aftermath *record, const lander_event *event, uint32_t clock,
                    const lander_ship *ship) {
    vec3 place = event->position;
    switch (event->kind) {
    case LANDER_EVENT_BURST: add_blast(record, (blast){BLAST_BURST, clock, place}); break;
    case LANDER_EVENT_DESTROYED: add_blast(record, (blast){BLAST_KILL, clock, place}); break;
    case LANDER_EVENT_SPLASH: add_blast(record, (blast){BLAST_SPLASH, clock, place}); break;
    case LANDER_EVENT_CRASH: record->last_wreck = (wreck){true, clock, *ship}; break;
    default: break;
    }
}

// Cures come in every tick, and would crowd all else out of the ring.
void aftermath_note_report(aftermath *record, const invasion_report *report, uint32_t clock) {
    static const uint8_t BLAST_OF[REPORT_KINDS] = {
        [REPORT_MISSILE_BURST] = BLAST_MISSILE, [REPORT_BOMB_BURST] = BLAST_BOMB,
        [REPORT_DEFLECTED] = BLAST_DEFLECTION,  [REPORT_CURE] = BLAST_CURE,
        [REPORT_DROP_TAKEN] = BLAST_SUPPLY,     [REPORT_SERVICE] = BLAST_SUPPLY,
        [REPORT_HOUSE_RUINED] = BLAST_KILL,     [REPORT_FIREWORK] = BLAST_FIREWORK,
    };
    blast_kind kind = BLAST_OF[report->kind];
    if (kind != BLAST_NONE && (kind != BLAST_CURE || clock % 2 == 0))
        add_blast(record, (blast){kind, clock, report->position});
}

void aftermath_transfer(transfer *stream, aftermath *record) {
    for (blast *each = record->blasts; each < record->blasts + AFTERMATH_BLASTS; each++) {
        TRANSFER_CHOICE(stream, blast_kind, each->kind, BLAST_KINDS);
        TRANSFER_ANY(stream, each->clock);
        TRANSFER_ANY(stream, each->position);
    }
    TRANSFER_NARROW(stream, uint32_t, record->next, 0, AFTERMATH_BLASTS - 1);
    wreck *last = &record->last_wreck;
    TRANSFER_NARROW(stream, bool, last->exists, 0, 1);
    TRANSFER_ANY(stream, last->clock);
    TRANSFER_ANY(stream, last->ship.position);
    TRANSFER_WITHIN(stream, last->ship.velocity, -16 * TILE, 16 * TILE);
    TRANSFER_ANY(stream, last->ship.pitch);
    TRANSFER_ANY(stream, last->ship.heading);
}
