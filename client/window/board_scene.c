/* The tiles and sprites of a board. */
#include "client/window/fields.h"
#include "client/window/window.h"

/* Looping clips run this long after the last step, and then stand still so that the window sleeps.
 */
enum { LIVELY_MS = 60, CLIP_NAME_BYTES = 64 };

struct view {
    SDL_Rect area;
    int tile;
    struct point start; /* the board's pixel at the area's corner */
    json_t *art;        /* this game's part of the sheet's index */
};

static struct view make_view(const struct window *window, SDL_Rect area)
{
    const struct board *board = &window->board;
    int rows = field_number(board->data, "rows"), columns = field_number(board->data, "columns");
    int tile = camera_tile_size(area.w, area.h, columns, rows);
    const struct sprite *followed = board_followed(board);
    struct point focus = followed ? sprite_position(followed, window->now)
                                  : (struct point){board->left + board->width / 2.0,
                                                   board->top + board->height / 2.0};
    json_t *games = json_object_get(window->painter.sheet.index, "games");
    json_t *art = json_object_get(games, field_text(board->data, "game"));
    return (struct view){
        .area = area,
        .tile = tile,
        .start = {round(tile * camera_start((double)area.w / tile, 0, columns, focus.x)),
                  round(tile * camera_start((double)area.h / tile, 0, rows, focus.y))},
        .art = art ? art : json_object_get(games, "collect"),
    };
}

/* False if the tile at `at` is out of sight. */
static bool locate(const struct view *view, struct point at, SDL_Rect *square)
{
    double x = round(at.x * view->tile) - view->start.x;
    double y = round(at.y * view->tile) - view->start.y;
    if (x <= -view->tile || x >= view->area.w || y <= -view->tile || y >= view->area.h)
        return false;
    *square = (SDL_Rect){view->area.x + (int)x, view->area.y + (int)y, view->tile, view->tile};
    return true;
}

static json_t *cycled(const json_t *list, int index)
{
    return json_array_size(list) ? json_array_get(list, (size_t)index % json_array_size(list))
                                 : NULL;
}

static void draw_clip(struct window *window, const char *name, uint64_t age, SDL_Rect square)
{
    if (sheet_draw(&window->painter.sheet, name, age, square))
        window_redraw_at(window, window->now);
}

static void draw_tile(struct window *window, const struct view *view, int row, int column)
{
    SDL_Rect square;
    if (!locate(view, (struct point){column, row}, &square))
        return;
    const struct tile *tile = board_tile(&window->board, row, column);
    json_t *ground = cycled(cycled(json_object_get(view->art, "floor"), row), column);
    json_t *over = tile->look == '#'
                       ? json_array_get(json_object_get(view->art, "walls"),
                                        board_wall_mask(&window->board, row, column))
                       : json_object_getn(json_object_get(view->art, "tiles"), &tile->look, 1);
    draw_clip(window, as_text(ground), 0, square);
    draw_clip(window, as_text(over), tile->since ? window->now - tile->since : CLIP_ENDED, square);
}

static void draw_name(struct painter *painter, SDL_Rect square, const char *name)
{
    SDL_Rect tag = rect_centred(square, paint_width(painter, FACE_SMALL, name) + 6,
                                painter->fonts[FACE_SMALL].height);
    tag.y = square.y - tag.h;
    paint_fill(painter, tag, COLOUR_MIST);
    paint_centred(painter, tag, FACE_SMALL, COLOUR_WHITE, name);
}

static void draw_sprite(struct window *window, const struct view *view, const struct sprite *sprite,
                        bool followed)
{
    SDL_Rect square;
    if (!locate(view, sprite_position(sprite, window->now), &square))
        return;
    const struct sheet *sheet = &window->painter.sheet;
    const char *look = field_text(sprite->data, "look"), *state = field_text(sprite->data, "state");
    bool friend = !followed && strcmp(look, "hero") == 0;
    if (friend)
        look = as_text(cycled(json_object_get(sheet->index, "friends"), sprite->id));
    if (!*state || strcmp(state, "moving") == 0)
        state = window->now < sprite->arrives_at + LIVELY_MS ? "moving" : "";

    char name[CLIP_NAME_BYTES];
    snprintf(name, sizeof name, "%s/%s/%s", look, field_text(sprite->data, "facing"), state);
    uint64_t loop_clock = SDL_min(window->now, window->board.last_arrival + LIVELY_MS);
    draw_clip(window, name,
              sheet_loops(sheet, name) ? loop_clock : window->now - sprite->state_since, square);
    if (friend)
        draw_name(&window->painter, square, field_text(sprite->data, "name"));
}

void draw_board(struct window *window, SDL_Rect area)
{
    const struct board *board = &window->board;
    struct view view = make_view(window, area);
    paint_fill(&window->painter, area, strtoul(field_text(view.art, "background") + 1, NULL, 16));
    paint_within(&window->painter, &area);
    for (int row = 0; row < board->height; row++)
        for (int column = 0; column < board->width; column++)
            draw_tile(window, &view, board->top + row, board->left + column);
    const struct sprite *followed = board_followed(board);
    for (size_t i = 0; i < board->sprite_count; i++)
        if (&board->sprites[i] != followed)
            draw_sprite(window, &view, &board->sprites[i], false);
    if (followed)
        draw_sprite(window, &view, followed, true);
    paint_within(&window->painter, NULL);
    if (window->now < board->last_arrival + LIVELY_MS)
        window_redraw_at(window, window->now);
}
