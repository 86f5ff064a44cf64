#include "render/describe/invasion/legend.h"

// clang-format off
const enemy_look ENEMY_LOOKS[ENEMY_KINDS] = {
    [ENEMY_SOWER] =   {"Sower",   0xFF8811, {{3, -8}, {7, -5}, {10, 0}, {6, 2}, {8, 9}, {2, 3}, {2, 5}, {0, 7}}},
    [ENEMY_SPIRE] =   {"Spire",   0xFF55CC, {{0, -10}, {2, -3}, {7, -6}, {3, 1}, {2, 2}, {3, 6}, {5, 10}, {0, 10}}},
    [ENEMY_GUARD] =   {"Guard",   0xFFDD22, {{0, -4}, {3, -3}, {10, -9}, {10, -2}, {8, 3}, {5, 8}, {2, 4}, {0, 4}}},
    [ENEMY_BOMBER] =  {"Bomber",  0xAA77FF, {{0, -6}, {3, -4}, {10, 1}, {10, 4}, {6, 3}, {4, 5}, {2, 3}, {0, 6}}},
    [ENEMY_SWARM] =   {"Swarm",   0xCCFF22, {{0, -8}, {1, -5}, {2, -1}, {5, 2}, {7, 5}, {4, 4}, {2, 3}, {0, 2}}},
    [ENEMY_HUNTER] =  {"Hunter",  0xFF3333, {{0, -10}, {1, -5}, {2, -2}, {9, -5}, {7, 2}, {3, 5}, {3, 9}, {0, 7}}},
    [ENEMY_LEECH] =   {"Leech",   0x22EECC, {{0, -4}, {3, -10}, {6, -6}, {6, -2}, {4, 1}, {4, 4}, {2, 7}, {0, 10}}},
    [ENEMY_CARRIER] = {"Carrier", 0xDDDDEE, {{0, -9}, {2, -5}, {6, -4}, {10, -1}, {10, 1}, {6, 4}, {3, 4}, {0, 8}}},
    [ENEMY_BOMB] =    {"Bomb",    0xCC99FF, {{0, -7}, {2, -4}, {4, -2}, {7, 0}, {4, 2}, {3, 3}, {2, 4}, {0, 7}}},
    [ENEMY_POD] =     {"Pod",     0xFF7755, {{1, -7}, {3, -6}, {6, -3}, {7, -1}, {7, 1}, {6, 3}, {3, 6}, {1, 7}}},
    [ENEMY_SNATCHER] = {"Snatcher", 0x22EECC, {{2, -10}, {6, -7}, {7, -2}, {9, 4}, {6, 10}, {2, 4}, {1, 3}, {0, 3}}},
    [ENEMY_STRIDER] =  {"Strider",  0xFF9040, {{2, -9}, {6, -7}, {10, -5}, {10, 9}, {3, 3}, {2, 3}, {1, 4}, {0, 4}}},
    [ENEMY_SERPENT] =  {"Serpent",  0x50E070, {{1, -10}, {3, -5}, {10, -8}, {6, 0}, {3, 2}, {5, 5}, {2, 7}, {0, 10}}},
    [ENEMY_BASTION] =  {"Bastion",  0xB0D860, {{3, -9}, {3, -5}, {6, -5}, {6, 0}, {10, 0}, {10, 7}, {5, 7}, {0, 7}}},
    [ENEMY_SOVEREIGN] = {"Sovereign", 0xFFD040, {{0, -10}, {2, -4}, {5, -8}, {5, -3}, {10, -5}, {8, 3}, {5, 8}, {0, 8}}},
    [ENEMY_COIL] =     {"Coil",     0x50E070, {{2, -6}, {4, -4}, {9, -4}, {5, 0}, {9, 4}, {4, 4}, {2, 6}, {0, 6}}},
};

