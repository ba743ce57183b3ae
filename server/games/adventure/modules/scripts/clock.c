#include "games/adventure/modules/scripts/clock.h"

#include "games/adventure/modules/scripts/cache.h"
#include "games/adventure/modules/scripts/calls.h"
#include "games/adventure/modules/scripts/timers.h"

/* What one script's timers may use in a second of the game, and one `every` in a tick. Past either
 * they wait, so a greedy script runs slowly and the game does not. */
enum { STEPS_IN_SECOND = 10000000, STEPS_IN_TICK = 300000 };

static bool has_time_left(struct sim *sim, const struct script *script)
{
    struct script_state *state = cache_state(sim, script);
    if (state->second != sim->tick / TICKS_PER_SECOND) {
        state->second = sim->tick / TICKS_PER_SECOND;
        state->steps = 0;
    }
    if (state->steps < STEPS_IN_SECOND)
        return true;
    if (!state->was_slowed) {
        struct buffer text = {0};
        buffer_format(&text, "%s: its timers do more than there is time for, so they run late",
                      script->name);
        script_report(sim, script, buffer_text(&text));
        buffer_free(&text);
    }
    state->was_slowed = true;
    return false;
}

/* Returns the steps used. */
static int64_t run(const struct handler *handler, struct entity *subject, struct value value)
{
    enum { STEPS_FOR_PASSING = 5 };
    struct sim *sim = subject->sim;
    if (!handler_is_allowed(sim, handler, entity_outermost(subject)->cell))
        return STEPS_FOR_PASSING;
    struct handler_call call = {handler, subject->name ? subject : NULL, .subject = subject,
                                .value = value};
    handler_run(sim, &call);
    cache_state(sim, handler->script)->steps += call.steps;
    return call.steps + STEPS_FOR_PASSING;
}

/* One timer serves every entity of the kind, so that one who does nothing writes nothing. */
static void run_every(struct entity *timer, const struct handler *handler)
{
    struct sim *sim = timer->sim;
    if (!handler->kind) {
        entity_think_in(timer, handler->period);
        if (!play_is_paused(sim))
            run(handler, sim->home, (struct value){0});
        return;
    }
    if (play_is_paused(sim) || handler_is_switched_off(sim, handler)) {
        entity_think_in(timer, handler->period);
        return;
    }
    /* A pass that runs out of steps goes on at the next tick, after the last id that it did. */
    int64_t last = entity_get(timer, TIMER_DONE_UP_TO);
    int64_t began = last ? entity_get(timer, TIMER_BEGAN) : sim->tick;
    struct entity *next;
    for (int64_t steps = 0;
         (next = cache_next_of_kind(sim, handler->kind, last)) && steps < STEPS_IN_TICK;) {
        last = next->id;
        steps += run(handler, next, (struct value){0});
    }
    entity_set(timer, TIMER_DONE_UP_TO, next ? last : 0);
    entity_set(timer, TIMER_BEGAN, next ? began : 0);
    entity_think_in(timer, next ? 1 : began + handler->period - sim->tick);
}

/* The handler may set the same timer again, which then costs only its time. */
static void think(struct entity *timer)
{
    struct sim *sim = timer->sim;
    const struct handler *handler = script_record_handler(timer);
    struct entity *owner = sim_entity(sim, entity_get(timer, RECORD_OWNER));
    if (handler && owner && !entity_get(timer, TIMER_CANCELLED) &&
        script_record_find(sim, handler, owner) == timer) {
        if (!has_time_left(sim, handler->script))
            entity_think_in(timer, TICKS_PER_SECOND - sim->tick % TICKS_PER_SECOND);
        else if (handler->type == HANDLER_EVERY)
            run_every(timer, handler);
        else if (handler->type == HANDLER_NAMED)
            run(handler, owner, variables_value(&timer->variables, TIMER_VALUE));
    }
    if (!timer->due)
        script_record_destroy(timer);
}

const struct behaviour script_timer_behaviour = {
    .name = SCRIPT_TIMER,
    .attributes =
        (const struct attribute[]){
            RECORD_ATTRIBUTES,
            [TIMER_CANCELLED] = NUMBER_ATTRIBUTE("cancelled", 0, 0, 1),
            [TIMER_DONE_UP_TO] = NUMBER_ATTRIBUTE("done_up_to", 0, 0, INT64_C(1) << 53),
            [TIMER_BEGAN] = NUMBER_ATTRIBUTE("began", 0, 0, INT64_C(1) << 53),
            {0}},
    .think = think,
};
