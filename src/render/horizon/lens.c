#include "render/horizon/lens.h"

#include "maths/projection.h"
#include "modes/original/view.h"

static const float NEAREST_SPOT = 1.0F / 16;

bool lander_horizon_fits(int width, int height) {
    int longer = max32(width, height);
    int shorter = min32(width, height);
    return longer >= LANDER_HORIZON_MIN_LONG && longer <= LANDER_HORIZON_MAX_LONG &&
           shorter >= LANDER_HORIZON_MIN_SHORT && shorter <= LANDER_HORIZON_MAX_SHORT;
}

// The classic play area is made as large as fits. Spare width shows more to each side, and spare
// height goes one part to the sky and two to the foreground.
lens lens_for(int width, int height, const lander_moment *moment) {
    float zoom = lesser((float)width / PLAY_COLUMNS, (float)height / PLAY_HEIGHT);
    float spare_height = (float)height - PLAY_HEIGHT * zoom;
    vec3 eye = camera_following(moment->ship.position);
    eye.z = wrap_sub(eye.z, VIEW_FAR);
    return (lens){
        .width = width,
        .height = height,
        .focal = FOCAL_LENGTH * zoom,
        .centre_x = (float)width / 2,
        .horizon = VANISHING_Y * zoom + spare_height / 3,
        .eye = eye,
    };
}

lander_spot lander_horizon_locate(int width, int height, const lander_moment *moment,
                                  lander_vec3 place) {
    lens through = lens_for(width, height, moment);
    point view = lens_view(&through, place);
    return view.z < NEAREST_SPOT ? (lander_spot){0} : lens_project(&through, view);
}
