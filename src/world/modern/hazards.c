#include "world/modern/hazards.h"

static int32_t in_ticks(int32_t thousandths) {
    return thousandths * TICKS_A_SECOND / THOUSAND;
}

hazard_beat beat_of(const feature *source, int32_t ticks) {
    enum { AGES = 60 * TICKS_A_SECOND };
    int32_t period = in_ticks(source->numbers[HAZARD_PERIOD]);
    if (period == 0)
        return (hazard_beat){AGES, AGES, AGES};
    int32_t since =
        (ticks % period + period - in_ticks(source->numbers[HAZARD_START]) % period) % period;
    return (hazard_beat){since, period - since, period * ACTIVE_FIFTHS / 5 - since};
}

bool vent_covers(const feature *vent, vec3 place, fixed margin) {
    vec3 middle = {hazard_length(vent, HAZARD_X), 0, hazard_length(vent, HAZARD_Z)};
    return vent->kind == FEATURE_VENT &&
           level_size(vec_sub(place, middle)) < hazard_length(vent, HAZARD_SIZE) + margin;
}

static bool jet_reaches(const feature *vent, vec3 place, fixed margin) {
    return vent_covers(vent, place, margin) &&
           place.y > MODERN_SEA - hazard_length(vent, HAZARD_TOP);
}

bool is_in_jet(const place_layout *layout, int32_t ticks, vec3 place, fixed margin) {
    for (const feature *each = layout->features; each < layout->features + layout->feature_count;
         each++)
        if (jet_reaches(each, place, margin) && beat_of(each, ticks).left > 0)
            return true;
    return false;
}

bool is_over_vent(const place_layout *layout, vec3 place) {
    for (int32_t i = 0; i < layout->feature_count; i++)
        if (vent_covers(&layout->features[i], place, 0))
            return true;
    return false;
}

bool is_over_fire(const place_layout *layout, vec3 place) {
    return vents_burn(layout) && is_over_vent(layout, place);
}

bool may_burn(const place_layout *layout, vec3 place, fixed margin) {
    for (int32_t i = 0; i < layout->feature_count && vents_burn(layout); i++)
        if (jet_reaches(&layout->features[i], place, margin))
            return true;
    return false;
}

bool is_in_lava(const place_layout *layout, const relief *land, vec3 place) {
    return vents_burn(layout) && place.y >= relief_altitude(land, place.x, place.z) - LAVA_REACH &&
           is_over_fire(layout, place);
}

solid_block wind_region(const feature *wind) {
    return block_of(hazard_length(wind, HAZARD_X), hazard_length(wind, HAZARD_Z),
                    hazard_length(wind, WIND_WIDTH), hazard_length(wind, WIND_LENGTH), 0,
                    hazard_length(wind, WIND_TOP), feature_bearing(wind));
}

vec3 wind_at(const place_layout *layout, vec3 place) {
    for (int32_t i = layout->feature_count; i-- > 0;) {
        const feature *wind = &layout->features[i];
        if (wind->kind != FEATURE_WIND)
            continue;
        solid_block region = wind_region(wind);
        if (block_holds(&region, place, (body_size){0, 0}))
            return vec_portion(region.ahead, hazard_length(wind, WIND_SPEED) / TICKS_A_SECOND);
    }
    return (vec3){0, 0, 0};
}

solid_block block_at(const solid_block *solid, const place_layout *layout, int32_t ticks) {
    solid_block moved = *solid;
    if (solid->shutter == 0)
        return moved;
    const feature *shutter = &layout->features[solid->shutter - 1];
    hazard_beat beat = beat_of(shutter, ticks);
    int32_t lowered = clamp32(min32(beat.until, -beat.left), 0, SHUTTER_TICKS);
    fixed top = hazard_length(shutter, HAZARD_TOP);
    moved.half.y = (top - (top - SHUTTER_SILL) / SHUTTER_TICKS * lowered) / 2;
    moved.middle.y = MODERN_SEA - moved.half.y;
    return moved;
}
