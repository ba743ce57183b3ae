/* What every scene draws with: boxes, text and the sheet. */
#pragma once

#include "client/window/font.h"
#include "client/window/sheet.h"

/* Colours are 0xRRGGBB. A fill may add how see-through it is, in the top byte. */
enum {
    COLOUR_NIGHT = 0x12122a,
    COLOUR_PANEL = 0x1c1c3a,
    COLOUR_RAISED = 0x2f2f5c,
    COLOUR_EDGE = 0x4f5090,
    COLOUR_FAINT = 0x9496c4,
    COLOUR_TEXT = 0xdcdff2,
    COLOUR_WHITE = 0xffffff,
    COLOUR_GOLD = 0xffd23f,
    COLOUR_RED = 0xf5606a,
    COLOUR_CLOSED = 0xd89a50,
    COLOUR_GREEN = 0x7fdc6a,
    COLOUR_SMOKE = 0x280d0b1a,
    COLOUR_MIST = 0x700d0b1a,
};

enum { MARGIN = 12 };
enum face { FACE_SMALL, FACE_PLAIN, FACE_BOLD, FACE_LARGE, FACE_COUNT };

struct painter {
    SDL_Renderer *renderer;
    struct sheet sheet;
    struct font fonts[FACE_COUNT];
};

/* Where and how text goes on. Colour sequences in the text change it. */
struct pen {
    int x, y;
    enum face face;
    uint32_t colour;
};

/* These two return false, with SDL's error set, on failure. `painter` starts zeroed. */
bool painter_open(struct painter *painter, SDL_Window *window);
bool painter_set_text_size(struct painter *painter, int size);
void painter_close(struct painter *painter);

/* Keeps drawing inside `area`; NULL lifts that. */
void paint_within(const struct painter *painter, const SDL_Rect *area);
void paint_fill(const struct painter *painter, SDL_Rect area, uint32_t colour);
/* A filled box with a rim, and corners notched to match the pixel art. */
void paint_box(const struct painter *painter, SDL_Rect area, uint32_t fill, uint32_t rim);
/* Leaves the pen after the text. A line break returns it to the x at which it began. */
void paint_text(struct painter *painter, struct pen *pen, const char *text);
/* Wraps at `width` pixels, and leaves the pen at the start of the next row. */
void paint_paragraph(struct painter *painter, struct pen *pen, const char *text, int width);
void paint_centred(struct painter *painter, SDL_Rect area, enum face face, uint32_t colour,
                   const char *text);
/* Centres as much of a label as fits in `width` pixels, in the small face. */
void paint_fitted(struct painter *painter, SDL_Rect area, int width, const char *text);
int paint_width(const struct painter *painter, enum face face, const char *text);
/* How many characters fit in `width` pixels: at least one. */
int paint_columns(const struct painter *painter, enum face face, int width);

SDL_Rect rect_inset(SDL_Rect area, int by);
/* Each takes a strip off `*area` and returns it. */
SDL_Rect rect_cut_top(SDL_Rect *area, int height);
SDL_Rect rect_cut_bottom(SDL_Rect *area, int height);
SDL_Rect rect_cut_right(SDL_Rect *area, int width);
SDL_Rect rect_centred(SDL_Rect area, int width, int height);
