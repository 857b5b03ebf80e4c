// The picture of what the Clock fights with. Each piece is as old as the row that it is in.
#include "clock.h"

#include "sim/things/common/easing.h"

// These are the frames of its art.
enum { WHEELS_FRAMES = 4, RING_FRAMES = 12 };

enum { TONGS = 12, DART_TICKS = 10, POP_TICKS = 24, DUST_TICKS = 60, PULSE_TICKS = 8 };
static const double HAULED_UP = 24, WHEELS_WIDTH = 8, WHEELS_SUNK = 2.5;
static const Vec CUCKOO_DOOR = {0, 6.3};

// From 0 to 1, as what the new round needs comes into place.
static double readiness(const Actor *actor) {
    return clock_is_resting(actor) ? eased(actor->pose_ticks, SETTLE_TICKS) : actor->pose != ASLEEP;
}

static int phase_of(int round) {
    return round / ROUNDS_EACH;
}

// The round that it is reeling from, or -1.
static int last_round(const Actor *actor) {
    return actor->pose == REELING ? actor->damage - 1 : -1;
}

// ---- The pendulum ----

// Between rounds it is drawn aside for the next.
static bool find_bob(const ClockPicture *picture, Row row, Vec *bob) {
    const Actor *actor = picture->actor;
    int beat = clockwork_of(actor).beat, last = last_round(actor);
    bool was_out = last >= 0 && phase_of(last) == WITH_PENDULUMS;
    if (phase_of(actor->damage) != WITH_PENDULUMS) {
        return false;
    }
    Vec from = was_out ? clock_bob(last, beat, row) : vec(0, BOB_RADIUS);
    Vec to = clock_bob(actor->damage, actor->pose == GOING ? beat : 0, row);
    *bob = vec_lerp(from, to, readiness(actor));
    return true;
}

static void add_rod(const ClockPicture *picture, Row row) {
    Vec bob;
    if (find_bob(picture, row, &bob)) {
        clock_put(picture, (BossPart){"clock.rod", bob, row, row, PART_BEHIND | PART_REARMOST,
                                      .turn = vec_sub(vec(0, HUB_HEIGHT + 1 + row), bob)});
    }
}

static void add_bob(const ClockPicture *picture, Row row) {
    const Actor *actor = picture->actor;
    int last = last_round(actor);
    Vec bob;
    if (find_bob(picture, row, &bob)) {
        clock_put(picture, (BossPart){"clock.bob", bob, row, row});
    } else if (last >= 0 && phase_of(last) == WITH_PENDULUMS) {
        // Its rod has snapped, so it rolls away.
        bob = clock_bob(last, clockwork_of(actor).beat, row);
        double gone = readiness(actor);
        Vec at = vec(bob.x * (1 + gone), lerp(bob.y, BOB_RADIUS, gone));
        clock_put(picture, (BossPart){"clock.bob", at, row, row, .fade = gone});
    }
}

// ---- The hands ----

static void put_hands(const ClockPicture *picture, Row row, Vec way, double fade) {
    for (int end = -1; end <= 1 && fade < 1; end += 2) {
        clock_put(picture, (BossPart){"clock.hand", vec(0, HUB_HEIGHT), row, row, PART_BEHIND, fade,
                                      vec_scale(way, end)});
    }
    clock_put(picture, (BossPart){"clock.nose", vec(0, HUB_HEIGHT), row, row, PART_BEHIND, fade});
}

// Until they can be stood on, they are faint.
static void add_hands(const ClockPicture *picture, Row row) {
    const double faint = 0.55;
    const Actor *actor = picture->actor;
    int beat = clockwork_of(actor).beat, last = last_round(actor);
    if (last >= 0 && phase_of(last) == WITH_HANDS) {
        put_hands(picture, row, clock_hand(last, beat, row), readiness(actor));
    }
    if (phase_of(actor->damage) == WITH_HANDS) {
        bool goes = actor->pose == GOING;
        put_hands(picture, row, clock_hand(actor->damage, goes ? beat : 0, row),
                  goes ? 0 : lerp(1, faint, readiness(actor)));
    }
}

