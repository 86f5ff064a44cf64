// Whatever is saved from any text must be written as sound scores.
#include "store/scores.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static score_list first;
    static score_list second;
    fault why;
    buffer text = {0};
    scores_read(&first, (const char *)data, size, &why);
    scores_write(&first, &text);
    require(scores_read(&second, text.bytes, text.size, &why) && second.count == first.count);
    buffer_free(&text);
    return 0;
}
