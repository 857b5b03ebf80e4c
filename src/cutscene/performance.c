#include "rowhopper/cutscene/performance.h"

#include "rowhopper/base/translate.h"
#include "rowhopper/sim/tick.h"

#include <string.h>

static const double FADE_SECONDS = 0.3, EMOTE_SECONDS = 1.2, LEAST_MOVE_SECONDS = 0.3;
static const double LETTERS_A_SECOND = 70, READ_A_SECOND = 20, GLANCE_SECONDS = 0.4;
static const double HOP_LENGTH = 1.2, HOP_HEIGHT = 0.4, FLIGHT_HEIGHT = 2.5,
                    CARRYING_HEIGHT = 0.5; // tiles
static const double SPEEDS[] = {
    [BEAT_WALK] = 5, [BEAT_HOP] = 4, [BEAT_JUMP] = 6, [BEAT_FLY] = 11, [BEAT_CAMERA] = 8};
static const char IDLE[] = "idle";

double speech_share(const char *words, double seconds) {
    return lesser(seconds * LETTERS_A_SECOND / greater((double)strlen(words), 1), 1);
}

static void set_pose(Figure *figure, const char *pose) {
    figure->pose = pose;
    figure->pose_age = 0;
}

Performance performance_of(const Cutscene *cutscene) {
    Figure waiting = {.spot = {cutscene->opens.at, cutscene->opens.row},
                      .facing = 1,
                      .carrier = NO_FIGURE,
                      .pose = IDLE};
    Performance show = {cutscene, .camera = waiting, .closeness = 1, .was_close = 1};
    for (int i = 0; i < MAX_FIGURES; i++) {
        show.figures[i] = waiting;
    }
    show.figures[FOX_FIGURE].is_shown = true;
    return show;
}

// ---- Moving ----

static double eased(double share) {
    return share * share * (3 - 2 * share);
}

static double move_share(const FigureMove *move) {
    return move->age < move->seconds ? move->age / move->seconds : 1;
}

static double move_length(const FigureMove *move) {
    return vec_length(vec_sub(move->to.at, move->from.at)) +
           fabs(move->to.depth - move->from.depth);
}

static FigureSpot spot_along(const FigureMove *move) {
    double share = move_share(move), along = share, up = share, lift = 0;
    if (move->gait == BEAT_HOP || move->gait == BEAT_JUMP) {
        double hops = move->gait == BEAT_HOP ? greater(ceil(move_length(move) / HOP_LENGTH), 1) : 1;
        double height = move->gait == BEAT_HOP ? HOP_HEIGHT : 1 + move_length(move) / 8;
        double part = fmod(share * hops, 1);
        lift = 4 * height * part * (1 - part);
    } else if (move->gait == BEAT_FLY) {
        // A bird dives and then levels out, or gathers speed and then climbs. On the level it arcs.
        up = move->to.at.y < move->from.at.y ? share * (2 - share) : share * share;
        bool is_level = fabs(move->to.at.y - move->from.at.y) < 1;
        lift = is_level * lesser(move_length(move) / 3, FLIGHT_HEIGHT) * 4 * share * (1 - share);
    } else if (move->gait == BEAT_CAMERA) {
        along = up = eased(share);
    }
    return (FigureSpot){vec(lerp(move->from.at.x, move->to.at.x, along),
                            lerp(move->from.at.y, move->to.at.y, up) + lift),
                        lerp(move->from.depth, move->to.depth, share)};
}

static void figure_tick(Figure *figure) {
    figure->pose_age += TICK_SECONDS;
    figure->emote_age += TICK_SECONDS;
    figure->emote = figure->emote_age < EMOTE_SECONDS ? figure->emote : NULL;
    FigureMove *move = &figure->move;
    if (move->age < move->seconds) {
        move->age += TICK_SECONDS;
        figure->spot = spot_along(move);
        if (move->age >= move->seconds && figure->pose == BEAT_NAMES[move->gait]) {
            set_pose(figure, IDLE);
        }
    }
}

static FigureSpot spot_of(const Performance *show, CutscenePlace place) {
    FigureSpot from =
        place.figure == NO_FIGURE ? (FigureSpot){0} : show->figures[place.figure].spot;
    return (FigureSpot){vec_add(from.at, place.at), place.has_row ? place.row : from.depth};
}

static void face(Figure *figure, Vec towards) {
    int way = sign_of(towards.x - figure->spot.at.x);
    figure->facing = way ? way : figure->facing;
}

// Returns the seconds that it will take.
static double set_off(const Performance *show, Figure *figure, const Beat *beat) {
    FigureMove move = {beat->kind, figure->spot, spot_of(show, beat->place)};
    bool is_instant = beat->kind == BEAT_AT || (beat->kind == BEAT_CAMERA && show->seconds == 0);
    if (!is_instant) {
        move.seconds = beat->seconds >= 0
                           ? beat->seconds
                           : greater(move_length(&move) / SPEEDS[beat->kind], LEAST_MOVE_SECONDS);
        face(figure, move.to.at);
    }
    set_pose(figure, move.seconds > 0 ? BEAT_NAMES[beat->kind] : IDLE);
    figure->move = move;
    figure->spot = spot_along(&move);
    figure->carrier = NO_FIGURE;
    figure->is_shown = true;
    return move.seconds;
}

