// What the gauges know, and the small parts that they are made of.
#ifndef LANDER_APP_HUD_WIDGETS_H
#define LANDER_APP_HUD_WIDGETS_H

#include "app/activities/rival.h"
#include "modes/challenge/challenge.h"
#include "pilot/assist.h"
#include "render/picture.h"
#include "ui/paint.h"

typedef struct {
    const char *text; // NULL for none
    bool is_warning;
} flight_flag;

// Where the player should make for next.
typedef enum { AIM_NONE, AIM_RING, AIM_TARGET, AIM_PAD, AIM_LOAD, AIM_ZONE } aim_kind;

typedef struct {
    aim_kind kind;
    vec3 place;
} flight_goal;

// The picture that the gauges are drawn over, and what they know besides.
typedef struct {
    instant shown;
    simulation_status status; // of its simulation
    picture_style style;
    minimap *map;
    simulation *scratch; // for the second seat's view

    // In a replay, all of these but `terms` may be zero.
    play_terms terms;
    bool is_live; // someone is at the controls
    assist_memory assist;
    const rival *ghost;
    flight_flag flag;
    const char *lesson; // its number and name
    const char *prompt;
} game_view;

// The ticks since a time in the recent events, or infinity for a thing that has not happened.
static inline float hud_age(const game_view *hud, uint32_t clock) {
    return clock ? (float)(hud->status.clock - clock) + hud->shown.fraction : INFINITY;
}

static inline const recent_events *hud_recent(const game_view *hud) {
    return &hud->shown.now->visuals.recent;
}

// As a countdown shows them.
static inline int seconds_in(int32_t ticks) {
    return (max32(ticks, 1) + LANDER_TICKS_PER_SECOND - 1) / LANDER_TICKS_PER_SECOND;
}

// NULL unless a challenge is under way.
static inline const challenge_step *step_due(const simulation_status *status) {
    return status->course ? challenge_next_step(status->course, status->progress) : NULL;
}

static inline vec3 pad_middle(const terrain *land) {
    return (vec3){land->pad_size / 2, land->pad_level, land->pad_size / 2};
}

enum { LINE_SIZE = 96 }; // for the text of any gauge

static const float HUD_EDGE = 6, HUD_PADDING = 6, HUD_CORNER = 5, METER_HEIGHT = 14;

// On a narrower canvas, the corners' plates leave little room between them.
static const float NARROW = 480;

static inline ink ink_of(uint32_t rgb_colour) {
    return 0xFF000000 | rgb_colour;
}

// How plainly a thing shows that lasts for some ticks: it comes quickly, and goes gently.
static inline float presence(float age, float ticks) {
    return linearstep(-1, 1, age) * linearstep(ticks, ticks - 5, age);
}

void draw_plate(const ui_canvas *ui, box area, float opacity);

// With a dark rim, so that it can be read straight over the world. It is centred, and kept on the
// canvas.
void draw_label(const ui_canvas *ui, vec2 middle, const char *text, float size, ink colour);

// A word or two on a plate of its own, likewise.
void draw_tag(const ui_canvas *ui, vec2 middle, const char *text, ink colour);

void draw_bar(const ui_canvas *ui, box area, float share, ink colour);

// A bar in `count` parts, or in one if they would be too small.
void draw_segments(const ui_canvas *ui, box area, int32_t filled, int32_t count, ink colour);

// A name and a reading, over a bar.
typedef struct {
    const char *label;
    float share, mark; // of the bar; no mark if 0
    ink colour;
    char reading[16];
    int32_t segments; // 0 for a plain bar
} meter;

void draw_meter_bar(const ui_canvas *ui, box bar, const meter *shown);
// Returns where its bar is.
box draw_meter(const ui_canvas *ui, vec2 corner, float width, const meter *shown);

void draw_ship_sign(const ui_canvas *ui, vec2 middle, ink colour);
void draw_star(const ui_canvas *ui, vec2 middle, float radius, bool is_won, float opacity);
void draw_medal(const ui_canvas *ui, vec2 middle, medal prize);

ink medal_ink(medal prize);
ink cup_ink(medal held); // it is opaque, even for none

// "Bronze" to "Ace".
const char *medal_title(medal prize);

ink goal_ink(aim_kind kind);
// A ring, a cross, an H, a box, or a ring with a dot in it.
void draw_goal_sign(const ui_canvas *ui, vec2 middle, aim_kind kind, float radius);

static const float METERS_WIDTH = 84, METERS_HEIGHT = 50;

// The modern ship flies at the middle of the picture, so its score or clock is on a board in the
// corner, over its meters.
static const box CORNER_BOARD = {6, 6, 96, 36};

// Of the ship's middle over the ground, in tiles, as a challenge counts it.
float ship_height_of(const game_view *hud);
void write_tenths(meter *gauge, float value);
meter height_meter(const game_view *hud);
meter fuel_meter(const simulation_status *status);
meter boost_meter(const modern_ship *craft, const ship_handling *handling);
void meters_draw_plate(const ui_canvas *ui, const game_view *hud, const meter *meters, int count);

