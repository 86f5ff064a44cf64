// Whatever is read must survive being written over the same text and read again.
#include <string.h>

#include "fuzz.h"
#include "settings/settings.h"

static void complain(void *user, const lander_error *error) {
    (void)user;
    require(error->line > 0 && error->message[0]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    player_settings first;
    player_settings second;
    buffer text = {0};
    if (!settings_read(&first, (const char *)data, size, complain, NULL))
        return 0;
    settings_selection all;
    memset(&all, true, sizeof all);
    settings_write(&first, all, (const char *)data, size, &text);
    require(settings_read(&second, text.bytes, text.size, complain, NULL));
    require(memcmp(first.value, second.value, sizeof first.value) == 0 &&
            strcmp(first.shapes, second.shapes) == 0 &&
            memcmp(first.bound, second.bound, sizeof first.bound) == 0);
    buffer_free(&text);
    return 0;
}
