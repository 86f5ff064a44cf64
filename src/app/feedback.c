// What the players hear and feel: the mix, the music's cue and the pads' rumble.
#include "app/parts.h"
#include "sound/mode_sounds.h"

int32_t app_volume(const app *self) {
    const int32_t *value = settings_of(self)->value;
    return value[SETTING_MUTE] ? 0 : value[SETTING_VOLUME];
}

sound_output output_of(app *self) {
    return (sound_output){&self->seat.sound, has_two_seats(self) ? &friend_of(self)->sound : NULL,
                          &self->activities.music, app_volume(self),
                          settings_of(self)->value[SETTING_MUSIC]};
}

// Under a menu, a game's music rests.
music_cue cue_of(app *self) {
    if (self->activities.current == ACTIVITY_DEMO)
        return TITLE_CUE;
    simulation_status status = simulation_status_of(activities_simulation(&self->activities));
    music_cue cue = music_cue_of(&status);
    return is_under_way(self) ? cue : (music_cue){cue.piece, LAYERS_AT_REST};
}

// Call before the top screen grows older.
void chime_if_due(app *self, int32_t microseconds) {
    screen_context context = context_of(self);
    int32_t due = top_screen(self)->chime_time ? top_screen(self)->chime_time(&context) : 0;
    if (context.frame->age < due && context.frame->age + microseconds >= due)
        mixer_play(&self->seat.sound, CUE_SUCCESS);
}

void app_mix(app *self, int16_t *samples, size_t frames) {
    output_render(output_of(self), samples, frames);
    splice_apply(&self->splice, samples, frames);
}

struct app_rumble rumble_of(app *self, const control_state *controls, int32_t left) {
    const struct pad *pad = controls_pad(controls);
    bool rumbles = pad && controls->last_device == DEVICE_PAD && app_is_flying(self) &&
                   settings_of(self)->value[SETTING_RUMBLE];
    return (struct app_rumble){rumbles ? (float)left / LONGEST_RUMBLE : 0, pad ? pad->device : 0};
}
