#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "commands.h"
#include "console.h"
#include "streams.h"

static int play(const options *given) {
    int status = command_play(given);
    if (status != EXIT_SUCCESS)
        streams_show_if_unseen(last_complaint());
    return status;
}

static int run(const options *given) {
    switch (given->command) {
    case COMMAND_HELP: fputs(USAGE, stdout); return EXIT_SUCCESS;
    case COMMAND_VERSION: puts("lander " LANDER_VERSION); return EXIT_SUCCESS;
    case COMMAND_TRACE: return command_trace(given);
    case COMMAND_VERIFY: return command_verify(given);
    case COMMAND_RENDER: return command_render(given);
    case COMMAND_EXPLAIN: return command_explain(given);
    case COMMAND_BACKUP: return command_backup(given);
    case COMMAND_RESTORE: return command_restore(given);
    case COMMAND_CHALLENGE:
        return given->print || given->file_count == 0 ? command_challenge(given) : play(given);
    default: return play(given);
    }
}

int main(int argc, char **argv) {
    streams_connect();
    options given;
    if (!options_read(&given, argc, argv))
        return EXIT_USAGE;
    int status = run(&given);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    report_failure(NULL, "standard output", errno);
    return EXIT_FAILURE;
}
