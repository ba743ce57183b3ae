/* The text around the full-screen board. Each panel is drawn only when what it says has changed. */
#include <sys/param.h>

#include "common/text.h"
#include "common/wrap.h"
#include "view/board/internal.h"

enum {
    STYLE_TITLE = HUE_YELLOW | STYLE_BOLD,
    STYLE_LABEL = HUE_CYAN,
    STYLE_VALUE = HUE_WHITE | STYLE_BOLD,
    STYLE_BOX = HUE_WHITE | ON_PAPER(HUE_MAGENTA) | STYLE_BOLD,
};

/* A row of a panel that reaches the right edge of the screen, written from left to right. */
struct line {
    struct pen *pen;
    size_t room;
};

static struct line line_begin(struct pen *pen, const struct region *region, int32_t row)
{
    buffer_add_text(pen_move(pen, region->top + row, region->left, STYLE_PLAIN), "\x1b[K");
    return (struct line){pen, (size_t)region->width};
}

static void line_add_part(struct line *line, unsigned style, const char *text, size_t length)
{
    size_t fit = text_fit(text, length, line->room);
    buffer_add(pen_move(line->pen, -1, -1, style), text, fit);
    line->room = fit < length ? 0 : line->room - text_width(text, fit);
}

static void line_add(struct line *line, unsigned style, const char *text)
{
    line_add_part(line, style, text, strlen(text));
}

static void list_keys(struct buffer *out, const struct entity *board)
{
    buffer_format(out, "WASD move\n%s\nT chat\n/ command\nEsc back\n", board_rules_of(board)->keys);
}

/* The title, then the keys two to a row. */
int32_t panels_heading_height(const struct entity *board)
{
    int32_t keys = 5;
    for (const char *at = board_rules_of(board)->keys; *at; at++)
        keys += *at == '\n';
    return 1 + (keys + 1) / 2;
}

static void draw_heading(struct pen *pen, const struct region *region)
{
    static const char padding[] = "            ";
    const struct entity *board = pen->viewer->player->focus;
    bool one_row = region->height == 1;
    struct buffer keys = {0};
    list_keys(&keys, board);
    struct line line = line_begin(pen, region, 0);
    line_add(&line, STYLE_TITLE, board->ground->stage->title);
    line_add(&line, STYLE_PLAIN, "   ");
    int32_t count = 0;
    for (const char *key = buffer_text(&keys); *key; count++) {
        size_t length = strcspn(key, "\n");
        size_t name = strcspn(key, " ");
        if (!one_row && count % 2 == 0)
            line = line_begin(pen, region, 1 + count / 2);
        line_add_part(&line, STYLE_LABEL, key, name);
        line_add_part(&line, STYLE_PLAIN, key + name, length - name);
        line_add(&line, STYLE_PLAIN, one_row ? "  " : &padding[MIN(length, sizeof padding - 2)]);
        key += length + 1;
    }
    buffer_free(&keys);
}

static void draw_gauges(struct pen *pen, const struct region *region, const struct scene *scene)
{
    struct line line = line_begin(pen, region, 0);
    for (size_t i = 0; i < scene->gauge_count; i++) {
        line_add(&line, STYLE_LABEL, i ? "  " : "");
        line_add(&line, STYLE_LABEL, scene->gauges[i].label);
        line_add(&line, STYLE_LABEL, ": ");
        line_add(&line, STYLE_VALUE, scene->gauges[i].value);
    }
}

static void draw_prompt(struct pen *pen, const struct region *region, const struct scene *scene)
{
    struct board_view *view = pen->viewer->board;
    struct line line = line_begin(pen, region, 0);
    if (view->chatting) {
        const char *typed = buffer_text(&view->chat);
        line_add(&line, STYLE_LABEL, *typed == '/' ? "Command: " : "Say: ");
        typed += *typed == '/';
        while (*typed && text_width(typed, strlen(typed)) >= line.room)
            typed += text_fit(typed, strlen(typed), 2);
        line_add(&line, STYLE_PLAIN, typed);
        line_add(&line, STYLE_PLAIN | STYLE_REVERSE, " ");
    } else if (*scene->banner) {
        line_add(&line, STYLE_TITLE | STYLE_REVERSE, " ");
        line_add(&line, STYLE_TITLE | STYLE_REVERSE, scene->banner);
        line_add(&line, STYLE_TITLE | STYLE_REVERSE, scene->asks ? ": press Y or N " : " ");
    }
}

