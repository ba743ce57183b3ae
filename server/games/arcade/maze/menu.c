/* The menu and its two pages. The board's owner works it for the whole party. */
#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include "common/memory.h"
#include "common/wrap.h"
#include "games/arcade/cabinet.h"
#include "games/arcade/maze/maze.h"
#include "games/arcade/results.h"

/* The first three are the modes. */
enum { ITEM_SCORES = MAZE_TURNS + 1, ITEM_ABOUT, ITEM_END, ITEM_COUNT };

static const char *const items[ITEM_COUNT] = {
    "Play", "Play timed", "Play turn by turn", "Scores", "About", "End",
};

/* Writes the page with a line end after each line, and returns how many there are. */
static int wrap_about(struct buffer *page, const struct entity *board)
{
    struct buffer text = {0};
    maze_write_about(&text, board->ground->stage);
    wrap_lines(page, text.data, text.length, MENU_WIDTH);
    buffer_free(&text);
    int count = 0;
    for (size_t i = 0; i < page->length; i++)
        count += page->data[i] == '\n';
    return count;
}

static int last_about_top(const struct entity *board)
{
    struct buffer page = {0};
    int count = wrap_about(&page, board);
    buffer_free(&page);
    return count - MOST_MENU_LINES;
}

/* How many places the cursor has. */
static int cursor_range(const struct entity *board)
{
    switch (maze_phase(board)) {
    case MAZE_ABOUT:
        return last_about_top(board) + 1;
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
        cabinet_play(player, board->ground->stage, (int)entity_get(board, MAZE_MODE));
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
    assert(menu->line_count < MOST_MENU_LINES);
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

static void add_about(struct menu *menu, const struct entity *board, int top)
{
    struct buffer page = {0};
    int count = wrap_about(&page, board);
    assert(count > 0 && top + MOST_MENU_LINES <= count);
    snprintf(menu->title, sizeof menu->title, "About (%d%%)",
             (top + MOST_MENU_LINES) * 100 / count);
    const char *line = buffer_text(&page);
    for (int i = 0; i < top + MOST_MENU_LINES; i++, line = strchr(line, '\n') + 1)
        if (i >= top)
            add_line(menu, "%.*s", (int)strcspn(line, "\r\n"), line);
    buffer_free(&page);
}

void menu_compose(const struct entity *board, struct menu *menu)
{
    int cursor = cursor_of(board);
    menu->selected = -1;
    menu->scrolls = maze_phase(board) == MAZE_ABOUT || maze_phase(board) == MAZE_SCORES;
    switch (maze_phase(board)) {
    case MAZE_MENU:
        strcpy(menu->title, "Menu");
        menu->selected = cursor;
        for (size_t i = 0; i < ITEM_COUNT; i++)
            add_line(menu, "%s", items[i]);
        break;
    case MAZE_ABOUT:
        add_about(menu, board, cursor);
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
