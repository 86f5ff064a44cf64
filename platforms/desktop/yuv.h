// Pictures as video encoders take them. Handed pixels, ffmpeg would spend as long on reading and
// converting them as on encoding.
#ifndef LANDER_DESKTOP_YUV_H
#define LANDER_DESKTOP_YUV_H

#include <lander/horizon.h>

// The canvas's sides must be even.
size_t yuv_size(lander_canvas canvas);

// Writes the three planes of yuv420p, by BT.709 and in its limited range.
void yuv_convert(uint8_t *planes, lander_canvas canvas);

#endif
