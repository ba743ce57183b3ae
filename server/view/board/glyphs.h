/* How tiles and sprites look on a terminal, two columns to each. */
#pragma once

#include "common/terminal.h"
#include "sim/board.h"

/* A style is an ink (an `enum hue`) with any of these. On black paper is on no paper at all. */
enum { STYLE_BOLD = 1 << 6, STYLE_REVERSE = 1 << 7, STYLE_PLAIN = HUE_WHITE };
#define ON_PAPER(hue) ((hue) << 3)

struct glyph {
    char text[7];
    uint8_t style;
};

struct glyph glyph_for_tile(const struct entity *board, int32_t cell,
                            const struct terminal *terminal);
struct glyph glyph_for_sprite(const struct sprite *sprite, const struct terminal *terminal);
/* The one character that stands for it in plain text. */
char sprite_letter(const struct sprite *sprite);
enum hue tile_hue(enum tile tile);
/* Without colour, only bold and reverse are kept. */
void style_add(struct buffer *out, unsigned style, const struct terminal *terminal);
