#include "games/adventure/core/using.h"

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
    return check_hook(action, object_hooks(action->thing)->open, SAY_UNOPENABLE);
}

static void open_thing(struct action *action)
{
    bool was_full = action->thing->contents;
    object_hooks(action->thing)->open(action->thing, action->actor);
    action->helpful = was_full && !action->thing->contents;
}

static bool check_eat(const struct action *action)
{
    return check_hook(action, object_hooks(action->thing)->eat, SAY_INEDIBLE);
}

static void eat(struct action *action)
{
    object_hooks(action->thing)->eat(action->thing, action->actor);
}

const struct verb verb_use = {"use", check_use, use};
const struct verb verb_open = {"open", check_open, open_thing};
const struct verb verb_eat = {"eat", check_eat, eat};
