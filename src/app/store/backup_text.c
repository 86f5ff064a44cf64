#include "app/store/backup_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "base/crc.h"
#include "base/little_endian.h"

enum { BACKUP_VERSION = 1, ESCAPE_SIZE = sizeof "%20" - 1 };

static const int64_t LATEST_TIME = 253402300799999; // the end of the year 9999

static uint32_t checksum_add(uint32_t checksum, const char *name, int64_t modified, slice bytes) {
    uint8_t numbers[3][WORD];
    word_write(numbers[0], (uint32_t)modified);
    word_write(numbers[1], (uint32_t)(modified >> 32));
    word_write(numbers[2], (uint32_t)bytes.size);
    checksum = crc32_add(checksum, name, strlen(name) + 1);
    checksum = crc32_add(checksum, numbers, sizeof numbers);
    return crc32_add(checksum, bytes.start, bytes.size);
}

// Nothing is left that an editor or a mail program might change: only ASCII, and no blank at the
// end.
static void write_escaped(buffer *out, slice text) {
    size_t plain = 0;
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.start[i];
        bool is_blank = byte == ' ' || byte == '\t';
        if (is_blank ? i + 1 < text.size : byte > ' ' && byte <= '~' && byte != '%')
            continue;
        buffer_add(out, text.start + plain, i - plain);
        buffer_print(out, "%%%02X", byte);
        plain = i + 1;
    }
    buffer_add(out, text.start + plain, text.size - plain);
}

static void write_header(backup_writer *writer) {
    if (writer->text.size == 0)
        buffer_print(&writer->text, "lander-backup %d\n", BACKUP_VERSION);
}

void backup_write_file(backup_writer *writer, const char *name, int64_t modified, slice bytes) {
    buffer *out = &writer->text;
    modified = modified > 0 && modified <= LATEST_TIME ? modified : 0;
    writer->checksum = checksum_add(writer->checksum, name, modified, bytes);
    write_header(writer);
    buffer_print(out, "file %" PRId64 " ", modified);
    write_escaped(out, slice_of(name));
    while (bytes.size > 0) {
        const char *end = memchr(bytes.start, '\n', bytes.size);
        size_t size = end ? (size_t)(end - bytes.start) : bytes.size;
        buffer_add(out, "\n|", 2);
        write_escaped(out, (slice){bytes.start, size});
        buffer_add(out, "%", end ? 0 : 1); // the last line has no line end
        size += end != NULL;
        bytes = (slice){bytes.start + size, bytes.size - size};
    }
    buffer_add(out, "\n", 1);
}

void backup_write_end(backup_writer *writer) {
    write_header(writer);
    buffer_print(&writer->text, "end %08" PRIx32 "\n", writer->checksum);
}

size_t backup_file_count(const backup_contents *contents) {
    return contents->files.size / sizeof(backup_file);
}

const backup_file *backup_nth_file(const backup_contents *contents, size_t index) {
    return (const backup_file *)contents->files.bytes + index;
}

const char *backup_file_name(const backup_contents *contents, const backup_file *file) {
    return contents->bytes.bytes + file->name;
}

slice backup_file_bytes(const backup_contents *contents, const backup_file *file) {
    return (slice){contents->bytes.bytes + file->start, file->size};
}

void backup_contents_free(backup_contents *contents) {
    buffer_free(&contents->bytes);
    buffer_free(&contents->files);
}

// Adds `terminator` too, unless the text ends in a lone %.
static bool read_escaped(buffer *out, slice text, char terminator) {
    for (const char *sign; (sign = memchr(text.start, '%', text.size));) {
        size_t plain = (size_t)(sign - text.start);
        int64_t byte;
        buffer_add(out, text.start, plain);
        if (plain + 1 == text.size)
            return terminator == '\n';
        if (plain + ESCAPE_SIZE > text.size || !isxdigit((unsigned char)sign[1]) ||
            !slice_number((slice){sign + 1, 2}, 16, 0, UINT8_MAX, &byte))
            return false;
        buffer_add(out, &(uint8_t){(uint8_t)byte}, 1);
        text = (slice){sign + ESCAPE_SIZE, text.size - plain - ESCAPE_SIZE};
    }
    buffer_add(out, text.start, text.size);
    buffer_add(out, &terminator, 1);
    return true;
}

static bool begin_file(backup_contents *contents, slice line) {
    backup_file file = {.name = contents->bytes.size};
    if (!slice_number(slice_take_field(&line), 10, 0, LATEST_TIME, &file.modified) ||
        !read_escaped(&contents->bytes, slice_trim(line), '\0'))
        return false;
    file.start = contents->bytes.size;
    buffer_add(&contents->files, &file, sizeof file);
    return true;
}

static bool continue_file(backup_contents *contents, slice line) {
    size_t count = backup_file_count(contents);
    if (count == 0 || !read_escaped(&contents->bytes, (slice){line.start + 1, line.size - 1}, '\n'))
        return false;
    backup_file *file = (backup_file *)contents->files.bytes + count - 1;
    file->size = contents->bytes.size - file->start;
    return true;
}

static bool matches_checksum(const backup_contents *contents, slice stated) {
    uint32_t checksum = 0;
    int64_t number;
    for (size_t i = 0; i < backup_file_count(contents); i++) {
        const backup_file *file = backup_nth_file(contents, i);
        checksum = checksum_add(checksum, backup_file_name(contents, file), file->modified,
                                backup_file_bytes(contents, file));
    }
    return slice_number(slice_trim(stated), 16, checksum, checksum, &number);
}

// Empty at the end of the text.
static slice take_full_line(slice *text, uint32_t *number) {
    slice line = slice_of("");
    for (; line.size == 0 && text->size > 0; ++*number)
        line = slice_trim(slice_take_line(text));
    return line;
}

bool backup_read(backup_contents *contents, slice text, lander_error *error) {
    uint32_t number = 0;
    int64_t version;
    text = slice_of_file(text.start, text.size);
    slice line = take_full_line(&text, &number);
    if (!slice_match(slice_take_field(&line), "lander-backup") ||
        !slice_number(slice_trim(line), 10, 1, INT32_MAX, &version))
        return error_at(error, number, "this is not a backup made by Lander");
    if (version > BACKUP_VERSION)
        return error_at(error, number, "this backup is from a newer Lander");
    while ((line = take_full_line(&text, &number)).size > 0) {
        slice rest = line;
        slice keyword = line.start[0] == '|' ? slice_of("") : slice_take_field(&rest);
        if (contents->bytes.failed || contents->files.failed)
            return error_at(error, 0, "there is not enough memory for this backup");
        if (slice_match(keyword, "end") && take_full_line(&text, &number).size == 0)
            return matches_checksum(contents, rest) ||
                   error_at(error, 0, "this backup is damaged: it does not match its checksum");
        bool is_sound = line.start[0] == '|'
                            ? continue_file(contents, line)
                            : slice_match(keyword, "file") && begin_file(contents, rest);
        if (!is_sound && text.size > 0)
            return error_at(error, number, "this backup is damaged: the line cannot be read");
    }
    return error_at(error, number, "this backup is cut short");
}
