/* A tile game's screen: the board, and the HUD, banner, menu and chat around and over it. */
#include <limits.h>

#include "client/window/fields.h"
#include "client/window/window.h"
#include "common/wrap.h"

enum { NEWS_MS = 5000, NEWS_ROWS = 3, MENU_LEAST_WIDTH = 340, CAST_SIZE = 48 };
/* Lines that come this soon after a reply's first are part of it. */
enum { REPLY_MS = 500 };

static const char *hud_part(const json_t *hud, size_t item, size_t part)
{
    return as_text(json_array_get(json_array_get(hud, item), part));
}

static int hud_width(const struct painter *painter, const json_t *hud, enum face value_face)
{
    int width = 0;
    for (size_t i = 0; i < json_array_size(hud); i++)
        width += paint_width(painter, FACE_SMALL, hud_part(hud, i, 0)) + MARGIN / 2 +
                 paint_width(painter, value_face, hud_part(hud, i, 1)) + 2 * MARGIN;
    return width;
}

static struct pen pen_in(const struct painter *painter, SDL_Rect bar, int x, enum face face,
                         uint32_t colour)
{
    return (struct pen){x, bar.y + (bar.h - painter->fonts[face].height) / 2, face, colour};
}

static void draw_hud(struct window *window, SDL_Rect bar)
{
    struct painter *painter = &window->painter;
    json_t *hud = json_object_get(window->board.data, "hud");
    const char *title = field_text(window->board.data, "title");
    paint_fill(painter, bar, COLOUR_PANEL);
    paint_fill(painter, rect_cut_bottom(&bar, 2), COLOUR_EDGE);
    enum face face = hud_width(painter, hud, FACE_LARGE) < bar.w ? FACE_LARGE : FACE_SMALL;
    int x = SDL_max(MARGIN, bar.w + MARGIN - hud_width(painter, hud, face));
    struct pen pen = pen_in(painter, bar, MARGIN, FACE_BOLD, COLOUR_TEXT);
    if (paint_width(painter, FACE_BOLD, title) + 2 * MARGIN < x)
        paint_text(painter, &pen, title);
    for (size_t i = 0; i < json_array_size(hud); i++) {
        pen = pen_in(painter, bar, x, FACE_SMALL, COLOUR_FAINT);
        paint_text(painter, &pen, hud_part(hud, i, 0));
        pen = pen_in(painter, bar, pen.x + MARGIN / 2, face, COLOUR_GOLD);
        paint_text(painter, &pen, hud_part(hud, i, 1));
        x = pen.x + 2 * MARGIN;
    }
}

/* Near the top, where it hides the least of a board that is centred on the hero. */
static void draw_banner(struct painter *painter, SDL_Rect area, const char *text)
{
    enum face face =
        paint_width(painter, FACE_LARGE, text) < area.w * 2 / 3 ? FACE_LARGE : FACE_BOLD;
    int width = SDL_min(paint_width(painter, face, text), area.w - 6 * MARGIN);
    struct buffer rows = {0};
    wrap_lines(&rows, text, strlen(text), paint_columns(painter, face, width));
    int height = 0;
    for (size_t i = 0; i < rows.length; i++)
        height += rows.data[i] == '\n' ? painter->fonts[face].height : 0;
    SDL_Rect box = rect_centred(area, width + 4 * MARGIN, height + MARGIN);
    box.y = area.y + MARGIN / 2;
    paint_box(painter, box, COLOUR_SMOKE, COLOUR_GOLD);
    paint_text(painter, &(struct pen){box.x + 2 * MARGIN, box.y + MARGIN / 2, face, COLOUR_WHITE},
               buffer_text(&rows));
    buffer_free(&rows);
}

