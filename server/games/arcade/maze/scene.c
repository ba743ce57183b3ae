#include <inttypes.h>

#include "games/arcade/maze/ghost.h"

enum { FADING_TICKS = 2 * TICKS_PER_SECOND, BLINK_TICKS = 6, CLOSE_STEPS = 4 };

_Static_assert(MOST_GHOSTS + 1 + LARGEST_PARTY <= MOST_SPRITES,
               "a scene holds every ghost, the phantom and a whole party");

static void pose(struct sprite *sprite)
{
    const struct entity *hero = sprite->entity;
    sprite->step_ms = HERO_STEP_TICKS * TICK_MS;
    if (hero_state(hero) == HERO_DYING || hero_state(hero) == HERO_OUT)
        sprite->state = SPRITE_DEAD;
    else if (hero_is_prey(hero) && entity_get(hero, HERO_HEADING) != NO_DIRECTION &&
             maze_is_running(hero->area))
        sprite->state = SPRITE_MOVING;
    else if (!maze_is_by_turns(hero->area))
        sprite->other_pose = false;
}

static enum sprite_state state_of(const struct entity *ghost, bool running)
{
    const struct entity *board = ghost->area;
    if (ghost_mood(ghost) == GHOST_EATEN)
        return SPRITE_EATEN;
    if (ghost_mood(ghost) == GHOST_HUNTING)
        return running ? SPRITE_MOVING : SPRITE_STILL;
    return entity_get(board, MAZE_FRIGHT_ENDS) - maze_clock(board) > FADING_TICKS
               ? SPRITE_FRIGHTENED
               : SPRITE_FADING;
}

static void add_ghost(struct scene *scene, const struct entity *ghost, bool running)
{
    enum direction heading = (enum direction)entity_get(ghost, GHOST_HEADING);
    scene->sprites[scene->sprite_count++] = (struct sprite){
        .entity = ghost,
        .look = &ghost_behaviour(ghost)->look,
        .facing = heading == NO_DIRECTION ? SOUTH : heading,
        .state = state_of(ghost, running),
        .step_ms = ghost_step_ms(ghost),
        .other_pose = maze_clock(ghost->area) / BLINK_TICKS % 2,
    };
    if (running && ghost_behaviour(ghost) == &phantom)
        scene->music = "phantom";
}

static void add_gauges(struct scene *scene, const struct entity *board, const struct entity *hero)
{
    scene_add_gauge(scene, "Score", "%" PRId64, entity_get(hero, HERO_SCORE));
    scene_add_gauge(scene, "Lives", "%" PRId64, entity_get(hero, HERO_LIVES));
    scene_add_gauge(scene, "Level", "%" PRId64, entity_get(board, MAZE_LEVEL));
    scene_add_gauge(scene, "Dots", "%" PRId32, board_prizes_left(board));
    if (entity_get(board, MAZE_MODE) == MAZE_TIMED) {
        int64_t left = TIMED_GAME_TICKS - maze_clock(board);
        int seconds = left > 0 ? ((int)left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND : 0;
        scene_add_gauge(scene, "Time", "%d:%02d", seconds / 60, seconds % 60);
    }
    struct party party = party_of(board);
    for (size_t i = 0; i < party.count; i++) {
        const struct entity *other = party.heroes[i];
        if (other != hero)
            scene_add_gauge(scene, hero_player(other)->name, "%" PRId64 " x%" PRId64,
                            entity_get(other, HERO_SCORE), entity_get(other, HERO_LIVES));
    }
}

struct notice {
    const char *banner, *hint;
};

static bool is_close(const struct entity *ghost, int32_t cell)
{
    if (ghost_behaviour(ghost) == &phantom)
        return maze_straight_steps(ghost, cell) <= CLOSE_STEPS;
    int32_t steps = ghost_steps_to(ghost, cell);
    return steps >= 0 && steps <= CLOSE_STEPS;
}

static bool is_in_danger(const struct entity *hero)
{
    EACH_MEMBER (member, hero->area) {
        if (!entity_is_ghost(member))
            continue;
        enum sprite_state state = state_of(member, false);
        if ((state == SPRITE_STILL || state == SPRITE_FADING) && is_close(member, hero->cell))
            return true;
    }
    return false;
}

static struct notice notice_for(const struct entity *board, const struct entity *hero)
{
    static const char choices[] = "Type \"play\", \"play timed\", \"play turns\" (best for "
                                  "typing), \"scores\", \"about\" or \"end\".";
    if (maze_phase(board) == MAZE_OVER)
        return (struct notice){"Game over.", choices};
    if (maze_phase(board) != MAZE_PLAYING)
        return (struct notice){"", choices};
    if (hero_state(hero) == HERO_OUT && !maze_has(board, hero_can_go_on))
        return (struct notice){"No lives left, and the others are away", "You have no lives left."};
    if (hero_state(hero) == HERO_OUT)
        return (struct notice){"No lives left: the others play on", "You have no lives left."};
    if (maze_is_paused_for(hero) && hero_state(hero) == HERO_ALIVE && is_in_danger(hero))
        return (struct notice){
            "Paused. A ghost is close!",
            "Paused. A ghost is close! Type a direction, or \"continue\", to go on."};
    if (maze_is_paused_for(hero))
        return (struct notice){"Paused", "Paused. Type a direction, or \"continue\", to go on."};
    if (hero_state(hero) == HERO_WAITING)
        return (struct notice){"Ready! Choose a direction", "Ready! Type n, s, e or w to set off."};
    return (struct notice){hero_state(hero) == HERO_RISING ? "Ready!" : "", NULL};
}

static unsigned idle_ways(const struct entity *hero)
{
    int64_t wanted = entity_get(hero, HERO_WANTED);
    int64_t way = wanted == NO_DIRECTION ? entity_get(hero, HERO_HEADING) : wanted;
    return hero_is_prey(hero) && way != NO_DIRECTION ? 1U << way : 0;
}

void maze_compose(const struct entity *board, const struct entity *player, struct scene *scene)
{
    const struct entity *hero = scene_followed(board, player);
    bool running = maze_is_running(board);
    scene->edition = entity_get(board, BOARD_EDITION);
    scene->idle_ways = running && !maze_is_by_turns(board) ? idle_ways(hero) : 0;
    EACH_MEMBER (member, board)
        if (entity_is_ghost(member))
            add_ghost(scene, member, running);
    scene_add_heroes(scene, hero, pose);
    add_gauges(scene, board, hero);
    struct notice notice = notice_for(board, hero);
    scene->hint = notice.hint;
    scene_announce_visitors(scene, player);
    bool may_choose = maze_phase(board) == MAZE_OVER && party_owner(board) == player;
    scene_set_banner(scene, may_choose ? "R plays again, Enter opens the menu" : NULL, "%s",
                     notice.banner);
    menu_compose(board, &scene->menu);
}
