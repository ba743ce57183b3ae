#include "games/arcade/results.h"

#include <inttypes.h>
#include <stdio.h>

#include "common/memory.h"
#include "common/text.h"

enum { LONGEST_STEM = 80, PLACES_SHOWN = 10 };

struct table results_table(const struct stage *stage, int mode, bool shared)
{
    const struct tile_plan *plan = stage->plan;
    int stem = (int)text_cut(stage->name, LONGEST_STEM);
    struct table table;
    snprintf(table.name, sizeof table.name, "%.*s-%08" PRIx32 "%s%s%s", stem, stage->name,
             plan->fingerprint, mode ? "/" : "", mode ? stage_game(stage)->modes[mode].name : "",
             shared ? "/party" : "");
    return table;
}

struct table results_table_of(const struct entity *board)
{
    return results_table(board->ground->stage, board_game(board)->mode(board),
                         entity_get(board, BOARD_SHARED));
}

void results_record(const struct entity *hero, int64_t score, int64_t moves)
{
    struct table table = results_table_of(hero->area);
    score_record(hero->sim, hero_player(hero)->name, table.name, score, moves);
}

void results_report_win(const struct entity *hero)
{
    const struct rules *hosted = sim_rules(hero->sim);
    if (hosted->cabinet_won)
        hosted->cabinet_won(hero_player(hero), hero->area->ground->stage);
}

static bool show_table(struct entity *player, const struct stage *stage, int mode, bool shared)
{
    const struct arcade_game *game = stage_game(stage);
    struct table table = results_table(stage, mode, shared);
    struct score best[PLACES_SHOWN];
    size_t count = score_best(player->sim, table.name, best, COUNT_OF(best));
    if (!count)
        return false;
    struct buffer text = {0};
    buffer_format(&text, "%s, %s%s%s:", stage->title, mode ? game->modes[mode].name : "",
                  mode ? ", " : "", shared ? "in a party" : "solo");
    for (size_t i = 0; i < count; i++) {
        int64_t figure = game->ranks_by_moves ? best[i].moves : best[i].score;
        buffer_format(&text, "\n%2zu. %s: %" PRId64 " %s", i + 1, best[i].name, figure,
                      game->ranks_by_moves ? "moves" : "points");
    }
    event_tell(player, "%s", buffer_text(&text));
    buffer_free(&text);
    return true;
}

void results_show(struct entity *player, const struct stage *stage)
{
    bool any = false;
    for (int mode = 0; stage_game(stage)->modes[mode].name; mode++) {
        any |= show_table(player, stage, mode, false);
        any |= show_table(player, stage, mode, true);
    }
    if (!any)
        event_tell(player, "No scores yet for %s.", stage->title);
}
