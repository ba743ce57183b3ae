/* Plays the real game by typing into it. None of this knows of the prover. */
#pragma once

#include "sim/sim.h"

void play_join(struct sim *sim, const char *name);
/* Types each line, after a pause of up to `most_seconds`. True if the player is told "You win". */
bool play_lines(struct sim *sim, const char *name, const char *lines, int most_seconds);
void play_pause(struct sim *sim, int64_t seconds);

enum brute_verdict { BRUTE_WINS, BRUTE_CANNOT, BRUTE_TOO_MANY };

/* Tries every line in every game that the lines can lead to, with the clock stopped. */
enum brute_verdict play_every_way(const struct sim *start, const char *name, const char *lines,
                                  size_t most_games);
