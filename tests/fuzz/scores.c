// Whatever is saved from any text must be written as sound scores.
#include "app/scores.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static score_list first;
    static score_list second;
    lander_error error;
    buffer text = {0};
    scores_read(&first, (const char *)data, size, &error);
    scores_write(&first, &text);
    require(scores_read(&second, text.bytes, text.size, &error) == SCORES_OK &&
            second.count == first.count);
    buffer_free(&text);
    return 0;
}
