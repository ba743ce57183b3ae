#include "games/adventure/modules/chase/tricks.h"

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/choices.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/core/talking.h"
#include "games/adventure/modules/battery.h"
#include "games/adventure/modules/chase/pursuer.h"
#include "games/adventure/modules/record/record.h"

enum { BLUFFS };
enum { FLASHES, NOBODY_TO_TRICK, TOO_WEAK };

const struct extension trickster_extension = {
    .categories = 1 << CATEGORY_PLAYER,
    .attributes = (const struct attribute[]){[BLUFFS] = NUMBER_ATTRIBUTE("bluffs", 0, 0, 100), {0}},
    .events =
        (const struct event_type[]){
            [FLASHES] = EVENT("flashes", TO_ROOM, "{actor's} camera flashes."),
            [NOBODY_TO_TRICK] =
                EVENT("nobody_to_trick", TO_ACTOR, "Save that until a villain is after you."),
            [TOO_WEAK] = EVENT("flash_too_weak", TO_ACTOR,
                               "The flash needs {amount}% of your battery.", .tone = TONE_WARNING),
            {0},
        },
};

static void say(struct entity *player, int index, int64_t amount)
{
    extension_voice(player, &trickster_extension, index,
                    (struct event){.actor = player, .amount = amount});
}

static bool is_decoy(const struct entity *thing)
{
    return object_is(thing, &decoy_behaviour);
}

static bool is_active(const struct entity *entity)
{
    return is_pursuer(entity) && pursuer_quarry(entity);
}

/* The one that matters most: with the goal, then barring the way, then any. NULL if none. */
static struct entity *pursuer_beside(const struct entity *player)
{
    struct entity *found = NULL;
    EACH_ENTITY (other, objects_beside(player)) {
        if (!is_active(other))
            continue;
        if (pursuer_has_quarry(other))
            return other;
        if (!found || pursuer_is_waiting(other))
            found = other;
    }
    return found;
}

static bool is_beside_quarry(const struct entity *pursuer)
{
    return in_same_room(pursuer, entity_outermost(pursuer_quarry(pursuer)));
}

struct entity *tricks_opponent(const struct entity *player)
{
    struct entity *pursuer = pursuer_beside(player);
    return pursuer && is_beside_quarry(pursuer) ? pursuer : NULL;
}

static bool may_bluff(const struct entity *pursuer, const struct entity *player)
{
    return extension_get(player, &trickster_extension, BLUFFS) <
           entity_parameter(pursuer, PURSUER_BLUFFS);
}

static bool may_flash(const struct entity *pursuer, const struct entity *player)
{
    return module_is_on(player->sim, &battery_module) &&
           battery_level(player) >= entity_parameter(pursuer, PURSUER_FLASH_CHARGE);
}

static void recover_goal(struct entity *pursuer, struct entity *player)
{
    struct entity *goal = pursuer_quarry(pursuer);
    pursuer_say(pursuer, PURSUER_CAUGHT, player);
    holding_release(goal);
    entity_destroy(pursuer);
    action_do(&verb_take, player, goal);
}

void tricks_talk(struct entity *pursuer, struct entity *player)
{
    if (pursuer_has_quarry(pursuer)) {
        recover_goal(pursuer, player);
    } else if (is_active(pursuer) && !is_beside_quarry(pursuer)) {
        pursuer_say(pursuer, PURSUER_UNINTERESTED, player);
        return;
    } else if (is_active(pursuer) && may_bluff(pursuer, player)) {
        extension_add(player, &trickster_extension, BLUFFS, 1);
        pursuer_say(pursuer, PURSUER_BLUFFED, player);
        pursuer_daze(pursuer);
    } else {
        pursuer_say(pursuer, PURSUER_NOT_FOOLED, player);
        return;
    }
    record_add(player, FEAT_FOIL);
}

void tricks_suggest(struct entity *pursuer, struct entity *player)
{
    struct event event = {.actor = pursuer,
                          .target = player,
                          .thing = object_first(player->contents, is_decoy),
                          .amount = entity_parameter(pursuer, PURSUER_FLASH_CHARGE)};
    if (may_bluff(pursuer, player))
        event_voice(pursuer, PURSUER_TRY_BLUFF, event);
    if (may_flash(pursuer, player))
        event_voice(pursuer, PURSUER_TRY_FLASH, event);
    if (event.thing)
        event_voice(pursuer, PURSUER_TRY_DECOY, event);
}

static void flash(struct action *action)
{
    struct entity *player = action->actor;
    struct entity *first = pursuer_beside(player);
    if (!first) {
        say(player, NOBODY_TO_TRICK, 0);
        return;
    }
    int64_t cost = entity_parameter(first, PURSUER_FLASH_CHARGE);
    if (!may_flash(first, player)) {
        say(player, TOO_WEAK, cost);
        return;
    }
    say(player, FLASHES, 0);
    EACH_ENTITY (other, objects_beside(player)) {
        if (is_active(other) && !pursuer_has_quarry(other)) {
            pursuer_say(other, PURSUER_DAZZLED, player);
            pursuer_daze(other);
        }
    }
    if (pursuer_has_quarry(first))
        recover_goal(first, player);
    battery_drain(player, cost);
    record_add(player, FEAT_FOIL);
}

const struct verb verb_flash = {.name = "flash", .carry_out = flash};

static void fool(struct entity *pursuer, struct entity *player, struct entity *decoy)
{
    event_voice(pursuer, PURSUER_DECOYED,
                (struct event){.actor = pursuer, .target = player, .thing = decoy});
    entity_destroy(decoy);
    entity_destroy(pursuer);
    record_add(player, FEAT_FOIL);
}

bool tricks_spend_decoy(struct entity *pursuer, struct entity *player)
{
    struct entity *decoy = object_first(player->contents, is_decoy);
    if (decoy)
        fool(pursuer, player, decoy);
    return decoy;
}

static void use_decoy(struct entity *self, struct entity *player)
{
    struct entity *pursuer = pursuer_beside(player);
    if (!pursuer)
        say(player, NOBODY_TO_TRICK, 0);
    else if (pursuer_has_quarry(pursuer))
        tricks_talk(pursuer, player);
    else
        fool(pursuer, player, self);
}

bool tricks_instead(const struct action *action)
{
    if (!action->actor->name)
        return false;
    bool hands_it_over = action->verb == &verb_give && is_pursuer(action->target);
    bool drops_it = action->verb == &verb_drop && pursuer_beside(action->actor);
    if (!(hands_it_over || drops_it) || !is_decoy(action->thing))
        return false;
    use_decoy(action->thing, action->actor);
    return true;
}

void tricks_offer(const struct entity *player, const struct entity *subject,
                  struct choices *actions)
{
    const struct rulebook *rulebook = adventure_plan(player->sim)->rulebook;
    if (subject && is_decoy(subject))
        choices_add_verb(actions, "Use", "use", subject);
    else if (subject && is_active(subject) && may_flash(subject, player))
        choices_add(actions, "Flash", "flash");
    /* It says where a thief has got to. A world with quests offers it anyway. */
    else if (!subject && (!rulebook || !rulebook->quest_count))
        choices_add(actions, "Hint", "hint");
}

void tricks_renew(struct entity *player)
{
    extension_set(player, &trickster_extension, BLUFFS, 0);
}

const struct object_behaviour decoy_behaviour = {
    .base =
        {
            .name = "decoy",
            .category = CATEGORY_THING,
            .appearance = {.description = "A villain in a hurry would take it for the real thing."},
            .yields_name = true,
        },
    .use = use_decoy,
};
