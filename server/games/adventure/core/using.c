#include "games/adventure/core/using.h"

#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"

bool object_is_shut(const struct entity *object)
{
    return object_hooks(object)->is_shut && object_hooks(object)->is_shut(object);
}

static bool check_hook(const struct action *action, response *hook, enum narration refusal)
{
    if (!hook)
        narrate_deed(action->actor, refusal, action->thing);
    return hook;
}

static bool check_use(const struct action *action)
{
    return check_hook(action, object_hooks(action->thing)->use, SAY_USELESS);
}

static void use(struct action *action)
{
    object_hooks(action->thing)->use(action->thing, action->actor);
}

static bool check_open(const struct action *action)
{
    if (!check_hook(action, object_hooks(action->thing)->open, SAY_UNOPENABLE))
        return false;
    const struct kind *key = kind_box_key(action->thing->kind);
    if (!key || !object_hooks(action->thing)->is_locked(action->thing) ||
        holding_find(action->actor, key))
        return true;
    struct event event = {.actor = action->actor, .thing = action->thing};
    int locked = kind_event(action->thing->kind, "locked");
    event_emit_naming(action->actor->sim, event_spoken_by(action->thing, locked, event), key);
    return false;
}

static void open_thing(struct action *action)
{
    bool was_full = action->thing->contents;
    object_hooks(action->thing)->open(action->thing, action->actor);
    action->helpful = was_full && !action->thing->contents;
}

static bool check_close(const struct action *action)
{
    return check_hook(action, object_hooks(action->thing)->close, SAY_UNCLOSABLE);
}

static void close_thing(struct action *action)
{
    object_hooks(action->thing)->close(action->thing, action->actor);
}

static bool check_eat(const struct action *action)
{
    return check_hook(action, object_hooks(action->thing)->eat, SAY_INEDIBLE);
}

static void eat(struct action *action)
{
    object_hooks(action->thing)->eat(action->thing, action->actor);
}

const struct verb verb_use = {.name = "use", .check = check_use, .carry_out = use};
const struct verb verb_open = {.name = "open", .check = check_open, .carry_out = open_thing};
const struct verb verb_close = {.name = "close", .check = check_close, .carry_out = close_thing};
const struct verb verb_eat = {.name = "eat", .check = check_eat, .carry_out = eat};
