/* What every sort of map says of the rooms that a player knows. */
#pragma once

#include "sim/layout.h"
#include "sim/sim.h"

static inline bool room_is_explored(const struct entity *player, int32_t room)
{
    /* An admin's edit can put a player in a room without their exploring it. */
    return room == player->cell || marks_have(&player->marks, room);
}

static inline bool exit_leads_to_explored(const struct entity *player, const struct exit *exit)
{
    return room_is_explored(player, exit->to) && exit_state(player, exit) != EXIT_HIDDEN;
}

/* What players know a zone as. */
static inline const char *zone_title(const struct world *world, int32_t index)
{
    const struct zone *zone = &world_rooms(world)->zones[index];
    if (zone->title)
        return zone->title;
    if (index)
        return zone->name;
    return world->title ? world->title : world->stages[0]->title;
}
