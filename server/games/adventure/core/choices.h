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
