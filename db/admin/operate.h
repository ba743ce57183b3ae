/* How rookery-admin's commands reach operations/. */
#pragma once

#include "db/admin/admin.h"
#include "operations/operation.h"

/* Runs it and commits, or has the running server do so if it must, and prints the reply, the
 * table or the refusal. Fill in only the id and its arguments; --force and its like are passed on.
 */
enum exit_status admin_operate(struct admin *admin, struct operation_call call);
/* The same, but what it answers with is left in the call, which the caller frees. */
enum exit_status admin_run(struct admin *admin, struct operation_call *call);
/* For a list of one row. */
enum exit_status admin_print_record(struct admin *admin, enum operation_id id);

/* These three are for a command's `run`, and use its `operation`. The command's first two arguments
 * are the operation's argument and value. */
enum exit_status admin_operate_plainly(struct admin *admin);
/* The argument is --group, if that is given. */
enum exit_status admin_list_table(struct admin *admin);
enum exit_status admin_list_record(struct admin *admin);
/* Ends the program by any signal that came while it waited for the server, so that a shell script
 * stops too. */
void admin_end_if_interrupted(void);
