#include "commands/adventure/commands.h"

#include <strings.h>

bool in_adventure(const struct entity *player)
{
    return player->focus && player->focus == player->sim->home;
}

bool names_phone(const char *words)
{
    return !strcasecmp(words, "phone") || !strcasecmp(words, "my phone") ||
           !strcasecmp(words, "the phone");
}

struct entity *match_anything(struct entity *player, const char *words)
{
    struct entity *piece =
        sim_player(player->sim, words) ? NULL : match_quietly(player, words, SCOPE_AT_HAND);
    return piece ? piece : match_entity(player, words, SCOPE_AT_HAND | SCOPE_ROOM_PLAYERS);
}

static const struct command *const commands[] = {
    &north_command,     &east_command,
    &south_command,     &west_command,
    &look_command,      &go_command,
    &map_command,       &take_command,
    &drop_command,      &give_command,
    &inventory_command, &eat_command,
    &use_command,       &open_command,
    &buy_command,       &charge_command,
    &talk_command,      &accept_command,
    &refuse_command,    &answer_command,
    &snap_command,      &status_command,
    &mission_command,   &leave_command,
    &surrender_command, NULL,
};

const struct command_set adventure_commands = {commands, adventure_topics};
