#include "render/horizon/clouds.h"

enum { OCTAVES = 4 };

static float lattice(int x, int z) {
    return chance(scramble((uint32_t)x + (uint32_t)z * 7919), 0);
}

// Value noise: random at whole coordinates, and eased between them.
static float noise(flat place) {
    int x = round_down(place.x);
    int z = round_down(place.z);
    float across = smoothstep(0, 1, place.x - (float)x);
    return mix(mix(lattice(x, z), lattice(x + 1, z), across),
               mix(lattice(x, z + 1), lattice(x + 1, z + 1), across),
               smoothstep(0, 1, place.z - (float)z));
}

// From 0 to 1. Octaves finer than `blur` are left out, since the texels could not hold them.
static float thickness(flat place, float blur) {
    float sum = 0.5F;
    float strength = 0.55F;
    for (int octave = 0; octave < OCTAVES && blur < 0.7F; octave++) {
        sum += strength * smoothstep(0.7F, 0.3F, blur) * (noise(place) - 0.5F);
        place = (flat){1.7F * place.x + 1.3F * place.z + 5, 1.7F * place.z - 1.3F * place.x};
        blur *= 2.14F;
        strength *= 0.52F;
    }
    return sum;
}

// How far away the layer of cloud is at a ring. It bends down to the horizon, as on a round world.
static float layer_distance(int ring) {
    return 1.9F / (ring_height(ring) + 0.14F);
}

// A cloud is lit at its thin edges, and on the side that faces the sun.
static void paint_meridian(cloud_panorama *clouds, int texel) {
    const daylight *day = clouds->day;
    float azimuth = (float)texel * (2 * HALF_TURN / CLOUD_TEXELS);
    flat outwards = {sinf(azimuth), cosf(azimuth)};
    float sunny = 0.5F + 0.5F * flat_dot(outwards, day->sun);
    float clear = 0.78F - 0.55F * day->cloud_cover;
    float below = 0.5F;
    for (int ring = 0; ring < SKY_RINGS; ring++) {
        float distance = layer_distance(ring);
        float step = distance - layer_distance(ring + 1);
        float here = thickness(flat_scale(outwards, distance), greater(step, distance / 128));
        float opacity =
            smoothstep(clear, clear + 0.17F, here) * smoothstep(0.012F, 0.11F, ring_height(ring));
        // A low sun lights the undersides, and a high one the tops.
        float underside = (here - below) / step * (day->sun_height < 0.3F ? 1 : -1);
        float light = 0.62F + 0.3F * sunny - 2 * (here - clear) + 0.55F * underside;
        for (int i = texel; i < CLOUD_PITCH; i += CLOUD_TEXELS)
            clouds->texels[ring][i] =
                (uint16_t)(byte_from(235 * opacity) << 8 | byte_from(255 * light));
        below = here;
    }
}

void clouds_update(cloud_panorama *clouds, const daylight *day) {
    if (clouds->day == day)
        return;
    clouds->day = day;
    for (int texel = 0; texel < CLOUD_TEXELS; texel++)
        paint_meridian(clouds, texel);
}
