/* Talking to characters, and answering offers. */
#pragma once

#include "games/adventure/core/action.h"

/* `verb_ask` takes a `thing` and `text`, and is for when no topic has answered. */
extern const struct verb verb_ask;
/* `verb_talk` takes a `thing`, which is NULL if there is nobody; `verb_answer` takes `text`. */
extern const struct verb verb_talk, verb_accept, verb_refuse, verb_answer;