// ---- The cuckoo ----

// It rears over its mark during the tell, and darts down at the end of it.
static void add_cuckoo(const ClockPicture *picture) {
    const double rears_to = 5.5;
    Cuckoo cuckoo = clock_cuckoo(picture->thing, picture->actor);
    int home_at = TELL_TICKS + PECK_TICKS + POP_TICKS;
    if (!cuckoo.is_out || cuckoo.age >= home_at) {
        return;
    }
    double out = lesser(eased(cuckoo.age, POP_TICKS), eased(home_at - cuckoo.age, POP_TICKS));
    Vec door = vec_add(clock_hub(picture->thing, picture->actor), CUCKOO_DOOR);
    Vec aim = vec_add(cuckoo.at, vec(0, rears_to * eased(TELL_TICKS - cuckoo.age, DART_TICKS)));
    Vec beak = vec_lerp(vec_sub(door, vec(0, BOB_RADIUS)), aim, out);
    Vec back = vec_add(beak, vec(0, 2.6));
    double depth = out * cuckoo.row;
    for (int i = 0; i < TONGS; i++) {
        double along = (i + 0.5) / TONGS;
        int stretch = (int)clamp(vec_length(vec_sub(back, door)) / 3, 0, 7);
        clock_put(picture, (BossPart){"clock.tongs", vec_lerp(door, back, along), depth * along,
                                      stretch, PART_REARMOST, .turn = vec_sub(back, door)});
    }
    clock_put(picture,
              (BossPart){"clock.cuckoo", beak, depth, cuckoo.age >= TELL_TICKS - DART_TICKS,
                         aim.x < 0 ? PART_FLIPPED : 0});
}

// ---- The weights ----

static void put_weight(const ClockPicture *picture, Row row, Vec at, bool is_cracked) {
    clock_put(picture, (BossPart){"clock.weight", at, row, 2 * row + is_cracked, PART_BEHIND});
}

static void put_chain(const ClockPicture *picture, Row row, Vec at, bool is_cracked) {
    (void)is_cracked;
    clock_put(picture, (BossPart){"clock.chain", at, row, row, PART_BEHIND | PART_REARMOST});
}

// The last round's is hauled away as the next is let down.
static void add_weight(const ClockPicture *picture, Row row,
                       void (*put)(const ClockPicture *, Row, Vec, bool)) {
    const Actor *actor = picture->actor;
    double ready = readiness(actor);
    if (last_round(actor) >= 0 && ready < 1) {
        Vec at = clock_weight(last_round(actor), row);
        put(picture, row, vec(at.x, at.y + HAULED_UP * ready), true);
    }
    if (ready > 0 && (actor->damage < LAST_ROUND || row == ROW_BACK)) {
        Vec at = clock_weight(actor->damage, row);
        put(picture, row, vec(at.x, at.y + HAULED_UP * (1 - ready)), clock_is_cracked(actor, row));
    }
}

// A ring marks what he must hit next. Round the spring, it runs out as the gap is mended.
static void add_target(const ClockPicture *picture) {
    const Actor *actor = picture->actor;
    int age = clockwork_of(actor).crack_age, gap = clock_gap_ticks(actor->damage);
    int pulse = picture->world->tick / PULSE_TICKS;
    if (age == 0 && actor->pose == GOING) {
        Vec at = clock_target(picture->thing, actor, ROW_BACK);
        clock_put(picture, (BossPart){"clock.aim", at, ROW_BACK, pulse, PART_BEHIND});
    } else if (clock_is_cracked(actor, ROW_FRONT)) {
        Vec at = clock_target(picture->thing, actor, ROW_FRONT);
        if (actor->damage == LAST_ROUND) {
            clock_put(picture, (BossPart){"clock.breach", at, ROW_FRONT, 0, PART_REARMOST});
        }
        int spent = gap > 0 ? RING_FRAMES * (age - GAP_OPENS) / gap : 0;
        unsigned flags = actor->damage == LAST_ROUND ? PART_REARMOST : PART_BEHIND;
        clock_put(picture, (BossPart){"clock.spring", at, ROW_FRONT, pulse, flags});
        clock_put(picture, (BossPart){"clock.ring", at, ROW_FRONT, spent, flags});
    }
}

