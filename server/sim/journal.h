/* All or nothing, within a turn. Between journal_begin() and its end, the setters note how to take
 * each change back, and events are held. Game code reads its own writes as usual. Journals nest.
 *
 * An event is worded from the game as it stands, so those that are kept cannot simply be emitted at
 * the end. The changes that came after the first are taken back, and made again between them. */
#pragma once

#include "sim/sim.h"

struct journal_mark {
    size_t entries, texts, reactions, score_count;
    int64_t next_id, next_placed;
    struct random random;
};

/* Nobody may log in, log out or be removed until it ends. */
struct journal_mark journal_begin(struct sim *sim);
/* Keeps it all. The outermost emits the events. */
void journal_commit(struct sim *sim);
/* Puts the game back as it was at the mark, and drops the events. */
void journal_roll_back(struct sim *sim, const struct journal_mark *mark);
