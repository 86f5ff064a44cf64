#include "pilot/dossiers.h"

// clang-format off
const enemy_dossier ENEMY_DOSSIERS[ENEMY_KINDS] = {
    [ENEMY_NONE] = {.blow = "You flew into the scenery"},
    [ENEMY_SOWER] = {
        .advice = "Lands, pumps out blight, and hops on. Meet it early.",
        .habits = "It hurries in over the sea, settles, and pumps spores. Then it hops to clean "
                  "ground. It never shoots.",
        .answer = "Catch it before it lands, or while it sits still. Then fly low over its patch "
                  "to burn it off.",
        .blow = "You rammed a sower", .harm = 14, .lowest = 2.4F, .is_pressing = true},
    [ENEMY_SPIRE] = {
        .advice = "A blighted tree that sheds spores. Shoot it, or burn its foot.",
        .habits = "Ripe blight twists a tree into one. It sheds spores, and after the first "
                  "island it shoots too.",
        .answer = "It lives on the blight at its foot. Burn that off, and it withers without a "
                  "shot.",
        .blow = "A spire got you", .harm = 0, .lowest = 2},
    [ENEMY_GUARD] = {
        .advice = "Flies as you do, and shoots. Keep moving, or lure it into a hill.",
        .habits = "It escorts a raider until you come near. Then it circles you at your height, "
                  "and fires in pairs.",
        .answer = "Climb or drop as its red ring closes. In a chase it hardly looks ahead, so fly"
                  " low among hills.",
        .blow = "A guard got you", .harm = 6, .lowest = -2.5F},
    [ENEMY_BOMBER] = {
        .advice = "Bombs villages from high up. Climb to it, or shoot its bombs.",
        .habits = "It flies high and straight over a village, lays a line of slow bombs, and "
                  "turns for another.",
        .answer = "The gun cannot point steeply up, so climb, or send a missile. One bullet "
                  "bursts a bomb.",
        .blow = "You rammed a bomber", .harm = 14, .lowest = -3, .is_pressing = true},
    [ENEMY_SWARM] = {
        .advice = "Wheels round you, and rams. Keep firing as you drift, or blast it.",
        .habits = "The flock wheels round you, and a few at a time peel off to ram. Each dies as "
                  "it strikes.",
        .answer = "Change height as one dives. Fire as you drift, or let them gather and use "
                  "a blast.",
        .blow = "The swarm rammed you", .harm = 2, .lowest = -2.5F},
    [ENEMY_HUNTER] = {
        .advice = "Keeps its distance, and dodges the gun. Use a missile.",
        .habits = "It circles far out, and aims where you will be. Under your gun it doubles "
                  "back, again and again.",
        .answer = "It does not dodge a missile. With none left, keep changing height, and close "
                  "in behind a hill.",
        .blow = "A hunter got you", .harm = 10, .lowest = -2.5F, .is_hardy = true},
    [ENEMY_LEECH] = {
        .advice = "Drains your fuel from behind. Outrun it, or put a hill between.",
        .habits = "It creeps round behind you. Its beam drags you, drains your fuel and mends its"
                  " own hull.",
        .answer = "A hill or distance breaks the beam. It is slow while it feeds, so turn on it. "
                  "It always drops fuel.",
        .blow = "You rammed a leech", .harm = 12, .lowest = -2.5F, .is_hardy = true},
    [ENEMY_CARRIER] = {
        .advice = "The mother ship. Shoot off its pods, and then its core.",
        .habits = "It circles the pad, sows blight and launches raiders. Each pod that it loses "
                  "raises its shield for a moment.",
        .answer = "Shoot off the pods, and save missiles while the violet cage is up. Then hit "
                  "the core: all the rest fall with it.",
        .blow = "The carrier got you", .harm = 16, .lowest = -4.3F, .is_hardy = true},
    [ENEMY_BOMB] = {
        .blow = "A bomb hit you", .harm = -12, .lowest = -2.5F},
    [ENEMY_POD] = {
        .blow = "The carrier got you", .harm = 6, .lowest = -4.3F, .is_hardy = true},
};
// clang-format on
