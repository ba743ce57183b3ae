#include "games/adventure/student.h"

#include "games/adventure/player.h"
#include "games/adventure/round.h"
#include "games/adventure/things/food.h"
#include "games/players.h"

enum { IDS_IN_STEP = 1024, MOST_PLAYERS_NOTICED = 8 };
enum { PEACE_SECONDS = 20, PEACE_FROM_SAME_SECONDS = 90, CALL_COST = 5 };

/* Neighbouring ids think on the same tick, so that rows which change together are stored together.
 */
void student_keep_time(struct entity *self)
{
    int64_t beat = seconds(entity_parameter(self, STUDENT_BEAT_SECONDS));
    entity_think_in(self, beat - (self->sim->tick + self->id / IDS_IN_STEP) % beat);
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
    int64_t last = entity_get(player, PLAYER_APPROACHED_BY);
    int64_t peace = seconds(last == self->id ? PEACE_FROM_SAME_SECONDS : PEACE_SECONDS);
    return (!last || self->sim->tick >= entity_get(player, PLAYER_APPROACHED_AT) + peace) &&
           !rests_from(self, player) && !offer_pending(player).from;
}

void student_approach(struct entity *self, reaction *pitch)
{
    struct sim *sim = self->sim;
    struct entity *player = latest_player(self, is_approachable);
    if (!player || round_is_over(sim))
        return;
    entity_set(player, PLAYER_APPROACHED_BY, self->id);
    entity_set(player, PLAYER_APPROACHED_AT, sim->tick);
    if (random_chance(&sim->random, entity_parameter(self, STUDENT_PHONE_PERCENT))) {
        offer_make(player, (struct offer){self, OFFER_PHONE, 0});
        student_say(self, STUDENT_ASKS_FOR_PHONE, player, 0);
    } else if (pitch) {
        pitch(self, player);
    }
}

void student_wait_for_players(struct entity *self)
{
    student_keep_time(self);
    student_approach(self, hooks_of(self)->talk);
}

void student_say(struct entity *self, int index, struct entity *player, int64_t amount)
{
    event_voice(self, index, (struct event){.actor = self, .target = player, .amount = amount});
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

/* The same all round, so that players can learn whom to trust and warn each other. */
static bool is_honest(const struct entity *self)
{
    struct random nature = {(uint64_t)entity_get(self->area, ROUND_SECRET) + (uint64_t)self->id};
    return random_chance(&nature, entity_parameter(self, STUDENT_HONEST_PERCENT));
}

void student_borrow_phone(struct entity *self, struct entity *player, const struct offer *offer)
{
    (void)offer;
    if (!entity_get(player, PLAYER_BATTERY)) {
        student_say(self, STUDENT_PHONE_DEAD, player, 0);
    } else if (!is_honest(self)) {
        student_say(self, STUDENT_CHEATS, player, 0);
        needs_lose_charge(player, FULL);
    } else if (food_serve(self, STUDENT_SNACK, player, FOOD_GOOD, STUDENT_KEEPS_WORD)) {
        needs_lose_charge(player, CALL_COST);
    }
}