// ---- The hours ----

static void put_numeral(const ClockPicture *picture, int hour, Vec offset, double fade) {
    if (hour >= 1 && hour <= TWELVE && fade < 1) {
        Numeral numeral = clock_numeral(hour);
        clock_put(picture, (BossPart){"clock.numeral", vec_add(numeral.at, offset), numeral.row,
                                      (int)numeral.row * TWELVE + hour - 1, PART_BEHIND, fade});
    }
}

static void put_falling_numeral(const ClockPicture *picture, int hour, int ticks) {
    double gone = lesser(1.0 * ticks / DUST_TICKS, 1);
    put_numeral(picture, hour, vec(0, -6 * gone * gone), gone);
}

// Those that are still to come show faintly, so that he can plan two leaps ahead.
static void add_numerals(const ClockPicture *picture) {
    const double faint = 0.68;
    const Actor *actor = picture->actor;
    Clockwork own = clockwork_of(actor);
    if (clock_numeral_stands(actor, own.hour)) {
        double shake = own.beat > NUMERAL_TICKS / 2 ? 0.08 * wave(own.beat, 10) : 0;
        put_numeral(picture, own.hour, vec(shake, 0), 0);
    } else {
        put_falling_numeral(picture, own.hour,
                            clock_is_at_bay(actor) ? own.crack_age : own.beat - NUMERAL_TICKS);
    }
    for (int hour = own.hour + 1; hour <= own.hour + 2 && actor->pose != ASLEEP; hour++) {
        put_numeral(picture, hour, vec(0, 0), clock_numeral_stands(actor, hour) ? 0 : faint);
    }
}

// They come up at the end of their tell, and drop away once it is beaten.
static void add_wheels(const ClockPicture *picture, Row row) {
    const Actor *actor = picture->actor;
    double risen = eased(clock_wheels_age(actor, row) - TELL_TICKS + POP_TICKS, POP_TICKS);
    double gone = actor->pose == BEATEN ? eased(actor->pose_ticks, PEACE_TICKS / 2.0) : 0;
    double y = clock_wheels_level(picture->thing, actor) + WHEELS_HEIGHT -
               WHEELS_SUNK * (1 - risen) - HAULED_UP * gone;
    int frame = (int)row * WHEELS_FRAMES + picture->world->tick / 5 % WHEELS_FRAMES;
    for (int i = -2; i <= 2 && risen > 0 && gone < 1; i++) {
        Vec at = vec(i * WHEELS_WIDTH, y);
        clock_put(picture, (BossPart){"clock.wheels", at, row, frame, PART_BEHIND});
        if (row == ROW_FRONT) {
            clock_put(picture, (BossPart){"clock.depths", at, row, 0, PART_BEHIND});
        }
    }
}

void clock_draw_hangings(const ClockPicture *picture) {
    for (Row row = ROW_BACK; row <= ROW_FRONT && picture->actor->pose != BEATEN; row++) {
        add_weight(picture, row, put_chain);
        add_rod(picture, row);
    }
}

void clock_draw_works(const ClockPicture *picture) {
    bool is_beaten = picture->actor->pose == BEATEN;
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        if (!is_beaten) {
            add_weight(picture, row, put_weight);
            add_hands(picture, row);
            add_bob(picture, row);
        }
        add_wheels(picture, row);
    }
    if (boss_phase(picture->thing, picture->actor) == WITH_HOURS) {
        add_numerals(picture);
    }
    if (!is_beaten) {
        add_target(picture);
        add_cuckoo(picture);
    }
}