// ---- Beats ----

static double act(Performance *show, Figure *figure, const Beat *beat) {
    switch (beat->kind) {
    case BEAT_FACE:
        face(figure, beat->facing ? vec_add(figure->spot.at, vec(beat->facing, 0))
                                  : show->figures[beat->other].spot.at);
        return 0;
    case BEAT_POSE:
        set_pose(figure, beat->name);
        return 0;
    case BEAT_EMOTE:
        figure->emote = beat->name;
        figure->emote_age = 0;
        return 0;
    case BEAT_TAKE:
        show->figures[beat->other].carrier = beat->figure;
        show->figures[beat->other].is_shown = true;
        return 0;
    case BEAT_LEAVE:
        figure->is_shown = false;
        return 0;
    default:
        return set_off(show, figure, beat);
    }
}

static void replace_hidden(Performance *show, const ThingKind *old, const ThingKind *with) {
    for (int i = 0; i < MAX_HIDDEN_KINDS; i++) {
        if (show->hidden[i] == old) {
            show->hidden[i] = with;
            return;
        }
    }
}

// Returns the seconds that the next beat must wait.
static double begin_beat(Performance *show, const Beat *beat) {
    if ((beat->kind == BEAT_SOUND || beat->kind == BEAT_SAY) &&
        show->sound_count < MAX_BEAT_SOUNDS) {
        show->sounds[show->sound_count++] = beat;
    }
    switch (beat->kind) {
    case BEAT_CAMERA:
        show->was_close = show->closeness;
        show->is_wide = beat->is_wide;
        return set_off(show, &show->camera, beat);
    case BEAT_SHAKE:
        show->shake = beat->seconds;
        return beat->seconds;
    case BEAT_WAIT:
        return beat->seconds;
    case BEAT_MUSIC:
        show->music = beat->name;
        return 0;
    case BEAT_HIDE:
    case BEAT_SHOW:
        replace_hidden(show, beat->hides, NULL);
        replace_hidden(show, NULL, beat->kind == BEAT_HIDE ? beat->hides : NULL);
        return 0;
    case BEAT_SAY:
        show->line = beat;
        show->line_age = 0;
        show->is_hurried = false;
        return 0;
    case BEAT_SOUND:
        return 0;
    default:
        return act(show, &show->figures[beat->figure], beat);
    }
}

static void begin_due_beats(Performance *show) {
    while (show->closing == 0 && !show->line && show->wait <= 0) {
        if (show->next == show->cutscene->beat_count) {
            performance_skip(show);
        } else {
            const Beat *beat = &show->cutscene->beats[show->next++];
            double seconds = begin_beat(show, beat);
            show->wait = beat->overlaps ? 0 : seconds;
        }
    }
}

void performance_tick(Performance *show) {
    show->sound_count = 0;
    begin_due_beats(show);
    for (Figure *it = show->figures; it < show->figures + show->cutscene->cast_count; it++) {
        figure_tick(it);
        if (it->carrier != NO_FIGURE) {
            it->spot = show->figures[it->carrier].spot;
            it->spot.at.y += CARRYING_HEIGHT;
        }
    }
    figure_tick(&show->camera);
    show->closeness = lerp(show->was_close, !show->is_wide, eased(move_share(&show->camera.move)));
    show->seconds += TICK_SECONDS;
    show->line_age += TICK_SECONDS;
    show->wait -= TICK_SECONDS;
    show->shake = greater(show->shake - TICK_SECONDS, 0);
    show->closing += show->closing > 0 ? TICK_SECONDS : 0;
}

void performance_go_on(Performance *show) {
    if (show->line && show->line_age >= SPEECH_LEAST_SECONDS) {
        show->line = performance_line_share(show) < 1 ? show->line : NULL;
        show->is_hurried = true;
    }
}

void performance_skip(Performance *show) {
    show->closing = greater(show->closing, TICK_SECONDS);
}

void performance_tick_unattended(Performance *show) {
    if (show->line &&
        show->line_age >= GLANCE_SECONDS + (double)strlen(show->line->words) / READ_A_SECOND) {
        performance_go_on(show);
    }
    performance_tick(show);
}

bool performance_is_over(const Performance *show) {
    return show->closing >= FADE_SECONDS;
}

double performance_darkness(const Performance *show) {
    return clamp(greater(FADE_SECONDS - show->seconds, show->closing) / FADE_SECONDS, 0, 1);
}

double performance_line_share(const Performance *show) {
    return !show->line || show->is_hurried
               ? 1
               : speech_share(tr_content(show->line->words), show->line_age);
}

const char *performance_pose(const Performance *show, int figure) {
    const char *pose = show->figures[figure].pose;
    // The mouth goes on a little after the words, or a short line would hardly move it.
    bool speaks = show->line && show->line->figure == figure &&
                  speech_share(show->line->words, show->line_age / 2) < 1;
    return speaks && strcmp(pose, IDLE) == 0 ? "talk" : pose;
}

bool performance_hides(const Performance *show, const ThingKind *kind) {
    for (int i = 0; i < MAX_HIDDEN_KINDS; i++) {
        if (show->hidden[i] == kind) {
            return true;
        }
    }
    return false;
}