// Plates that hang one below another in the sky, or rise one over another from the foot.
typedef struct {
    const ui_canvas *ui;
    float y; // of the next plate's top, or of its foot if they rise
    int count;
    bool rises;
} bulletin_list;

static const float HEADLINE_HEIGHT = 24, HEADLINE_SIZE = 11, PROSE_SIZE = 7;

// Each of these moves `y` on.
box bulletin_take_room(bulletin_list *list, float width, float height);
void bulletin_add_flag(bulletin_list *list, flight_flag flag);
void bulletin_add_note(bulletin_list *list, const char *text, ink colour, float opacity);
// `detail` may be "".
void bulletin_add_headline(bulletin_list *list, const char *title, const char *detail, ink colour,
                           float opacity);

// Upright, thumbs have the foot of the picture and the ship is just over them. Prompts then hang in
// the sky, below the small buttons, and leave room under them for a notice.
static const float BELOW_BUTTONS = 112, NOTICE_HEIGHT = 30;

static inline bool prompts_hang(const ui_canvas *ui) {
    return ui->finger > 0 && ui_is_upright(ui);
}

// The width that Pause and Rewind take at the left, which the plates in that corner stand beside.
static inline float corner_buttons_width(const ui_canvas *ui) {
    static const float LEAST = 34;
    return ui->finger > 0 ? greater(ui->finger, LEAST) : 0;
}

// A phone has less in its top corners in a battle, and before the start of a course.
enum { COMPACT_RADAR = 72, BELOW_COMPACT_RADAR = COMPACT_RADAR + 26, BELOW_COMPACT_MAP = 84 };

bool gauges_are_compact(const ui_canvas *ui, const game_view *hud);

static inline float below_corners(const ui_canvas *ui, const game_view *hud) {
    if (!gauges_are_compact(ui, hud))
        return BELOW_BUTTONS;
    return hud->status.invasion ? BELOW_COMPACT_RADAR : BELOW_COMPACT_MAP;
}

// A prompt then hangs from `room.y`. Otherwise it stands on `room.height`.
static inline bool room_is_overhead(box room) {
    return room.y > 0;
}

static inline float room_edge(box room) {
    return room_is_overhead(room) ? room.y : room.height;
}

// These return the height at which the free room then begins or ends.
float prompt_place(box *plate, box room);
float draw_prompt(const ui_canvas *ui, const game_view *hud, box room);

typedef struct {
    const ui_canvas *ui;
    scene_camera camera;
    camera_lens lens;
    vec3 ship;
    box clear;     // no prompt or thumb hides what is in it; discs stand on an ellipse just inside
    float corners; // the height at which their plates and buttons end
    box spared[2]; // the ship and its target, which no word may cover
    // If set, pointers are tabs on the canvas's sides in place of discs. It has a bit for each
    // place that is taken, on the left and on the right.
    uint32_t *tabs;
} hud_camera;

// Pointers keep between the heights `top` and `bottom`.
hud_camera hud_camera_of(const ui_canvas *ui, const game_view *hud, float top, float bottom);

typedef struct {
    vec2 position;
    float tile; // how large one looks there
    bool is_seen;
} hud_spot;

// Where words that would have this middle must go, to one side, to keep off what is spared.
vec2 hud_make_way(const hud_camera *view, vec2 middle, const char *text, float size);

hud_spot hud_locate(const hud_camera *view, vec3 place);

// The nearest height at which a mark is off the prompts, the news and the plates in the corners, if
// it reaches so far each way from `middle`.
float hud_clear_height(const hud_camera *view, vec2 middle, vec2 reach);

// Whether a small sign may stand there.
static inline bool hud_is_clear(const hud_camera *view, vec2 middle) {
    return hud_clear_height(view, middle, (vec2){7, 7}) == middle.y;
}

// The way from the ship to a place as a unit vector. Up is ahead, as it is for the stick.
vec2 pointer_way(const hud_camera *view, vec3 place);

vec2 pointer_place(const hud_camera *view, vec2 way);

// False if a pointer would be a tab, and that side is full.
bool pointer_has_room(const hud_camera *view, vec2 way);

// It takes the free place nearest to its bearing, with ahead at the top, and has an arrow at
// its outer end. Returns the middle of the rest, which is `room` wide.
vec2 draw_tab(const hud_camera *view, vec2 way, float room, ink fill, ink colour);

static const float TAB_ROOM = 14; // for a sign
static const ink INK_TAB = 0xB00B1028;

// A tab, or a disc with an arrowhead beyond it. Returns where to put its sign.
vec2 draw_pointer(const hud_camera *view, vec2 way, ink colour);

// A disc has both the sign and the name. A tab has only the name.
void draw_goal_pointer(const hud_camera *view, flight_goal goal, const char *name);

// On the side of the disc away from its arrowhead.
void label_pointer(const hud_camera *view, vec2 way, const char *text);

// Four corners, of a square that reaches `radius` each way.
void draw_bracket(const ui_canvas *ui, vec2 middle, float radius, ink colour);

// It rises from a place and fades, as `spent` goes from 0 to 1.
void draw_floater(const hud_camera *view, vec3 place, const char *text, float spent, ink colour);

#endif
