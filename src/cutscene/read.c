#include "rowhopper/cutscene/cutscene.h"

#include "places.h"
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/level/advice.h"
#include "rowhopper/level/linked_path.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WORDS = 10, MAX_SPEECH_BYTES = 240, MAX_OFFSET = 100, MAX_BEAT_SECONDS = 60 };

const char *const CUTSCENE_TIME_NAMES[] = {"before", "after", NULL};
const char *const BEAT_NAMES[] = {"at",    "walk",  "hop",   "jump",  "fly",    "face",
                                  "pose",  "emote", "take",  "leave", "camera", "wait",
                                  "shake", "sound", "music", "hide",  "show",   NULL};

// One line of a script, while its words are being taken.
typedef struct {
    Cutscene *cutscene;
    const Level *level;
    const Stage *stage;
    Report *report;
    int number;
    char *words[MAX_WORDS + 1]; // before any colon; they end in NULL
    int next;
    const char *speech; // after the colon, or NULL
} CutsceneLine;

#define REFUSE(line, ...)                                                                          \
    (report_error((line)->report, (line)->cutscene->file, (line)->number, __VA_ARGS__), false)

static const char *peek(const CutsceneLine *line) {
    return line->words[line->next] ? line->words[line->next] : "";
}

static bool take_if(CutsceneLine *line, const char *word) {
    bool is_next = text_same_ignoring_case(peek(line), word);
    line->next += is_next;
    return is_next;
}

static bool take_name(CutsceneLine *line, const char *what, const char **name) {
    *name = peek(line);
    line->next += (*name)[0] != '\0';
    return (*name)[0] || REFUSE(line, "the line stops too soon; add %s", what);
}

// Takes the next word if it is a figure's name. Otherwise `guess` has been offered them all.
static int take_figure(CutsceneLine *line, Guess *guess) {
    for (int i = 0; i < line->cutscene->cast_count; i++) {
        if (take_if(line, line->cutscene->cast[i].name)) {
            return i;
        }
        guess_offer(guess, line->cutscene->cast[i].name);
    }
    return NO_FIGURE;
}

static bool take_seconds(CutsceneLine *line, double *seconds) {
    const char *word = NULL;
    return take_name(line, "the seconds, such as 0.5", &word) &&
           ((text_to_number(word, seconds) && *seconds >= 0 && *seconds <= MAX_BEAT_SECONDS) ||
            REFUSE(line, "\"%.40s\" is not a time; give seconds from 0 to %d", word,
                   MAX_BEAT_SECONDS));
}

static bool take_offset(CutsceneLine *line, Vec *offset) {
    if (!peek(line)[0] || !strchr("+-.0123456789", peek(line)[0])) {
        return true;
    }
    Path across = path_of(line->words[line->next++]);
    char *comma = strchr(across.text, ',');
    if (comma) {
        *comma = '\0';
    }
    return (text_to_number(across.text, &offset->x) &&
            (!comma || text_to_number(comma + 1, &offset->y)) &&
            greater(fabs(offset->x), fabs(offset->y)) <= MAX_OFFSET) ||
           REFUSE(line, "\"%.40s\" is not a distance; give up to %d tiles, as in -3 or 2,1.5",
                  line->words[line->next - 1], MAX_OFFSET);
}

// ANCHOR [X[,Y]] [ROW] [in SECONDS]
static bool take_place(CutsceneLine *line, Beat *beat) {
    CutscenePlace *place = &beat->place;
    Guess guess = {.typed = peek(line)};
    place->figure = take_figure(line, &guess);
    if (place->figure == NO_FIGURE) {
        if (!take_name(line, "a place, such as \"start 3\"", &guess.typed)) {
            return false;
        }
        if (!place_find(line->level, line->stage, &guess, place)) {
            return REFUSE(line, "no figure or object is named \"%.40s\"; %s", guess.typed,
                          advice(&guess, "use one of: ").text);
        }
    }
    Vec offset = {0};
    if (!take_offset(line, &offset)) {
        return false;
    }
    place->at = vec_add(place->at, offset);
    if (row_parse(peek(line), &place->row)) {
        place->has_row = true;
        line->next++;
    }
    if (beat->kind <= BEAT_JUMP && place->figure == NO_FIGURE && offset.y == 0 &&
        !place_has_footing(line->stage, *place)) {
        report_warning(line->report, line->cutscene->file, line->number,
                       "there is nowhere to stand there in the %s row; level the ground, or move "
                       "the figure",
                       ROW_NAMES[place->row]);
    }
    return beat->kind == BEAT_AT || !take_if(line, "in") || take_seconds(line, &beat->seconds);
}

