#include <inttypes.h>

#include "games/arcade/collect/collect.h"
#include "games/arcade/collect/par.h"

enum { STEP_MS = 90 };

static void pose(struct sprite *sprite)
{
    const struct entity *board = sprite->entity->area;
    sprite->step_ms = STEP_MS;
    if (collect_phase(board) == COLLECT_REPLAYING) {
        sprite->state = SPRITE_MOVING;
        sprite->step_ms = REPLAY_STEP_TICKS * 1000 / TICKS_PER_SECOND;
        sprite->other_pose = entity_get(board, COLLECT_REPLAYED) % 2;
    }
}

static const char *keys_after_win(const struct entity *board, const struct entity *player)
{
    if (party_owner(board) != player)
        return "Enter shows par";
    if (collect_next_map(board))
        return "Enter shows par, R plays again, G goes on";
    return "Enter shows par, R plays again";
}

void collect_compose(const struct entity *board, const struct entity *player, struct scene *scene)
{
    const struct entity *hero = scene_followed(board, player);
    const struct par *par = board->ground->stage->analysis;
    int64_t moves = entity_get(board, COLLECT_MOVES);
    scene->edition = entity_get(board, BOARD_EDITION) * 2 + !board_prizes_left(board);
    scene_add_heroes(scene, hero, pose);

    scene_add_gauge(scene, "Moves", "%" PRId64, entity_get(hero, HERO_MOVES));
    if (entity_get(board, BOARD_SHARED))
        scene_add_gauge(scene, "Together", "%" PRId64, moves);
    /* A replay puts the gems back, but the gauges are of the game that was won. */
    int32_t gems = board_plan(board)->prize_count;
    int32_t left = collect_phase(board) == COLLECT_PLAYING ? board_prizes_left(board) : 0;
    scene_add_gauge(scene, "Gems", "%" PRId32 "/%" PRId32, gems - left, gems);
    if (par)
        scene_add_gauge(scene, "Par", "%" PRId32 "%s", par->length,
                        par->exact ? "" : " (not proven)");

    if (collect_phase(board) != COLLECT_PLAYING)
        scene->hint = "Type \"replay\" for the par route, or \"play\", \"scores\" or \"back\".";
    else if (!moves)
        scene->hint = "Type n, s, e or w to move, or 3e for three steps east.";
    scene_announce_visitors(scene, player);
    if (collect_phase(board) == COLLECT_REPLAYING)
        scene_set_banner(scene, NULL, "The par route: move %" PRId64,
                         entity_get(board, COLLECT_REPLAYED));
    else if (collect_phase(board) == COLLECT_WON)
        scene_set_banner(scene, keys_after_win(board, player), "You win in %" PRId64 " moves!",
                         moves);
}
