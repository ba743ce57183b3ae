#include "games/players.h"

enum { GUEST_GRACE_SECONDS = 300 };

static void stop_waiting(struct entity *wait)
{
    struct entity *guest = wait->holder;
    entity_destroy(wait);
    if (guest && guest->name && guest->guest && !guest->present)
        player_remove(guest);
}

/* A fixture that an absent guest holds, to count down their grace. */
static const struct behaviour guest_wait = {.name = "guest_wait", .think = stop_waiting};

const struct behaviour *const common_behaviours[] = {&guest_wait, NULL};

static struct sim *start(struct sim *sim)
{
    if (sim_rules(sim)->start)
        sim_rules(sim)->start(sim);
    return sim;
}

struct sim *game_start(struct world *world, uint64_t seed)
{
    return start(sim_new(world, seed));
}

struct sim *game_start_as_proved(struct world *world)
{
    struct sim *sim = sim_new(world, 1);
    sim->unopposed = true;
    return start(sim);
}

/* The game of the area that the player has gone into, if it is not the one hosted. */
static const struct rules *inner_rules(const struct entity *player)
{
    const struct rules *rules = player->focus ? player->focus->ground->stage->rules : NULL;
    return rules == sim_rules(player->sim) ? NULL : rules;
}

void player_arrive(struct entity *player, bool first)
{
    EACH_ENTITY (held, player->contents)
        if (held->kind->behaviour == &guest_wait)
            entity_destroy(held);
    entity_set_present(player, true);
    if (sim_rules(player->sim)->arrive)
        sim_rules(player->sim)->arrive(player, first);
    const struct rules *inner = inner_rules(player);
    if (inner && inner->arrive)
        inner->arrive(player, first);
}

void player_depart(struct entity *player)
{
    const struct rules *inner = inner_rules(player);
    if (inner && inner->depart)
        inner->depart(player);
    if (sim_rules(player->sim)->depart)
        sim_rules(player->sim)->depart(player);
    entity_set_present(player, false);
    if (player->guest)
        entity_think_in(entity_spawn_held(world_kind(player->sim->world, guest_wait.name), player),
                        GUEST_GRACE_SECONDS * TICKS_PER_SECOND);
}

void player_catch_up(struct entity *player)
{
    const struct rules *rules = sim_rules(player->sim);
    if (rules->catch_up)
        rules->catch_up(player);
    /* Without a focus, the board that they were at has gone. */
    if (!player->focus)
        rules->arrive(player, false);
    else if (!player_is_at_board(player))
        event_show_room(player);
}

void player_catch_up_quietly(struct entity *player, int32_t room)
{
    if (!player->focus || player->cell != room)
        player_catch_up(player);
    else if (sim_rules(player->sim)->catch_up)
        sim_rules(player->sim)->catch_up(player);
}

void game_resume(struct sim *sim)
{
    if (sim_rules(sim)->resume)
        sim_rules(sim)->resume(sim);
}

void player_remove(struct entity *player)
{
    if (player->present)
        player_depart(player);
    /* Any game may be keeping something for them, such as a paused board. */
    const struct world *world = player->sim->world;
    for (size_t i = world->stage_count; i-- > 0;)
        if (world->stages[i]->rules->remove)
            world->stages[i]->rules->remove(player);
    entity_destroy(player);
}
