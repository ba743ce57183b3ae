/* How rookery-admin's commands reach operations/. */
#pragma once

#include "db/admin/admin.h"
#include "operations/operation.h"

/* Runs it and commits, or has the running server do so if it must, and prints the reply or the
 * refusal. Fill in only the id and its arguments; --force and its like are passed on. */
enum exit_status admin_operate(struct admin *admin, struct operation_call call);
