// A problem met while the game runs, told in the window and on standard error. Each returns false.
#ifndef LANDER_DESKTOP_COMPLAINT_H
#define LANDER_DESKTOP_COMPLAINT_H

#include "app/app.h"

// `lander` is NULL while there is no app to show the message.
bool complain(app *lander, const char *message);
bool complain_of_file(app *lander, const char *path, const lander_error *error);
bool complain_of_failure(app *lander, const char *path, int errno_value);

#endif
