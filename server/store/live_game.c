#include "store/live_game.h"

#include "sim/carry_over.h"
#include "store/best_scores.h"

/* Copying the result once more checks it as loading will, so that no game is committed which the
 * next start would refuse. */
struct sim *live_game_carry(struct db *db, const struct world_change *change, const struct sim *old,
                            struct buffer *report)
{
    struct buffer lines = {0};
    struct buffer fault = {0};
    struct sim *sim = world_change_apply(change, old, &lines);
    struct sim *proof = sim ? carry_over(sim, sim->world, (struct room_mapping){0}, &fault) : NULL;
    if (proof) {
        buffer_add_text(report, buffer_text(&lines));
    } else {
        db_refuse(db, "the game cannot be carried over to that version of its world: %s",
                  buffer_text(sim ? &fault : &lines));
        sim_free(sim);
        sim = NULL;
    }
    sim_free(proof);
    buffer_free(&lines);
    buffer_free(&fault);
    return sim;
}

bool live_game_replace(struct db *db, struct world_cache *cache, const struct sim *sim,
                       const char *why, struct buffer *kept)
{
    for (size_t i = 0; i < sim->score_count; i++)
        best_scores_add(db, sim, &sim->scores[i]);
    return db_save_retire_live(db, why, kept) && saved_game_write(db, cache, LIVE_SAVE, sim);
}
