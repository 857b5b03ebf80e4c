#include "timeline.h"

#include "pool.h"
#include "signals.h"

// A thing has one actor, so spawning it again starts it afresh. That bounds what a timeline makes.
static void spawn_again(const Tick *tick, const Step *step) {
    ThingState *things = &tick->world->things;
    pool_remove(tick->stage, things, step->thing);
    things->ticks_to_scan = 0;
    if (kind_has(tick->stage->things[step->thing].kind, TRAIT_RENEWS)) {
        things_set_used(tick->stage, things, step->thing, false);
        signal_set(things, tick->stage->things[step->thing].signal, 0);
    }
    signal_set(things, step->signal, SIGNAL_IS_ON);
}

static void run_step(const Tick *tick, int thing, int index) {
    const Step *step = &tick->stage->things[thing].timeline.steps[index];
    ThingState *things = &tick->world->things;
    const Hero *hero = tick->world->heroes;
    switch (step->kind) {
    case STEP_ON:
    case STEP_OFF:
        signal_set(things, step->signal, step->kind == STEP_ON);
        break;
    case STEP_SPAWN:
        spawn_again(tick, step);
        break;
    case STEP_MOVE:
        if (!actor_now(tick->stage, tick->world, step->thing).hidden) {
            pool_wake(tick->stage, tick->world, step->thing)->busy = true;
        }
        break;
    case STEP_SHAKE:
        events_add(tick->events,
                   (Event){EVENT_QUAKE, hero->row, hero->at, step->ticks * TICK_SECONDS});
        break;
    case STEP_SPEAK:
        events_add(tick->events, (Event){EVENT_SPEAK, hero->row, hero->at, .speaker = step->thing,
                                         .speech = step->text});
        break;
    case STEP_MUSIC:
        things->music = (StepRef){(int16_t)thing, (int16_t)(index + 1)};
        break;
    case STEP_END:
    case STEP_REPEAT:
        break;
    }
}

void timeline_run_steps(const Tick *tick, int thing, int cursor) {
    const Thing *owner = &tick->stage->things[thing];
    const Timeline *timeline = &owner->timeline;
    for (int i = 0; i < timeline->count; i++) {
        if (cursor < 0) {
            signal_set(&tick->world->things, timeline->steps[i].signal, 0);
        } else if (timeline->steps[i].tick == cursor) {
            run_step(tick, thing, i);
        }
    }
    bool has_ended = cursor >= timeline->ticks && !timeline->repeats;
    int running = cursor < 0 ? 0 : TIMELINE_RUNNING * SIGNAL_MEMORY;
    signal_set(&tick->world->things, owner->signal, has_ended ? SIGNAL_IS_ON : running);
}

static double smooth(double share) {
    return share * share * (3 - 2 * share);
}

// Each tick closes a share of the gap that is left, so a move needs no memory of where it began.
static void move_by(const ThingContext *ctx, const Step *step, int ticks_done) {
    Actor *actor = ctx->actor;
    double before = smooth((double)ticks_done / step->ticks);
    double share = (smooth((ticks_done + 1.0) / step->ticks) - before) / (1 - before);
    self_move_to(ctx, vec_lerp(actor->at, vec_add(ctx->thing->at, step->offset), share));
    actor->depth = lerp(actor->depth, step->row, share);
}

// If two moves overlap, the one that began later wins.
void timeline_place(const ThingContext *ctx) {
    const ThingState *things = &ctx->world->things;
    const Step *latest = NULL;
    int least_done = INT32_MAX;
    for (const Actor *other = things->actors; other < things->actors + things->actor_count;
         other++) {
        const Timeline *timeline = &ctx->stage->things[other->thing].timeline;
        for (int i = 0; other->busy && i < timeline->count; i++) {
            const Step *step = &timeline->steps[i];
            int done = other->clock - 1 - step->tick;
            if (step->kind == STEP_MOVE && step->thing == ctx->actor->thing && done >= 0 &&
                done < step->ticks && done <= least_done) {
                latest = step;
                least_done = done;
            }
        }
    }
    ctx->actor->velocity = vec(0, 0);
    if (latest) {
        move_by(ctx, latest, least_done);
    }
    // It faces the way that it goes, or else the hero.
    double way = fabs(ctx->actor->velocity.x) > 1 ? ctx->actor->velocity.x
                                                  : ctx->hero->at.x - ctx->actor->at.x;
    ctx->actor->facing = way < 0 ? -1 : 1;
}
