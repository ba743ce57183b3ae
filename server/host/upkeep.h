/* What the host does by the wall clock, and on signals. */
#pragma once

#include "host/host.h"

/* Holds the signals back from the very start, and across a restart, until upkeep_open(). */
void upkeep_block_signals(void);
void upkeep_unblock_signals(void);
void upkeep_open(struct host *host);
void upkeep_close(struct host *host);
/* What needs the lock to be free: watching the file, backups and autosaves. */
void upkeep_between_turns(struct host *host);
