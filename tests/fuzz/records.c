// Whatever is saved from any text must be written as sound records.
#include "store/records.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    record_list first = {0};
    record_list second = {0};
    fault why;
    buffer text = {0};
    records_read(&first, (const char *)data, size, &why);
    records_write(&first, &text);
    require(records_read(&second, text.bytes, text.size, &why) &&
            records_count(&second) == records_count(&first));
    buffer_free(&text);
    buffer_free(&first.entries);
    buffer_free(&second.entries);
    return 0;
}
