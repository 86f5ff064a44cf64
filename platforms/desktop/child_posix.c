#define _POSIX_C_SOURCE 200809L
#include "child.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

int child_start(child *started, const char *const *arguments) {
    int ends[2];
    if (pipe(ends) != 0)
        return errno;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addclose(&actions, ends[1]);
    pid_t id = 0;
    FILE *input = fdopen(ends[1], "wb");
    int failure =
        input ? posix_spawnp(&id, arguments[0], &actions, NULL, (char *const *)arguments, environ)
              : errno;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (failure && input)
        fclose(input);
    *started = (child){input, id};
    return failure;
}

bool child_end(child *started, bool at_once) {
    if (at_once)
        kill((pid_t)started->id, SIGKILL);
    bool fed = fclose(started->input) == 0;
    int status = -1;
    while (waitpid((pid_t)started->id, &status, 0) < 0 && errno == EINTR)
        ;
    return fed && status == 0;
}