int32_t panels_text_height(const struct buffer *text, int32_t width)
{
    struct buffer wrapped = {0};
    wrap_lines(&wrapped, text->data, text->length, (size_t)width);
    int32_t count = 0;
    for (size_t at = 0; at < wrapped.length; at++)
        count += wrapped.data[at] == '\n';
    buffer_free(&wrapped);
    return count;
}

/* Draws as many of the prose's rows as fit, from `first` on. */
static void draw_text(struct pen *pen, const struct region *region, const struct buffer *prose,
                      int32_t first)
{
    struct buffer wrapped = {0};
    wrap_lines(&wrapped, prose->data, prose->length, (size_t)region->width);
    const char *text = buffer_text(&wrapped);
    for (int32_t row = -first; *text && row < region->height; row++) {
        size_t length = strcspn(text, "\r");
        if (row >= 0) {
            struct line line = line_begin(pen, region, row);
            line_add_part(&line, STYLE_PLAIN, text, length);
        }
        text += length + strlen("\r\n");
    }
    buffer_free(&wrapped);
}

static void draw_messages(struct pen *pen, const struct region *region)
{
    const struct buffer *messages = &pen->viewer->board->messages;
    int32_t hidden = panels_text_height(messages, region->width) - region->height;
    draw_text(pen, region, messages, MAX(0, hidden));
}

static void draw_reply(struct pen *pen, const struct region *region)
{
    struct reply *reply = &pen->viewer->board->reply;
    struct region page = *region;
    page.height--;
    draw_text(pen, &page, &reply->text, reply->first_row);
    reply->next_row = reply->first_row + page.height;
    int32_t height = panels_text_height(&reply->text, page.width);
    for (int32_t row = MAX(0, height - reply->first_row); row < page.height; row++)
        line_begin(pen, region, row);
    if (reply->next_row >= height)
        reply->next_row = 0;
    struct line line = line_begin(pen, region, page.height);
    line_add(&line, STYLE_LABEL | STYLE_REVERSE,
             reply->next_row ? " Space more  Esc close " : " Esc close ");
}

static void draw_menu_row(struct pen *pen, const struct region *region, int32_t row,
                          const char *text, unsigned style)
{
    int inside = MAX(0, region->width - 4);
    struct buffer *out = pen_move(pen, region->top + row, region->left, STYLE_BOX);
    buffer_add_char(out, ' ');
    buffer_format(pen_move(pen, -1, -1, style), "%c%-*.*s ", style & STYLE_REVERSE ? '>' : ' ',
                  inside, inside, text);
    buffer_add_char(pen_move(pen, -1, -1, STYLE_BOX), ' ');
}

/* On a short screen, the lines scroll to keep the chosen one in view. */
static void draw_menu(struct pen *pen, const struct region *region, const struct menu *menu)
{
    int32_t rows = region->height - 2;
    int32_t first = MAX(0, menu->selected - rows + 1);
    draw_menu_row(pen, region, 0, menu->title, STYLE_BOX);
    for (int32_t row = 0; row < rows; row++)
        draw_menu_row(pen, region, row + 1, menu->lines[first + row],
                      first + row == menu->selected ? STYLE_TITLE | STYLE_REVERSE : STYLE_PLAIN);
    draw_menu_row(pen, region, rows + 1, "Up, Down, Enter", STYLE_BOX);
}

void panels_draw(struct pen *pen, const struct scene *scene)
{
    struct board_view *view = pen->viewer->board;
    const struct layout *layout = &view->layout;
    const struct scene *old = &view->scene;
    bool all = !view->drawn;
    if (all && layout->heading.height)
        draw_heading(pen, &layout->heading);
    if (layout->menu.height && (all || memcmp(&scene->menu, &old->menu, sizeof old->menu) != 0))
        draw_menu(pen, &layout->menu, &scene->menu);
    if (all || memcmp(scene->gauges, old->gauges, sizeof old->gauges) != 0)
        draw_gauges(pen, &layout->gauges, scene);
    if (all || view->chat_changed || strcmp(scene->banner, old->banner) != 0)
        draw_prompt(pen, &layout->prompt, scene);
    if (all || view->messages_changed)
        (view->reply.state == REPLY_PAGED ? draw_reply : draw_messages)(pen, &layout->messages);
    view->chat_changed = view->messages_changed = false;
}