static bool take_other(CutsceneLine *line, Beat *beat, const char *cure) {
    Guess guess = {.typed = peek(line)};
    beat->other = take_figure(line, &guess);
    if (beat->other == NO_FIGURE) {
        return REFUSE(line, "no figure is named \"%.40s\"; %s", guess.typed,
                      advice(&guess, cure).text);
    }
    bool takes_fox = beat->kind == BEAT_TAKE && beat->other == FOX_FIGURE;
    return (beat->other != beat->figure && !takes_fox) ||
           REFUSE(line, "it cannot %s \"%.40s\"; name another figure", BEAT_NAMES[beat->kind],
                  guess.typed);
}

static bool take_kind(CutsceneLine *line, Beat *beat) {
    Guess guess = {0};
    if (!take_name(line, "a kind of thing, such as \"sign\"", &guess.typed)) {
        return false;
    }
    for (int i = 0; i < thing_kind_count(); i++) {
        guess_offer(&guess, thing_kind(i)->name);
    }
    beat->hides = thing_kind_named(guess.typed);
    return beat->hides || REFUSE(line, "\"%.40s\" is not a kind of thing; %s", guess.typed,
                                 advice(&guess, "use one of: ").text);
}

static bool take_details(CutsceneLine *line, Beat *beat) {
    switch (beat->kind) {
    case BEAT_FACE:
        beat->facing = take_if(line, "left") ? -1 : take_if(line, "right");
        return beat->facing || take_other(line, beat, "write left, right or one of: ");
    case BEAT_TAKE:
        return take_other(line, beat, "use one of: ");
    case BEAT_POSE:
    case BEAT_EMOTE:
    case BEAT_SOUND:
    case BEAT_MUSIC:
        return take_name(line, "its name", &beat->name);
    case BEAT_WAIT:
    case BEAT_SHAKE:
        return take_seconds(line, &beat->seconds);
    case BEAT_HIDE:
    case BEAT_SHOW:
        return take_kind(line, beat);
    case BEAT_LEAVE:
        return true;
    case BEAT_CAMERA:
        beat->is_wide = take_if(line, "wide");
        return take_place(line, beat);
    default:
        return take_place(line, beat);
    }
}

// Takes the word for one of the kinds from `first` to `last`.
static bool take_verb(CutsceneLine *line, BeatKind first, BeatKind last, Guess *guess, Beat *beat) {
    for (beat->kind = first; beat->kind <= last; beat->kind++) {
        if (take_if(line, BEAT_NAMES[beat->kind])) {
            return true;
        }
        guess_offer(guess, BEAT_NAMES[beat->kind]);
    }
    return false;
}

static bool take_speech(CutsceneLine *line, Beat *beat) {
    beat->kind = BEAT_SAY;
    beat->words = line->speech;
    beat->name = peek(line)[0] ? line->words[line->next++] : NULL;
    line->speech = NULL;
    return (beat->words[0] && strlen(beat->words) <= MAX_SPEECH_BYTES) ||
           REFUSE(line, "a speech takes 1 to %d bytes; write some words, or split it in two",
                  MAX_SPEECH_BYTES);
}

static bool take_beat(CutsceneLine *line, Beat *beat) {
    beat->overlaps = take_if(line, "meanwhile");
    Guess guess = {.typed = peek(line)};
    beat->figure = take_figure(line, &guess);
    if (beat->figure == NO_FIGURE) {
        guess_offer(&guess, "cast");
        return take_verb(line, BEAT_CAMERA, BEAT_SHOW, &guess, beat)
                   ? take_details(line, beat)
                   : REFUSE(line, "\"%.40s\" is neither a figure nor a direction; %s", guess.typed,
                            advice(&guess, "cast it above this line, or use one of: ").text);
    }
    if (line->speech) {
        return take_speech(line, beat);
    }
    guess = (Guess){.typed = peek(line)};
    return take_verb(line, BEAT_AT, BEAT_LEAVE, &guess, beat)
               ? take_details(line, beat)
               : REFUSE(line, "a figure cannot \"%.40s\"; %s", guess.typed,
                        advice(&guess, "put a colon before speech, or use one of: ").text);
}

