/* What a game offers a player just now, as state that a client can turn into buttons. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/buffer.h"

enum { MOST_CHOICES = 16, MOST_QUESTIONS = 8, QUESTION_TEXT_SIZE = 512 };

struct choice {
    char label[64];      /* "Take" */
    char command[96];    /* the line that does it: "take #12" */
    bool primary;        /* it is what the player came for, so a client keeps it in sight */
    const char *warning; /* what it would destroy, so that a client can ask first; or NULL */
    const char *key;     /* the board's key that does the same, as "key" names it; or NULL */
};

struct choices {
    size_t count;
    struct choice all[MOST_CHOICES];
    bool dropped_last; /* private: the last choice to be added did not fit */
};

struct standing_question {
    int64_t id;   /* differs from that of every other question that the player has been asked */
    int64_t from; /* the id of whoever asks */
    char text[QUESTION_TEXT_SIZE];
    struct choices answers; /* each answers this question and no other */
    const char *typed;      /* the command that takes an answer in words, or NULL: "answer" */
};

struct questions {
    size_t count;
    struct standing_question all[MOST_QUESTIONS];
};

/* How far a player has come with one quest. */
struct quest_progress {
    const char *name, *title;
    const char *const *steps; /* the names of those done, and then of the next if there is one */
    size_t done, total;
    bool has_hint; /* for the next step */
};

typedef void quest_visitor(void *context, const struct quest_progress *progress);

/* These do nothing once the list is full. */
PRINTF_LIKE(3)
void choices_add(struct choices *choices, const char *label, const char *format, ...);
PRINTF_LIKE(3)
void choices_add_primary(struct choices *choices, const char *label, const char *format, ...);
/* These add to the choice that was added last, if it fitted. The text is not copied. */
void choices_warn(struct choices *choices, const char *warning);
void choices_bind(struct choices *choices, const char *key);
/* With no answers yet; NULL once the list is full. */
struct standing_question *questions_add(struct questions *questions, int64_t id, int64_t from,
                                        const char *text);
