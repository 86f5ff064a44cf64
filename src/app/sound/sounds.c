#include "app/sound/sounds.h"

// The notes, in hertz. Everything tuneful is in C, so sounds that overlap agree.
#define C4 261.63F
#define E_FLAT4 311.13F
#define G3 196.00F
#define G4 392.00F
#define C5 523.25F
#define E5 659.26F
#define G5 783.99F
#define C6 1046.50F

// clang-format off
const sound_recipe SOUNDS[SOUND_COUNT] = {
    //                     rest   wave     delay swell length   from  to       level
    [SOUND_SHOT] =        {  55, {{WAVE_TONE,    0,  3,  110,    980, 260,     0.15F},
                                  {WAVE_NOISE,   0,  2,   50,   2400, 900,     0.09F}}},
    [SOUND_BURST] =       {  90, {{WAVE_NOISE,   0,  4,  240,   1300, 250,     0.34F},
                                  {WAVE_TONE,    0,  4,  130,    170, 70,      0.16F}}},
    [SOUND_DESTRUCTION] = { 180, {{WAVE_NOISE,   0,  4,  850,   1900, 140,     0.70F},
                                  {WAVE_TONE,    0,  5,  480,    150, 42,      0.42F},
                                  {WAVE_TONE,   60,  5,  280,     G5, G5,      0.10F}}},
    [SOUND_SPLASH] =      { 160, {{WAVE_NOISE,   0, 35,  480,   4200, 1800,    0.20F},
                                  {WAVE_TONE,    0,  6,  120,    240, 760,     0.17F}}},
    [SOUND_TOUCHDOWN] =   { 400, {{WAVE_TONE,    0,  5,  240,    230, 90,      0.40F},
                                  {WAVE_NOISE,  30, 40,  380,   2600, 1100,    0.10F}}},
    [SOUND_REFUEL] =      { 110, {{WAVE_TONE,    0, 10,  130,    280, 330,     0.11F}}},
    [SOUND_CRASH] =       {1000, {{WAVE_NOISE,   0,  5, 2000,   1100, 70,      0.90F},
                                  {WAVE_NOISE,   0,  3,  600,   3200, 700,     0.35F},
                                  {WAVE_TONE,    0,  6, 1200,    120, 30,      0.50F}}},
    [SOUND_GAME_OVER] =   {2000, {{WAVE_TONE,    0, 12,  700,     G4, G4,      0.24F},
                                  {WAVE_TONE,  280, 12,  700, E_FLAT4, E_FLAT4, 0.24F},
                                  {WAVE_TONE,  560, 12, 1400,     C4, C4,      0.24F},
                                  {WAVE_TONE,  560, 12, 1400,     G3, G3,      0.16F}}},
    [SOUND_LOW_FUEL] =    {2000, {{WAVE_TONE,    0, 10,  280,     E5, E5,      0.22F},
                                  {WAVE_TONE,  190, 10,  420,     C5, C5,      0.22F}}},
    [SOUND_ROCK] =        { 380, {{WAVE_TONE,    0, 20,  360,   1500, 950,     0.20F}}},
    [SOUND_MOVE] =        {  40, {{WAVE_TONE,    0,  4,   70,     G5, G5,      0.13F}}},
    [SOUND_CHOOSE] =      { 100, {{WAVE_TONE,    0,  4,  130,     G5, G5,      0.16F},
                                  {WAVE_TONE,   60,  4,  200,     C6, C6,      0.16F}}},
    [SOUND_SUCCESS] =     { 800, {{WAVE_TONE,    0,  6,  350,     C5, C5,      0.19F},
                                  {WAVE_TONE,  100,  6,  350,     E5, E5,      0.19F},
                                  {WAVE_TONE,  200,  6,  450,     G5, G5,      0.19F},
                                  {WAVE_TONE,  300,  6,  800,     C6, C6,      0.19F}}},
};
// clang-format on
