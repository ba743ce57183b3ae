/* The running server's side of operations/: the operations that only it can carry out, and what it
 * does around any of them. */
#pragma once

#include "host/session.h"
#include "operations/operation.h"

struct actor session_actor(const struct session *session);
/* Under the lock. Runs and logs it, and brings the sessions that it concerns up to date. The reply
 * is then clean, and on a refusal holds the reason. */
bool host_operate(struct host *host, struct operation_call *call);

/* One that copies the game runs between turns instead, in three steps: host_lock_for(),
 * host_operate() and, whatever that returned, host_conclude(). The last commits, and is false if
 * nothing was kept. */
bool host_lock_for(struct host *host, enum operation_id id);
bool host_conclude(struct host *host, const struct operation_call *call);
/* Those three steps, as a task's `prepare`: sets its `succeeded` and `report`. */
void task_operate(struct task *task, struct operation_call call);

bool host_has_rounds(const struct sim *sim);
/* A room's key, number or name, or a player who is in it; else NO_CELL. The game must have rooms.
 */
int32_t host_find_room(const struct sim *sim, const char *words);
