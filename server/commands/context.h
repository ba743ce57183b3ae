/* What the parser remembers of one connection's earlier lines. None of it is saved. */
#pragma once

#include "common/buffer.h"
#include "sim/entity.h"

/* Starts zeroed. */
struct context {
    struct buffer last_line;
    /* Words that name just what each pronoun stands for: "#12", or some scenery's own. */
    struct buffer it, him, them;

    /* While "Which do you mean?" stands: the line, and where in it the unclear words are. */
    struct buffer asked_line;
    size_t unclear_at, unclear_length;
    /* For each alternative, the names that it answers to and then words that name only it, each
     * ended by a NUL. */
    struct buffer alternatives;
    struct buffer hints_seen; /* for quests_hint(). It is not saved, so a hint needs no lock */
};

void context_free(struct context *context);

/* What the words stand for if they are a pronoun, which is "" if nothing yet; else NULL. */
const char *context_pronoun(struct context *context, const char *words);
/* Adds the line with its pronouns spelt out. False if there are none that stand for anything. */
bool context_spell_out(struct context *context, const char *line, struct buffer *out);
/* The player has named the entity, or the scenery that answers to `words`. */
void context_note_entity(struct context *context, const struct entity *entity);
void context_note_scenery(struct context *context, const char *words);

/* The player is being asked what they meant by `words`, which are part of `line`, or are "". */
void context_ask(struct context *context, const char *line, const char *words);
void context_offer(struct context *context, const char *names, const char *only_it);
/* If the line answers the question, adds the earlier line as it was meant. */
bool context_answer(struct context *context, const char *line, struct buffer *out);
