#include "load/room_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "games/adventure/core/plan.h"
#include "load/room_line.h"

enum { LONGEST_QUOTE = 60 };

struct parser {
    struct room_file *file;
    struct reading *reading;
    struct rooms *rooms;
    struct lines lines;
    struct numbers numbers; /* of the current line */
    int32_t room;           /* the one being read, or the last */
    int32_t highest_room;   /* of those read */
    size_t count_line_number;
    int64_t objects;
};

#define COMPLAIN(parser, ...)                                                                      \
    fault_add(&(parser)->reading->faults, (parser)->file->source, MAX((parser)->lines.number, 1),  \
              __VA_ARGS__)
/* The arguments for "%.*s". */
#define QUOTED(lines) (int)MIN((lines).length, LONGEST_QUOTE), (lines).text

/* The extension that the file should have, if it can only be a tile game's board; else NULL. */
static const char *board_extension(const char *text)
{
    if (!strncmp(text, "111", strlen("111")) && !text[strspn(text, "01CEP\n")] &&
        strchr(text, '\n'))
        return ".ber";
    if (!text[strspn(text, "#.% PBIKC\n")] && strchr(text, 'P') && strchr(text, '#'))
        return ".maze";
    return NULL;
}

static bool read_room_count(struct parser *parser)
{
    const struct numbers *numbers = &parser->numbers;
    const char *extension = board_extension(parser->file->source->bytes);
    if (extension) {
        COMPLAIN(parser,
                 "this looks like a tile game's board, not a room file; for that, the file's name "
                 "must end in the extension %s",
                 extension);
    } else if (!room_line_next(&parser->lines, SKIP_ALL_EMPTY)) {
        COMPLAIN(parser, "the file is empty; a room file starts with the number of rooms");
    } else if (!room_line_numbers(&parser->lines, &parser->numbers)) {
        COMPLAIN(parser,
                 "a room file starts with the number of rooms, not \"%.*s\" (the names of other "
                 "worlds end in .yaml, .ber or .maze)",
                 QUOTED(parser->lines));
    } else if (numbers->count != 1) {
        COMPLAIN(parser,
                 "the first line holds %zu numbers, so this is another format; a room file starts "
                 "with the number of rooms alone",
                 numbers->count);
    } else if (numbers->values[0] < 1 || numbers->values[0] > MOST_ROOMS) {
        COMPLAIN(parser, "the number of rooms must be from 1 to %d, not %d", MOST_ROOMS,
                 numbers->values[0]);
    } else {
        parser->file->room_count = numbers->values[0];
        parser->count_line_number = parser->lines.number;
        return true;
    }
    return false;
}

static bool read_room_number(struct parser *parser)
{
    if (!room_line_numbers(&parser->lines, &parser->numbers) || parser->numbers.count != 1) {
        COMPLAIN(parser,
                 "expected a room's number, not \"%.*s\"; each room has five lines: number, name, "
                 "doors, players and things",
                 QUOTED(parser->lines));
        return false;
    }
    parser->room = parser->numbers.values[0];
    parser->highest_room = MAX(parser->highest_room, parser->room);
    return true;
}

/* Where the room goes, or NULL after a fault if it has no place. */
static struct room_record *claim_record(struct parser *parser)
{
    const struct room_file *file = parser->file;
    if (parser->room < 1 || parser->room > file->room_count) {
        COMPLAIN(parser,
                 "there is a room %d, but the count on line %zu says that rooms go from 1 to %d",
                 parser->room, parser->count_line_number, file->room_count);
        return NULL;
    }
    struct room_record *record = &file->records[parser->room - 1];
    if (record->line) {
        COMPLAIN(parser, "room %d is defined twice, on line %u and on line %zu", parser->room,
                 record->line, parser->lines.number);
        return NULL;
    }
    record->line = (uint32_t)parser->lines.number;
    return record;
}

static void keep_name(struct parser *parser, const struct lines *line)
{
    const char *name = "";
    if (line->length > LONGEST_ROOM_NAME)
        fault_add(&parser->reading->faults, line->source, line->number,
                  "the name of room %d is longer than the limit of %d bytes", parser->room,
                  LONGEST_ROOM_NAME);
    else if (line->length)
        name = reading_keep_text(parser->reading, line->text, line->length);
    if (!*name) {
        char plain[sizeof "Room 2147483647"];
        int length = snprintf(plain, sizeof plain, "Room %d", parser->room);
        name = world_copy_text(parser->reading->world, plain, (size_t)length);
    }
    parser->rooms->all[parser->room - 1].name = name;
}

/* After a bad line, tells a slip within it from a missing line, which puts all the rest out. */
static bool room_ends_in_step(const struct parser *parser, enum skipping skipping, int lists_left)
{
    struct lines lines = parser->lines;
    struct numbers numbers;
    while (lists_left-- > 0)
        if (!room_line_next(&lines, skipping))
            return false;
    return !room_line_next(&lines, SKIP_ALL_EMPTY) ||
           (room_line_numbers(&lines, &numbers) && numbers.count == 1 &&
            numbers.values[0] == parser->room + 1);
}

