#include "view/board/glyphs.h"

#include <ctype.h>

static struct glyph glyph(const char *text, unsigned style)
{
    struct glyph made = {.style = (uint8_t)style};
    memcpy(made.text, text, strnlen(text, sizeof made.text - 1));
    return made;
}

enum hue tile_hue(enum tile tile)
{
    switch (tile) {
    case TILE_WALL:
        return HUE_BLUE;
    case TILE_CHERRY:
    case TILE_CLOSED_EXIT:
        return HUE_RED;
    case TILE_COLLECTIBLE:
        return HUE_CYAN;
    case TILE_OPEN_EXIT:
        return HUE_GREEN;
    default:
        return HUE_WHITE;
    }
}

static bool is_wall_at(const struct entity *board, int32_t row, int32_t column)
{
    const struct grid *grid = area_grid(board);
    return row >= 0 && row < grid->rows && column >= 0 && column < grid->columns &&
           board_tile(board, row * grid->columns + column) == TILE_WALL;
}

/* A line runs to the next wall unless it would be buried, so that a block is drawn as its outline.
 */
static bool wall_joins(const struct entity *board, int32_t cell, int32_t south, int32_t east)
{
    int32_t row = cell / area_grid(board)->columns;
    int32_t column = cell % area_grid(board)->columns;
    bool buried = true;
    for (int32_t side = -1; side <= 1; side += 2)
        buried = buried && is_wall_at(board, row + side * east, column + side * south) &&
                 is_wall_at(board, row + south + side * east, column + east + side * south);
    return !buried && is_wall_at(board, row + south, column + east);
}

static const char *wall_line(const struct entity *board, int32_t cell)
{
    /* By the directions joined, as bits. */
    static const char *const lines[] = {"  ", "║ ", "══", "╚═", "║ ", "║ ", "╔═", "╠═",
                                        "═ ", "╝ ", "══", "╩═", "╗ ", "╣ ", "╦═", "╬═"};
    int joins = wall_joins(board, cell, -1, 0) << NORTH | wall_joins(board, cell, 0, 1) << EAST |
                wall_joins(board, cell, 1, 0) << SOUTH | wall_joins(board, cell, 0, -1) << WEST;
    int32_t columns = area_grid(board)->columns;
    return joins || is_wall_at(board, cell / columns, cell % columns + 1) ? lines[joins] : "■ ";
}

struct glyph glyph_for_tile(const struct entity *board, int32_t cell,
                            const struct terminal *terminal)
{
    enum tile tile = board_tile(board, cell);
    enum hue hue = tile_hue(tile);
    bool utf8 = terminal->utf8;
    switch (tile) {
    case TILE_WALL:
        if (utf8 && board_rules_of(board)->slender_walls)
            return glyph(wall_line(board, cell), hue | STYLE_BOLD);
        return utf8 ? glyph("██", hue) : glyph("##", hue | ON_PAPER(hue));
    case TILE_DOT:
        return glyph(utf8 ? "· " : ". ", hue);
    case TILE_CHERRY:
        return glyph(utf8 ? "● " : "% ", hue | STYLE_BOLD);
    case TILE_COLLECTIBLE:
        return glyph(utf8 ? "◆ " : "<>", hue | STYLE_BOLD);
    case TILE_CLOSED_EXIT:
        return glyph("][", HUE_WHITE | ON_PAPER(hue) | STYLE_BOLD);
    case TILE_OPEN_EXIT:
        return glyph("[]", HUE_BLACK | ON_PAPER(hue));
    default:
        return glyph("  ", STYLE_PLAIN);
    }
}

static bool is_edible(const struct sprite *sprite)
{
    return sprite->state == SPRITE_FRIGHTENED || sprite->state == SPRITE_FADING;
}

char sprite_letter(const struct sprite *sprite)
{
    if (sprite->state == SPRITE_EATEN)
        return '"';
    return (char)(is_edible(sprite) ? tolower(sprite->look->letter) : sprite->look->letter);
}

static struct glyph hero_glyph(const struct sprite *sprite, const struct terminal *terminal)
{
    static const char *const mouths[DIRECTION_COUNT][2] = {
        [NORTH] = {"\\/", "''"},
        [EAST] = {"(<", "(-"},
        [SOUTH] = {"/\\", ",,"},
        [WEST] = {">)", "-)"},
    };
    enum hue hue = sprite->look->hue;
    if (sprite->state == SPRITE_DEAD || sprite->state == SPRITE_AWAY)
        return glyph(sprite->state == SPRITE_DEAD ? "xx" : "zz", hue | STYLE_BOLD);
    unsigned plain = sprite->you ? STYLE_PLAIN | STYLE_REVERSE : STYLE_PLAIN;
    return glyph(mouths[sprite->facing][sprite->other_pose],
                 terminal->colour ? hue | STYLE_BOLD | STYLE_REVERSE : plain);
}

struct glyph glyph_for_sprite(const struct sprite *sprite, const struct terminal *terminal)
{
    const char *eyes = terminal->utf8 ? "••" : "oo";
    char letter = sprite_letter(sprite);
    if (sprite->name)
        return hero_glyph(sprite, terminal);
    if (!terminal->colour)
        return glyph((char[]){letter, letter, 0}, STYLE_PLAIN | STYLE_BOLD);
    if (sprite->state == SPRITE_EATEN)
        return glyph(eyes, HUE_WHITE | STYLE_BOLD);
    if (is_edible(sprite)) {
        bool warning = sprite->state == SPRITE_FADING && sprite->other_pose;
        return glyph("~~", warning ? HUE_RED | STYLE_BOLD : HUE_BLUE | ON_PAPER(HUE_WHITE));
    }
    if (sprite->look->hue == HUE_WHITE)
        return glyph("MM", HUE_WHITE | STYLE_BOLD);
    return glyph(eyes, HUE_WHITE | STYLE_BOLD | ON_PAPER(sprite->look->hue));
}

void style_add(struct buffer *out, unsigned style, const struct terminal *terminal)
{
    unsigned ink = style & 7;
    unsigned paper = style >> 3 & 7;
    buffer_add_text(out, "\x1b[0");
    if (style & STYLE_BOLD)
        buffer_add_text(out, ";1");
    if (style & STYLE_REVERSE)
        buffer_add_text(out, ";7");
    /* White on no paper is left to the terminal, whose own ink may be dark. */
    if (terminal->colour && (ink != HUE_WHITE || paper))
        buffer_add(out, (char[]){';', '3', (char)('0' + ink)}, 3);
    if (terminal->colour && paper)
        buffer_add(out, (char[]){';', '4', (char)('0' + paper)}, 3);
    buffer_add_char(out, 'm');
}
