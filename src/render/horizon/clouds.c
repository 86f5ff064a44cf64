#include "render/horizon/clouds.h"

enum { OCTAVES = 5 };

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
    float strength = 0.5F;
    for (int octave = 0; octave < OCTAVES && blur < 0.9F; octave++) {
        sum += strength * smoothstep(0.9F, 0.45F, blur) * (noise(place) - 0.5F);
        place = (flat){1.7F * place.x + 1.3F * place.z + 5, 1.7F * place.z - 1.3F * place.x};
        blur *= 2.14F;
        strength *= 0.58F;
    }
    return sum;
}

// How far away the layer of cloud is at a ring. It bends down to the horizon, as on a round world.
static float layer_distance(int ring) {
    return 1.9F / (ring_height(ring) + 0.16F);
}

static flat texel_direction(int texel) {
    float azimuth = (float)texel * (2 * HALF_TURN / CLOUD_TEXELS);
    return (flat){sinf(azimuth), cosf(azimuth)};
}

static void shape_clouds(cloud_panorama *clouds) {
    for (int texel = 0; texel < CLOUD_TEXELS; texel++) {
        flat outwards = texel_direction(texel);
        for (int ring = 0; ring < SKY_RINGS; ring++) {
            float distance = layer_distance(ring);
            float blur = greater(distance - layer_distance(ring + 1), distance / 200);
            clouds->thickness[ring][texel] =
                (uint8_t)byte_from(255 * thickness(flat_scale(outwards, distance), blur));
        }
    }
}

// A cloud is lit at its thin edges, and towards the sun. A low sun lights the undersides, and a
// high one the tops.
static void light_ring(cloud_panorama *clouds, int ring, const float sunny[CLOUD_TEXELS]) {
    const daylight *day = clouds->day;
    const uint8_t *here = clouds->thickness[ring];
    const uint8_t *below = clouds->thickness[max32(ring - 2, 0)];
    float clear = 255 * (0.78F - 0.55F * day->cloud_cover);
    float most = 235 * smoothstep(0.012F, 0.1F, ring_height(ring));
    float relief = day->sun_height < 0.3F ? 1.7F : -1.7F;
    uint16_t *texels = clouds->texels[0][ring];
    for (int i = 0; i < CLOUD_TEXELS; i++) {
        float opacity = most * smoothstep(clear, clear + 42, here[i]);
        float light =
            165 + 80 * sunny[i] - 1.9F * (here[i] - clear) + relief * (float)(here[i] - below[i]);
        texels[i] = (uint16_t)(byte_from(opacity) << 8 | byte_from(light));
    }
    for (int i = 0; i < CLOUD_PITCH; i++) {
        texels[i] = texels[i % CLOUD_TEXELS];
        clouds->texels[1][ring][i] = texels[2 * i % CLOUD_TEXELS];
    }
}

void clouds_update(cloud_panorama *clouds, const daylight *day) {
    if (clouds->day == day)
        return;
    if (!clouds->day)
        shape_clouds(clouds);
    clouds->day = day;
    float sunny[CLOUD_TEXELS];
    for (int texel = 0; texel < CLOUD_TEXELS; texel++)
        sunny[texel] = 0.5F + 0.5F * flat_dot(texel_direction(texel), day->sun);
    for (int ring = 0; ring < SKY_RINGS; ring++)
        light_ring(clouds, ring, sunny);
}
