/* Sells a hint that is true when given, and buys treasure. */
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/modules/money.h"
#include "games/adventure/modules/rounds/essentials.h"
#include "games/adventure/modules/students/student.h"
#include "games/players.h"

enum { LONGEST_CHAIN = 8, MOST_LISTENERS = 8 };

static const struct attribute attributes[] = {STUDENT_ATTRIBUTES, {0}};

enum { PRICE = STUDENT_PARAMETER_COUNT, OVERHEARD };
static const struct parameter parameters[] = {
    STUDENT_PARAMETERS(3, 50),
    [PRICE] = NUMBER_PARAMETER("price", 10, 0, MOST_PRICE),
    [OVERHEARD] = {.name = "overheard", .type = PARAMETER_BOOLEAN},
    {0},
};

enum {
    OFFERS = STUDENT_EVENT_COUNT,
    PAID,
    OVERHEARS,
    LIES_AT,
    KEPT_BY,
    WAY,
    NEEDS_KEY,
    KEY_LOCKED_AWAY
};
static const struct event_type events[] = {
    STUDENT_EVENTS(
        "{actor} says, \"I have no hint that you need. That advice is free, this once.\"",
        "{actor} shakes your hand. \"You are a valued client now. Hints are half price.\""),
    [OFFERS] = EVENT("offers", TO_PARTIES,
                     "{actor} murmurs, \"I know where {thing} is. For you, a hint is ${amount}.\" "
                     "('accept' or 'refuse')",
                     .tone = TONE_SPEECH, .choices = "accept,refuse"),
    [PAID] = EVENT("paid", TO_PARTIES, "{actor} pockets your ${amount} and leans closer."),
    [OVERHEARS] = EVENT("overheard_hint", TO_PARTIES, "You overhear {actor} selling a hint."),
    [LIES_AT] =
        EVENT("hint", TO_PARTIES, "\"Right now, {thing} is at {text}.\"", .tone = TONE_GOOD),
    [KEPT_BY] = EVENT("hint_keeper", TO_PARTIES, "\"Look for {a thing}.\"", .tone = TONE_GOOD),
    [WAY] = EVENT("hint_way", TO_PARTIES, "\"To get there, go {text}.\"", .tone = TONE_GOOD),
    [NEEDS_KEY] = EVENT("hint_key", TO_PARTIES,
                        "\"First you will need {thing}, which is at {text}.\"", .tone = TONE_GOOD),
    [KEY_LOCKED_AWAY] =
        EVENT("hint_later_key", TO_PARTIES, "\"That takes {thing}, which is locked away too.\"",
              .tone = TONE_GOOD),
    {0},
};

static int64_t price_for(const struct entity *self, const struct entity *player)
{
    int64_t price = money_price(self->sim, entity_parameter(self, PRICE));
    return regard_for(self, player) == REGARD_FRIEND ? price / 2 : price;
}

/* NULL, having said so, if there is nothing worth paying to hear. */
static struct entity *goal_to_find(struct entity *self, struct entity *player)
{
    const struct kind *kind = adventure_plan(self->sim)->goal;
    struct entity *goal = essential_find(self->sim, kind);
    if (goal && entity_outermost(goal)->area == self->area && !holding_find(player, kind))
        return goal;
    student_say(self, STUDENT_RESTING, player, 0);
    return NULL;
}

static void hint(struct entity *self, int index, struct entity *player, struct entity *thing,
                 const char *text)
{
    event_voice(self, index,
                (struct event){.actor = self,
                               .target = player,
                               .thing = thing,
                               .text = text,
                               .amount = price_for(self, player)});
}

static void talk(struct entity *self, struct entity *player)
{
    struct entity *goal = goal_to_find(self, player);
    if (!goal)
        return;
    student_offer(self, player, (struct offer){.type = OFFER_OWN}, OFFERS,
                  (struct event){.thing = goal, .amount = price_for(self, player)});
}

/* By a way that the player can take now, if there is one. It is empty if that is too far to know.
 */
static struct route find_way(struct entity *player, int32_t to)
{
    struct route route = {0};
    struct search_terms open = {.passable = door_lets_through, .context = player};
    if (route_to(player->sim, player->cell, to, open, &route) != WAY_FOUND)
        route_to(player->sim, player->cell, to, (struct search_terms){0}, &route);
    return route;
}

