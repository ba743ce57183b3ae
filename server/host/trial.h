/* Before a restart: can the program on disk start, with these settings and this game? */
#pragma once

#include "host/host.h"

/* Runs it on a copy of the database. Slow, and safe on any thread. */
bool trial_run(const struct host *host, struct buffer *fault);
/* In the program on trial, once the game has loaded and the settings have been taken. */
bool trial_pass(const struct options *options, struct buffer *fault);
