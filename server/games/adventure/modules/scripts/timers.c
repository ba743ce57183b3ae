#include "games/adventure/modules/scripts/timers.h"

#include "games/adventure/core/object.h"
#include "games/adventure/modules/scripts/cache.h"

_Static_assert((int)TIMER_CANCELLED == (int)FIRST_OWN_ATTRIBUTE, "a timer is a record");

bool timer_set(const struct entity *owner, const struct handler *handler, int64_t ticks,
               struct value value)
{
    struct sim *sim = owner->sim;
    struct entity *timer = script_record_find(sim, handler, owner);
    if (!timer && cache_state(sim, handler->script)->timer_count >= MOST_TIMERS_IN_SCRIPT)
        return false;
    if (!timer)
        timer = script_record_add(sim, handler, owner);
    entity_set(timer, TIMER_CANCELLED, false);
    entity_set_value(timer, TIMER_VALUE, value);
    entity_think_in(timer, ticks);
    return true;
}

/* It is cleared away at the next tick, when no journal is open. */
bool timer_cancel(const struct entity *owner, const struct handler *handler)
{
    struct entity *timer = script_record_find(owner->sim, handler, owner);
    if (!timer || !timer->due || entity_get(timer, TIMER_CANCELLED))
        return false;
    entity_set(timer, TIMER_CANCELLED, true);
    entity_think_in(timer, 1);
    return true;
}

void timers_wake(struct sim *sim)
{
    const struct scriptbook *book = adventure_plan(sim)->scripts;
    if (!book || cache_of(sim)->is_awake || sim->journal_depth)
        return;
    cache_of(sim)->is_awake = true;
    struct handler_range range = scriptbook_handlers(book, HANDLER_EVERY, NULL);
    for (; range.first < range.end; range.first++)
        if (!script_record_find(sim, *range.first, sim->home))
            timer_set(sim->home, *range.first, (*range.first)->period, (struct value){0});
}
