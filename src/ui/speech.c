#include "ui/speech.h"

#include <ctype.h>
#include <string.h>

#include "base/crc.h"
#include "base/utf8.h"

static void drop_if_taken(speech *voice) {
    if (voice->is_taken)
        voice->news[0] = '\0';
    voice->is_taken = false;
}

void speech_begin_picture(speech *voice) {
    voice->before = voice->now;
    voice->now.count = 0;
    drop_if_taken(voice);
}

static bool set_holds(const phrase_set *set, uint32_t hash) {
    for (int i = 0; i < set->count; i++)
        if (set->hashes[i] == hash)
            return true;
    return false;
}

static void add_phrase(speech *voice, const char *text, bool heeds_figures) {
    if (!voice || !text[0] || voice->now.count == MOST_PHRASES)
        return;
    uint32_t hash = 0;
    for (const char *letter = text; *letter; letter++)
        if (heeds_figures || !isdigit((unsigned char)*letter))
            hash = crc32_add(hash, letter, 1);
    if (set_holds(&voice->now, hash))
        return;
    voice->now.hashes[voice->now.count++] = hash;
    size_t length = strlen(voice->news);
    if (!set_holds(&voice->before, hash))
        utf8_print(voice->news + length, sizeof voice->news - length, "%s\n", text);
}

void speech_add(speech *voice, const char *text) {
    add_phrase(voice, text, true);
}

void speech_add_running(speech *voice, const char *text) {
    add_phrase(voice, text, false);
}

const char *speech_take(speech *voice) {
    drop_if_taken(voice);
    voice->is_taken = true;
    return voice->news;
}
