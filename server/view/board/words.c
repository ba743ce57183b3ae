/* The board in sentences, for a screen reader: the ways open, the nearest prize, who is where. */
#include "common/text.h"
#include "view/board/internal.h"

enum { FURTHEST_SIGHT = 99, MOST_CELLS_SEARCHED = 50000, MOST_LEGS = 4 };

static const char *tile_name(enum tile tile)
{
    switch (tile) {
    case TILE_DOT:
        return "dot";
    case TILE_CHERRY:
        return "cherry";
    case TILE_COLLECTIBLE:
        return "gem";
    default:
        return "exit";
    }
}

static void add_ways(struct buffer *out, const struct entity *board, int32_t from)
{
    const struct grid *grid = area_grid(board);
    const char *lead = "Open:";
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        int steps = 0;
        for (int32_t cell = from; steps < FURTHEST_SIGHT && grid_has_exit(grid, cell, way); steps++)
            cell = grid_beside(grid, cell, way);
        if (steps) {
            buffer_format(out, "%s %d %s", lead, steps, direction_name(way));
            lead = ",";
        }
    }
    buffer_add_text(out, *lead == ',' ? ".\n" : "");
}

/* The way from `cell` onto a prize or an open exit beside it. */
static enum direction way_to_goal(const struct entity *board, int32_t cell)
{
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        enum tile tile = board_tile(board, grid_beside(area_grid(board), cell, way));
        if (tile_is_prize(tile) || tile == TILE_OPEN_EXIT)
            return way;
    }
    return NO_DIRECTION;
}

static bool is_beside_goal(void *board, int32_t cell)
{
    return way_to_goal(board, cell) != NO_DIRECTION;
}

static void add_nearest_goal(struct buffer *out, const struct entity *board, int32_t from)
{
    struct search *search = &board->sim->search;
    struct search_terms terms = {
        .wanted = is_beside_goal, .context = (void *)board, .most_cells = MOST_CELLS_SEARCHED};
    int32_t cell = search_grid(search, area_grid(board), from, &terms);
    if (cell == NO_CELL) {
        buffer_add_text(out, "There is nothing to collect near here.\n");
        return;
    }
    enum direction last = way_to_goal(board, cell);
    struct buffer route = {0};
    search_letters(search, cell, &route);
    buffer_add_char(&route, direction_name(last)[0]);
    buffer_format(out, "Nearest %s:",
                  tile_name(board_tile(board, grid_beside(area_grid(board), cell, last))));
    const char *rest = buffer_text(&route);
    for (int legs = 0; *rest && legs < MOST_LEGS; legs++) {
        char letter[] = {*rest, 0};
        size_t steps = strspn(rest, letter);
        buffer_format(out, "%s %zu %s", legs ? "," : "", steps,
                      direction_name(direction_from_word(letter)));
        rest += steps;
    }
    buffer_format(out, *rest ? ", and %zu more.\n" : ".\n", strlen(rest));
    buffer_free(&route);
}

static void add_sprite(struct buffer *out, const struct sprite *sprite, int32_t from)
{
    int32_t columns = area_grid(sprite->entity->area)->columns;
    int32_t south = sprite->entity->cell / columns - from / columns;
    int32_t east = sprite->entity->cell % columns - from % columns;
    size_t start = out->length;
    buffer_add_text(out, sprite->name ? sprite->name : sprite->look->name);
    text_capitalise(out, start);
    buffer_add_text(out, south || east ? ":" : ": here");
    if (south)
        buffer_format(out, " %d %s", abs(south), direction_name(south > 0 ? SOUTH : NORTH));
    if (east)
        buffer_format(out, " %d %s", abs(east), direction_name(east > 0 ? EAST : WEST));
    if (sprite->state == SPRITE_FRIGHTENED)
        buffer_add_text(out, ", edible");
    else if (sprite->state == SPRITE_FADING)
        buffer_add_text(out, ", edible but not for long");
    else if (sprite->state == SPRITE_EATEN)
        buffer_add_text(out, ", harmless");
    buffer_add_text(out, ".\n");
}

void words_add(struct buffer *out, const struct entity *board, const struct scene *scene)
{
    const struct grid *grid = area_grid(board);
    buffer_format(out, "Row %d of %d, column %d of %d.\n", scene->centre / grid->columns + 1,
                  grid->rows, scene->centre % grid->columns + 1, grid->columns);
    add_ways(out, board, scene->centre);
    if (board_tile(board, scene->centre) != TILE_OPEN_EXIT)
        add_nearest_goal(out, board, scene->centre);
    for (size_t i = 0; i < scene->sprite_count; i++)
        if (!scene->sprites[i].you)
            add_sprite(out, &scene->sprites[i], scene->centre);
}
