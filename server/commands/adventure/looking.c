#include <strings.h>

#include "commands/adventure/commands.h"
#include "games/adventure/core/looking.h"
#include "games/adventure/core/player.h"

static void look(struct call *call)
{
    struct entity *player = call->player;
    const char *words = call->arguments;
    if (!*words || !strcasecmp(words, "around")) {
        event_show_room(player);
        return;
    }
    if (!strncasecmp(words, "at ", strlen("at ")))
        words += strlen("at ");
    struct action action = {.verb = &verb_examine, .actor = player};
    action.exit = exit_called(player, words);
    if (action.exit || standard_exit_from_word(words) != NO_DIRECTION) {
        action_perform(action);
    } else if (!strcasecmp(words, "me")) {
        adventurer_show_status(player);
    } else if (!offer_words(&verb_examine, player, words)) {
        if (!match_quietly(player, words, SCOPE_AT_HAND))
            action.exit = door_called(player, words, NULL);
        if (action.exit || (action.thing = match_anything(player, words)))
            action_perform(action);
    }
}

static void inventory(struct call *call)
{
    looking_show_inventory(call->player);
}

static void status(struct call *call)
{
    adventurer_show_status(call->player);
}

static void mission(struct call *call)
{
    adventurer_show_mission(call->player);
}

const struct command look_command = {
    .name = "look",
    .aliases = "l examine x exits",
    .syntax = "look [THING | SOMEONE | DIRECTION]",
    .help = "See the room, or take a closer look at something. It is often wise to look before you "
            "take.",
    .group = "Moving",
    .applies = in_adventure,
    .reads_only = true,
    .run = look,
};

const struct command inventory_command = {
    .name = "inventory",
    .aliases = "i",
    .syntax = "inventory",
    .help = "List what you are carrying.",
    .group = "Things",
    .applies = in_adventure,
    .reads_only = true,
    .run = inventory,
};

const struct command status_command = {
    .name = "status",
    .aliases = "score where",
    .syntax = "status",
    .help = "Show how you are, and where.",
    .group = "Mission",
    .applies = in_adventure,
    .reads_only = true,
    .run = status,
};

const struct command mission_command = {
    .name = "mission",
    .aliases = "story",
    .syntax = "mission",
    .help = "Hear again why you are here.",
    .group = "Mission",
    .applies = in_adventure,
    .reads_only = true,
    .run = mission,
};

static void surrender(struct call *call)
{
    action_do(&verb_give_up, call->player, NULL);
}

const struct command surrender_command = {
    .name = "surrender",
    .aliases = "giveup",
    .syntax = "surrender",
    .help = "Give up, and start again where you came in. 'give up' does the same. You keep your "
            "map, but where the game is played in rounds you drop everything.",
    .group = "Mission",
    .applies = in_adventure,
    .in_full = true,
    .run = surrender,
};
