/* Reads a world's files for a reload on another thread, so that play goes on meanwhile. */
#pragma once

#include "host/host.h"
#include "store/world_update.h"

/* `path` is as for world_update_new(). `ready` is called on the loop, exactly once, and takes over
 * the update. That is NULL if the operation is to find out for itself why there is none. */
void reload_prepare(struct host *host, const char *path,
                    void (*ready)(void *context, struct world_update *update), void *context);
