/* `rookeryd --generate`. A maze of two-way doors joins every room, so the world can be won; further
 * doors, some of them one-way, then make loops and short cuts. */
#include "load/generate.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/adventure.h"
#include "load/load.h"
#include "sim/random.h"
#include "sim/search.h"

enum { LOOP_PERCENT = 22, ONE_WAY_PERCENT = 20, BRANCH_PERCENT = 25, USAGE_STATUS = 2 };
enum { MOST_GENERATED_ROOMS = 1500000 }; /* so that the file is within the limit on size */
enum { COLUMN_COUNT = 5 };

/* For each column, how many rooms in a thousand have one. */
static const uint32_t player_odds[COLUMN_COUNT] = {20, 30, 20, 10, 20};
static const uint32_t thing_odds[COLUMN_COUNT] = {60, 160, 0, 40, 20};

static const char *const qualities[] = {
    "Draughty", "Echoing", "Forgotten", "Sunlit",  "Crooked",  "Narrow",   "Grand",  "Damp",
    "Quiet",    "Old",     "New",       "Upper",   "Lower",    "Panelled", "Dusty",  "Humming",
    "Round",    "Chilly",  "Cluttered", "Painted", "Borrowed", "Leaning",  "Hidden",
};
static const char *const subjects[] = {
    "Algebra",  "Botany",  "Chemistry", "Drama",    "Ethics",  "French", "Geology",
    "History",  "Latin",   "Law",       "Music",    "Nursing", "Optics", "Poetry",
    "Robotics", "Zoology", "Astronomy", "Ceramics", "Logic",
};
static const char *const places[] = {
    "Hall",     "Lab",       "Library", "Corridor", "Stairwell", "Lounge",
    "Office",   "Courtyard", "Theatre", "Archive",  "Workshop",  "Cloakroom",
    "Basement", "Gallery",   "Studio",  "Annex",    "Storeroom",
};
/* The three counts share no factor, so stepping all three lists together repeats only after this.
 */
enum {
    NAME_COUNT = COUNT_OF(qualities) * COUNT_OF(subjects) * COUNT_OF(places),
    NAME_STRIDE = 2003
};

static int32_t neighbour(const struct grid *grid, int32_t cell, enum direction direction)
{
    int32_t column = cell % grid->columns;
    const bool inside[] = {
        [NORTH] = cell >= grid->columns,
        [EAST] = column + 1 < grid->columns,
        [SOUTH] = cell < grid_size(grid) - grid->columns,
        [WEST] = column != 0,
    };
    return inside[direction] ? grid_beside(grid, cell, direction) : NO_CELL;
}

static void open_door(struct grid *grid, int32_t cell, enum direction direction)
{
    grid->exits[cell] |= 1 << direction;
}

/* Opens a door both ways to a room that has none yet, and returns that room; or NO_CELL. */
static int32_t dig(struct grid *grid, int32_t cell, struct random *random)
{
    enum direction choices[DIRECTION_COUNT];
    uint32_t count = 0;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        int32_t next = neighbour(grid, cell, direction);
        if (next != NO_CELL && !grid->exits[next])
            choices[count++] = direction;
    }
    if (!count)
        return NO_CELL;
    enum direction direction = choices[random_below(random, count)];
    int32_t next = grid_beside(grid, cell, direction);
    open_door(grid, cell, direction);
    open_door(grid, next, direction_opposite(direction));
    return next;
}

/* Mostly digs on from the newest room, for corridors, and sometimes from an older, for branches. */
static void dig_maze(struct grid *grid, struct random *random)
{
    int32_t *open = memory_new((size_t)grid_size(grid), sizeof *open);
    for (uint32_t count = 1; count;) {
        uint32_t at =
            random_chance(random, BRANCH_PERCENT) ? random_below(random, count) : count - 1;
        int32_t next = dig(grid, open[at], random);
        if (next == NO_CELL)
            open[at] = open[--count];
        else
            open[count++] = next;
    }
    free(open);
}

static void add_loops(struct grid *grid, struct random *random)
{
    for (int32_t cell = 0; cell < grid_size(grid); cell++) {
        for (enum direction direction = EAST; direction <= SOUTH; direction++) {
            int32_t next = neighbour(grid, cell, direction);
            if (next == NO_CELL || grid_has_exit(grid, cell, direction) ||
                !random_chance(random, LOOP_PERCENT))
                continue;
            bool one_way = random_chance(random, ONE_WAY_PERCENT);
            bool forward = random_below(random, 2);
            if (!one_way || forward)
                open_door(grid, cell, direction);
            if (!one_way || !forward)
                open_door(grid, next, direction_opposite(direction));
        }
    }
}

