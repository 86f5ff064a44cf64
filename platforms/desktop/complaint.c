#include "complaint.h"

#include "common/problem.h"
#include "console.h"

bool complain(app *lander, const char *message) {
    if (lander)
        app_notify(lander, message);
    return report(message);
}

bool complain_of_file(app *lander, const char *path, const lander_error *error) {
    char message[PROBLEM_SIZE];
    error_describe(message, sizeof message, path, error);
    return complain(lander, message);
}

bool complain_of_failure(app *lander, const char *path, int errno_value) {
    lander_error error;
    problem_from_errno(&error, errno_value, 0);
    return complain_of_file(lander, path, &error);
}
