#include "render/horizon/daylight.h"

static const float STOP_HEIGHTS[SKY_STOPS] = {0, 0.035F, 0.09F, 0.18F, 0.36F, 1.2F};

static const daylight DAYS[ALL_SKIES] =
    {
        [SKY_DUSK] =
            {
                .towards = {0xF0A878, 0xF8A468, 0xE88870, 0xA86488, 0x484888, 0x182050},
                .away = {0x9888B0, 0xC090A8, 0xB080A8, 0x6868A8, 0x344484, 0x182050},
                .sun = {0.4226F, 0.9063F},
                .sun_height = 0.075F,
                .sun_radius = 0.022F,
                .disc = 0xFFF4D0,
                .halo = 0x785820,
                .halo_radius = 0.2F,
                .sunlight = 0xF49C58,
                .skylight = 0x9C88A8,
                .light_height = 0.42F,
                .cloud_lit = 0xFFB888,
                .cloud_shaded = 0x6C5484,
                .cloud_cover = 0.45F,
                .stars = 0.25F,
                .lamps = 0.6F,
                .deep_sea = 0x0C2858,
                .shallows = 0x308898,
                .glint = 0xF0A050,
            },
        [SKY_DAY] =
            {
                .towards = {0xCCE2F0, 0xC4E0F4, 0xA4D0F4, 0x78B4F0, 0x488CE0, 0x2858B8},
                .away = {0xB4D4EC, 0xACD2F0, 0x88BEF0, 0x5CA0E8, 0x3878D4, 0x2858B8},
                .sun = {-0.8192F, 0.5736F},
                .sun_height = 0.42F,
                .sun_radius = 0.024F,
                .disc = 0xFFFFF8,
                .halo = 0x706848,
                .halo_radius = 0.24F,
                .sunlight = 0xB8AC90,
                .skylight = 0x8894A4,
                .light_height = 0.95F,
                .cloud_lit = 0xFFFFFF,
                .cloud_shaded = 0xA8BCD8,
                .cloud_cover = 0.45F,
                .deep_sea = 0x084890,
                .shallows = 0x40C8C8,
                .glint = 0xC0C0B0,
            },
        [SKY_DAWN] =
            {
                .towards = {0xE8C8B0, 0xF4C8A0, 0xE8B8B0, 0xA8A4CC, 0x7090CC, 0x3858A0},
                .away = {0xB8B8D4, 0xD4BCD0, 0xD0B4D0, 0x94A4D4, 0x5C80C0, 0x3858A0},
                .sun = {-0.5F, 0.866F},
                .sun_height = 0.1F,
                .sun_radius = 0.02F,
                .disc = 0xFFFFF0,
                .halo = 0x403414,
                .halo_radius = 0.2F,
                .sunlight = 0xD8B488,
                .skylight = 0x9CA4BC,
                .light_height = 0.45F,
                .cloud_lit = 0xFFE4D0,
                .cloud_shaded = 0xA898BC,
                .cloud_cover = 0.38F,
                .lamps = 0.3F,
                .deep_sea = 0x18487C,
                .shallows = 0x58B0B8,
                .glint = 0xC0A070,
            },
        [SKY_NIGHT] =
            {
                .towards = {0x2C4068, 0x284070, 0x1C305C, 0x122048, 0x0A1230, 0x040818},
                .away = {0x1C2C50, 0x1C2C54, 0x142248, 0x0C1838, 0x080E28, 0x040818},
                .sun = {-0.342F, 0.9397F},
                .sun_height = 0.17F,
                .sun_radius = 0.018F,
                .disc = 0xF0F4FF,
                .halo = 0x24304C,
                .halo_radius = 0.16F,
                .sunlight = 0x647CA8,
                .skylight = 0x384468,
                .light_height = 0.6F,
                .cloud_lit = 0x50648C,
                .cloud_shaded = 0x141E3C,
                .cloud_cover = 0.3F,
                .stars = 1,
                .lamps = 0.7F,
                .deep_sea = 0x040E28,
                .shallows = 0x144058,
                .glint = 0x7888A8,
            },
        [SKY_EVENING] =
            {
                .towards = {0xF8D8A0, 0xFFD088, 0xF0C8A0, 0x98B4C8, 0x4078C0, 0x183888},
                .away = {0xA8C0D8, 0xE0C8C0, 0xB8BCD8, 0x6C9CD8, 0x3468B8, 0x183888},
                .sun = {-0.9397F, 0.342F},
                .sun_height = 0.12F,
                .sun_radius = 0.022F,
                .disc = 0xFFF8E0,
                .halo = 0x604818,
                .halo_radius = 0.2F,
                .sunlight = 0xE8B868,
                .skylight = 0x8898B8,
                .light_height = 0.55F,
                .cloud_lit = 0xFFDCB0,
                .cloud_shaded = 0x9890B8,
                .cloud_cover = 0.36F,
                .lamps = 0.45F,
                .deep_sea = 0x084878,
                .shallows = 0x20A8B0,
                .glint = 0xF0B860,
            },
        [SKY_ASHEN] =
            {
                .towards = {0xE87838, 0xF88830, 0xD05030, 0x782830, 0x381C28, 0x181018},
                .away = {0xA05840, 0xB85838, 0x884038, 0x502830, 0x281820, 0x181018},
                .sun = {-0.5F, 0.866F},
                .sun_height = 0.14F,
                .sun_radius = 0.03F,
                .disc = 0xFFD890,
                .halo = 0x682808,
                .halo_radius = 0.22F,
                .sunlight = 0xF8B070,
                .skylight = 0xA8A4A8,
                .light_height = 0.5F,
                .cloud_lit = 0xD86838,
                .cloud_shaded = 0x281820,
                .cloud_cover = 0.62F,
                .lamps = 0.6F,
                .deep_sea = 0x1C3844,
                .shallows = 0x387068,
                .glint = 0xF07828,
            },
};

const daylight *daylight_of(sky_kind sky) {
    return &DAYS[sky % ALL_SKIES];
}

rgb daylight_gradient(const uint32_t stops[SKY_STOPS], float height) {
    int above = 1;
    while (above < SKY_STOPS - 1 && STOP_HEIGHTS[above] < height)
        above++;
    return rgb_mix(rgb_from(stops[above - 1]), rgb_from(stops[above]),
                   linearstep(STOP_HEIGHTS[above - 1], STOP_HEIGHTS[above], height));
}

lighting lighting_of(const daylight *day) {
    return (lighting){point_unit((point){day->sun.x, -day->light_height, day->sun.z}),
                      rgb_from(day->sunlight), rgb_from(day->skylight)};
}