// cast NAME [as ART] [: TITLE]
static bool take_cast_member(CutsceneLine *line) {
    Cutscene *cutscene = line->cutscene;
    CastMember member = {.title = line->speech ? line->speech : "", .line = line->number};
    line->speech = NULL;
    if (take_if(line, "fox")) {
        cutscene->cast[FOX_FIGURE].title = member.title;
        return true;
    }
    Guess guess = {.typed = peek(line)};
    if (take_figure(line, &guess) != NO_FIGURE || text_list_index(BEAT_NAMES, guess.typed) >= 0) {
        return REFUSE(line, "the name \"%.40s\" is taken; choose another", guess.typed);
    }
    if (cutscene->cast_count == MAX_FIGURES) {
        return REFUSE(line, "the cast is over the limit of %d; use fewer", MAX_FIGURES);
    }
    if (!take_name(line, "the figure's name", &member.name)) {
        return false;
    }
    member.art = member.name;
    bool has_art = !take_if(line, "as") || take_name(line, "the name of its art", &member.art);
    cutscene->cast[cutscene->cast_count++] = member;
    return has_art;
}

static void split(CutsceneLine *line, char *text) {
    char *colon = strchr(text, ':'), *rest = NULL;
    if (colon) {
        *colon = '\0';
        char *speech = text_trim(colon + 1);
        text_make_printable(speech);
        line->speech = speech;
    }
    text = text_plain_name(text);
    for (int i = 0; i < MAX_WORDS; i++) {
        line->words[i] = strtok_r(i == 0 ? text : NULL, " \t", &rest);
    }
}

static void read_line(CutsceneLine *line, char *text) {
    split(line, text);
    Beat beat = {.line = line->number, .other = NO_FIGURE, .seconds = -1};
    bool casts = take_if(line, "cast");
    if (!(casts ? take_cast_member(line) : take_beat(line, &beat))) {
        return;
    }
    if (peek(line)[0] || line->speech) {
        (void)REFUSE(line,
                     "\"%.40s\" does not belong here; remove it, or give it a line of its own",
                     peek(line)[0] ? peek(line) : ":");
    } else if (!casts) {
        *APPEND(line->cutscene->beats, line->cutscene->beat_count) = beat;
    }
}

bool cutscene_parse(Cutscene *cutscene, const char *text, const char *file, CutsceneTime time,
                    const Level *level, const Stage *stage, Report *report) {
    *cutscene = (Cutscene){memory_copy_text(file), memory_copy_text(text),
                           .cast = {{"fox", "fox", ""}}, .cast_count = 1};
    Guess opening = {.typed = time == CUTSCENE_BEFORE ? "start" : "exit"};
    place_find(level, stage, &opening, &cutscene->opens);
    int errors_before = report->errors;
    Lines lines = lines_of(cutscene->text);
    for (char *next; report->count < REPORT_MAX_ITEMS && (next = lines_next(&lines));) {
        CutsceneLine line = {cutscene, level, stage, report, lines.number};
        next = text_trim(next);
        if (next[0] && next[0] != '#') {
            read_line(&line, next);
        }
        if (cutscene->beat_count > MAX_BEATS) {
            return REFUSE(&line, "the script is over the limit of %d lines; shorten it", MAX_BEATS);
        }
    }
    return report->errors == errors_before;
}

bool cutscene_read(Cutscene *cutscene, CutsceneTime time, const Level *level, const Stage *stage,
                   Report *report) {
    *cutscene = (Cutscene){0};
    const Property *named = properties_find(
        level->properties, path_printf("cutscene_%s", CUTSCENE_TIME_NAMES[time]).text);
    if (!named || !named->value[0] || level->borrowed) {
        return true;
    }
    Path path = linked_path(named->value, named->origin.file);
    Bytes text;
    Error error;
    if (!file_read_text(path.text, &text, &error)) {
        report_add(report, &error);
        return false;
    }
    bool is_sound = cutscene_parse(cutscene, text.data, path.text, time, level, stage, report);
    free(text.data);
    return is_sound;
}

void cutscene_free(Cutscene *cutscene) {
    free(cutscene->file);
    free(cutscene->text);
    free(cutscene->beats);
    *cutscene = (Cutscene){0};
}
