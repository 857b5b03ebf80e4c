#include "rowhopper/audio/sound_cues.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/direction.h"
#include "rowhopper/sim/tick.h"

#include <stdlib.h>

// In tiles: half the picture, how far a sound carries past its edge, and what is within reach.
static const Vec HALF_PICTURE = {20, 11.25};
static const double CARRIES = 8, CLOSE = 2.5;
static const double WIDEST_PAN = 0.8, ROW_GAIN = 0.6;
static const double HARD_LANDING = 25; // tiles a second
static const double RAIL_LENGTH = 48;  // tiles

// A streak climbs the pentatonic scale, then goes round its last notes.
static const int STREAK_NOTES[] = {-5, -3, 0, 2, 4, 7, 9, 12};
enum { STREAK_ROUND = 3, STREAK_TICKS = TICKS_PER_SECOND * 3 / 4 };

typedef struct {
    const char *sound; // NULL for a state with no steps
    double stride;     // tiles
    double semitones;
} Gait;

static const Gait GAITS[STATE_COUNT] = {
    [STATE_RUN] = {"step", 2.67, 0},
    [STATE_WALL_RUN] = {"step", 2.2, 4},
    [STATE_CLIMB] = {"climb", 1.5, 0},
};
static const double FULL_PACE = 10, OFF_FOOT_SEMITONES = -1.5;

typedef struct {
    const Hero *hero;
    Vec centre; // in the coordinates of the hero's stage
} Listener;

// What the hero touches is heard in full, even if the camera has yet to reach him.
static Sound sound_at(const Listener *listener, const char *name, Vec at, Row row) {
    Vec offset = vec_sub(at, listener->centre);
    double outside = greater(fabs(offset.x) - HALF_PICTURE.x, fabs(offset.y) - HALF_PICTURE.y);
    bool is_close = vec_length(vec_sub(at, listener->hero->at)) < CLOSE;
    double nearness = is_close ? 1 : clamp(1 - outside / CARRIES, 0, 1);
    int rows_away = abs((int)row - (int)listener->hero->row);
    return (Sound){
        .name = name,
        .gain = nearness * nearness * pow(ROW_GAIN, rows_away),
        .pan = WIDEST_PAN * clamp(offset.x / HALF_PICTURE.x, -1, 1),
    };
}

static int next_coin_note(SoundCues *cues) {
    if (cues->streak == COUNT_OF(STREAK_NOTES)) {
        cues->streak -= STREAK_ROUND;
    }
    cues->streak_ticks = STREAK_TICKS;
    return STREAK_NOTES[cues->streak++];
}

static Sound event_sound(SoundCues *cues, const Listener *listener, const Event *event) {
    const char *name = event->sound ? event->sound : EVENT_NAMES[event->kind];
    Sound sound = sound_at(listener, name, event->at, event->row);
    if (event->kind == EVENT_COIN) {
        sound.semitones = next_coin_note(cues);
    } else if (event->kind == EVENT_LAND) {
        double force = clamp(event->strength / HARD_LANDING, 0, 1);
        sound.gain *= lerp(0.25, 1, force * force);
        sound.semitones = lerp(3, -1, force);
    } else if (event->kind == EVENT_HOP) { // each row has its note, the back one highest
        sound.semitones = 2 * (ROW_FRONT - (int)listener->hero->hop_to);
    } else if (event->kind == EVENT_WARN) { // a tell has its row's note too
        sound.semitones = 2 * (ROW_FRONT - (int)event->row);
    } else if (event->kind == EVENT_RIPPLE) { // a fourth higher on reaching Tomorrow
        sound.semitones = event->row == ROW_FRONT ? 5 : 0;
    } else if (event->kind == EVENT_DIE) {
        cues->streak_ticks = 0;
    }
    return sound;
}

// The result is silent, unless a foot comes down in this tick.
static Sound footstep(SoundCues *cues, const Listener *listener) {
    const Hero *hero = listener->hero;
    const Gait *gait = &GAITS[hero->state];
    if (!gait->sound) {
        cues->stride = 0.5;
        return (Sound){0};
    }
    double speed = fabs(hero->state == STATE_CLIMB ? hero->velocity.y : hero->velocity.x);
    cues->stride += speed / TICKS_PER_SECOND / gait->stride;
    if (cues->stride < 1) {
        return (Sound){0};
    }
    cues->stride -= 1;
    cues->off_foot = !cues->off_foot;
    Sound sound = sound_at(listener, gait->sound, hero->at, hero->row);
    sound.gain *= clamp(speed / FULL_PACE, 0.4, 1);
    sound.semitones = gait->semitones + (cues->off_foot ? OFF_FOOT_SEMITONES : 0);
    return sound;
}

// The result is silent, unless a joint between two rails goes by in this tick.
static Sound wheels(SoundCues *cues, const PlacedStage *live) {
    cues->rail += world_country(live->stage, live->world).speed * TICK_SECONDS / RAIL_LENGTH;
    if (cues->rail < 1) {
        return (Sound){0};
    }
    cues->rail -= 1;
    return (Sound){.name = "clatter", .gain = 1};
}

static void add_if_audible(Sounds *sounds, Sound sound) {
    if (sound.gain > 0) {
        sounds->items[sounds->count++] = sound;
    }
}

Sounds sound_cues_tick(SoundCues *cues, const Scene *scene, const Events *events, Vec centre) {
    const PlacedStage *live = &scene->stages[scene->live];
    Listener listener = {&live->world->heroes[0], vec_sub(centre, live->origin)};
    if (cues->streak_ticks > 0) {
        cues->streak_ticks--;
    } else {
        cues->streak = 0;
    }
    Sounds sounds = {0};
    for (int i = 0; i < events->count; i++) {
        add_if_audible(&sounds, event_sound(cues, &listener, &events->items[i]));
    }
    if (!live->world->finished) { // he is frozen in mid-stride
        add_if_audible(&sounds, footstep(cues, &listener));
    }
    add_if_audible(&sounds, wheels(cues, live));
    return sounds;
}
