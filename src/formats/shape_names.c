#include "formats/shape_names.h"

#include <string.h>

// Without an enemy's prefix, a "bomber" is one that the player means to fly.
static const char NAMES[SHAPE_IDS][LONGEST_SHAPE_NAME + 1] = {
    "ship",
    "rock",
    "small_tree",
    "tall_tree",
    "fir",
    "gazebo",
    "house",
    "rocket",
    "stump_left",
    "stump_right",
    "gazebo_ruin",
    "house_ruin",
    "",
    "enemy_sower",
    "enemy_spire",
    "enemy_guard",
    "enemy_bomber",
    "enemy_swarm",
    "enemy_hunter",
    "enemy_leech",
    "enemy_carrier",
    "enemy_bomb",
    "enemy_pod",
    "enemy_snatcher",
    "enemy_strider",
    "enemy_serpent",
    "enemy_bastion",
    "enemy_sovereign",
    "enemy_coil",
};

const char *shape_name(lander_shape_id id) {
    return NAMES[id];
}

static bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

// `word` has no more than LONGEST_SHAPE_NAME bytes. Leaves its letters in lower case, and zeros
// after them.
static void copy_letters(slice word, char letters[LONGEST_SHAPE_NAME + 2]) {
    memset(letters, 0, LONGEST_SHAPE_NAME + 2);
    for (size_t i = 0; i < word.size; i++)
        if (is_letter(word.start[i]))
            *letters++ = (char)(word.start[i] | ('a' - 'A'));
}

static bool is_within_a_slip(slice word, const char *name) {
    char given[LONGEST_SHAPE_NAME + 2];
    char meant[LONGEST_SHAPE_NAME + 2];
    copy_letters(word, given);
    copy_letters(slice_of(name), meant);
    const char *a = given;
    const char *b = meant;
    for (; *a && *a == *b; a++)
        b++;
    bool is_swap = a[0] == b[1] && a[1] == b[0] && strcmp(a + 2, b + 2) == 0;
    return is_swap || strcmp(a + 1, b + 1) == 0 || strcmp(a + 1, b) == 0 || strcmp(a, b + 1) == 0;
}

static lander_shape_id longest_match(slice name, bool (*matches)(slice word, const char *name)) {
    for (size_t size = name.size < LONGEST_SHAPE_NAME ? name.size : LONGEST_SHAPE_NAME; size > 0;
         size--) {
        if (size < name.size && is_letter(name.start[size]))
            continue;
        for (lander_shape_id id = 0; id < (int)SHAPE_IDS; id++)
            if (NAMES[id][0] && matches((slice){name.start, size}, shape_name(id)))
                return id;
    }
    return LANDER_SHAPE_NONE;
}

// Maya puts a namespace and a colon before the name of what came from another scene.
static lander_shape_id match_in_namespace(slice name,
                                          bool (*matches)(slice word, const char *name)) {
    lander_shape_id id = LANDER_SHAPE_NONE;
    while (id == LANDER_SHAPE_NONE && name.size > 0)
        id = longest_match(slice_take(&name, ':'), matches);
    return id;
}

lander_shape_id shape_named(slice name) {
    return match_in_namespace(name, slice_match);
}

lander_shape_id shape_nearly_named(slice name) {
    return match_in_namespace(name, is_within_a_slip);
}
