// A challenge's things in the world, and the other signs that guide a player.
#ifndef LANDER_RENDER_DESCRIBE_COURSE_H
#define LANDER_RENDER_DESCRIBE_COURSE_H

#include "render/describe/describe.h"

enum { HOOP_PIECES = 20 };

// 0xRRGGBB. The gauges use the same.
enum {
    GOAL_COLOUR = 0xFFD83C,
    TARGET_COLOUR = 0xFF5040,
    DONE_COLOUR = 0x60F0A0,
    GHOST_COLOUR = 0x90E8FF
};

// A ring in the air. Each piece is sorted by itself, so a ship is seen to pass through.
typedef struct {
    point middle, axis; // the axis is of length 1
    float radius;
    float fill; // 1 closes the ring, and less leaves gaps between smaller pieces
    float done; // the share of its pieces that are green and whole
    float spin;
    rgb colours[2]; // by turns
    float opacity;
    bool is_prominent; // it glows from afar, and hills do not hide it
} hoop;

void describe_hoop(render_scene *scene, const hoop *ring);

// It fades where it would hide the player's own ship, at `player`.
void describe_ghost(render_scene *scene, const lander_ship *ghost, vec3 player);

// Where a ship will come down: a ring if it is safe to, and otherwise a cross.
void describe_touchdown(render_scene *scene, vec3 place, bool is_safe);

// Streaks of air that rush past a ship. `strength` runs from 0 to 1.
void describe_slipstream(render_scene *scene, const lander_ship *ship, float strength);

// The ticks since the challenge's clock showed `time`, in hundredths of a second.
float course_age(const scene_source *source, int32_t time);

// The status must have a course.
void describe_course(render_scene *scene, const scene_source *source);

// Where the ship comes from to a step: the last one before it that has a place, or the pad.
vec3 place_before(const scene_source *source, int32_t index);

#endif