static int32_t farthest_room(const struct grid *grid)
{
    struct search search = {0};
    search_grid(&search, grid, 0, NULL);
    int32_t farthest = search.reached[search.reached_count - 1];
    search_free(&search);
    return farthest;
}

static void add_name(struct buffer *out, int32_t cell, uint32_t first_name)
{
    size_t name = (first_name + (size_t)cell * NAME_STRIDE) % NAME_COUNT;
    buffer_add_text(out, qualities[name % COUNT_OF(qualities)]);
    buffer_add_char(out, ' ');
    buffer_add_text(out, subjects[name % COUNT_OF(subjects)]);
    buffer_add_char(out, ' ');
    buffer_add_text(out, places[name % COUNT_OF(places)]);
    if (cell >= NAME_COUNT) {
        buffer_add_char(out, ' ');
        buffer_add_number(out, cell / NAME_COUNT + 1);
    }
}

static void add_doors(struct buffer *out, const struct grid *grid, int32_t cell)
{
    static const enum direction rising[] = {NORTH, WEST, EAST, SOUTH};
    const char *separator = "";
    for (size_t i = 0; i < COUNT_OF(rising); i++) {
        if (grid_has_exit(grid, cell, rising[i])) {
            buffer_add_text(out, separator);
            buffer_add_number(out, grid_beside(grid, cell, rising[i]) + 1);
            separator = ", ";
        }
    }
    buffer_add_char(out, '\n');
}

/* `certain` has a bit for each column that must count one. */
static void add_counts(struct buffer *out, const uint32_t *odds, unsigned certain,
                       struct random *random)
{
    char line[] = "0,0,0,0,0\n";
    for (size_t column = 0; column < COLUMN_COUNT; column++)
        if (certain >> column & 1 || random_below(random, 1000) < odds[column])
            line[column * 2] = '1';
    buffer_add_text(out, line);
}

static unsigned goal_column(void)
{
    const char *const *kinds = adventure_default_columns(CATEGORY_THING);
    unsigned column = 0;
    while (strcmp(kinds[column], adventure_default_goal()) != 0)
        column++;
    return column;
}

void generate_room_file(struct buffer *out, int32_t rows, int32_t columns, uint64_t seed)
{
    static const uint32_t no_odds[COLUMN_COUNT];
    struct random random = {seed};
    struct grid grid = {rows, columns, memory_new((size_t)rows, (size_t)columns)};
    dig_maze(&grid, &random);
    add_loops(&grid, &random);
    int32_t goal = farthest_room(&grid);
    unsigned goal_bit = 1U << goal_column();
    uint32_t first_name = random_below(&random, NAME_COUNT);
    buffer_format(out, "%d\n", grid_size(&grid));
    for (int32_t cell = 0; cell < grid_size(&grid); cell++) {
        buffer_add_number(out, cell + 1);
        buffer_add_char(out, '\n');
        if (cell)
            add_name(out, cell, first_name);
        else
            buffer_add_text(out, "Entrance");
        buffer_add_char(out, '\n');
        add_doors(out, &grid, cell);
        /* Even the smallest world has somebody to meet, and one each of the first two things, which
         * meet a player's needs. */
        bool midway = cell == grid_size(&grid) / 2;
        unsigned things = (cell == 0) | midway << 1;
        if (cell == goal)
            things |= goal_bit;
        add_counts(out, cell ? player_odds : no_odds, midway << 1, &random);
        add_counts(out, cell ? thing_odds : no_odds, things, &random);
    }
    free(grid.exits);
}

static bool read_shape(const char *shape, int64_t *rows, int64_t *columns)
{
    char *copy = memory_copy_text(shape);
    char *cross = strpbrk(copy, "xX");
    if (cross)
        *cross = '\0';
    bool good = cross && text_to_number(text_trim(copy), 1, MOST_GENERATED_ROOMS, rows) &&
                text_to_number(text_trim(cross + 1), 1, MOST_GENERATED_ROOMS / *rows, columns);
    free(copy);
    return good;
}

int load_generate(const char *shape, uint64_t seed)
{
    int64_t rows, columns;
    if (!read_shape(shape, &rows, &columns)) {
        fprintf(stderr, "--generate needs ROWSxCOLUMNS, such as 6x8, with 1 to %d rooms in all\n",
                MOST_GENERATED_ROOMS);
        return USAGE_STATUS;
    }
    struct buffer text = {0};
    generate_room_file(&text, (int32_t)rows, (int32_t)columns, seed);
    bool printed = fwrite(text.data, 1, text.length, stdout) == text.length && !fflush(stdout);
    if (!printed)
        perror("cannot print the room file");
    buffer_free(&text);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
