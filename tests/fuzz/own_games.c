// Whatever is read must be found, and be written as a list that reads the same.
#include "store/stored_game.h"

#include <string.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    own_games first = {0};
    own_games second = {0};
    buffer text = {0};
    own_games_read(&first, (slice){(const char *)data, size});
    own_games_write(&first, &text);
    own_games_read(&second, (slice){text.bytes, text.size});
    require(own_games_count(&second) == own_games_count(&first));
    for (size_t i = 0; i < own_games_count(&first); i++) {
        const own_game *entry = own_games_nth(&first, i), *again = own_games_nth(&second, i);
        require(entry->flight == again->flight && entry->ending == again->ending &&
                strcmp(entry->name, again->name) == 0);
        require(entry->ending ? own_games_flight_ending_in(&first, entry->ending) != 0
                              : own_games_include(&first, entry->flight, entry->name));
    }
    buffer_free(&text);
    buffer_free(&first.entries);
    buffer_free(&second.entries);
    return 0;
}
