#include "games/adventure/core/carrying.h"

#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/offers.h"
#include "games/adventure/core/scope.h"
#include "games/players.h"

static bool follows(const struct entity *object)
{
    return kind_has(object->kind, TRAIT_FOLLOWS);
}

bool carrying_is_portable(const struct entity *object)
{
    return follows(object) ||
           (entity_category(object) == CATEGORY_THING && !kind_is_fixed(object->kind));
}

struct entity *carrying_receiver(const struct action *action)
{
    struct entity *receiver = NULL;
    if (action->verb == &verb_take)
        receiver = action->actor;
    else if (action->verb == &verb_give || action->verb == &verb_hand_over)
        receiver = action->target;
    return receiver && holding_keeper(action->thing) == receiver ? receiver : NULL;
}

static struct event event_of(const struct action *action)
{
    return (struct event){.actor = action->actor, .target = action->target, .thing = action->thing};
}

static bool refuse(const struct action *action, enum narration why)
{
    narrate(action->actor->sim, why, event_of(action));
    return false;
}

static bool check_can_carry(const struct action *action, struct entity *receiver)
{
    if (kind_is_essential(receiver->sim, action->thing->kind) || holding_has_room(receiver))
        return true;
    narrate(receiver->sim, SAY_HANDS_FULL,
            (struct event){.actor = action->actor, .target = receiver});
    return false;
}

static void receive(struct entity *keeper, struct entity *object)
{
    holding_claim(keeper, object);
    if (keeper->name && object_hooks(object)->taken)
        object_hooks(object)->taken(object, keeper);
}

static bool check_take(const struct action *action)
{
    struct entity *object = action->thing;
    if (follows(object) && holding_keeper(object)) {
        object_hooks(object)->talk(object, action->actor);
        return false;
    }
    if (object->holder == action->actor)
        return refuse(action, SAY_TO_YOURSELF);
    if (!carrying_is_portable(object))
        return refuse(action,
                      entity_category(object) == CATEGORY_THING ? SAY_FIXED : SAY_NOT_PORTABLE);
    if (holding_player(object) == action->actor)
        return true;
    return check_can_carry(action, action->actor);
}

static void take(struct action *action)
{
    if (!follows(action->thing))
        narrate(action->actor->sim, SAY_TAKES, event_of(action));
    receive(action->actor, action->thing);
}

static void drop(struct action *action)
{
    holding_release(action->thing);
    if (follows(action->thing))
        object_hooks(action->thing)->dismissed(action->thing, action->actor);
    else
        narrate(action->actor->sim, SAY_DROPS, event_of(action));
}

static bool does_harm(const struct entity *thing)
{
    const struct object_behaviour *hooks = object_hooks(thing);
    return hooks->harm || (hooks->suspect && hooks->suspect(thing));
}

/* Could it, or anything in it, hurt whoever was handed it? */
static bool is_harmful(const struct entity *thing)
{
    EACH_WITHIN (inside, thing->contents)
        if (does_harm(inside))
            return true;
    return does_harm(thing);
}

static bool check_hand_over(const struct action *action)
{
    return check_can_carry(action, action->target);
}

static void hand_over(struct action *action)
{
    narrate(action->actor->sim, SAY_GIVES, event_of(action));
    action->helpful = !is_harmful(action->thing);
    receive(action->target, action->thing);
}

static bool check_give(const struct action *action)
{
    const struct entity *target = action->target;
    if (target == action->actor)
        return refuse(action, SAY_TO_YOURSELF);
    if (!target->name)
        return refuse(action, SAY_NOT_WANTED);
    /* Replacing an offer could trick its target into accepting this one. */
    if (player_is_at_board(target) || (is_harmful(action->thing) && offer_pending(target).from))
        return refuse(action, SAY_TARGET_BUSY);
    return check_hand_over(action);
}

static void give(struct action *action)
{
    if (!is_harmful(action->thing)) {
        hand_over(action);
        return;
    }
    struct offer offer = {.from = action->actor, .type = OFFER_GIFT, .detail = action->thing->id};
    offer_make(action->target, offer,
               event_spoken_by(action->actor->sim->home, SAY_HOLDS_OUT, event_of(action)));
}

/* A box goes only on a surface that stands in the room, so nothing can come to hold itself, or be
 * nested deeper than a save allows. A script or a change of world can leave a surface held. */
bool carrying_fits(const struct entity *thing, const struct entity *container)
{
    bool takes_boxes = kind_has(container->kind, TRAIT_SURFACE) && !container->holder;
    if (kind_has(thing->kind, TRAIT_BOX) && !takes_boxes)
        return false;
    return thing != container && !follows(thing);
}

static bool check_put(const struct action *action)
{
    const struct entity *target = action->target;
    if (!kind_has(target->kind, TRAIT_CONTAINER))
        return refuse(action, SAY_NO_CONTAINER);
    if (!scope_shows_contents(target))
        return refuse(action, SAY_SHUT_AWAY);
    if (!carrying_fits(action->thing, target) || !holding_has_room(target))
        return refuse(action, SAY_WILL_NOT_FIT);
    return true;
}

static void put(struct action *action)
{
    bool on_top = kind_has(action->target->kind, TRAIT_SURFACE);
    holding_claim(action->target, action->thing);
    narrate(action->actor->sim, on_top ? SAY_PUTS_ON : SAY_PUTS_IN, event_of(action));
}

/* It is picked up first if need be. */
static bool check_wear(const struct action *action)
{
    struct entity *thing = action->thing;
    if (!kind_thing_value(thing->kind, THING_WEARABLE).number)
        return refuse(action, SAY_UNWEARABLE);
    if (object_is_worn(thing))
        return refuse(action, SAY_WORN_ALREADY);
    if (thing->holder != action->actor)
        action_do(&verb_take, action->actor, thing);
    return thing->holder == action->actor;
}

static void wear(struct action *action)
{
    object_set_worn(action->thing, true);
    narrate(action->actor->sim, SAY_WEARS, event_of(action));
}

static bool check_take_off(const struct action *action)
{
    if (!object_is_worn(action->thing))
        return refuse(action, SAY_NOT_WORN);
    return true;
}

static void take_off(struct action *action)
{
    object_set_worn(action->thing, false);
    narrate(action->actor->sim, SAY_TAKES_OFF, event_of(action));
}

const struct verb verb_put = {.name = "put", .check = check_put, .carry_out = put};
const struct verb verb_wear = {.name = "wear", .check = check_wear, .carry_out = wear};
const struct verb verb_take_off = {
    .name = "remove", .check = check_take_off, .carry_out = take_off};
const struct verb verb_take = {.name = "take", .check = check_take, .carry_out = take};
const struct verb verb_drop = {.name = "drop", .carry_out = drop};
const struct verb verb_give = {.name = "give", .check = check_give, .carry_out = give};
const struct verb verb_hand_over = {
    .name = "give", .check = check_hand_over, .carry_out = hand_over};
