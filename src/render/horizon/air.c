#include "render/horizon/air.h"

#include "render/horizon/world.h"

// A colour, and the slope from the eye at which it is seen. Down is positive.
typedef struct {
    float slope;
    pixel colour;
} colour_stop;

enum { STOPS = 7 };

static const colour_stop SKY[STOPS] = {
    {-0.30F, 0x010209},  {-0.18F, 0x060A22},  {-0.105F, 0x141C4C}, {-0.055F, 0x363A76},
    {-0.024F, 0x7C5A86}, {-0.006F, 0xDA8A74}, {0, 0xF2B07E},
};

static const colour_stop HAZE[STOPS] = {
    {0, 0x74608E},     {0.02F, 0x5E5688}, {0.05F, 0x484C80}, {0.12F, 0x364074},
    {0.25F, 0x263264}, {0.45F, 0x1C2854}, {0.7F, 0x162248},
};

static const float POOL_RADIUS = 19; // of the light round the ship
static const float HAZE_FROM = 20;
static const float CLASSIC_LOWEST_SLOPE = 0.6875F;

static rgb gradient(const colour_stop stops[STOPS], float slope) {
    int next = 1;
    while (next < STOPS - 1 && stops[next].slope < slope)
        next++;
    const colour_stop *from = &stops[next - 1];
    const colour_stop *to = &stops[next];
    float amount = clamp((slope - from->slope) / (to->slope - from->slope), 0, 1);
    return rgb_mix(rgb_from(from->colour), rgb_from(to->colour), amount);
}

air air_for(const lens *through, int distance) {
    float altitude = lens_altitude(through);
    return (air){
        .altitude = altitude,
        .clear_until = greater(HAZE_FROM, altitude / CLASSIC_LOWEST_SLOPE),
        .far = (float)distance + 3 * altitude,
    };
}

static float fourth_power(float x) {
    return x * x * (x * x);
}

air_sample air_at(const air *dusk, float z) {
    float ambient = DIMMEST_LIGHT + 1.5F * smoothstep(5, 40, dusk->altitude);
    float pool = 1 / (1 + fourth_power(z / POOL_RADIUS));
    // The last row drawn may fall a tile short of `far`.
    float t = clamp((z - dusk->clear_until) / (dusk->far - 1 - dusk->clear_until), 0, 1);
    float clarity = (1 - fourth_power(t)) / (1 + t * (1.7F + 2.2F * t));
    return (air_sample){
        .light = mix(ambient, BRIGHTEST_LIGHT, pool) - 2.5F * smoothstep(12, 4, z),
        .clarity = clarity,
        .haze = rgb_times(gradient(HAZE, dusk->altitude / z), 1 - clarity),
    };
}

// From the highest that the last row can reach, the haze keeps that row's colour, which is why
// the edge of the world cannot be seen.
void air_backdrop(const air *dusk, const lens *through, pixel *rows) {
    float last_slope = dusk->altitude / dusk->far;
    pixel last_haze = pixel_from(gradient(HAZE, last_slope));
    for (int y = 0; y < through->height; y++) {
        float slope = ((float)y + 0.5F - through->horizon) / through->focal;
        rows[y] =
            slope >= last_slope ? last_haze : pixel_from(gradient(slope < 0 ? SKY : HAZE, slope));
    }
}

int air_star_spacing(const lens *through) {
    return max32((int)(through->focal / 22), 16);
}

star air_star(const lens *through, int spacing, int cell_x, int cell_y) {
    uint32_t bits = scramble((uint32_t)(cell_y << 16 | cell_x) + 1);

    float rank = chance(bits, 2);
    int size = 1 + (int)(through->focal * rank / 1050);
    int x = cell_x * spacing + (int)(chance(bits, 0) * (float)(spacing - size));
    int y = cell_y * spacing + (int)(chance(bits, 1) * (float)(spacing - size));
    float darkness = smoothstep(-0.04F, -0.2F, ((float)y - through->horizon) / through->focal);
    rgb tint = rgb_mix((rgb){255, 225, 195}, (rgb){190, 210, 255}, chance(bits, 3));
    float brightness = darkness * (0.1F + 0.6F * fourth_power(rank));
    return (star){x, y, size, pixel_from(rgb_times(tint, brightness))};
}
