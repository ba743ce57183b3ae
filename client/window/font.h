/* The system's monospaced font, drawn a character at a time on a grid of cells. */
#pragma once

#include <SDL_ttf.h>
#include <stdbool.h>

struct font {
    SDL_Renderer *renderer;
    TTF_Font *face;
    int size;
    bool bold;
    int width, height; /* of a cell */
    struct glyph *glyphs;
};

/* False, with SDL's error set, if there is no font. */
bool font_open(struct font *font, SDL_Renderer *renderer, int size, bool bold);
/* A character that the font lacks is borrowed from another. `colour` is 0xRRGGBB. */
void font_draw(struct font *font, int32_t character, int x, int y, uint32_t colour);
void font_close(struct font *font);
