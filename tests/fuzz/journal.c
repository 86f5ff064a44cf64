// A past that is found must be the one asked for, and no damage before it may hide a whole one.
#include "replay/journal.h"

#include "fuzz.h"

enum { TICKS = 200, LONGEST_SEARCH = 1 << 16 };

static game_replay game; // the one whose journal is the seed

static bool find(slice text, uint32_t tick, uint32_t digest) {
    game_replay past = {0};
    require(replay_copy(&past, &game, 0));
    journal_search search;
    journal_search_begin(&search, text, tick, digest);
    while (!journal_search_advance(&search, 100))
        ;
    bool is_found = journal_search_end(&search, &past);
    journal_search_free(&search);
    require(!is_found || (past.ticks == tick && replay_digest(&past, tick) == digest));
    replay_free(&past);
    return is_found;
}

static void load_game(void) {
    buffer text = released_file("1.1/replays/000003-2001-09-09.replay");
    require(replay_read(&game, text.bytes, text.size, &(fault){0}) && game.ticks >= TICKS);
    replay_cut(&game, TICKS);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (game.ticks == 0)
        load_game();
    slice text = {(const char *)data, size};
    for (slice rest = text; journal_take_replay_name(&rest).size > 0;)
        require(rest.size < size);

    // Each stretch starts at a place that the ones before it should lead to.
    for (slice rest = text; rest.size > 0;) {
        slice fields = slice_take_line(&rest);
        int64_t tick, digest;
        if (slice_match(slice_take_field(&fields), "from") &&
            slice_number(slice_take_field(&fields), 10, 0, LONGEST_SEARCH, &tick) &&
            slice_number(slice_take_field(&fields), 16, 0, UINT32_MAX, &digest))
            find(text, (uint32_t)tick, (uint32_t)digest);
    }

    buffer grown = {0};
    buffer_add(&grown, data, size);
    journal_write_inputs(&grown, &game, 0);
    require(find((slice){grown.bytes, grown.size}, TICKS, replay_digest(&game, TICKS)));
    buffer_free(&grown);
    return 0;
}
