// Pictures, sounds and videos, written to files.
#ifndef LANDER_DESKTOP_VIDEO_H
#define LANDER_DESKTOP_VIDEO_H

#include <lander/horizon.h>
#include <stdio.h>

#include "app/app.h"
#include "common/files.h"

// Writes a PNG file, whole or not at all. Returns 0, or an errno value.
int image_save(const char *path, lander_canvas canvas);

// The names of a series of pictures, such as "frames/%04d.png".

typedef enum {
    NUMBER_NONE,
    NUMBER_AT_END,    // %d or such as %04d ends the stem, which is where the number goes
    NUMBER_MISPLACED, // one stands earlier in the name
    NUMBER_IN_A_WORD, // as in "100%done.png", which was hardly meant as one
} number_place;

number_place series_number_place(const char *path);

// Sets `name` to that of one picture. Without a place for the number, "a.png" gives "a-00001.png".
void series_name(const char *path, unsigned number, buffer *name);

// A film's sound as bytes: 16-bit little-endian stereo at APP_SAMPLE_RATE.

uint64_t soundtrack_size(const film *reel);

// Returns 0, or an errno value, which is EINTR after an interruption.
int soundtrack_write(film *reel, FILE *file);

// GIF, MP4 and WebM, by way of ffmpeg.

typedef enum { VIDEO_GIF, VIDEO_MP4, VIDEO_WEBM } video_kind;

enum { FFMPEG_MISSING = -1, FFMPEG_FAILED = -2, FFMPEG_LACKS_H264 = -3 };

// Writes the file whole or not at all. Returns 0, an errno value, or one of those above. Only a GIF
// may have an odd side.
int video_save(film *reel, video_kind kind, const char *path);

// The same into a draft of the caller's. On Windows a draft cannot itself be replaced.
int video_fill(film *reel, video_kind kind, const file_draft *draft);

#define FFMPEG_HINT "apt install ffmpeg, brew install ffmpeg or winget install ffmpeg"

// What went wrong, to follow the file's name.
const char *video_explanation(int failure);

#endif
