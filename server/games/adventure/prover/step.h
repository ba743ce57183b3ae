/* From one state to the next. Where the game could go several ways, so can a step. */
#pragma once

#include "games/adventure/prover/deeds.h"
#include "games/adventure/prover/state.h"

enum { MOST_FORKS = 24, MOST_OUTCOMES = 256, MOST_NOTED = 8 };

/* What the last step did. */
struct step_notes {
    bool acted;    /* a rule ran, or the action was carried out */
    bool is_risky; /* some routine ran that is not harmless */
    bool gained;   /* something that is wanted changed */
    bool is_lost;  /* it went beyond the model, and the state means nothing */
    bool varies;   /* it has more than one outcome */
    unsigned doubts;
    int repeats;                  /* how many times the line is typed */
    int waits;                    /* and then "wait" */
    int32_t routines[MOST_NOTED]; /* the first that ran */
    int routine_count;
};

/* When a flag that lasts may run out, for a player who is not hopeful. */
enum pace {
    PACE_ANY,     /* between any two commands */
    PACE_INSTANT, /* never */
    PACE_BRISK, /* as PROOF_PACE_SECONDS allows. Each step must be one command, walking included. */
};

struct stepper {
    struct model *model;
    /* Looks for any play that could win, with luck and good timing. Otherwise only for one that
     * always does. */
    bool is_hopeful;
    /* Takes a character who moves to be there, when it is named in a room that it frequents. What
     * follows from that can happen, but need not. */
    bool meets_roamers;
    enum pace pace;
    bool is_rationed; /* every step is lost once the effort is spent */
    struct step_notes notes;
    unsigned doubts; /* all that have made a difference */
    unsigned gaps;   /* all that have lost a step */

    /* Private. */
    uint8_t picks[MOST_FORKS], widths[MOST_FORKS];
    int depth, fork_count;
    int lag; /* a scene goes on by itself, so it may be this many commands ahead of its waits */
    struct state *scratch, *before;
};

void stepper_start(struct stepper *stepper, struct model *model, const struct state *first,
                   bool is_hopeful);
void stepper_free(struct stepper *stepper);

/* Each leaves in `to`, which is not `from`, the state after the player has walked to the deed's
 * room without event and done it. */

/* The first of its outcomes, or the next. False once there are no more. Some may be lost. */
bool step_outcome(struct stepper *stepper, const struct state *from, const struct deed *deed,
                  struct state *to, bool is_first);
/* What holds after every outcome. Unless it is hopeful, that is after any scene has been waited
 * out, and however long the player pauses. False if too little does. */
bool step(struct stepper *stepper, const struct state *from, const struct deed *deed,
          struct state *to);
/* Makes what a player sees on arriving out of the problem's first state. */
bool step_arrive(struct stepper *stepper, struct state *state);

/* For an exit with no events: is it sure to let the player through? */
enum answer { NO, YES, PERHAPS };
enum answer step_is_open(struct stepper *stepper, const struct state *state,
                         const struct exit *exit);
