/* A game and its players, with no sockets: where a scenario is acted out. */
#pragma once

#include "commands/line.h"
#include "games/adventure/core/scriptbook.h"
#include "load/source.h"
#include "store/store.h"
#include "view/view.h"

enum { MOST_ACTORS = 32, MOST_FILES = 8 };

struct actor {
    char name[LONGEST_PLAYER_NAME + 1];
    struct viewer viewer;
    struct context context;
    struct outbox outbox; /* what it was shown since the last action */
    size_t transcribed;
};

struct theatre {
    bool reloading;
    uint64_t seed;
    const char *folder; /* that `world` is found from: "", or ending in a slash */
    char *world_path;
    struct source files[MOST_FILES];
    struct buffer file_text[MOST_FILES];
    size_t file_count;

    char directory[64];
    struct store *store;
    struct sim *sim;
    struct view *view;
    struct command_table *table;
    struct actor actors[MOST_ACTORS];
    size_t actor_count;
    struct outbox *written;
    struct script_host script_host;
    struct buffer reports; /* from scripts, since the last action */
    bool reports_are_expected;
    struct buffer transcript;
    struct buffer fault; /* the scenario stops once this is not empty */
};

PRINTF_LIKE(2) bool theatre_fail(struct theatre *theatre, const char *format, ...);
/* Opens the game if this is the first step that needs it. */
bool theatre_begin_step(struct theatre *theatre);
/* Commits, and in the second run loads the game again. */
bool theatre_end_step(struct theatre *theatre);
/* Fails if a script has reported a fault that no step has asked about; and forgets the reports. */
bool theatre_check_reports(struct theatre *theatre);
void theatre_close(struct theatre *theatre);
struct actor *theatre_actor(struct theatre *theatre, const char *name);

/* Carries out one line of a scenario, which it may cut up. */
bool step_run(struct theatre *theatre, char *line);
