#include "games/adventure/core/talking.h"

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/offers.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/core/rulebook.h"

static bool check_talk(const struct action *action)
{
    struct entity *other = action->thing;
    if (other && object_hooks(other)->talk)
        return true;
    if (!other)
        narrate_deed(action->actor, SAY_NOBODY_TO_TALK_TO, NULL);
    else
        narrate_deed(action->actor, other->name ? SAY_USE_SAY : SAY_SILENT, other);
    return false;
}

static void talk(struct action *action)
{
    object_hooks(action->thing)->talk(action->thing, action->actor);
}

/* One with no topics at all says what it would say anyway. */
static void ask(struct action *action)
{
    const struct rulebook *rulebook = adventure_plan(action->actor->sim)->rulebook;
    bool has_topics = false;
    for (size_t i = 0; rulebook && i < rulebook->rule_count; i++)
        has_topics |= rulebook->rules[i].topic_of == action->thing->kind;
    if (has_topics)
        narrate_deed(action->actor, SAY_NO_TOPIC, action->thing);
    else
        talk(action);
}

static bool check_offer(const struct action *action)
{
    struct entity *player = action->actor;
    if (offer_pending(player).from)
        return true;
    int32_t room = offer_room(player);
    if (room == NO_ROOM)
        narrate_deed(player, SAY_NO_OFFER, NULL);
    else
        narrate_text(player, SAY_OFFER_ELSEWHERE, room_name(sim_rooms(player->sim), room));
    return false;
}

static void accept_gift(struct entity *player, const struct offer *offer)
{
    struct entity *gift = sim_entity(player->sim, offer->detail);
    if (!gift || holding_player(gift) != offer->from || !offer->from->present ||
        !in_same_room(offer->from, player))
        narrate_deed(player, SAY_OFFER_GONE, NULL);
    else if (!holding_has_room(player))
        narrate(player->sim, SAY_HANDS_FULL, (struct event){.actor = player, .target = player});
    else
        action_perform((struct action){
            .verb = &verb_hand_over, .actor = offer->from, .thing = gift, .target = player});
}

/* One who has walked on can be called back, but not through a lock or a one-way door. */
static bool is_in_earshot(const struct entity *character, const struct entity *player)
{
    struct search_terms terms = {.passable = door_is_plain};
    return character->area == player->area &&
           route_to(player->sim, player->cell, character->cell, terms, NULL) == WAY_FOUND;
}

static void accept(struct action *action)
{
    struct entity *player = action->actor;
    struct offer offer = offer_pending(player);
    offer_forget(player);
    if (offer.type == OFFER_GIFT) {
        accept_gift(player, &offer);
    } else if (!is_in_earshot(offer.from, player)) {
        narrate_deed(player, SAY_OFFER_GONE, NULL);
    } else if (object_hooks(offer.from)->accepted) {
        if (!in_same_room(offer.from, player))
            narrate(player->sim, SAY_CALLS_BACK,
                    (struct event){.actor = player, .target = offer.from});
        object_hooks(offer.from)->accepted(offer.from, player, &offer);
    }
}

static void refuse(struct action *action)
{
    struct entity *player = action->actor;
    struct offer offer = offer_pending(player);
    offer_forget(player);
    narrate(player->sim, SAY_REFUSES, (struct event){.actor = player, .target = offer.from});
}

static void answer(struct action *action)
{
    struct offer offer = offer_pending(action->actor);
    const struct object_behaviour *hooks = object_hooks(offer.from);
    if (!hooks->answered || !hooks->answered(offer.from, action->actor, &offer, action->text))
        narrate_deed(action->actor, SAY_NO_QUESTION, NULL);
}

const struct verb verb_talk = {.name = "talk", .check = check_talk, .carry_out = talk};
const struct verb verb_ask = {.name = "ask", .check = check_talk, .carry_out = ask};
const struct verb verb_accept = {.name = "accept", .check = check_offer, .carry_out = accept};
const struct verb verb_refuse = {.name = "refuse", .check = check_offer, .carry_out = refuse};
const struct verb verb_answer = {.name = "answer", .check = check_offer, .carry_out = answer};
