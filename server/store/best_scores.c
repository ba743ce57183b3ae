#include "store/best_scores.h"

#include <stdio.h>
#include <strings.h>

#include "common/text.h"
#include "db/scores.h"
#include "sim/sim.h"

struct ranking {
    struct score *best;
    size_t count, most;
};

static bool beats(const struct score *a, const struct score *b)
{
    return a->score != b->score ? a->score > b->score : a->moves < b->moves;
}

static bool is_same_player(const struct score *a, const struct score *b)
{
    return a->account == b->account && !strcasecmp(a->name, b->name);
}

static void offer(struct ranking *ranking, const struct score *score)
{
    /* The place that it would free: its player's own, a new one, or else the last. */
    size_t place = 0;
    while (place < ranking->count && !is_same_player(&ranking->best[place], score))
        place++;
    if (place == ranking->most)
        place--;
    if (place == ranking->count)
        ranking->count++;
    else if (!beats(score, &ranking->best[place]))
        return;
    for (; place && beats(score, &ranking->best[place - 1]); place--)
        ranking->best[place] = ranking->best[place - 1];
    ranking->best[place] = *score;
}

/* SQL can put any text there. If it is too long, it is cut between characters. */
static void copy_name(struct score *score, const char *name)
{
    struct buffer clean = {0};
    text_clean(&clean, name, strlen(name));
    const char *text = buffer_text(&clean);
    memcpy(score->name, text, text_cut(text, sizeof score->name - 1));
    buffer_free(&clean);
}

static bool offer_stored(void *context, const struct score_record *record)
{
    struct ranking *ranking = context;
    struct score score = {
        .account = record->account, .score = record->score, .moves = record->moves};
    copy_name(&score, record->name);
    snprintf(score.game, sizeof score.game, "%s", record->game);
    offer(ranking, &score);
    return ranking->count < ranking->most;
}

bool best_scores_add(struct db *db, const struct sim *sim, const struct score *score)
{
    return db_score_add(db, &(struct score_record){.account = score->account,
                                                   .name = score->name,
                                                   .world = sim->world->id,
                                                   .game = score->game,
                                                   .score = score->score,
                                                   .moves = score->moves});
}

size_t best_scores_read(void *source, const struct sim *sim, const char *game, struct score *best,
                        size_t most)
{
    if (!most)
        return 0;
    struct ranking ranking = {.best = best, .most = most};
    db_each_best_score(source, sim->world->id, game, offer_stored, &ranking);
    for (size_t i = 0; i < sim->score_count; i++)
        if (!strcmp(sim->scores[i].game, game))
            offer(&ranking, &sim->scores[i]);
    return ranking.count;
}
