#include "games/adventure/adventure.h"

#include "games/adventure/carrying.h"
#include "games/adventure/essentials.h"
#include "games/adventure/player.h"
#include "games/adventure/round.h"
#include "games/adventure/walking.h"

#define LIST_BASE(name) &(name).base,

static const struct behaviour *const behaviours[] = {
    &round_behaviour,
    &ledger_behaviour,
    &tether_behaviour,
    EACH_PIECE(LIST_BASE) NULL,
};

static void start(struct sim *sim)
{
    entity_spawn_area(sim, world_kind(sim->world, round_behaviour.name), sim->world->stages[0]);
    round_begin(sim);
}

static bool locked(const struct entity *area, int32_t cell, enum direction direction)
{
    return door_key(area->sim, cell, direction) != NULL;
}

const struct rules adventure_rules = {
    .name = "adventure",
    .behaviours = behaviours,
    .player = &adventurer_behaviour,
    .start = start,
    .new_round = round_begin,
    .arrive = adventurer_arrive,
    .depart = adventurer_depart,
    .remove = carrying_drop_everything,
    .teleport = adventurer_teleport,
    .locked = locked,
};
