#include "load/boards/sheet.h"

#include <utf8proc.h>

#include "common/text.h"
#include "load/lines.h"

static PRINTF_LIKE(4) void fault(struct sheet *sheet, size_t line, size_t column,
                                 const char *format, ...)
{
    struct buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&cause, format, arguments);
    va_end(arguments);
    fault_add(sheet->faults, sheet->source, line, "column %zu: %s", column, buffer_text(&cause));
    buffer_free(&cause);
    sheet->sound = false;
}

void sheet_fault_at(struct sheet *sheet, int32_t cell, const char *format, ...)
{
    struct buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&cause, format, arguments);
    va_end(arguments);
    fault(sheet, (size_t)(cell / sheet->columns) + 1, (size_t)(cell % sheet->columns) + 1, "%s",
          buffer_text(&cause));
    buffer_free(&cause);
}

static void refuse_character(struct sheet *sheet, const struct lines *lines, size_t at)
{
    int32_t code = 0;
    utf8proc_iterate((const uint8_t *)lines->text + at, (utf8proc_ssize_t)(lines->length - at),
                     &code);
    struct buffer name = {0};
    if (code > ' ' && code < 0x7f)
        buffer_format(&name, "'%c'", code);
    else
        buffer_format(&name, "U+%04X", code);
    if (code == ' ' || code == '\t')
        buffer_add_text(&name, code == ' ' ? " (a space)" : " (a tab)");
    fault(sheet, lines->number, at + 1, "the character %s is not allowed: a %s has only %s",
          buffer_text(&name), sheet->noun, sheet->legend);
    buffer_free(&name);
}

/* Counts the row's letters and refuses the first that is not allowed. Returns its width in
 * characters. */
static size_t read_row(struct sheet *sheet, const struct lines *lines)
{
    size_t allowed = strspn(lines->text, sheet->letters);
    size_t width = 0;
    if (allowed < lines->length)
        refuse_character(sheet, lines, allowed);
    for (size_t at = 0; at < lines->length; at++) {
        unsigned char byte = (unsigned char)lines->text[at];
        sheet->counts[byte < 128 ? byte : 0]++;
        width += !text_is_continuation(lines->text[at]);
    }
    return width;
}

static void check_width(struct sheet *sheet, size_t line, size_t width, size_t expected)
{
    if (!width)
        fault(sheet, line, 1, "this line is blank, but the %s must be rectangular", sheet->noun);
    else if (width != expected)
        fault(sheet, line, (width < expected ? width : expected) + 1,
              "this row is %zu wide and the first is %zu, but the %s must be rectangular", width,
              expected, sheet->noun);
}

bool sheet_read(struct sheet *sheet)
{
    struct source trimmed = *sheet->source;
    while (trimmed.length && trimmed.bytes[trimmed.length - 1] == '\n')
        trimmed.length--;
    sheet->sound = true;
    if (!trimmed.length) {
        fault(sheet, 1, 1, "the file is empty");
        return false;
    }
    struct lines lines = {.source = &trimmed};
    size_t columns = 0;
    while (!faults_are_full(sheet->faults) && lines_next(&lines)) {
        size_t width = read_row(sheet, &lines);
        columns = columns ? columns : width;
        check_width(sheet, lines.number, width, columns);
    }
    /* Other files' faults may have filled the list, and so left rows unread. */
    if (faults_are_full(sheet->faults))
        sheet->sound = false;
    if (sheet->sound && lines.number * columns > MOST_TILES)
        fault(sheet, 1, 1, "the %s is too big: %zu x %zu is over the limit of %d tiles",
              sheet->noun, lines.number, columns, MOST_TILES);
    sheet->rows = (int32_t)lines.number;
    sheet->columns = (int32_t)columns;
    return sheet->sound;
}

int32_t sheet_find(const struct sheet *sheet, char letter)
{
    const char *found = strchr(sheet->source->bytes, letter);
    int32_t offset = found ? (int32_t)(found - sheet->source->bytes) : 0;
    return found ? offset - offset / (sheet->columns + 1) : NO_CELL;
}