/* The first key that the player lacks on the way to the room, or NULL. */
static const struct kind *first_missing_key(struct entity *player, int32_t to)
{
    struct route route = find_way(player, to);
    const struct kind *key = NULL;
    for (size_t i = 0; i < route.count && !key; i++)
        if (!door_lets_through(player, route.steps[i]))
            key = exit_key(sim_rooms(player->sim), route.steps[i]);
    route_free(&route);
    return key;
}

/* A key that the player must get before they can reach the object, or NULL. */
static struct entity *key_to(struct entity *player, const struct entity *object)
{
    const struct kind *kind = first_missing_key(player, entity_outermost(object)->cell);
    if (!kind && object->holder)
        kind = kind_box_key(object->holder->kind);
    struct entity *key = kind ? essential_find(player->sim, kind) : NULL;
    return key && entity_outermost(key)->area == player->area && !holding_find(player, kind) ? key
                                                                                             : NULL;
}

/* The start of the chain of keys, so that each hint names something that can be done now. */
static struct entity *first_key_to(struct entity *player, const struct entity *goal)
{
    struct entity *key = key_to(player, goal);
    for (int links = 1; key && links < LONGEST_CHAIN; links++) {
        struct entity *earlier = key_to(player, key);
        if (!earlier)
            break;
        key = earlier;
    }
    return key;
}

static void tell_way(struct entity *self, struct entity *player, int32_t to)
{
    struct route route = find_way(player, to);
    struct buffer way = {0};
    route_describe(self->sim, &route, &way);
    if (route.count)
        hint(self, WAY, player, NULL, buffer_text(&way));
    route_free(&route);
    buffer_free(&way);
}

static void tell_place(struct entity *self, int index, struct entity *player, struct entity *object)
{
    hint(self, index, player, object,
         room_name(sim_rooms(self->sim), entity_outermost(object)->cell));
    if (holding_keeper(object))
        hint(self, KEPT_BY, player, holding_keeper(object), NULL);
}

static void give_hint(struct entity *self, struct entity *player, struct entity *goal)
{
    tell_place(self, LIES_AT, player, goal);
    struct entity *key = first_key_to(player, goal);
    essentials_note_need(self->sim, (key ? key : goal)->kind);
    struct entity *later_key = key_to(player, goal);
    if (later_key != key)
        hint(self, KEY_LOCKED_AWAY, player, later_key, NULL);
    if (key)
        tell_place(self, NEEDS_KEY, player, key);
    tell_way(self, player, entity_outermost(key ? key : goal)->cell);
}

static void let_others_hear(struct entity *self, const struct entity *buyer, struct entity *goal)
{
    struct entity *other = area_cell(buyer->area, buyer->cell)->players;
    for (int i = 0; other && i < MOST_LISTENERS; i++, other = other->next) {
        if (other == buyer || player_is_at_board(other) || holding_find(other, goal->kind))
            continue;
        if (offer_pending(other).from == self && offer_pending(other).type == OFFER_OWN)
            offer_forget(other);
        hint(self, OVERHEARS, other, goal, NULL);
        give_hint(self, other, goal);
    }
}

static void buy(struct entity *self, struct entity *player)
{
    struct entity *goal = goal_to_find(self, player);
    if (!goal || !money_pay(player, price_for(self, player)))
        return;
    if (offer_pending(player).from == self)
        offer_forget(player);
    hint(self, PAID, player, goal, NULL);
    give_hint(self, player, goal);
    if (entity_parameter(self, OVERHEARD))
        let_others_hear(self, player, goal);
}

static void accepted(struct entity *self, struct entity *player, const struct offer *offer)
{
    if (offer->type == OFFER_PHONE)
        student_borrow_phone(self, player, offer);
    else
        buy(self, player);
}

static int64_t bid(const struct entity *self, const struct entity *thing)
{
    (void)self;
    return object_is(thing, &treasure_behaviour) ? treasure_behaviour.worth(thing) : 0;
}

const struct object_behaviour business_behaviour = {
    .base =
        {
            .name = "business",
            .category = CATEGORY_CHARACTER,
            .appearance = {.noun = "business student",
                           .description =
                               "A sharp suit and a sharper eye. Sells hints, all of them true, and "
                               "pays cash for any treasure that you 'give'."},
            .attributes = attributes,
            .parameters = parameters,
            .events = events,
            .spawn = student_await_beat,
            .think = student_wait_for_players,
            .needs_room = true,
        },
    .talk = talk,
    .buy = buy,
    .service = "hint hints advice",
    .accepted = accepted,
    .bid = bid,
    .bought = student_befriend,
};
