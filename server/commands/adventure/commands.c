#include "commands/adventure/commands.h"

bool in_adventure(const struct entity *player)
{
    return player->focus && player->focus == player->sim->home;
}

static const struct command *const commands[] = {
    &north_command,
    &east_command,
    &south_command,
    &west_command,
    &northeast_command,
    &southeast_command,
    &southwest_command,
    &northwest_command,
    &up_command,
    &down_command,
    &in_command,
    &out_command,
    &look_command,
    &go_command,
    &map_command,
    &enter_command,
    &go_out_command,
    &wait_command,
    &take_command,
    &drop_command,
    &give_command,
    &put_command,
    &inventory_command,
    &use_command,
    &open_command,
    &close_command,
    &lock_command,
    &read_command,
    &wear_command,
    &remove_command,
    &idle_command,
    &talk_command,
    &ask_command,
    &accept_command,
    &refuse_command,
    &answer_command,
    &status_command,
    &mission_command,
    &quests_command,
    &hint_command,
    &surrender_command,
    &credits_command,
    NULL,
};

static const struct topic topics[] = {
    {"doors",
     "A door opens as you walk through, even a locked one if you carry its key. Some lock again "
     "behind you; others stay as you leave them, and you can 'close' and 'lock' those. Keys are "
     "never used up, and also 'open' boxes. A one-way door has no way back: if you are stuck, "
     "'give up'.",
     NULL},
    {0},
};

const struct command_set adventure_commands = {commands, topics};