static void draw_cast(const struct painter *painter, SDL_Rect strip)
{
    static const char *const cast[] = {"clyde/e/", "pinky/e/",      "inky/e/", "blinky/e/",
                                       "",         "hero/e/moving", "cherry"};
    int count = SDL_arraysize(cast);
    SDL_Rect square = rect_centred(strip, count * CAST_SIZE, CAST_SIZE);
    square.w = CAST_SIZE;
    for (int i = 0; i < count; i++, square.x += CAST_SIZE)
        sheet_draw(&painter->sheet, cast[i], 0, square);
}

static void draw_menu_lines(struct painter *painter, SDL_Rect area, const json_t *menu,
                            enum face face, int pitch)
{
    json_t *lines = json_object_get(menu, "lines");
    int selected = field_number(menu, "selected");
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const char *line = as_text(json_array_get(lines, i));
        SDL_Rect row = rect_cut_top(&area, pitch);
        bool chosen = (size_t)selected == i;
        if (chosen)
            paint_box(painter, row, COLOUR_RAISED, COLOUR_GOLD);
        if (selected < 0)
            paint_text(painter, &(struct pen){row.x, row.y, face, COLOUR_TEXT}, line);
        else
            paint_centred(painter, row, face, chosen ? COLOUR_GOLD : COLOUR_TEXT, line);
    }
}

static SDL_Point menu_size(const struct painter *painter, const json_t *menu, enum face face,
                           int pitch)
{
    json_t *lines = json_object_get(menu, "lines");
    int width =
        SDL_max(MENU_LEAST_WIDTH, paint_width(painter, FACE_LARGE, field_text(menu, "title")));
    for (size_t i = 0; i < json_array_size(lines); i++)
        width = SDL_max(width, paint_width(painter, face, as_text(json_array_get(lines, i))));
    int height = painter->fonts[FACE_LARGE].height + MARGIN + pitch * (int)json_array_size(lines);
    return (SDL_Point){width + 4 * MARGIN, height + 4 * MARGIN};
}

static void draw_menu(struct painter *painter, SDL_Rect area, const json_t *menu)
{
    bool page = field_number(menu, "selected") < 0;
    enum face face = page ? FACE_PLAIN : FACE_BOLD;
    int pitch = painter->fonts[face].height + (page ? 2 : 3 * MARGIN / 2);
    SDL_Point size = menu_size(painter, menu, face, pitch);
    if (size.x > area.w || size.y > area.h) {
        face = FACE_SMALL;
        pitch = painter->fonts[face].height + (page ? 0 : MARGIN / 2);
        size = menu_size(painter, menu, face, pitch);
    }
    int cast = size.y + CAST_SIZE + MARGIN <= area.h ? CAST_SIZE + MARGIN : 0;
    SDL_Rect box = rect_centred(area, SDL_min(size.x, area.w), size.y + cast);
    paint_fill(painter, area, COLOUR_MIST);
    paint_box(painter, box, COLOUR_PANEL, COLOUR_EDGE);
    box = rect_inset(box, 2 * MARGIN);
    paint_centred(painter, rect_cut_top(&box, painter->fonts[FACE_LARGE].height), FACE_LARGE,
                  COLOUR_GOLD, field_text(menu, "title"));
    if (cast)
        draw_cast(painter, rect_cut_top(&box, cast));
    rect_cut_top(&box, MARGIN);
    draw_menu_lines(painter, box, menu, face, pitch);
}

/* The last few lines for a few seconds, or as many as fit in half the board while typing. */
static void draw_news(struct window *window, SDL_Rect area, int columns)
{
    struct painter *painter = &window->painter;
    int pitch = painter->fonts[FACE_PLAIN].height;
    uint64_t since = SDL_max(window->board_opened_at + 1 + NEWS_MS, window->now) - NEWS_MS;
    struct buffer text = {0};
    size_t rows = transcript_lay_out(&window->transcript, &text, columns,
                                     window->typing ? SDL_max(1, area.h / 2 / pitch) : NEWS_ROWS,
                                     window->typing ? window->board_opened_at + 1 : since);
    if (rows) {
        SDL_Rect strip = rect_cut_bottom(&area, (int)rows * pitch + MARGIN);
        paint_fill(painter, strip, window->typing ? COLOUR_SMOKE : COLOUR_MIST);
        paint_text(painter, &(struct pen){MARGIN, strip.y + MARGIN / 2, FACE_PLAIN, COLOUR_WHITE},
                   buffer_text(&text));
    }
    buffer_free(&text);
    uint64_t oldest = transcript_first_arrival(&window->transcript, since);
    if (oldest)
        window_redraw_at(window, oldest + NEWS_MS + 1);
}

