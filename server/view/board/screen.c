/* The full-screen board: where everything goes, and the tiles that differ from those shown. */
#include <sys/param.h>

#include "common/memory.h"
#include "view/board/internal.h"

enum {
    USUAL_WIDTH = 80,
    USUAL_HEIGHT = 24,
    MOST_WIDTH = 400,
    MOST_HEIGHT = 120,
    MENU_BOX_WIDTH = MENU_WIDTH + 4,
    LEAST_SIDE_WIDTH = 24,
    MOST_SIDE_WIDTH = 60,
    AMPLE_MESSAGE_ROWS = 6,
    LEAST_PAGE_ROWS = 2, /* one of text, and one for the keys */
};

static struct region centred_in(struct region outer, int32_t height, int32_t width)
{
    height = MIN(height, outer.height);
    width = MIN(width, outer.width);
    /* An even left edge keeps a menu in step with the tiles that it covers. */
    return (struct region){outer.top + (outer.height - height) / 2,
                           outer.left + (outer.width - width) / 4 * 2, height, width};
}

/* The heading and messages go beside a board that leaves too little room under it, if they fit. */
static struct layout lay_out(const struct viewer *viewer, const struct menu *menu)
{
    const struct entity *board = viewer->player->focus;
    const struct grid *grid = area_grid(board);
    const struct terminal *terminal = &viewer->terminal;
    int32_t width = terminal->width ? MAX(2, MIN(terminal->width, MOST_WIDTH)) : USUAL_WIDTH;
    int32_t height = terminal->height ? MAX(3, MIN(terminal->height, MOST_HEIGHT)) : USUAL_HEIGHT;
    bool is_paging = viewer->board->reply.state == REPLY_PAGED;
    int32_t menu_height = *menu->title ? menu->line_count + 2 : 0;
    struct region stage = {
        0, 0, MAX(grid->rows, menu_height),
        MIN(MAX(grid->columns * 2, menu_height ? MENU_BOX_WIDTH : 0), width & ~1)};
    struct layout layout = {0};
    int32_t side = MIN(width - stage.width - 2, MOST_SIDE_WIDTH);
    int32_t heading = panels_heading_height(board);
    if (height - stage.height - 3 < AMPLE_MESSAGE_ROWS && side >= LEAST_SIDE_WIDTH &&
        MIN(stage.height, height - 2) >= heading + 3) {
        stage.height = MIN(stage.height, height - 2);
        layout.heading = (struct region){0, stage.width + 2, heading, side};
        layout.messages =
            (struct region){heading + 1, stage.width + 2, stage.height - heading - 1, side};
    } else {
        stage.top = height >= 10;
        stage.height = MIN(stage.height, height - 2 - stage.top * 3);
        if (is_paging)
            stage.height = MIN(stage.height, height / 2);
        int32_t used = stage.top + stage.height + 2;
        layout.heading = (struct region){0, 0, stage.top, width};
        layout.messages = (struct region){used, 0, height - used, width};
    }
    layout.board = centred_in(stage, grid->rows, MIN(grid->columns, stage.width / 2) * 2);
    layout.menu = centred_in(stage, menu_height, MENU_BOX_WIDTH);
    layout.gauges = (struct region){stage.top + stage.height, 0, 1, width};
    layout.prompt = (struct region){layout.gauges.top + 1, 0, 1, width};
    return layout;
}

struct buffer *pen_move(struct pen *pen, int32_t row, int32_t column, unsigned style)
{
    struct buffer *out = outbox_open(pen->viewer->outbox);
    if (row != pen->row || column != pen->column) {
        buffer_add_text(out, "\x1b[");
        buffer_add_number(out, row + 1);
        buffer_add_char(out, ';');
        buffer_add_number(out, column + 1);
        buffer_add_char(out, 'H');
    }
    if (style != pen->style)
        style_add(out, style, &pen->viewer->terminal);
    *pen = (struct pen){pen->viewer, -1, -1, style};
    return out;
}

static bool covers(const struct region *region, int32_t row, int32_t column)
{
    return row >= region->top && row < region->top + region->height && column >= region->left &&
           column < region->left + region->width;
}

