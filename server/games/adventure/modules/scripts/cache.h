/* What one game keeps to hand for its scripts. None of it is saved: it is worked out again from the
 * game's entities whenever that is loaded. Play is the same either way, except that timers which
 * were running late start on a fresh allowance. */
#pragma once

#include "games/adventure/core/rulebook.h"
#include "games/adventure/modules/scripts/sandbox.h"

/* Two sorts of fixture, which are nowhere. Each belongs to one handler. */
#define SCRIPT_TIMER "script timer"
#define SCRIPT_FAULT "script fault"
enum { RECORD_SCRIPT, RECORD_HANDLER, RECORD_OWNER, FIRST_OWN_ATTRIBUTE };
#define RECORD_ATTRIBUTES                                                                          \
    [RECORD_SCRIPT] = {.name = "script", .type = ATTRIBUTE_TEXT},                                  \
    [RECORD_HANDLER] = {.name = "handler", .type = ATTRIBUTE_TEXT},                                \
    [RECORD_OWNER] = {.name = "owner", .type = ATTRIBUTE_ENTITY}

/* For each of the book's scripts. */
struct script_state {
    struct sandbox *sandbox;         /* NULL until it is first needed */
    size_t timer_count, fault_count; /* of its records */
    int64_t second, steps;           /* what its timers have used in that second of the game */
    bool was_slowed;
};

struct script_cache {
    struct script_state *scripts;
    size_t script_count;
    struct meter meter;
    uint64_t action;      /* the sim's `actions_finished` when the meter was last filled */
    int64_t action_steps; /* left for all that this action sets off */
    int depth;            /* of calls */
    bool is_awake;        /* see timers_wake() */

    /* Private. */
    struct record *records;
    struct kind_list *kinds;
    struct name_index *flags;
    int64_t listed_id;        /* the lists of kinds have every entity up to this one */
    int64_t surely_listed_id; /* the same, as it last was outside a journal */
    size_t value_bytes;
};

/* Only for a game whose world has scripts. */
struct script_cache *cache_of(struct sim *sim);
struct script_state *cache_state(struct sim *sim, const struct script *script);
/* After journal_roll_back(), since ids will be used again. */
void cache_forget_undone(struct sim *sim);

/* In any case; or NULL. */
const struct flag *cache_flag(struct sim *sim, const char *name);
/* The oldest of the kind with an id above `after`, or NULL. */
struct entity *cache_next_of_kind(struct sim *sim, const struct kind *kind, int64_t after);
/* Before a call, so that it does not pay for this. */
void cache_list_new_entities(struct sim *sim);
/* Counts a variable's change of value. False if it would take them all past `most` bytes. */
bool cache_admit_value(struct sim *sim, struct value old, struct value new, size_t most);

/* A handler's timer on `owner`; or with an owner of NULL, the record of its faults. */
struct entity *script_record_find(struct sim *sim, const struct handler *handler,
                                  const struct entity *owner);
struct entity *script_record_add(struct sim *sim, const struct handler *handler,
                                 const struct entity *owner);
/* Never while a handler runs, which could not then be taken back. */
void script_record_destroy(struct entity *record);
/* NULL if an edit of the world has taken it away. */
const struct handler *script_record_handler(const struct entity *record);
