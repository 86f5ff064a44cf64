// The child writes each message as a file's name with its zero byte, and a lander_error. Then come
// a zero byte, and the shapes if it has any.
#define _XOPEN_SOURCE 700
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "readers.h"

enum { MOST_GIGABYTES = 4 };

static void note(void *answer, const char *name, const lander_error *message) {
    lander_error whole = {message->line, ""};
    memcpy(whole.message, message->message, strlen(message->message));
    buffer_print(answer, "%s", name[0] ? name : "\"\"");
    buffer_add(answer, "", 1);
    buffer_add(answer, &whole, sizeof whole);
}

// A limit that is lower already stays.
static void limit(int resource, uint64_t most) {
    struct rlimit now;
    if (getrlimit(resource, &now) == 0 && now.rlim_cur > most)
        setrlimit(resource, &(struct rlimit){(rlim_t)most, now.rlim_max});
}

static _Noreturn void be_the_child(file_set files, const char *name, int pipe_end) {
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_CPU, IMPORT_MAX_SECONDS);
#ifndef IS_SANITIZED // since a sanitizer has reserved far more
    limit(RLIMIT_DATA, (uint64_t)MOST_GIGABYTES << 30);
#endif
    buffer answer = {0};
    files.tell = note;
    files.listener = &answer;
    imported_shapes *shapes = import_shapes(&files, name);
    buffer_add(&answer, "", 1);
    if (shapes)
        imported_write(shapes, &answer);
    for (size_t sent = 0; sent < answer.size;) {
        ssize_t count = write(pipe_end, answer.bytes + sent, answer.size - sent);
        if (count < 0 && errno != EINTR)
            _exit(EXIT_FAILURE);
        sent += count > 0 ? (size_t)count : 0;
    }
    _exit(answer.failed ? EXIT_FAILURE : EXIT_SUCCESS);
}

static bool await_answer(pid_t child, int pipe_end, buffer *answer) {
    char piece[1 << 14];
    for (ssize_t count;
         (count = read(pipe_end, piece, sizeof piece)) != 0 && (count > 0 || errno == EINTR);)
        buffer_add(answer, piece, count > 0 ? (size_t)count : 0);
    close(pipe_end);
    int status = 0; // as it stays if whoever started us has children ignored
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        ;
    return status == 0 && answer->size > 0 && !answer->failed;
}

// False unless it gives shapes or a reason.
static bool take_answer(const file_set *files, slice answer, imported_shapes **shapes) {
    const char *cursor = answer.start;
    const char *end = answer.start + answer.size;
    lander_error message;
    while (*cursor && (size_t)(end - cursor) > strlen(cursor) + 1 + sizeof message) {
        memcpy(&message, cursor + strlen(cursor) + 1, sizeof message);
        message.message[sizeof message.message - 1] = '\0';
        files->tell(files->listener, cursor, &message);
        cursor += strlen(cursor) + 1 + sizeof message;
    }
    *shapes = imported_read((slice){cursor + 1, (size_t)(end - cursor - 1)});
    return *shapes || (cursor > answer.start && cursor + 1 == end);
}

imported_shapes *import_apart(const file_set *files, const char *name) {
    lander_error refusal;
    imported_shapes *shapes = NULL;
    buffer answer = {0};
    int ends[2];
    bool has_pipe = pipe(ends) == 0;
    pid_t child = has_pipe ? fork() : -1;
    if (child == 0) {
        close(ends[0]);
        be_the_child(*files, name, ends[1]);
    }
    if (child < 0)
        error_at(&refusal, 0, "its reader cannot be started: %s", strerror(errno));
    else
        error_at(&refusal, 0,
                 "it is damaged, or needs more than the limit of %d seconds or %d GB to read",
                 IMPORT_MAX_SECONDS, MOST_GIGABYTES);
    if (has_pipe)
        close(ends[1]);
    if (has_pipe && child < 0)
        close(ends[0]);
    if (child < 0 || !await_answer(child, ends[0], &answer) ||
        !take_answer(files, slice_of_bytes(&answer), &shapes))
        files->tell(files->listener, name, &refusal);
    buffer_free(&answer);
    return shapes;
}
