/* What the adventure's commands share. */
#pragma once

#include "commands/adventure/nouns.h"
#include "commands/match.h"
#include "games/adventure/core/grammar.h"

/* The `applies` of every one. */
bool in_adventure(const struct entity *player);
/* True if the words name something of a module's own, which has dealt with the action. */
bool offer_words(const struct verb *verb, struct entity *player, const char *words);

/* The exit of that name that the player can see, or NULL. */
const struct exit *exit_called(const struct entity *player, const char *words);
/* Is the line the name of such an exit, and one that the world made up? */
bool names_own_exit(const struct entity *player, const char *line);
/* How many doors the words could mean, which is all of them for "". `first` may be NULL. */
size_t doors_called(const struct entity *player, const char *words, const struct exit **first);
/* If the line is an idiom that the world has no use for, adds the command that it stands for. */
bool idiom_restate(const struct call *call, struct buffer *out);

/* As action_perform(), for the caller. A refusal fails the call. */
bool perform(struct call *call, struct action action);
/* The verb, on the one thing that the words name. */
void perform_on(struct call *call, const struct verb *verb, const char *words,
                const struct wanted *wanted);
/* The action, with each thing that the words name. False if "all" came to nothing. */
bool perform_on_each(struct call *call, struct action action, const char *words,
                     const struct wanted *wanted);
/* One step. `exit` may be NULL, and then `name` is the way that was tried. */
bool take_step(struct call *call, const struct exit *exit, const char *name);
/* False, having done nothing, if the words are neither a direction nor the name of an exit. */
bool step_by_name(struct call *call, const char *words);
/* The same, but the name of its door or of the room beyond will do too. */
bool step_by_description(struct call *call, const char *words);

/* The line as some rule wants it, which may be reworded; or NULL. */
const char *line_as_rules_want_it(struct call *call);
/* The scenery that the line's first noun names, or NULL. */
const struct scenery *scenery_after_verb(const struct entity *player, const char *line);
/* Do the words name anything here: a thing, someone, scenery, a door or an exit? */
bool is_a_name(const struct entity *player, const char *words);
/* Cuts the fillers off "the chest again", unless they are part of a name, and returns the rest. */
char *noun_without_fillers(const struct entity *player, char *words);

/* The `run` of each command that takes nouns. */
void run_sentence(struct call *call);
typedef void sentence_handler(struct call *call, const struct sentence *sentence);
sentence_handler obey_look, obey_read, obey_take, obey_drop, obey_put, obey_give, obey_wear,
    obey_remove, obey_use, obey_open, obey_close, obey_talk, obey_go, obey_enter, obey_climb,
    obey_get_out, obey_surrender, obey_idly;

/* For a verb that only the world's rules know, where none of them takes the line. */
extern const struct command world_verb_command;
extern const struct command north_command, east_command, south_command, west_command,
    northeast_command, southeast_command, southwest_command, northwest_command, up_command,
    down_command, in_command, out_command, look_command, go_command, map_command, take_command,
    drop_command, give_command, inventory_command, use_command, open_command, close_command,
    lock_command, talk_command, accept_command, refuse_command, answer_command, status_command,
    mission_command, surrender_command, enter_command, wait_command, read_command, put_command,
    wear_command, remove_command, idle_command, ask_command, quests_command, hint_command,
    credits_command, go_out_command;
