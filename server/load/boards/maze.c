/* A .maze file: a board for the ghost maze. */
#include "games/arcade/maze/ghost.h"
#include "load/boards/boards.h"
#include "load/boards/scoring.h"
#include "load/boards/sheet.h"
#include "load/lines.h"

static void check_tunnel(struct sheet *sheet, int32_t cell, int32_t opposite)
{
    int32_t column = cell % sheet->columns;
    int32_t row = cell / sheet->columns;
    if ((column == 0 || column == sheet->columns - 1) && (row == 0 || row == sheet->rows - 1))
        sheet_fault_at(sheet, cell, "a corner must be wall (#)");
    else if (sheet_letter(sheet, opposite) == '#')
        sheet_fault_at(sheet, cell,
                       "this gap in the wall has none facing it across the maze, to make a tunnel");
}

static void find_ghosts(struct sheet *sheet, struct maze_plan *plan)
{
    for (int32_t cell = 0; cell < sheet->rows * sheet->columns; cell++) {
        const struct ghost_behaviour *ghost = ghost_with_letter(sheet_letter(sheet, cell));
        if (ghost && plan->ghost_count == MOST_GHOSTS) {
            sheet_fault_at(sheet, cell, "too many ghosts: the limit is %d", MOST_GHOSTS);
            return;
        }
        if (ghost)
            plan->homes[plan->ghost_count++] = (struct ghost_home){ghost, cell};
    }
}

static struct stage *read_tidied(struct world *world, const struct source *source, const char *name,
                                 struct faults *faults, struct maze_plan *plan)
{
    struct sheet sheet = {
        .source = source,
        .faults = faults,
        .noun = "maze",
        .letters = "#.% PBIKC",
        .tiles = "#.%      ",
        .legend = "# . % P B I K C and spaces",
    };
    if (sheet_read(&sheet) && (sheet.rows > LONGEST_MAZE_SIDE || sheet.columns > LONGEST_MAZE_SIDE))
        sheet_fault_at(&sheet, 0, "the maze is too big: the limit is %d x %d", LONGEST_MAZE_SIDE,
                       LONGEST_MAZE_SIDE);
    if (sheet.sound) {
        sheet_check_border(&sheet, check_tunnel);
        find_ghosts(&sheet, plan);
    }
    sheet_expect_one(&sheet, 'P', "start");
    if (sheet.rows && !sheet.counts['.'] && !sheet.counts['%']) {
        fault_add(faults, source, 1, "there is no dot (.) or cherry (%%) to eat");
        return NULL;
    }
    if (!sheet.sound)
        return NULL;
    struct stage *stage = sheet_add_stage(&sheet, world, name, &maze_rules, &plan->board);
    struct search search = {0};
    sheet_check_paths(&sheet, stage, &search, "dot or cherry");
    search_free(&search);
    return sheet.sound ? stage : NULL;
}

/* Editors add and drop spaces at the ends of lines, so those are ignored. A row that starts with a
 * gap gets back the floor that it ended with. */
static void tidy_rows(struct buffer *out, const struct source *source)
{
    struct lines lines = {.source = source};
    for (size_t width = 0; lines_next(&lines); buffer_add_char(out, '\n')) {
        size_t length = lines.length;
        while (length && (lines.text[length - 1] == ' ' || lines.text[length - 1] == '\t'))
            length--;
        width = width ? width : length;
        buffer_add(out, lines.text, length);
        bool tunnel = length ? *lines.text != '#' : lines.length == width;
        bool padded = tunnel && width <= LONGEST_MAZE_SIDE && lines.number <= LONGEST_MAZE_SIDE;
        /* A line of nothing but spaces is a row only if there is more of the maze after it. */
        if (padded && !lines.text[strspn(lines.text, " \t\n")])
            return;
        for (; padded && length < width; length++)
            buffer_add_char(out, ' ');
    }
}

/* The scoring is stored with the drawing, and is part of the fingerprint so that a table holds only
 * scores that can be compared. A maze that sets none keeps the fingerprint of its rows. */
static void keep_scoring(struct world *world, struct stage *stage, struct maze_plan *plan)
{
    struct buffer text = {0};
    buffer_add_text(&text, stage->drawing);
    size_t rows_length = text.length;
    scoring_write(&text, &plan->scoring);
    if (text.length > rows_length) {
        HASH_JEN(text.data, (unsigned)text.length, plan->board.fingerprint);
        stage->drawing = memcpy(world_allocate(world, text.length + 1, 1), text.data, text.length);
    }
    buffer_free(&text);
}

struct stage *board_read_maze(struct world *world, const struct source *source, const char *name,
                              struct faults *faults)
{
    struct maze_plan *plan = world_allocate(world, 1, sizeof *plan);
    size_t length;
    if (!scoring_read(&plan->scoring, source, faults, &length))
        return NULL;
    struct buffer rows = {0};
    struct buffer text = {0};
    buffer_add(&rows, source->bytes, length);
    tidy_rows(&text, &(struct source){source->name, buffer_text(&rows), rows.length});
    struct source tidied = {source->name, buffer_text(&text), text.length};
    struct stage *stage = read_tidied(world, &tidied, name, faults, plan);
    if (stage)
        keep_scoring(world, stage, plan);
    buffer_free(&rows);
    buffer_free(&text);
    return stage;
}
