/* A world's own rules, stepping into its players' actions and reacting to them. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct module rules_module;
/* Passes the time: the player's next scene goes on at once. */
extern const struct verb verb_wait;

enum catch_alls { WITH_CATCH_ALLS, WITHOUT_CATCH_ALLS, ONLY_CATCH_ALLS };

/* For the parser. Neither of the first two changes anything, so they say whether a line needs the
 * lock. Could a rule take this typed line; and could one step into, or react to, a verb's action?
 */
bool rules_want_line(const struct entity *player, const char *line, enum catch_alls catch_alls);
bool rules_watch_verb(const struct entity *player, const struct verb *verb);
/* Would a rule step in if the player tried an exit of that name, though there is none here? */
bool rules_watch_exit(const struct entity *player, const char *name);
/* Does some phrase of words, anywhere in the world, have the line's verb? */
bool rules_know_verb(const struct entity *player, const char *line);
/* True if a `when` rule has run or refused. If not, the line means whatever else it means, and
 * rules_after_line() is to be called if that was a command that ran. `*named` becomes the first
 * entity that the line names, or NULL; `*refused` is set if the rule refused. */
bool rules_take_line(struct entity *player, const char *line, struct entity **named, bool *refused);
/* True if a rule has run or refused. */
bool rules_after_line(struct entity *player, const char *line);
