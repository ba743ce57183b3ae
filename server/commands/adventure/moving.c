#include "commands/adventure/commands.h"
#include "games/adventure/walking.h"

static void move(struct call *call)
{
    enum direction direction = direction_from_word(call->command->aliases);
    for (int steps = 0; steps < call->repeats; steps++)
        if (!walk(call->player, direction, true))
            return;
}

#define COMPASS_COMMAND(word, letter)                                                              \
    {                                                                                              \
        .name = (word), .aliases = (letter), .syntax = (word),                                     \
        .help = "Walk " word ". Put a number first to go further: 3" letter                        \
                ". A locked door opens if you carry its key.",                                     \
        .group = "Moving", .applies = in_adventure, .repeatable = true, .run = move,               \
    }

const struct command north_command = COMPASS_COMMAND("north", "n");
const struct command east_command = COMPASS_COMMAND("east", "e");
const struct command south_command = COMPASS_COMMAND("south", "s");
const struct command west_command = COMPASS_COMMAND("west", "w");
