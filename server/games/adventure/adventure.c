#include "games/adventure/adventure.h"

#include "sim/sim.h"

static const struct attribute needs[] = {
    {"health", 100, 0, 100}, {"battery", 100, 0, 100}, {"money", 10, 0, 1000000000000}, {0}};
static const struct parameter lock[] = {{.name = "key", .kind = "key"}, {0}};
static const struct behaviour player = {
    .name = "player", .category = CATEGORY_PLAYER, .attributes = needs};
static const struct behaviour *const behaviours[] = {
    &(const struct behaviour){.name = "adventure", .category = CATEGORY_AREA},
    &(const struct behaviour){.name = "box", .category = CATEGORY_THING, .parameters = lock},
    &(const struct behaviour){.name = "humanities", .category = CATEGORY_CHARACTER},
    &(const struct behaviour){.name = "physics", .category = CATEGORY_CHARACTER},
    &(const struct behaviour){.name = "business", .category = CATEGORY_CHARACTER},
    &(const struct behaviour){.name = "nefarious", .category = CATEGORY_CHARACTER},
    &(const struct behaviour){.name = "cs", .category = CATEGORY_CHARACTER},
    &(const struct behaviour){.name = "companion", .category = CATEGORY_CHARACTER},
    &(const struct behaviour){.name = "outlet", .category = CATEGORY_THING},
    &(const struct behaviour){.name = "food", .category = CATEGORY_THING},
    &(const struct behaviour){.name = "poutine", .category = CATEGORY_THING},
    &(const struct behaviour){.name = "rodney", .category = CATEGORY_THING},
    &(const struct behaviour){.name = "vending", .category = CATEGORY_THING},
    &(const struct behaviour){.name = "spinner", .category = CATEGORY_THING},
    &(const struct behaviour){.name = "key", .category = CATEGORY_THING},
    &(const struct behaviour){.name = "treasure", .category = CATEGORY_THING},
    &(const struct behaviour){.name = "radioactive", .category = CATEGORY_THING},
    NULL,
};

static void start(struct sim *sim)
{
    entity_spawn_area(sim, world_kind(sim->world, "adventure"), sim->world->stages[0]);
}

static void arrive(struct entity *arrival, bool first)
{
    if (first) {
        entity_move(arrival, arrival->sim->home, 0);
        entity_set_focus(arrival, arrival->sim->home);
    }
    event_show_room(arrival);
}

const struct rules adventure_rules = {.name = "adventure",
                                      .behaviours = behaviours,
                                      .player = &player,
                                      .start = start,
                                      .arrive = arrive};
