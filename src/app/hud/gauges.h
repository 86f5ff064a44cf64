// All that is drawn over a game, in flight, in a replay or in a film. It follows from the game's
// state alone, so it is right after any rewind or seek. Nothing is told by colour alone.
#ifndef LANDER_APP_HUD_GAUGES_H
#define LANDER_APP_HUD_GAUGES_H

#include "app/activities/play.h"
#include "app/hud/minimap.h"
#include "pilot/hazards.h"

// What only a player at the controls sees in the world: the ghost, the mark where the ship will
// touch down, and the rush of a sprint. `play` must last until the picture is drawn.
picture_extras guides_of(const play_activity *play);

// What a mode puts on the gauges. Any member but `draw_panels` and `prompt` may be zero.
typedef struct {
    // The board with the score or the clock, whose foot it returns. With a `map_foot`, it also
    // draws its own plates in the corners, in place of the meters and the map.
    float (*draw_panels)(const ui_canvas *ui, const game_view *hud);
    float map_foot;
    // They are fuel, height and speed. The first is left out if this takes its label away.
    void (*adjust_meters)(meter meters[3], const game_view *hud);

    void (*draw_marks)(const hud_camera *view, const game_view *hud); // on things in sight
    void (*add_bulletins)(bulletin_list *list, const game_view *hud);
    // With the modern ship, all the pointers of a mode that has this are tabs.
    void (*draw_pointers)(const hud_camera *view, const game_view *hud, flight_goal goal);

    // In place of draw_prompt.
    float (*draw_foot)(const ui_canvas *ui, const game_view *hud, box room);

    flight_goal (*goal)(const simulation_status *status); // it comes before a need for fuel
    const char *(*prompt)(const play_activity *play, const simulation_status *status);
    bool (*is_finale)(const simulation_status *status);
    bool tells_of_refuelling;
} mode_gauges;

extern const mode_gauges CHALLENGE_GAUGES, INVASION_GAUGES, MODERN_GAUGES;

// As "Gold 19.5 s".
void write_medal(char out[LINE_SIZE], const challenge *course, medal prize);

#define HOW_TO_SPRINT "To sprint, keep pushing straight ahead, and do not fire."

// The width and the foot of what a canvas has free for a prompt, with no controls on it.
box gauges_whole_room(const ui_canvas *ui);

// The same canvas, knowing where on it the gun's lock is, or else the ship's goal.
ui_canvas gauges_canvas(const ui_canvas *ui, const game_view *hud);

// Whether the game is won, and its last picture is to have nothing over it but words.
bool gauges_are_put_away(const game_view *hud);

// `room` is what the controls leave free. Returns the room at whose foot a notice may stand. The
// classic view has its own score bar, and gets only the words.
box gauges_draw(const ui_canvas *ui, const game_view *hud, box room);

// The same for each seat on its own part of the screen, of whose foot so much is `covered`.
void gauges_draw_seats(const ui_canvas *ui, const game_view *hud, float covered);

// `wish` is in the world's axes, and is shown as the picture faces.
void stick_draw(const ui_canvas *ui, const game_view *hud, intent wish, lander_assist assist);

// A word or two on what the ship is doing. A rock comes first, and the gauges tell of that.
flight_flag advice_flag(const play_activity *play, const simulation_status *status);

// What the player most needs to know just now, as a pattern for wording_fill, or NULL.
const char *advice_prompt(const play_activity *play, const simulation_status *status);

// What stands over it: a lesson's name, or "".
void advice_heading(const play_activity *play, char *out, size_t capacity);

#endif
