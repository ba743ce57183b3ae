#include "games/adventure/walking.h"

#include "games/adventure/carrying.h"
#include "games/adventure/characters/companion.h"
#include "games/adventure/narration.h"
#include "games/adventure/player.h"

static bool has_way_back(const struct grid *grid, int32_t cell, enum direction direction)
{
    return grid_has_exit(grid, grid_beside(grid, cell, direction), direction_opposite(direction));
}

bool door_lets_through(void *walker, int32_t cell, enum direction direction)
{
    const struct entity *entity = walker;
    const struct kind *key = door_key(entity->sim, cell, direction);
    return !key || piece_find(entity->contents, key);
}

bool door_is_plain(void *sim, int32_t cell, enum direction direction)
{
    const struct sim *game = sim;
    return has_way_back(area_grid(game->home), cell, direction) && !door_key(game, cell, direction);
}

static void be_seen(struct entity *walker, enum narration line, enum direction direction)
{
    if (area_cell(walker->area, walker->cell)->player_count > (int32_t)walker->present)
        narrate(walker->sim, line, (struct event){.actor = walker, .direction = direction});
}

void walk_through(struct entity *walker, enum direction direction)
{
    struct entity *area = walker->area;
    be_seen(walker, SAY_GOES, direction);
    entity_move(walker, area, grid_beside(area_grid(area), walker->cell, direction));
    be_seen(walker, SAY_COMES, direction_opposite(direction));
}

static bool pass_lock(struct entity *player, enum direction direction)
{
    const struct kind *key = door_key(player->sim, player->cell, direction);
    if (!key)
        return true;
    struct entity *held = piece_find(player->contents, key);
    narrate_deed(player, held ? SAY_UNLOCKS : SAY_LOCKED, held);
    if (!held)
        piece_voice_naming(player->area, SAY_NEEDS_KEY, (struct event){.actor = player}, key);
    return held;
}

/* Only a search that ran out of rooms, whatever their locks, proves it. */
static bool is_trapped(const struct entity *player)
{
    struct sim *sim = player->sim;
    return !walk_find_way(sim, player->cell, adventure_plan(sim)->entrance,
                          (struct search_terms){0}) &&
           sim->search.reached_count < MOST_ROOMS_SEARCHED;
}

bool walk(struct entity *player, enum direction direction, bool show)
{
    const struct grid *grid = area_grid(player->area);
    int32_t from = player->cell;
    if (!grid_has_exit(grid, from, direction)) {
        narrate_deed(player, SAY_NO_EXIT, NULL);
        return false;
    }
    if (!pass_lock(player, direction))
        return false;
    walk_through(player, direction);
    entity_add(player, PLAYER_MOVES, 1);
    bool is_new = entity_mark(player, player->cell);
    companions_follow(player, from, direction);
    if (show)
        event_show_room(player);
    if (is_new && !has_way_back(grid, from, direction))
        narrate_deed(player, is_trapped(player) ? SAY_TRAPPED : SAY_ONE_WAY, NULL);
    companions_greet(player);
    const struct plan *plan = adventure_plan(player->sim);
    if (player->cell == plan->entrance && plan->goal && carrying_find(player, plan->goal))
        narrate_deed(player, SAY_MAY_LEAVE, NULL);
    return true;
}

void walk_at_random(struct entity *walker)
{
    const struct grid *grid = area_grid(walker->area);
    enum direction two_way[DIRECTION_COUNT], one_way[DIRECTION_COUNT];
    uint32_t two_way_count = 0, one_way_count = 0;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        if (!grid_has_exit(grid, walker->cell, direction) ||
            !door_lets_through(walker, walker->cell, direction))
            continue;
        if (has_way_back(grid, walker->cell, direction))
            two_way[two_way_count++] = direction;
        else
            one_way[one_way_count++] = direction;
    }
    if (two_way_count)
        walk_through(walker, two_way[random_below(&walker->sim->random, two_way_count)]);
    else if (one_way_count)
        walk_through(walker, one_way[random_below(&walker->sim->random, one_way_count)]);
}

struct way {
    int32_t to;
    struct search_terms terms;
};

static bool way_passable(void *context, int32_t cell, enum direction direction)
{
    const struct search_terms *terms = &((struct way *)context)->terms;
    return !terms->passable || terms->passable(terms->context, cell, direction);
}

static bool way_ends(void *context, int32_t cell)
{
    return cell == ((struct way *)context)->to;
}

bool walk_find_way(struct sim *sim, int32_t from, int32_t to, struct search_terms terms)
{
    struct way way = {to, terms};
    struct search_terms whole = {.passable = way_passable,
                                 .wanted = way_ends,
                                 .context = &way,
                                 .most_cells = MOST_ROOMS_SEARCHED};
    return search_run(&sim->search, area_grid(sim->home), from, &whole) != NO_CELL;
}

void walk_describe_way(const struct sim *sim, int32_t to, struct buffer *out)
{
    struct buffer route = {0};
    search_route(&sim->search, to, &route);
    for (const char *step = buffer_text(&route); *step;) {
        const char letter[] = {*step, '\0'};
        size_t run = strspn(step, letter);
        if (run > 1)
            buffer_format(out, "%zu ", run);
        buffer_add_text(out, direction_name(direction_from_word(letter)));
        step += run;
        buffer_add_text(out, *step ? ", " : "");
    }
    buffer_free(&route);
}