static bool read_list(struct parser *parser, enum skipping skipping, const char *what,
                      int lists_left)
{
    if (!room_line_next(&parser->lines, skipping)) {
        COMPLAIN(parser, "the file is cut short: it ends before the %s of room %d", what,
                 parser->room);
        return false;
    }
    if (room_line_numbers(&parser->lines, &parser->numbers))
        return true;
    COMPLAIN(parser,
             "the %s of room %d must be up to %d whole numbers with commas between, not \"%.*s\"",
             what, parser->room, MOST_NUMBERS_IN_LINE, QUOTED(parser->lines));
    parser->numbers.count = 0;
    return room_ends_in_step(parser, skipping, lists_left);
}

static void keep_doors(struct parser *parser, struct room_record *record)
{
    uint8_t *count = &parser->file->door_counts[parser->room - 1];
    record->door_line = (uint32_t)parser->lines.number;
    for (size_t i = 0; i < parser->numbers.count; i++) {
        int32_t door = parser->numbers.values[i];
        bool known = door == BLANK_NUMBER;
        for (uint8_t other = 0; other < *count; other++)
            known |= record->doors[other] == door;
        if (known)
            continue;
        if (*count == DIRECTION_COUNT) {
            COMPLAIN(parser, "room %d has more than four doors", parser->room);
            return;
        }
        record->doors[(*count)++] = door;
    }
}

static bool keep_counts(struct parser *parser, enum count_line count_line)
{
    struct room_file *file = parser->file;
    for (size_t column = 0; column < parser->numbers.count; column++) {
        int32_t count = parser->numbers.values[column];
        if (count <= 0)
            continue;
        parser->objects += count;
        if (parser->objects > MOST_OBJECTS) {
            COMPLAIN(parser, "there are more characters and things than the limit of %d",
                     MOST_OBJECTS);
            return false;
        }
        file->counts = memory_grow(file->counts, file->count_total, &file->count_capacity,
                                   sizeof *file->counts);
        file->counts[file->count_total++] = (struct column_count){
            parser->room - 1, count, (uint32_t)parser->lines.number, count_line, (uint8_t)column};
    }
    return true;
}

/* Returns false if the rest of the file cannot be understood. */
static bool read_room(struct parser *parser)
{
    static const char *const count_lines[] = {"player counts", "thing counts"};
    if (!read_room_number(parser))
        return false;
    struct room_record *record = claim_record(parser);
    struct lines name;
    enum skipping skipping =
        room_line_find_lists(&parser->lines, parser->room, parser->file->room_count, &name);
    if (!read_list(parser, skipping, "doors", COUNT_LINES))
        return false;
    if (record) {
        keep_name(parser, &name);
        keep_doors(parser, record);
    }
    for (enum count_line line = PLAYER_COUNTS; line < COUNT_LINES; line++)
        if (!read_list(parser, skipping, count_lines[line], THING_COUNTS - (int)line) ||
            (record && !keep_counts(parser, line)))
            return false;
    return true;
}

static void check_all_defined(struct parser *parser, int32_t defined)
{
    const struct room_file *file = parser->file;
    if (defined == file->room_count)
        return;
    int32_t missing = 0;
    while (file->records[missing].line)
        missing++;
    fault_add(&parser->reading->faults, file->source, parser->count_line_number,
              "the count says %d rooms, but the file has %d; room %d is missing, so the count is "
              "wrong or the file is cut short",
              file->room_count, defined, missing + 1);
}

/* A faulty file has no shape to try its doors in, but these are wrong in any. */
static void name_doors_to_nowhere(struct parser *parser)
{
    const struct room_file *file = parser->file;
    for (int32_t room = 0; room < file->room_count; room++)
        for (int i = 0; i < file->door_counts[room]; i++)
            if (file->records[room].doors[i] > MAX(file->room_count, parser->highest_room))
                room_file_blame_door(file, &parser->reading->faults, room, i);
}

void room_file_blame_door(const struct room_file *file, struct faults *faults, int32_t room,
                          int door)
{
    fault_add(faults, file->source, file->records[room].door_line,
              "room %d has a door to nowhere: there is no room %d", room + 1,
              file->records[room].doors[door]);
}

bool room_file_read(struct room_file *file, struct reading *reading, struct stage *stage)
{
    struct parser parser = {.file = file, .reading = reading, .lines = {.source = file->source}};
    if (!read_room_count(&parser))
        return false;
    size_t count = (size_t)file->room_count;
    file->records = memory_new(count, sizeof *file->records);
    file->door_counts = memory_new(count, sizeof *file->door_counts);
    stage->rooms = parser.rooms = rooms_new(file->room_count);
    size_t earlier_faults = reading->faults.count;
    int32_t defined = 0;
    for (; room_line_next(&parser.lines, SKIP_ALL_EMPTY); defined++)
        if (!read_room(&parser) || faults_are_full(&reading->faults))
            return false;
    if (reading->faults.count == earlier_faults)
        check_all_defined(&parser, defined);
    if (reading->faults.count == earlier_faults)
        return true;
    name_doors_to_nowhere(&parser);
    return false;
}

void room_file_free(struct room_file *file)
{
    free(file->records);
    free(file->door_counts);
    free(file->counts);
}
