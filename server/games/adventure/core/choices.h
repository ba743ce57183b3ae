/* What a client may offer a player to do. */
#pragma once

#include "sim/world.h"

struct entity;

/* The `actions` of the adventure's rules. */
void choices_list(const struct entity *player, const struct entity *subject,
                  struct choices *actions);
/* Adds the command `verb` with the subject's id. */
void choices_add_verb(struct choices *actions, const char *label, const char *verb,
                      const struct entity *subject);

/* The same, ahead of the others. */
void choices_add_first(struct choices *actions, const char *label, const char *verb,
                       const struct entity *subject);

/* The same, in the place of one whose verb is `old_verb`, if there is one. */
void choices_replace(struct choices *actions, const char *old_verb, const char *label,
                     const char *verb, const struct entity *subject);

/* The `questions` of the adventure's rules. */
void choices_list_questions(const struct entity *player, struct questions *questions);
