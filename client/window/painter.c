#include "client/window/painter.h"

#include <utf8proc.h>

#include "common/text.h"
#include "common/wrap.h"

enum { RIM = 2 };

bool painter_open(struct painter *painter, SDL_Window *window)
{
    painter->renderer = SDL_CreateRenderer(window, -1, 0);
    return painter->renderer && sheet_open(&painter->sheet, painter->renderer);
}

bool painter_set_text_size(struct painter *painter, int size)
{
    static const int percent[FACE_COUNT] = {82, 100, 100, 165};
    for (int face = 0; face < FACE_COUNT; face++) {
        struct font font;
        if (!font_open(&font, painter->renderer, size * percent[face] / 100, face >= FACE_BOLD))
            return false;
        font_close(&painter->fonts[face]);
        painter->fonts[face] = font;
    }
    return true;
}

void painter_close(struct painter *painter)
{
    for (int face = 0; face < FACE_COUNT; face++)
        font_close(&painter->fonts[face]);
    sheet_close(&painter->sheet);
    SDL_DestroyRenderer(painter->renderer);
}

void paint_within(const struct painter *painter, const SDL_Rect *area)
{
    SDL_RenderSetClipRect(painter->renderer, area);
}

void paint_fill(const struct painter *painter, SDL_Rect area, uint32_t colour)
{
    if (SDL_RectEmpty(&area))
        return;
    Uint8 clear = colour >> 24;
    SDL_SetRenderDrawBlendMode(painter->renderer, clear ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(painter->renderer, colour >> 16, colour >> 8, colour, 255 - clear);
    SDL_RenderFillRect(painter->renderer, &area);
}

void paint_box(const struct painter *painter, SDL_Rect area, uint32_t fill, uint32_t rim)
{
    SDL_Rect inside = rect_inset(area, RIM);
    paint_fill(painter, inside, fill);
    paint_fill(painter, (SDL_Rect){inside.x, area.y, inside.w, RIM}, rim);
    paint_fill(painter, (SDL_Rect){inside.x, inside.y + inside.h, inside.w, RIM}, rim);
    paint_fill(painter, (SDL_Rect){area.x, inside.y, RIM, inside.h}, rim);
    paint_fill(painter, (SDL_Rect){inside.x + inside.w, inside.y, RIM, inside.h}, rim);
}

/* Applies the colour sequence whose numbers start at `text`, and returns what follows it. */
static const char *change_pen(struct pen *pen, const struct pen *plain, const char *text)
{
    enum { RESET = 0, BOLD = 1, DIM = 2, NORMAL = 22, FIRST = 30, DEFAULT = 39, BRIGHT = 90 };
    static const uint32_t colours[8] = {COLOUR_FAINT, COLOUR_RED, COLOUR_GREEN, COLOUR_GOLD,
                                        0x8fa8ff,     0xf09ae0,   0x7fe0f0,     COLOUR_WHITE};
    do {
        char *end;
        long code = strtol(text, &end, 10);
        if (code == RESET || code == NORMAL)
            pen->face = plain->face;
        if (code == RESET || code == DEFAULT)
            pen->colour = plain->colour;
        if (code == BOLD && pen->face == FACE_PLAIN)
            pen->face = FACE_BOLD;
        if (code == DIM)
            pen->colour = COLOUR_FAINT;
        if ((code >= FIRST && code < FIRST + 8) || (code >= BRIGHT && code < BRIGHT + 8))
            pen->colour = colours[code % 10];
        text = *end ? end + 1 : end;
    } while (*text && text[-1] == ';');
    return text;
}

void paint_text(struct painter *painter, struct pen *pen, const char *text)
{
    const struct pen start = *pen;
    const struct font *cell = &painter->fonts[start.face];
    while (*text) {
        if (text[0] == '\033' && text[1] == '[') {
            text = change_pen(pen, &start, text + 2);
            continue;
        }
        int32_t character;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &character);
        text += length > 0 ? length : 1;
        if (character == '\n') {
            pen->x = start.x;
            pen->y += cell->height;
        } else if (character >= ' ') {
            if (character != ' ')
                font_draw(&painter->fonts[pen->face], character, pen->x, pen->y, pen->colour);
            pen->x += utf8proc_charwidth(character) * cell->width;
        }
    }
}

void paint_paragraph(struct painter *painter, struct pen *pen, const char *text, int width)
{
    struct buffer rows = {0};
    wrap_lines(&rows, text, strlen(text), paint_columns(painter, pen->face, width));
    paint_text(painter, pen, buffer_text(&rows));
    buffer_free(&rows);
}

void paint_centred(struct painter *painter, SDL_Rect area, enum face face, uint32_t colour,
                   const char *text)
{
    SDL_Rect at = rect_centred(area, paint_width(painter, face, text), painter->fonts[face].height);
    paint_text(painter, &(struct pen){SDL_max(at.x, area.x), at.y, face, colour}, text);
}

void paint_fitted(struct painter *painter, SDL_Rect area, int width, const char *text)
{
    char part[128];
    size_t fit = text_fit(text, strlen(text), paint_columns(painter, FACE_SMALL, width));
    SDL_utf8strlcpy(part, text, SDL_min(fit + 1, sizeof part));
    paint_centred(painter, area, FACE_SMALL, COLOUR_TEXT, part);
}

int paint_width(const struct painter *painter, enum face face, const char *text)
{
    return (int)text_width(text, strlen(text)) * painter->fonts[face].width;
}

int paint_columns(const struct painter *painter, enum face face, int width)
{
    return SDL_max(1, width / painter->fonts[face].width);
}

SDL_Rect rect_inset(SDL_Rect area, int by)
{
    return (SDL_Rect){area.x + by, area.y + by, area.w - 2 * by, area.h - 2 * by};
}

SDL_Rect rect_cut_top(SDL_Rect *area, int height)
{
    area->y += height;
    area->h -= height;
    return (SDL_Rect){area->x, area->y - height, area->w, height};
}

SDL_Rect rect_cut_bottom(SDL_Rect *area, int height)
{
    area->h -= height;
    return (SDL_Rect){area->x, area->y + area->h, area->w, height};
}

SDL_Rect rect_cut_right(SDL_Rect *area, int width)
{
    area->w -= width;
    return (SDL_Rect){area->x + area->w, area->y, width, area->h};
}

SDL_Rect rect_centred(SDL_Rect area, int width, int height)
{
    return (SDL_Rect){area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width, height};
}
