#include "games/adventure/round.h"

#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/essentials.h"
#include "games/adventure/narration.h"
#include "games/adventure/player.h"

enum { LAST_CALL_SECONDS = 5 };

static const struct attribute attributes[] = {
    [ROUND_NUMBER] = {"round", 0, 0, INT32_MAX},
    [ROUND_COUNTDOWN] = {"countdown", 0, 0, MOST_SECONDS}, /* as last announced; 0 during play */
    [ROUND_SECRET] = {.name = "secret"},                   /* decides who is honest */
    [ROUND_LEDGER] = {.name = "ledger"},
    [ROUND_HAS_COMPANIONS] = {"has_companions", 0, 0, 1},
    {0},
};

static const struct parameter parameters[] = {
    [ROUND_PAUSE_SECONDS] = {"countdown_seconds", 20, 1, MOST_SECONDS, NULL},
    [ROUND_AWAY_SECONDS] = {"away_seconds", 60, 1, MOST_SECONDS, NULL},
    [ROUND_HOARD_SECONDS] = {"hoard_seconds", 360, 1, MOST_SECONDS, NULL},
    [ROUND_PRIZE] = {"prize", 500, 0, MOST_PRICE, NULL},
    {0},
};

/* What is destroyed keeps its link to the next until the turn ends, so the walk can go on. */
static void clear_away(struct sim *sim)
{
    for (struct entity *entity = sim->entities; entity; entity = entity->by_id.next)
        if (hooks_of(entity)->base.name || entity->kind->behaviour == &ledger_behaviour)
            entity_destroy(entity);
}

static void deal(struct sim *sim)
{
    size_t count = 0;
    struct piece *pieces = plan_deal(sim->home->ground->stage, &sim->random, &count);
    struct entity **dealt = memory_new(count + 1, sizeof *dealt);
    for (size_t i = 0; i < count; i++)
        dealt[i] = pieces[i].box < 0 ? entity_spawn(sim, pieces[i].kind, sim->home, pieces[i].cell)
                                     : entity_spawn_held(pieces[i].kind, dealt[pieces[i].box]);
    essentials_begin(sim, dealt, count);
    free(dealt);
    free(pieces);
}

void round_begin(struct sim *sim)
{
    struct entity *area = sim->home;
    clear_away(sim);
    entity_stop_thinking(area);
    entity_add(area, ROUND_NUMBER, 1);
    entity_set(area, ROUND_COUNTDOWN, 0);
    entity_set(area, ROUND_SECRET, random_below(&sim->random, INT32_MAX));
    deal(sim);
    /* All are moved before any is shown the room, so that each sees the others there. */
    for (struct entity *player = NULL; (player = sim_next_player(sim, player));)
        if (player->present)
            adventurer_join_round(player);
    for (struct entity *player = NULL; (player = sim_next_player(sim, player));) {
        if (!player->present)
            continue;
        narrate(sim, SAY_NEW_ROUND,
                (struct event){.actor = player, .amount = entity_get(area, ROUND_NUMBER)});
        adventurer_show_room(player);
    }
}

static void count_down(struct entity *area, int64_t left)
{
    entity_set(area, ROUND_COUNTDOWN, left);
    narrate(area->sim, SAY_COUNTDOWN, (struct event){.amount = left});
    entity_think_in(area, seconds(left > LAST_CALL_SECONDS ? left - LAST_CALL_SECONDS : left));
}

void round_end(struct sim *sim)
{
    count_down(sim->home, entity_parameter(sim->home, ROUND_PAUSE_SECONDS));
}

static void think(struct entity *area)
{
    if (entity_get(area, ROUND_COUNTDOWN) > LAST_CALL_SECONDS)
        count_down(area, LAST_CALL_SECONDS);
    else
        round_begin(area->sim);
}

static const char *fault(const struct entity *area)
{
    if (area != area->sim->home)
        return "is a second copy of the world";
    return round_is_over(area->sim) && !area->due ? "is counting down with no timer" : NULL;
}

const struct behaviour round_behaviour = {
    .name = "adventure",
    .category = CATEGORY_AREA,
    .attributes = attributes,
    .parameters = parameters,
    .events = narration_events,
    .think = think,
    .fault = fault,
};