// For rules 1, and then for rules 2.
static const island_look ISLAND_LOOKS[2][CAMPAIGN_ISLANDS] = {{
    {"Greenholm",  {SKY_DAY, SKY_DAY, SKY_DAY},       {0xD8CC94, 0x58A040, 0x6CAC44, 0x90B850}, 0x309030, WORLD_COAST},
    {"The Shoals", {SKY_DAWN, SKY_DAWN, SKY_DAWN},    {0xF4E8CC, 0xF0D8A4, 0xD4CC94, 0x80C0A0}, 0x20A880, WORLD_COAST},
    {"Highback",   {SKY_NIGHT, SKY_NIGHT, SKY_NIGHT}, {0xA0A8B0, 0x80A8A8, 0xC0D4DC, 0xFFFFFF}, 0xC0F0FF, WORLD_PASS},
    {"Cinder",     {SKY_DUSK, SKY_DUSK, SKY_DUSK},    {0xD0C878, 0xA0A088, 0x8494AC, 0x74809C}, 0xF0B020, WORLD_VOLCANO},
}, {
    {"Greenholm",  {SKY_DAWN, SKY_DAY, SKY_DUSK},     {0x78B048, 0x58A840, 0x6CB444, 0x90C050}, 0x309030, WORLD_COAST},
    {"Redcleft",   {SKY_DUSK, SKY_DAWN, SKY_DAY},     {0xF0D8A0, 0xE8CC88, 0xE0BC74, 0xE8B468}, 0x70A040, WORLD_GORGE},
    {"Highback",   {SKY_DAWN, SKY_DAY, SKY_DUSK},     {0xB0D4E8, 0xCCE0F4, 0xE4F0FC, 0xFFFFFF}, 0x206858, WORLD_PASS},
    {"Cinder",     {SKY_ASHEN, SKY_DUSK, SKY_NIGHT}, {0x949CB4, 0x8C94AC, 0x8488A4, 0xA0A8BC}, 0xF0B020, WORLD_VOLCANO},
}};
// clang-format on

const uint32_t DROP_COLOURS[DROP_KINDS] = {
    [DROP_FUEL] = 0x55EE77,
    [DROP_SHIELD] = 0x55BBFF,
    [DROP_MISSILE] = 0xFFFFFF,
    [DROP_BLAST] = 0xFFEE99,
};

uint32_t gain_colour(gain_kind gain) {
    static const uint32_t OWN[FIRST_FAMILY_GAIN] = {
        [GAIN_GUN] = 0xFF7766,   [GAIN_SHIELD] = 0x55BBFF, [GAIN_RACK] = 0xFFFFFF,
        [GAIN_TORCH] = 0xFFAA33, [GAIN_SIGHT] = 0xCC99FF,  [GAIN_SALVAGE] = 0x55EE77,
        [GAIN_BLAST] = 0xFFEE99, [GAIN_SHIP] = 0x66FFEE,
    };
    static const uint32_t OF_FAMILY[FAMILIES] = {0xFF7766, 0xFFC033, 0x55BBFF};
    return (int)gain < FIRST_FAMILY_GAIN ? OWN[gain] : OF_FAMILY[family_of(gain)];
}

const char *gain_icon(gain_kind gain) {
    static const char *const ICONS[GAINS] = {
        [GAIN_ARC] = "50154538734350",
        [GAIN_FAN] = "4840 0338 8358",
        [GAIN_TAIL] = "1440744314 4548 264866",
        [GAIN_WINGMAN] = "0833683708 4360836243",
        [GAIN_SALVO] = "4052557626353240 4748",
        [GAIN_CLEANSE] = "405384554835043340",
        [GAIN_WAKE] = "40637567482715233440",
        [GAIN_HORN] = "100224648270 2437485764",
        [GAIN_CLAP] = "4444o2o4",
        [GAIN_MIRROR] = "8088 006408 150838",
        [GAIN_HARVEST] = "01408175481501 4345 3454",
        [GAIN_DYNAMO] = "144174 184578",
        [GAIN_BALL] = "0033 55o3",
        [GAIN_LINE] = "0080 2025 6065 0535380805 5585885855",
        [GAIN_GRAPNEL] = "41o1 4248 040628688684",
        [GAIN_SHRAPNEL] = "4042 4648 0424 6484 1122 6677 1726 7162 4444",
        [GAIN_CREW] = "41o1 4246 124472 284668",
        [GAIN_LODESTONE] = "000517487785806065462520 0020 0222 6282",
    };
    return ICONS[gain] ? ICONS[gain] : "";
}

const island_look *island_look_of(int32_t rules, int32_t island) {
    return &ISLAND_LOOKS[rules > 1][island % CAMPAIGN_ISLANDS];
}

flat enemy_outline(enemy_kind kind, int corner) {
    bool is_left = corner >= HALF_OUTLINE;
    const int8_t *tenths =
        ENEMY_LOOKS[kind].half_outline[is_left ? OUTLINE_POINTS - 1 - corner : corner];
    return (flat){(float)(is_left ? -tenths[0] : tenths[0]) / 10, (float)tenths[1] / 10};
}
