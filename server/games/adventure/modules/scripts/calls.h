/* Runs one handler, all or nothing, and keeps count of those that fail. */
#pragma once

#include "games/adventure/core/action.h"
#include "games/adventure/core/scriptbook.h"

/* What a handler is given, in this order. Its type says which of them it takes. */
struct handler_call {
    const struct handler *handler;
    struct entity *player;       /* whose doing it is, and who gets any apology; or NULL */
    const struct action *action; /* or NULL */
    struct entity *subject;      /* the area stands for the world */
    struct value value;          /* a command's words, or a timer's value */
    struct entity *self;         /* or NULL */
    int64_t steps;               /* set to what it used */
};

enum call_result { CALL_FAILED, CALL_RETURNED, CALL_RETURNED_TRUE };

enum call_result handler_run(struct sim *sim, struct handler_call *call);
/* May it run for something in that room? NO_ROOM is any. */
bool handler_is_allowed(const struct sim *sim, const struct handler *handler, int32_t room);
/* Has it failed so often that it no longer runs? */
bool handler_is_switched_off(struct sim *sim, const struct handler *handler);
/* Forgets its faults. False if it was not off. */
bool handler_switch_on(struct sim *sim, const struct handler *handler);
void script_report(const struct sim *sim, const struct script *script, const char *text);

/* What a handler has failed at, so far: a fixture whose marks are the lines reported. */
extern const struct behaviour script_fault_behaviour;
