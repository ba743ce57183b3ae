/* How a tile game describes itself to the views, which know no game. */
#pragma once

#include "sim/sim.h"

/* As clients are sent them. */
enum tile {
    TILE_WALL = '#',
    TILE_FLOOR = ' ',
    TILE_DOT = '.',
    TILE_CHERRY = '%',
    TILE_COLLECTIBLE = '*',
    TILE_CLOSED_EXIT = 'E',
    TILE_OPEN_EXIT = 'O',
};

static inline bool tile_is_prize(enum tile tile)
{
    return tile == TILE_DOT || tile == TILE_CHERRY || tile == TILE_COLLECTIBLE;
}

enum hue { HUE_BLACK, HUE_RED, HUE_GREEN, HUE_YELLOW, HUE_BLUE, HUE_MAGENTA, HUE_CYAN, HUE_WHITE };

struct sprite_look {
    const char *name;
    char letter; /* where there is no colour */
    enum hue hue;
};

enum sprite_state {
    SPRITE_STILL,
    SPRITE_MOVING,
    SPRITE_FRIGHTENED,
    SPRITE_FADING,
    SPRITE_EATEN,
    SPRITE_DEAD,
    SPRITE_AWAY,
};

struct sprite {
    const struct entity *entity; /* gives its id and its cell */
    const struct sprite_look *look;
    const char *name; /* heroes only: the player's */
    enum direction facing;
    enum sprite_state state;
    int step_ms;
    bool you;        /* the one that the view follows */
    bool other_pose; /* alternates as it moves: the mouth is shut */
};

enum { MOST_SPRITES = 32, MOST_GAUGES = 16, MOST_MENU_LINES = 10, MENU_WIDTH = 36 };

struct gauge {
    char label[24];
    char value[40];
};

/* ASCII only. There is no menu while the title is empty. */
struct menu {
    char title[MENU_WIDTH + 4];
    char lines[MOST_MENU_LINES][MENU_WIDTH + 4];
    int line_count;
    int selected; /* -1 for a page of text */
    int scrolls;  /* up and down show more of the page. Not a bool, which would leave padding */
};

/* All that one player sees of a board but its tiles. Unused bytes of text are zero, so its parts
 * can be compared whole. */
struct scene {
    /* Differs after any change to the tiles, other than to a cell added to the board's marks. */
    int64_t edition;
    struct sprite sprites[MOST_SPRITES]; /* later ones are drawn over earlier */
    size_t sprite_count;
    int32_t centre;     /* the cell to keep in view */
    unsigned idle_ways; /* as bits: directions that it would change nothing to press */
    struct gauge gauges[MOST_GAUGES];
    size_t gauge_count;
    char banner[96];
    size_t headline_length; /* of the banner's start, which names no keys */
    bool asks;              /* the banner is a question, for "accept" or "refuse" */
    const char *hint;       /* takes the banner's place for those who type lines; or NULL */
    struct menu menu;
    const char *music; /* or NULL */
};

struct board_rules {
    enum tile (*tile)(const struct entity *board, int32_t cell);
    /* Fills in a zeroed scene. */
    void (*compose)(const struct entity *board, const struct entity *player, struct scene *scene);
    const char *aim;
    const char *note;   /* follows the name of each of its cabinets; or NULL */
    const char *keys;   /* the game's own, with "\n" between */
    const char *legend; /* for the board as plain text */
    bool slender_walls; /* drawn as lines rather than blocks */
};

static inline const struct board_rules *board_rules_of(const struct entity *board)
{
    return board->ground->stage->rules->board;
}

static inline enum tile board_tile(const struct entity *board, int32_t cell)
{
    return board_rules_of(board)->tile(board, cell);
}

/* What a player who is at a board sees. */
static inline void board_compose(const struct entity *player, struct scene *scene)
{
    memset(scene, 0, sizeof *scene);
    board_rules_of(player->focus)->compose(player->focus, player, scene);
}

/* "Score: 120   Lives: 3" */
static inline void scene_list_gauges(const struct scene *scene, struct buffer *out)
{
    for (size_t i = 0; i < scene->gauge_count; i++)
        buffer_format(out, "%s%s: %s", i ? "   " : "", scene->gauges[i].label,
                      scene->gauges[i].value);
}
