#include "games/adventure/modules/students/student.h"

#include "games/adventure/modules/battery.h"
#include "games/adventure/modules/gauge.h"
#include "games/adventure/modules/record/record.h"
#include "games/adventure/modules/rounds/round.h"
#include "games/players.h"

enum { MOST_PLAYERS_NOTICED = 8 };
enum { PEACE_SECONDS = 20, PEACE_FROM_SAME_SECONDS = 90, CALL_COST = 5 };

enum { APPROACHED_BY, APPROACHED_AT };
static const struct attribute approached_attributes[] = {
    [APPROACHED_BY] = {.name = "approached_by", .type = ATTRIBUTE_ENTITY},
    [APPROACHED_AT] = NUMBER_ATTRIBUTE("approached_at", 0, 0, INT64_C(1) << 53),
    {0},
};

const struct extension approached_extension = {.categories = 1 << CATEGORY_PLAYER,
                                               .attributes = approached_attributes};

void student_await_beat(struct entity *self)
{
    entity_think_on_beat(self, seconds(entity_parameter(self, STUDENT_BEAT_SECONDS)));
}

static struct entity *latest_player(const struct entity *self,
                                    bool (*suits)(const struct entity *, const struct entity *))
{
    const struct cell *room = area_cell(self->area, self->cell);
    struct entity *player = room->players;
    for (int i = 0; i < room->player_count && i < MOST_PLAYERS_NOTICED; i++) {
        player = player->previous; /* the first's is the last */
        if (!player_is_at_board(player) && (!suits || suits(self, player)))
            return player;
    }
    return NULL;
}

struct entity *student_sees(const struct entity *self)
{
    return latest_player(self, NULL);
}

static bool rests_from(const struct entity *self, const struct entity *player)
{
    return entity_get(self, STUDENT_SERVED) == player->id &&
           self->sim->tick < entity_get(self, STUDENT_RESTS_UNTIL);
}

static bool is_approachable(const struct entity *self, const struct entity *player)
{
    int64_t last = extension_get(player, &approached_extension, APPROACHED_BY);
    int64_t peace = seconds(last == self->id ? PEACE_FROM_SAME_SECONDS : PEACE_SECONDS);
    return (!last || self->sim->tick >=
                         extension_get(player, &approached_extension, APPROACHED_AT) + peace) &&
           !rests_from(self, player) && !offer_pending(player).from;
}

void student_approach(struct entity *self, response *pitch)
{
    struct sim *sim = self->sim;
    struct entity *player = latest_player(self, is_approachable);
    if (!player || play_is_paused(sim))
        return;
    extension_set(player, &approached_extension, APPROACHED_BY, self->id);
    extension_set(player, &approached_extension, APPROACHED_AT, sim->tick);
    if (module_is_on(sim, &battery_module) &&
        random_chance(&sim->random, entity_parameter(self, STUDENT_PHONE_PERCENT)))
        student_offer(self, player, (struct offer){.type = OFFER_PHONE}, STUDENT_ASKS_FOR_PHONE,
                      (struct event){0});
    else if (pitch)
        pitch(self, player);
}

void student_wait_for_players(struct entity *self)
{
    student_await_beat(self);
    student_approach(self, object_hooks(self)->talk);
}

void student_say(struct entity *self, int index, struct entity *player, int64_t amount)
{
    event_voice(self, index, (struct event){.actor = self, .target = player, .amount = amount});
}

void student_offer(struct entity *self, struct entity *player, struct offer offer, int index,
                   struct event event)
{
    offer.from = event.actor = self;
    event.target = player;
    offer_make(player, offer, event_spoken_by(self, index, event));
}

void student_rest(struct entity *self, const struct entity *player)
{
    entity_set(self, STUDENT_SERVED, player->id);
    entity_set(self, STUDENT_RESTS_UNTIL,
               self->sim->tick + seconds(entity_parameter(self, STUDENT_REST_SECONDS)));
}

bool student_is_resting(struct entity *self, struct entity *player)
{
    bool resting = rests_from(self, player);
    if (resting)
        student_say(self, STUDENT_RESTING, player, 0);
    return resting;
}

void student_befriend(struct entity *self, struct entity *player)
{
    if (!entity_parameter(self, STUDENT_REMEMBERS) || !regard_note(self, player, REGARD_FRIEND))
        return;
    student_say(self, STUDENT_BEFRIENDED, player, 0);
    record_add(player, FEAT_FRIEND);
}

void student_resent(struct entity *self, const struct entity *player)
{
    if (entity_parameter(self, STUDENT_REMEMBERS))
        regard_note(self, player, REGARD_GRUDGE);
}

/* The same all round, so that players can learn whom to trust and warn each other. */
static bool is_honest(const struct entity *self)
{
    struct random nature = {(uint64_t)round_get(self->sim, ROUND_SECRET) + (uint64_t)self->id};
    return random_chance(&nature, entity_parameter(self, STUDENT_HONEST_PERCENT));
}

void student_borrow_phone(struct entity *self, struct entity *player, const struct offer *offer)
{
    (void)offer;
    if (!battery_level(player)) {
        student_say(self, STUDENT_PHONE_DEAD, player, 0);
        return;
    }
    if (!is_honest(self)) {
        student_say(self, STUDENT_CHEATS, player, 0);
        battery_drain(player, FULL);
    } else if (food_serve(self, STUDENT_SNACK, player, FOOD_GOOD, STUDENT_KEEPS_WORD)) {
        battery_drain(player, CALL_COST);
    }
    student_befriend(self, player);
}
