/* A world's scripts, stepping into actions and reacting to them, and the commands that they add.
 * Each function here is only for a world that has scripts. */
#pragma once

#include "games/adventure/core/action.h"
#include "games/adventure/core/scriptbook.h"

extern const struct module scripts_module;

/* The handler that takes the word, in any case, from that player where they are; or NULL. */
const struct handler *scripts_find_command(const struct entity *player, const char *word,
                                           size_t length);
bool scripts_command_applies(const struct handler *handler, const struct entity *player);
/* False if it failed. */
bool scripts_run_command(const struct handler *handler, struct entity *player, const char *words);
/* Could a handler step into an action of that verb by the player, or react to it? */
bool scripts_watch_verb(const struct entity *player, const char *verb);
/* The player has said something in the room. */
void scripts_hear(struct entity *player, const char *words);
/* Adds a line for each script, and for each handler that is switched off. */
void scripts_list(struct sim *sim, struct buffer *out);
/* Returns how many handlers were off. */
size_t scripts_switch_on(struct sim *sim);