/* Once a reply has come, decides whether it needs more room than the news has. */
static void measure_reply(struct window *window, int columns)
{
    struct reply *reply = &window->reply;
    uint64_t came_at = transcript_first_arrival(&window->transcript, reply->asked_at);
    if (reply->state != REPLY_AWAITED || !came_at)
        return;
    struct buffer text = {0};
    if (window->now > came_at + REPLY_MS)
        reply->state = REPLY_NONE;
    else if (transcript_lay_out(&window->transcript, &text, columns, NEWS_ROWS + 1,
                                reply->asked_at) > NEWS_ROWS)
        reply->state = REPLY_OPEN;
    buffer_free(&text);
}

/* It takes up to half of `*area` and covers nothing, since the game may be going on. */
static void draw_reply(struct window *window, SDL_Rect *area, int columns)
{
    struct painter *painter = &window->painter;
    struct reply *reply = &window->reply;
    int pitch = painter->fonts[FACE_PLAIN].height;
    if (!reply->scrolled)
        window->transcript.scroll = INT_MAX; /* laying out brings it back to the first row */
    struct buffer text = {0};
    reply->rows = (int)transcript_lay_out(&window->transcript, &text, columns,
                                          SDL_max(1, area->h / 2 / pitch), reply->asked_at);
    SDL_Rect strip = rect_cut_bottom(area, reply->rows * pitch + 2 * MARGIN + 2);
    paint_fill(painter, strip, COLOUR_PANEL);
    paint_text(painter, &(struct pen){MARGIN, strip.y + MARGIN / 2, FACE_PLAIN, COLOUR_WHITE},
               buffer_text(&text));
    draw_more_below(window, strip);
    buffer_free(&text);
}

static const char *key_hints(const struct window *window)
{
    json_t *menu = json_object_get(window->board.data, "menu");
    if (window->typing)
        return "Enter send   Esc back to the game   PgUp PgDn scroll";
    if (field_is(window->to_confirm, "key", "restart"))
        return "R restart   Esc cancel";
    if (window->reply.state == REPLY_OPEN)
        return "Space PgUp PgDn scroll   Esc close";
    if (!json_is_object(menu))
        return "Arrows or WASD move   P pause   R restart   T talk   / command   M mute   Esc "
               "leave";
    if (field_number(menu, "selected") < 0)
        return "Up Down scroll   Enter menu   T talk   M mute";
    return "Up Down choose   Enter go   T talk   M mute   Esc leave";
}

void draw_board_screen(struct window *window, SDL_Rect area)
{
    struct painter *painter = &window->painter;
    int columns = paint_columns(painter, FACE_PLAIN, area.w - 2 * MARGIN);
    measure_reply(window, columns);
    draw_hud(window, rect_cut_top(&area, painter->fonts[FACE_LARGE].height + MARGIN));
    draw_key_hints(window, &area, key_hints(window));
    draw_actions(window, &area);
    draw_questions(window, &area);
    if (window->reply.state == REPLY_OPEN)
        draw_reply(window, &area, columns);
    draw_board(window, area);
    json_t *menu = json_object_get(window->board.data, "menu");
    if (json_is_object(menu))
        draw_menu(painter, area, menu);
    if (*field_text(window->board.data, "banner"))
        draw_banner(painter, area, field_text(window->board.data, "banner"));
    if (window->typing)
        draw_input_line(window, &area);
    if (window->reply.state != REPLY_OPEN)
        draw_news(window, area, columns);
}
