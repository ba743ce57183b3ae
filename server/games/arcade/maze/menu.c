/* The menu and its two pages. The board's owner works it for the whole party. */
#include <inttypes.h>
#include <stdio.h>

#include "common/memory.h"
#include "games/arcade/cabinet.h"
#include "games/arcade/maze/maze.h"
#include "games/arcade/results.h"

/* The first three are the modes. */
enum { ITEM_SCORES = MAZE_TURNS + 1, ITEM_ABOUT, ITEM_END, ITEM_COUNT };

static const char *const items[ITEM_COUNT] = {
    "Play", "Play timed", "Play turn by turn", "Scores", "About", "End",
};

static const char *const about[] = {
    "Eat every dot to clear the level.",
    "You keep going until you turn or",
    "meet a wall. Press a turn early and",
    "it is taken at the next opening.",
    "",
    "A dot scores 10. A cherry scores 20",
    "and frightens the ghosts: eat them",
    "for 200 each before they recover.",
    "",
    "You have three lives, and a ghost's",
    "touch costs one.",
    "",
    "Blinky, in red, comes right at you.",
    "Inky, in blue, creeps up behind.",
    "Pinky tries to head you off.",
    "Clyde loses his nerve up close.",
    "The phantom comes every 15 seconds,",
    "and no wall can stop it.",
    "",
    "Each level has faster ghosts.",
    "A timed game lasts two minutes.",
    "Turn by turn, the ghosts move only",
    "when you do, and Enter waits a turn.",
    "",
    "Steer with W A S D, the arrows or",
    "8 4 2 6. P pauses, R restarts and",
    "Esc leaves.",
};

enum { LAST_ABOUT_TOP = (int)COUNT_OF(about) - MOST_MENU_LINES };

void menu_tell_about(struct entity *player)
{
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(about); i++) {
        if (i)
            buffer_add_text(&text, !*about[i] ? "\n" : *about[i - 1] ? " " : "");
        buffer_add_text(&text, about[i]);
    }
    event_tell(player, "%s", buffer_text(&text));
    buffer_free(&text);
}

/* How many places the cursor has. */
static int cursor_range(const struct entity *board)
{
    switch (maze_phase(board)) {
    case MAZE_ABOUT:
        return LAST_ABOUT_TOP + 1;
    case MAZE_SCORES:
        return (MAZE_TURNS + 1) * 2;
    default:
        return ITEM_COUNT;
    }
}

static int cursor_of(const struct entity *board)
{
    return (int)entity_get(board, MAZE_CURSOR) % cursor_range(board);
}

static void turn_to(struct entity *board, enum maze_phase page, int cursor)
{
    entity_set(board, MAZE_PHASE, page);
    entity_set(board, MAZE_CURSOR, cursor);
}

static void scroll(struct entity *board, int by)
{
    int range = cursor_range(board);
    int cursor = cursor_of(board) + by;
    if (maze_phase(board) != MAZE_ABOUT || (cursor >= 0 && cursor < range))
        entity_set(board, MAZE_CURSOR, (cursor + range) % range);
}

static void choose(struct entity *board, struct entity *owner)
{
    int item = cursor_of(board);
    if (item == ITEM_SCORES)
        turn_to(board, MAZE_SCORES,
                (int)(entity_get(board, MAZE_MODE) * 2 + entity_get(board, BOARD_SHARED)));
    else if (item == ITEM_ABOUT)
        turn_to(board, MAZE_ABOUT, 0);
    else if (item == ITEM_END)
        cabinet_back(owner);
    else
        cabinet_play(owner, board->ground->stage, item);
}

bool menu_press(struct entity *hero, int button)
{
    struct entity *board = hero->area;
    struct entity *player = hero_player(hero);
    enum maze_phase phase = maze_phase(board);
    bool on_page = phase == MAZE_ABOUT || phase == MAZE_SCORES;
    bool owns = player == party_owner(board);
    if (button == BUTTON_RESTART || (button == BUTTON_ESCAPE && !(on_page && owns)))
        return false;
    if (!owns && button == BUTTON_ENTER)
        cabinet_press(player, BUTTON_RESTART);
    if (!owns)
        return true;
    if (phase != MAZE_OVER && (button == NORTH || button == SOUTH))
        scroll(board, button == SOUTH ? 1 : -1);
    else if (on_page && (button == BUTTON_ENTER || button == BUTTON_ESCAPE))
        turn_to(board, MAZE_MENU, phase == MAZE_ABOUT ? ITEM_ABOUT : ITEM_SCORES);
    else if (button == BUTTON_ENTER && phase == MAZE_OVER)
        turn_to(board, MAZE_MENU, (int)entity_get(board, MAZE_MODE));
    else if (button == BUTTON_ENTER)
        choose(board, player);
    return true;
}

static PRINTF_LIKE(2) void add_line(struct menu *menu, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(menu->lines[menu->line_count++], MENU_WIDTH + 1, format, arguments);
    va_end(arguments);
}

static void add_scores(struct menu *menu, const struct sim *sim, struct table table)
{
    struct score best[MOST_MENU_LINES];
    size_t count = score_best(sim, table.name, best, COUNT_OF(best));
    for (size_t i = 0; i < count; i++)
        add_line(menu, "%2zu. %-20s %10" PRId64, i + 1, best[i].name, best[i].score);
    if (!count)
        add_line(menu, "No scores yet.");
}

void menu_compose(const struct entity *board, struct menu *menu)
{
    int cursor = cursor_of(board);
    menu->selected = -1;
    switch (maze_phase(board)) {
    case MAZE_MENU:
        strcpy(menu->title, "Menu");
        menu->selected = cursor;
        for (size_t i = 0; i < ITEM_COUNT; i++)
            add_line(menu, "%s", items[i]);
        break;
    case MAZE_ABOUT:
        snprintf(menu->title, sizeof menu->title, "About (%d%%)",
                 (cursor + MOST_MENU_LINES) * 100 / (int)COUNT_OF(about));
        for (int i = 0; i < MOST_MENU_LINES; i++)
            add_line(menu, "%s", about[cursor + i]);
        break;
    case MAZE_SCORES:
        snprintf(menu->title, sizeof menu->title, "High scores: %s, %s",
                 board_game(board)->modes[cursor / 2].name, cursor % 2 ? "party" : "solo");
        add_scores(menu, board->sim, results_table(board->ground->stage, cursor / 2, cursor % 2));
        break;
    case MAZE_OVER:
        strcpy(menu->title, "Game over: high scores");
        add_scores(menu, board->sim, results_table_of(board));
        break;
    default:
        break;
    }
}
