#include "base/transfer.h"

#include <string.h>

#include "base/crc.h"
#include "base/little_endian.h"

void transfer_bytes(transfer *stream, void *address, size_t size) {
    if (stream->output)
        memcpy(stream->output + stream->offset, address, size);
    else if (stream->input)
        memcpy(address, stream->input + stream->offset, size);
    else if (stream->crc)
        *stream->crc = crc32_add(*stream->crc, address, size);
    stream->offset += size;
}

void transfer_padding(transfer *stream, size_t size) {
    if (stream->output)
        memset(stream->output + stream->offset, 0, size);
    stream->offset += size;
}

int32_t transfer_value(transfer *stream, int32_t value, int32_t low, int32_t high) {
    uint8_t bytes[WORD];
    word_write(bytes, (uint32_t)value);
    transfer_bytes(stream, bytes, WORD);
    value = (int32_t)word_read(bytes);
    if (!stream->input || (value >= low && value <= high))
        return value;
    stream->out_of_range = true;
    return low;
}

// A value that is missing from `choices` is written as one past them, which no reading accepts.
int32_t transfer_choice(transfer *stream, int32_t value, const int32_t *choices, size_t count) {
    int32_t place = 0;
    while (place < (int32_t)count && choices[place] != value)
        place++;
    place = transfer_value(stream, place, 0, (int32_t)count - 1);
    return stream->input ? choices[place] : value;
}

void transfer_words(transfer *stream, void *address, size_t size, int32_t low, int32_t high) {
    for (char *word = address; word < (char *)address + size; word += WORD) {
        int32_t value;
        memcpy(&value, word, WORD);
        value = transfer_value(stream, value, low, high);
        if (stream->input)
            memcpy(word, &value, WORD);
    }
}
