/* A small game with one script in its second zone, and one player. */
#pragma once

#include "commands/line.h"
#include "games/adventure/core/scriptbook.h"

struct scripted_game {
    struct sim *sim; /* NULL if the world was refused */
    struct entity *ann;
    struct command_table *table;
    struct script_host host;
    struct buffer faults, seen, reports;
};

/* Ann starts in the `den`, which is the script's zone; `north` of it is the `hall`, which is not.
 */
struct scripted_game *scripted_game_open(const char *script);
/* The same with the zone confined. Ann has come from the hall, with a `coin` from there. */
struct scripted_game *scripted_game_open_confined(const char *script);
void scripted_game_close(struct scripted_game *game);
/* Returns all that was shown to anyone. It empties `reports` first. */
const char *scripted_game_type(struct scripted_game *game, const char *line);
