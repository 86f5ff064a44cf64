#include "formats/transfer.h"

#include <string.h>

#include "base/crc.h"
#include "base/little_endian.h"

void transfer_bytes(transfer *how, void *address, size_t size) {
    if (how->out)
        memcpy(how->out + how->at, address, size);
    else if (how->in)
        memcpy(address, how->in + how->at, size);
    else if (how->crc)
        *how->crc = crc32_add(*how->crc, address, size);
    how->at += size;
}

int32_t transfer_value(transfer *how, int32_t value, int32_t low, int32_t high) {
    uint8_t bytes[WORD];
    word_write(bytes, (uint32_t)value);
    transfer_bytes(how, bytes, WORD);
    value = (int32_t)word_read(bytes);
    if (!how->in || (value >= low && value <= high))
        return value;
    how->out_of_range = true;
    return low;
}

void transfer_words(transfer *how, void *address, size_t size, int32_t low, int32_t high) {
    for (char *at = address; at < (char *)address + size; at += WORD) {
        int32_t value;
        memcpy(&value, at, WORD);
        value = transfer_value(how, value, low, high);
        if (how->in)
            memcpy(at, &value, WORD);
    }
}