void sheet_expect_one(struct sheet *sheet, char letter, const char *meaning)
{
    size_t seen = 0;
    struct lines lines = {.source = sheet->source};
    if (!sheet->rows || sheet->counts[(int)letter] == 1)
        return;
    while (!faults_are_full(sheet->faults) && lines_next(&lines))
        for (size_t at = 0; at < lines.length && !faults_are_full(sheet->faults); at++)
            if (lines.text[at] == letter && seen++)
                fault(sheet, lines.number, at + 1, "another %s (%c): there must be only one",
                      meaning, letter);
    if (!seen)
        fault_add(sheet->faults, sheet->source, 1, "there is no %s (%c)", meaning, letter);
    sheet->sound = false;
}

static bool is_wall(const struct sheet *sheet, int32_t cell)
{
    return sheet->tiles[strchr(sheet->letters, sheet_letter(sheet, cell)) - sheet->letters] ==
           TILE_WALL;
}

void sheet_check_border(struct sheet *sheet,
                        void (*check)(struct sheet *sheet, int32_t cell, int32_t opposite))
{
    int32_t last_row = sheet->rows - 1;
    int32_t last_column = sheet->columns - 1;
    for (int32_t row = 0; row <= last_row; row++) {
        bool across = row == 0 || row == last_row;
        int32_t stride = across || !last_column ? 1 : last_column;
        for (int32_t column = 0; column <= last_column; column += stride) {
            int32_t cell = row * sheet->columns + column;
            if (faults_are_full(sheet->faults))
                return;
            if (!is_wall(sheet, cell))
                check(sheet, cell,
                      across ? (last_row - row) * sheet->columns + column
                             : cell - column + last_column - column);
        }
    }
}

static void join_tiles(struct grid *grid, const char *tiles)
{
    for (int32_t cell = 0; cell < grid_size(grid); cell++) {
        if (tiles[cell] == TILE_WALL)
            continue;
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
            char next = tiles[grid_beside(grid, cell, way)];
            if (next != TILE_WALL && next != TILE_CLOSED_EXIT)
                grid->exits[cell] |= (uint8_t)(1 << way);
        }
    }
}

struct stage *sheet_add_stage(const struct sheet *sheet, struct world *world, const char *name,
                              const struct rules *rules, struct tile_plan *plan)
{
    struct stage *stage = world_add_stage(world, name, rules);
    stage->grid = (struct grid){sheet->rows, sheet->columns,
                                world_allocate(world, (size_t)sheet->rows, (size_t)sheet->columns)};
    char tile_for[128] = {0};
    for (size_t i = 0; sheet->letters[i]; i++) {
        int letter = (unsigned char)sheet->letters[i];
        tile_for[letter] = sheet->tiles[i];
        if (tile_is_prize((enum tile)sheet->tiles[i]))
            plan->prize_count += (int32_t)sheet->counts[letter];
    }
    char *tiles = world_allocate(world, (size_t)grid_size(&stage->grid), 1);
    const char *letters = sheet->source->bytes;
    unsigned length = 0;
    for (int32_t cell = 0; cell < grid_size(&stage->grid); length++)
        if (letters[length] != '\n')
            tiles[cell++] = tile_for[(int)letters[length]];
    HASH_JEN(letters, length, plan->fingerprint);
    char *drawing = world_allocate(world, length + sizeof "\n", 1);
    memcpy(drawing, letters, length);
    drawing[length] = '\n';
    stage->drawing = drawing;
    join_tiles(&stage->grid, tiles);
    plan->tiles = tiles;
    plan->start = sheet_find(sheet, 'P');
    stage->plan = plan;
    return stage;
}

void sheet_check_paths(struct sheet *sheet, const struct stage *stage, struct search *search,
                       const char *prize)
{
    const struct tile_plan *plan = stage->plan;
    search_grid(search, &stage->grid, plan->start, NULL);
    for (int32_t cell = 0; cell < grid_size(&stage->grid) && !faults_are_full(sheet->faults);
         cell++)
        if (tile_is_prize((enum tile)plan->tiles[cell]) && search_distance(search, cell) < 0)
            sheet_fault_at(sheet, cell, "no path leads to this %s", prize);
}
