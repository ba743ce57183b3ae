/* Wanders at random, and offers food that may be radioactive. */
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/money.h"
#include "games/adventure/modules/students/student.h"

enum { MOST_PLAYERS_AWAITED = 8 };

enum { STAYS_UNTIL = STUDENT_ATTRIBUTE_COUNT };
static const struct attribute attributes[] = {
    STUDENT_ATTRIBUTES, [STAYS_UNTIL] = {.name = "stays_until"}, {0}};

enum { GIFT = STUDENT_PARAMETER_COUNT, RADIOACTIVE_PERCENT, LINGER_SECONDS };
static const struct parameter parameters[] = {
    STUDENT_PARAMETERS(5, 70),
    [GIFT] = KIND_PARAMETER("gift", "food", &food_kinds),
    [RADIOACTIVE_PERCENT] = NUMBER_PARAMETER("radioactive_percent", 40, 0, 100),
    [LINGER_SECONDS] = NUMBER_PARAMETER("linger_seconds", 0, 0, MOST_SECONDS),
    {0},
};

enum { OFFERS = STUDENT_EVENT_COUNT, GIVES };
static const struct event_type events[] = {
    STUDENT_EVENTS(
        "{actor} giggles. \"The next batch is still in the reactor. Oven! I meant oven.\"",
        "{actor} winks with both eyes. \"For you, from now on, only food from the control "
        "group.\""),
    [OFFERS] = EVENT("offers", TO_PARTIES,
                     "{actor} offers you some food. \"It was nowhere near the experiment. "
                     "Probably.\" ('accept' or 'refuse')",
                     .tone = TONE_SPEECH, .choices = "accept,refuse"),
    [GIVES] = EVENT("gives", TO_PARTIES, "{actor} hands you {a thing}, using tongs."),
    {0},
};

static void talk(struct entity *self, struct entity *player)
{
    if (student_is_resting(self, player))
        return;
    student_offer(self, player, (struct offer){.type = OFFER_OWN}, OFFERS, (struct event){0});
}

static void accepted(struct entity *self, struct entity *player, const struct offer *offer)
{
    if (offer->type == OFFER_PHONE) {
        student_borrow_phone(self, player, offer);
        return;
    }
    bool glows = random_chance(&self->sim->random, entity_parameter(self, RADIOACTIVE_PERCENT));
    if (regard_for(self, player) == REGARD_FRIEND)
        glows = false;
    if (food_serve(self, GIFT, player, glows ? FOOD_RADIOACTIVE : FOOD_GOOD, GIVES))
        student_rest(self, player);
}

static int64_t bid(const struct entity *self, const struct entity *thing)
{
    (void)self;
    return object_is(thing, &radioactive_behaviour) ? radioactive_behaviour.worth(thing) : 0;
}

static bool awaits_answer(const struct entity *self)
{
    const struct entity *player = area_cell(self->area, self->cell)->players;
    for (int i = 0; player && i < MOST_PLAYERS_AWAITED; i++, player = player->next)
        if (offer_pending(player).from == self)
            return true;
    return false;
}

/* On meeting a player it stays long enough to be spoken to, and to hear their answer. */
static bool lingers(struct entity *self)
{
    int64_t linger = seconds(entity_parameter(self, LINGER_SECONDS));
    if (!linger || !student_sees(self))
        return false;
    if (!entity_get(self, STAYS_UNTIL))
        entity_set(self, STAYS_UNTIL, self->sim->tick + linger);
    return self->sim->tick < entity_get(self, STAYS_UNTIL) || awaits_answer(self);
}

static void think(struct entity *self)
{
    student_await_beat(self);
    if (!lingers(self)) {
        entity_set(self, STAYS_UNTIL, 0);
        walk_at_random(self, NULL, NULL);
    }
    if (!entity_is_gone(self))
        student_approach(self, talk);
}

const struct object_behaviour physics_behaviour = {
    .base =
        {
            .name = "physics",
            .category = CATEGORY_CHARACTER,
            .appearance = {.noun = "physics student",
                           .description =
                               "Wild-eyed, and rolling a bead of mercury from palm to palm. Shares "
                               "food of doubtful origin, and pays well for anything radioactive."},
            .attributes = attributes,
            .parameters = parameters,
            .events = events,
            .spawn = student_await_beat,
            .think = think,
            .needs_room = true,
        },
    .talk = talk,
    .accepted = accepted,
    .bid = bid,
    .bought = student_befriend,
};