static void update_ground(struct viewer *viewer, const struct scene *scene)
{
    struct board_view *view = viewer->board;
    const struct entity *board = viewer->player->focus;
    struct window *window = &view->window;
    const struct region *region = &view->layout.board;
    bool afresh = window_update(window, board, scene, region->height, region->width / 2);
    size_t count = afresh ? (size_t)(region->height * region->width / 2) : window->changed_count;
    for (size_t i = 0; i < count; i++) {
        int32_t index = afresh ? (int32_t)i : window->changed[i];
        view->ground[index] = glyph_for_tile(
            board, frame_cell(&window->frame, area_grid(board), index), &viewer->terminal);
    }
}

static void draw_board(struct pen *pen, const struct scene *scene)
{
    struct viewer *viewer = pen->viewer;
    struct board_view *view = viewer->board;
    const struct frame *frame = &view->window.frame;
    int32_t size = frame->rows * frame->columns;
    memcpy(view->wanted, view->ground, (size_t)size * sizeof *view->wanted);
    for (size_t i = 0; i < scene->sprite_count; i++) {
        const struct sprite *sprite = &scene->sprites[i];
        int32_t index = frame_index(frame, area_grid(sprite->entity->area), sprite->entity->cell);
        if (index >= 0)
            view->wanted[index] = glyph_for_sprite(sprite, &viewer->terminal);
    }
    for (int32_t index = 0; index < size; index++) {
        const struct glyph *glyph = &view->wanted[index];
        if (!memcmp(glyph, &view->shown[index], sizeof *glyph))
            continue;
        int32_t row = view->layout.board.top + index / frame->columns;
        int32_t column = view->layout.board.left + index % frame->columns * 2;
        if (covers(&view->layout.menu, row, column))
            continue;
        view->shown[index] = *glyph;
        buffer_add_text(pen_move(pen, row, column, glyph->style), glyph->text);
        pen->row = row;
        pen->column = column + 2;
    }
}

static void start_over(struct viewer *viewer, const struct layout *layout)
{
    struct board_view *view = viewer->board;
    size_t size = (size_t)(layout->board.height * layout->board.width / 2);
    board_view_forget(viewer);
    view->layout = *layout;
    view->ground = memory_resize(view->ground, size, sizeof(struct glyph));
    view->wanted = memory_resize(view->wanted, size, sizeof(struct glyph));
    view->shown = memory_resize(view->shown, size, sizeof(struct glyph));
    for (size_t i = 0; i < size; i++)
        view->shown[i] = (struct glyph){"  ", STYLE_PLAIN};
    buffer_add_text(outbox_open(viewer->outbox), "\x1b[0m\x1b[2J");
}

/* Once a reply has come, decides whether it needs pages. */
static void measure_reply(struct viewer *viewer, const struct menu *menu)
{
    struct reply *reply = &viewer->board->reply;
    if (reply->state != REPLY_AWAITED || !reply->text.length)
        return;
    struct region room = lay_out(viewer, menu).messages;
    bool fits = panels_text_height(&reply->text, room.width) <= room.height;
    reply->state = fits ? REPLY_NONE : REPLY_PAGED;
}

void screen_draw(struct viewer *viewer, const struct scene *scene)
{
    struct board_view *view = viewer->board;
    measure_reply(viewer, &scene->menu);
    struct layout layout = lay_out(viewer, &scene->menu);
    if (layout.messages.height < LEAST_PAGE_ROWS && view->reply.state == REPLY_PAGED) {
        view->reply.state = REPLY_NONE;
        layout = lay_out(viewer, &scene->menu);
    }
    struct pen pen = {viewer, -1, -1, STYLE_PLAIN};
    if (!view->drawn || view->window.board != viewer->player->focus->id ||
        memcmp(&layout, &view->layout, sizeof layout) != 0)
        start_over(viewer, &layout);
    update_ground(viewer, scene);
    draw_board(&pen, scene);
    panels_draw(&pen, scene);
    if (pen.style != STYLE_PLAIN)
        style_add(outbox_open(viewer->outbox), STYLE_PLAIN, &viewer->terminal);
}
