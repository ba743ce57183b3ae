/* Operations that read, or that use a file, run here: on a thread with a connection of its own,
 * so that a slow one never holds up play. */
#pragma once

#include "host/host.h"
#include "operations/operation.h"

/* On the loop, exactly once. On a refusal the call's reply is the reason. The call is freed when
 * this returns. */
typedef void background_done(void *context, struct operation_call *call, bool succeeded);

/* Fill in the id, the actor and the texts, which are copied. The caller answers for any path. An
 * import holds the write lock while it stores its save, as it would from rookery-admin. */
void host_operate_in_background(struct host *host, const struct operation_call *call,
                                background_done *done, void *context);
/* The server's --backup-dir, or else the usual one. For free(). */
char *host_backup_directory(const struct host *host);
