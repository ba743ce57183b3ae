#include "games/adventure/player.h"

#include "games/adventure/narration.h"
#include "games/adventure/offers.h"
#include "games/adventure/round.h"
#include "games/adventure/things/spinner.h"
#include "games/players.h"

#define MOST_TICKS (INT64_C(1) << 53)

enum { SEARCHING_THAT_HELPS = 15 };

static const struct attribute attributes[] = {
    [PLAYER_HEALTH] = {"health", FULL, 0, FULL},
    [PLAYER_BATTERY] = {"battery", FULL, 0, FULL},
    [PLAYER_MONEY] = {"money", 0, 0, INT64_C(1000000000000)},
    [PLAYER_SICKNESS] = {"sickness", 0, 0, 1000},
    [PLAYER_ROUND] = {.name = "round"},
    [PLAYER_STARTED] = {"started", 0, 0, MOST_TICKS},
    [PLAYER_MOVES] = {"moves", 0, 0, MOST_TICKS},
    [PLAYER_HELPED] = {"helped", 0, 0, 1},
    [PLAYER_LAST_ROOM] = {.name = "last_room"},
    [PLAYER_SEARCHING] = {"searching", 0, 0, SEARCHING_THAT_HELPS},
    [PLAYER_LOST_SOMETHING] = {"lost_something", 0, 0, 1},
    [PLAYER_APPROACHED_BY] = {.name = "approached_by"},
    [PLAYER_APPROACHED_AT] = {"approached_at", 0, 0, MOST_TICKS},
    [PLAYER_OFFER_FROM] = {.name = "offer_from"},
    [PLAYER_OFFER_TYPE] = {"offer_type", 0, 0, OFFER_OWN},
    [PLAYER_OFFER_DETAIL] = {.name = "offer_detail"},
    [PLAYER_OFFER_ROOM] = {.name = "offer_room"},
    [PLAYER_OFFER_UNTIL] = {.name = "offer_until"},
    {0},
};

static const struct parameter parameters[] = {
    [PLAYER_HUNGER_SECONDS] = {"hunger_seconds", 6, 1, MOST_SECONDS, NULL}, /* for each point */
    [PLAYER_BATTERY_SECONDS] = {"battery_seconds", 9, 1, MOST_SECONDS, NULL},
    [PLAYER_POCKET_MONEY] = {"pocket_money", 20, 0, MOST_PRICE, NULL},
    {0},
};

static void put(struct entity *player, int32_t cell)
{
    entity_move(player, player->sim->home, cell);
    entity_mark(player, cell);
}

void adventurer_start_again(struct entity *player)
{
    entity_set(player, PLAYER_HEALTH, FULL);
    entity_set(player, PLAYER_BATTERY, FULL);
    entity_set(player, PLAYER_SICKNESS, 0);
    offer_forget(player);
    put(player, adventure_plan(player->sim)->entrance);
}

static bool is_in_round(const struct entity *player)
{
    return player->area &&
           entity_get(player, PLAYER_ROUND) == entity_get(player->sim->home, ROUND_NUMBER);
}

bool adventurer_has_helped(const struct entity *player)
{
    return is_in_round(player) && (entity_get(player, PLAYER_HELPED) ||
                                   entity_get(player, PLAYER_SEARCHING) == SEARCHING_THAT_HELPS);
}

void adventurer_join_round(struct entity *player)
{
    int64_t pocket_money = entity_parameter(player, PLAYER_POCKET_MONEY);
    if (entity_get(player, PLAYER_MONEY) < pocket_money)
        entity_set(player, PLAYER_MONEY, pocket_money);
    entity_set(player, PLAYER_ROUND, entity_get(player->sim->home, ROUND_NUMBER));
    entity_set(player, PLAYER_STARTED, player->sim->tick);
    entity_set(player, PLAYER_MOVES, 0);
    entity_set(player, PLAYER_HELPED, false);
    entity_set(player, PLAYER_SEARCHING, 0);
    entity_set(player, PLAYER_LOST_SOMETHING, false);
    adventurer_start_again(player);
}

void adventurer_show_room(struct entity *player)
{
    if (!player_is_at_board(player))
        event_show_room(player);
}

void adventurer_show_mission(struct entity *player)
{
    const struct plan *plan = adventure_plan(player->sim);
    if (plan->story)
        narrate_text(player, SAY_STORY, plan->story);
    if (plan->goal)
        piece_voice_naming(player->area, SAY_MISSION, (struct event){.actor = player}, plan->goal);
    else
        narrate_deed(player, SAY_NO_MISSION, NULL);
}

void adventurer_arrive(struct entity *player, bool first)
{
    bool missed_round = !is_in_round(player);
    if (!player->focus)
        entity_set_focus(player, player->sim->home);
    if (missed_round)
        adventurer_join_round(player);
    if (first) {
        adventurer_show_mission(player);
        narrate_deed(player, SAY_FIRST_STEPS, NULL);
    } else if (missed_round) {
        narrate_deed(player, SAY_MISSED_ROUND, NULL);
    } else if (entity_get(player, PLAYER_LOST_SOMETHING)) {
        narrate_deed(player, SAY_LOST_WHILE_AWAY, NULL);
        entity_set(player, PLAYER_LOST_SOMETHING, false);
    }
    entity_mark(player, player->cell);
    if (!player->due)
        entity_think_in(player, seconds(PULSE_SECONDS));
    narrate_deed(player, SAY_LOGS_IN, NULL);
    adventurer_show_room(player);
    if (round_is_over(player->sim))
        narrate_deed(player, SAY_ROUND_OVER, NULL);
}

void adventurer_depart(struct entity *player)
{
    narrate_deed(player, SAY_LOGS_OUT, NULL);
    entity_stop_thinking(player);
}

void adventurer_teleport(struct entity *player, int32_t cell)
{
    if (!is_in_round(player))
        adventurer_join_round(player);
    put(player, cell);
    narrate_deed(player, SAY_TELEPORTED, NULL);
    adventurer_show_room(player);
}

/* Searching is sampled here so that a step need change nothing but the walker's place. */
static void think(struct entity *player)
{
    if (!player->present)
        return;
    entity_think_in(player, seconds(PULSE_SECONDS));
    if (player_is_at_board(player) || round_is_over(player->sim))
        return;
    if (entity_get(player, PLAYER_OFFER_UNTIL) <= player->sim->tick)
        offer_forget(player);
    entity_add(player, PLAYER_SEARCHING, player->cell != entity_get(player, PLAYER_LAST_ROOM));
    entity_set(player, PLAYER_LAST_ROOM, player->cell);
    needs_pulse(player);
}

static const char *fault(const struct entity *player)
{
    int32_t rooms = grid_size(area_grid(player->sim->home));
    for (uint32_t i = 0; i < player->marks.count; i++)
        if (player->marks.values[i] < 0 || player->marks.values[i] >= rooms)
            return "has explored a room that does not exist";
    return player->present || player->area ? piece_room_fault(player) : NULL;
}

const struct behaviour adventurer_behaviour = {
    .name = "player",
    .category = CATEGORY_PLAYER,
    .attributes = attributes,
    .parameters = parameters,
    .events = needs_events,
    .think = think,
    .note = spinner_note,
    .fault = fault,
};
