// GIF, MP4 and WebM, by way of ffmpeg.
#ifndef LANDER_DESKTOP_VIDEO_H
#define LANDER_DESKTOP_VIDEO_H

#include "soundtrack.h"

typedef enum { VIDEO_GIF, VIDEO_MP4, VIDEO_WEBM } video_kind;

enum { FFMPEG_MISSING = -1, FFMPEG_FAILED = -2, FFMPEG_LACKS_H264 = -3 };

// Writes the file whole or not at all. Returns 0, an errno value, or one of those above.
int video_save(film *reel, video_kind kind, const char *path);

#define FFMPEG_HINT "apt install ffmpeg, brew install ffmpeg or winget install ffmpeg"

// What went wrong, to follow the file's name.
const char *video_explanation(int failure);

#endif
