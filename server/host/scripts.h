/* What the server has to do with a world's scripts: which may run, and who hears of their faults.
 */
#pragma once

struct host;

/* For each game that the host takes on. */
void scripts_attach(struct host *host);
