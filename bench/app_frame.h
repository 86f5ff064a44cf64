// What the gauges add to a frame.
#ifndef LANDER_BENCH_APP_FRAME_H
#define LANDER_BENCH_APP_FRAME_H

// The app's whole frame over its world alone, at 1920 x 1080, as it plays a replay. It is the
// median over moments spread through the replay, or 0 if that cannot be read or memory has run out.
double app_frame_ratio(const char *replay_path);

#endif
