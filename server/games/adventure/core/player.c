#include "games/adventure/core/player.h"

#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/offers.h"
#include "games/adventure/core/routes.h"
#include "games/players.h"

enum { DISPLACED };
static const struct attribute attributes[] = {
    [DISPLACED] = NUMBER_ATTRIBUTE("displaced", NOT_DISPLACED, NOT_DISPLACED, BOARD_CHANGED),
    {0},
};

enum { GIVES_UP, STARTS_AGAIN };
static const struct event_type events[] = {
    [GIVES_UP] = EVENT("gives_up", TO_ROOM,
                       "{actor} {give|gives} up, and {wait|waits} to be shown the way out."),
    [STARTS_AGAIN] =
        EVENT("starts_again", TO_ACTOR,
              "You find yourself back at the start: rested, empty-handed and ready to try again."),
    {0},
};

/* Followers come too. */
void adventurer_put(struct entity *player, int32_t room)
{
    if (player->area)
        EACH_ENTITY (object, objects_beside(player))
            if (holding_keeper(object) == player && object->cell != room)
                entity_move(object, object->area, room);
    entity_move(player, player->sim->home, room);
    entity_mark(player, room);
    EACH_MODULE_WITH (module, player->sim, enter)
        module->enter(player);
}

static void reset(struct entity *player)
{
    EACH_MODULE (module, player->sim, reset)
        module->reset(player);
    offer_forget(player);
    entity_set(player, DISPLACED, NOT_DISPLACED);
    adventurer_put(player, adventure_plan(player->sim)->entrance);
}

void adventurer_join(struct entity *player)
{
    EACH_MODULE (module, player->sim, join)
        module->join(player);
    EACH_MODULE (module, player->sim, refresh)
        module->refresh(player);
    reset(player);
}

void adventurer_start_again(struct entity *player)
{
    reset(player);
    event_voice(player, STARTS_AGAIN, (struct event){.actor = player});
    narrate_deed(player, SAY_LOGS_IN, NULL);
    adventurer_show_room(player);
}

static void give_up(struct action *action)
{
    event_voice(action->actor, GIVES_UP, (struct event){.actor = action->actor});
    adventurer_start_again(action->actor);
}

const struct verb verb_give_up = {.name = "give up", .carry_out = give_up};

static void transport(struct action *action)
{
    struct entity *player = action->actor;
    if (player->present && !action->is_announced)
        narrate_deed(player, SAY_VANISHES, NULL);
    adventurer_put(player, action->destination);
    if (player->present)
        narrate_deed(player, SAY_APPEARS, NULL);
    adventurer_show_room(player);
}

const struct verb verb_transport = {.name = "transport", .carry_out = transport};

void adventurer_show_room(struct entity *player)
{
    if (!player_is_at_board(player))
        event_show_room(player);
}

void adventurer_show_mission(struct entity *player)
{
    const char *story = adventure_plan(player->sim)->story;
    if (story)
        narrate_text(player, SAY_STORY, story);
    EACH_MODULE (module, player->sim, mission)
        if (module->mission(player))
            return;
    narrate_deed(player, SAY_NO_MISSION, NULL);
}

void adventurer_show_status(struct entity *player)
{
    EACH_MODULE (module, player->sim, status)
        module->status(player);
}

void adventurer_note_displacement(struct entity *player, enum displacement why)
{
    entity_set(player, DISPLACED, why);
}

static bool has_pulse(const struct sim *sim)
{
    EACH_MODULE (module, sim, pulse)
        return true;
    return false;
}

void adventurer_catch_up(struct entity *player)
{
    static const enum narration reasons[] = {
        [ROOM_GONE] = SAY_ROOM_GONE, [LET_OUT] = SAY_LET_OUT, [BOARD_CHANGED] = SAY_BOARD_CHANGED};
    int64_t displaced = entity_get(player, DISPLACED);
    if (displaced)
        narrate_deed(player, reasons[displaced], NULL);
    entity_set(player, DISPLACED, NOT_DISPLACED);
    entity_mark(player, player->cell);
    EACH_MODULE (module, player->sim, catch_up)
        module->catch_up(player);
    if (!player->due && (has_pulse(player->sim) || offer_room(player) != NO_ROOM))
        entity_think_in(player, seconds(PULSE_SECONDS));
}

void adventurer_let_out(struct entity *player, const struct search *safe)
{
    struct sim *sim = player->sim;
    struct route route = {0};
    int32_t room = adventure_plan(sim)->entrance;
    route_to(sim, player->cell, room, (struct search_terms){0}, &route);
    /* Only getting past a lock can have made a difference. */
    for (size_t i = 0; i < route.count; i++) {
        if (route.steps[i]->door && route_leads_home(player, route.steps[i]->to, safe)) {
            room = route.steps[i]->to;
            break;
        }
    }
    route_free(&route);
    adventurer_put(player, room);
    if (entity_get(player, DISPLACED) != ROOM_GONE)
        adventurer_note_displacement(player, LET_OUT);
}

void adventurer_arrive(struct entity *player, bool first)
{
    if (!player->focus)
        entity_set_focus(player, player->sim->home);
    if (!player->area)
        adventurer_join(player);
    if (first) {
        adventurer_show_mission(player);
        narrate_deed(player, SAY_FIRST_STEPS, NULL);
    }
    EACH_MODULE (module, player->sim, arrive)
        module->arrive(player);
    adventurer_catch_up(player);
    narrate_deed(player, SAY_LOGS_IN, NULL);
    adventurer_show_room(player);
}

void adventurer_depart(struct entity *player)
{
    narrate_deed(player, SAY_LOGS_OUT, NULL);
    EACH_MODULE (module, player->sim, depart)
        module->depart(player);
    entity_stop_thinking(player);
}

void adventurer_remove(struct entity *player)
{
    EACH_MODULE (module, player->sim, remove)
        module->remove(player);
    holding_abandon_all(player);
}

void adventurer_teleport(struct entity *player, int32_t room)
{
    if (!player->area)
        adventurer_join(player);
    adventurer_put(player, room);
    narrate_deed(player, SAY_TELEPORTED, NULL);
    adventurer_show_room(player);
}

static void think(struct entity *player)
{
    if (!player->present)
        return;
    bool offer_stands = offer_expire(player);
    if (offer_stands || has_pulse(player->sim))
        entity_think_in(player, seconds(PULSE_SECONDS));
    if (player_is_at_board(player) || play_is_paused(player->sim))
        return;
    EACH_MODULE (module, player->sim, pulse)
        module->pulse(player);
}

static const char *fault(const struct entity *player)
{
    return player->present && !player->area ? "is not in any room" : NULL;
}

const struct behaviour adventurer_behaviour = {
    .name = "player",
    .category = CATEGORY_PLAYER,
    .attributes = attributes,
    .events = events,
    .marks_rooms = true,
    .think = think,
    .fault = fault,
};
