/* Reports the faults of a world's scripts, to the log and to those who may edit them. */
#pragma once

struct host;

/* For each game that the host takes on. */
void scripts_attach(struct host *host);
