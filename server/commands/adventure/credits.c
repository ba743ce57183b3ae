/* Who made the world, and each of its zones. */
#include "commands/adventure/commands.h"
#include "sim/explored.h"
#include "sim/layout.h"

/* A private zone's are only for those who are in it. NULL if there are none to show. */
static const char *credits_for(const struct entity *player, int32_t zone)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    if (rooms->zones[zone].is_private && zone != room_zone(rooms, player->cell))
        return NULL;
    return rooms->zones[zone].credits;
}

static bool has_credits(const struct entity *player)
{
    if (!in_adventure(player))
        return false;
    const struct rooms *rooms = sim_rooms(player->sim);
    for (int32_t zone = 0; zone < (int32_t)rooms->zone_count; zone++)
        if (credits_for(player, zone))
            return true;
    return false;
}

static void credits(struct call *call)
{
    const struct rooms *rooms = sim_rooms(call->sim);
    int32_t here = room_zone(rooms, call->player->cell);
    bool wants_all = word_is_among(call->arguments, "all");
    size_t left_out = 0;
    for (int32_t zone = 0; zone < (int32_t)rooms->zone_count; zone++) {
        const char *text = credits_for(call->player, zone);
        if (text && (wants_all || !zone || zone == here))
            event_tell(call->player, "%s: %s", zone_title(call->sim->world, zone), text);
        else if (text)
            left_out++;
    }
    if (left_out)
        event_tell(call->player, "'credits all' shows the other zones' too.");
}

const struct command credits_command = {
    .name = "credits",
    .syntax = "credits [all]",
    .help = "See who made this world, and the zone that you are in.",
    .group = "Mission",
    .applies = has_credits,
    .reads_only = true,
    .yields = true,
    .run = credits,
};
