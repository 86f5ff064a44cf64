// A result as one line of text, to send to a friend.
#ifndef LANDER_APP_ACTIVITIES_CAPTION_H
#define LANDER_APP_ACTIVITIES_CAPTION_H

#include "app/activities/activities.h"

// Adds nothing unless a challenge has just been won.
void caption_write(const activities *all, buffer *out);

#endif
