#include "commands/adventure/commands.h"
#include "games/adventure/core/walking.h"

const struct exit *exit_called(const struct entity *player, const char *words)
{
    const struct exit *exit = room_exit_called(sim_rooms(player->sim), player->cell, words);
    return exit && exit_state(player, exit) != EXIT_HIDDEN ? exit : NULL;
}

static void move(struct call *call)
{
    struct entity *player = call->player;
    int32_t name = standard_exit_from_word(call->command->name);
    for (int steps = 0; steps < call->repeats; steps++)
        if (!walk(player, room_exit(sim_rooms(call->sim), player->cell, name)))
            return;
}

/* The eight that came later are typed whole or by their short forms, so that "nor" is north. */
#define WALK_COMMAND(word, short_form, whole)                                                      \
    {                                                                                              \
        .name = (word), .aliases = (short_form), .syntax = (word),                                 \
        .help = "Walk " word ". Put a number first to go further, as in 3" word                    \
                ". A locked door opens if you carry its key.",                                     \
        .group = "Moving", .applies = in_adventure, .repeatable = true, .in_full = (whole),        \
        .run = move,                                                                               \
    }

const struct command north_command = WALK_COMMAND("north", "n", false);
const struct command east_command = WALK_COMMAND("east", "e", false);
const struct command south_command = WALK_COMMAND("south", "s", false);
const struct command west_command = WALK_COMMAND("west", "w", false);
const struct command northeast_command = WALK_COMMAND("northeast", "ne", true);
const struct command southeast_command = WALK_COMMAND("southeast", "se", true);
const struct command southwest_command = WALK_COMMAND("southwest", "sw", true);
const struct command northwest_command = WALK_COMMAND("northwest", "nw", true);
const struct command up_command = WALK_COMMAND("up", "u", true);
const struct command down_command = WALK_COMMAND("down", "d", true);
const struct command in_command = WALK_COMMAND("in", NULL, true);
const struct command out_command = WALK_COMMAND("out", NULL, true);
