// What the gauges add to a frame.
#ifndef LANDER_BENCH_APP_FRAME_H
#define LANDER_BENCH_APP_FRAME_H

// The app's whole frame over its world alone, at 1920 x 1080. It is the median over the seconds of
// a flight, or 0 if that did not last or memory has run out.
double app_frame_ratio(void);

#endif
