#include "games/adventure/modules/scripts/advice.h"

#include <string.h>

#include "common/memory.h"

#define NO_PAUSE "a handler cannot pause, so set a timer, as in player:timer(3, \"later\")"

static const struct {
    const char *in_message, *advice;
} advice[] = {
    {"nil value (global 'print')", "to show something, write player:tell(TEXT)"},
    {"nil value (global 'wait')", NO_PAUSE},
    {"nil value (global 'sleep')", NO_PAUSE},
    {"nil value (global 'os')", "scripts have no os; world.time is the game's clock"},
    {"nil value (global 'io')", "scripts have no io; a command is given the words typed"},
    {"nil value (field 'randomseed')", "leave it out, since chance needs no seed"},
    {"concatenate a entity value", "use its name, as in player.name"},
    {"concatenate a room value", "use its name, as in room.name"},
    {"compare number with string", "tonumber(words) makes a number of a text"},
    {"compare string with number", "tonumber(words) makes a number of a text"},
    {"call a table value (for iterator", "walk a list with ipairs(LIST)"},
    {"near '<\\226>'", "a text needs straight quotes, as in \"hello\""},
    {"room has nothing called \"vars\"", "keep it in world.vars, under the room's key"},
    {"entity has nothing called", "numbers are read by get(\"health\"), and your own are in vars"},
};

const char *advice_for_error(const char *message)
{
    for (size_t i = 0; i < COUNT_OF(advice); i++)
        if (strstr(message, advice[i].in_message))
            return advice[i].advice;
    return NULL;
}
