/* The screen for logging in and for the adventure: text, buttons, the input line. */
#include "client/window/window.h"
#include "common/text.h"

enum { SIDEBAR_COLUMNS = 34, LEAST_TEXT_COLUMNS = 40 };

void draw_key_hints(struct window *window, SDL_Rect *area, const char *hints)
{
    struct painter *painter = &window->painter;
    SDL_Rect bar = rect_cut_bottom(area, painter->fonts[FACE_SMALL].height + MARGIN / 2);
    paint_fill(painter, bar, COLOUR_PANEL);
    paint_text(painter, &(struct pen){MARGIN, bar.y + MARGIN / 4, FACE_SMALL, COLOUR_FAINT}, hints);
    const char *status = window->sound.muted ? "Muted" : NULL;
    if (link_state(window->link) == LINK_RETRYING)
        status = "Reconnecting";
    if (status) {
        bar = rect_cut_right(&bar, paint_width(painter, FACE_SMALL, status) + 2 * MARGIN);
        paint_fill(painter, bar, COLOUR_RAISED);
        paint_centred(painter, bar, FACE_SMALL, COLOUR_GOLD, status);
    }
}

/* Where the password starts in the line, or its end if it holds none. */
static size_t secret_start(const struct window *window)
{
    const char *line = window->entry.line;
    const char *secret = window->hidden ? line : link_line_secret(line);
    return secret ? (size_t)(secret - line) : strlen(line);
}

/* Adds the line as it is shown, and returns the cursor's column. */
static int mask_line(const struct window *window, struct buffer *shown)
{
    const struct entry *entry = &window->entry;
    size_t secret = secret_start(window), before_cursor = 0;
    for (size_t at = 0; entry->line[at]; at++) {
        if (at < secret)
            buffer_add_char(shown, entry->line[at]);
        else if (!text_is_continuation(entry->line[at]))
            buffer_add_text(shown, "•");
        if (at < entry->cursor)
            before_cursor = shown->length;
    }
    return (int)text_width(buffer_text(shown), before_cursor);
}

void draw_input_line(struct window *window, SDL_Rect *area)
{
    struct painter *painter = &window->painter;
    const struct font *font = &painter->fonts[FACE_PLAIN];
    SDL_Rect strip = rect_cut_bottom(area, font->height + 2 * MARGIN + 4);
    SDL_Rect box = rect_inset(strip, MARGIN / 2);
    paint_fill(painter, strip, COLOUR_NIGHT);
    paint_box(painter, box, COLOUR_PANEL, COLOUR_EDGE);
    struct pen pen = {box.x + MARGIN / 2 + 2, box.y + MARGIN / 2 + 2, FACE_BOLD, COLOUR_GOLD};
    paint_text(painter, &pen, *window->prompt ? window->prompt : "> ");

    struct buffer shown = {0};
    SDL_Rect field = {pen.x, box.y, box.x + box.w - MARGIN - pen.x, box.h};
    int cursor = mask_line(window, &shown) * font->width;
    int x = field.x - SDL_max(0, cursor + font->width - field.w);
    paint_within(painter, &field);
    paint_text(painter, &(struct pen){x, pen.y, FACE_PLAIN, COLOUR_WHITE}, buffer_text(&shown));
    paint_fill(painter, (SDL_Rect){x + cursor, pen.y, 2, font->height}, COLOUR_GOLD);
    paint_within(painter, NULL);
    SDL_SetTextInputRect(&field);
    buffer_free(&shown);
}

void draw_more_below(struct window *window, SDL_Rect area)
{
    if (!window->transcript.scroll)
        return;
    SDL_Rect strip = rect_cut_bottom(&area, MARGIN + 2);
    paint_fill(&window->painter, strip, COLOUR_RAISED);
    paint_centred(&window->painter, strip, FACE_SMALL, COLOUR_GOLD, "more below");
}

static void draw_transcript(struct window *window, SDL_Rect area)
{
    struct painter *painter = &window->painter;
    SDL_Rect page = rect_inset(area, MARGIN);
    int pitch = painter->fonts[FACE_PLAIN].height;
    int columns = paint_columns(painter, FACE_PLAIN, page.w);
    /* The server fits its drawn map to this width. */
    if (columns != window->told_columns)
        link_resize(window->link, columns, SDL_max(1, page.h / pitch));
    window->told_columns = columns;
    struct buffer text = {0};
    size_t rows =
        transcript_lay_out(&window->transcript, &text, columns, SDL_max(1, page.h / pitch), 0);
    struct pen pen = {page.x, page.y + page.h - (int)rows * pitch, FACE_PLAIN, COLOUR_TEXT};
    paint_text(painter, &pen, buffer_text(&text));
    buffer_free(&text);
    draw_more_below(window, area);
}

void draw_text_screen(struct window *window, SDL_Rect area)
{
    int cell = window->painter.fonts[FACE_PLAIN].width;
    paint_fill(&window->painter, area, COLOUR_NIGHT);
    draw_key_hints(window, &area,
                   "Ctrl+arrows walk   Up Down history   Tab complete   PgUp PgDn scroll   "
                   "Ctrl+M mute   Esc quit");
    if (area.w >= (SIDEBAR_COLUMNS + LEAST_TEXT_COLUMNS) * cell)
        draw_sidebar(window, rect_cut_right(&area, SDL_max(SIDEBAR_COLUMNS * cell, area.w / 3)));
    draw_input_line(window, &area);
    draw_actions(window, &area);
    draw_questions(window, &area);
    draw_transcript(window, area);
}
