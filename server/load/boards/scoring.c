#include "load/boards/scoring.h"

#include <inttypes.h>

#include "common/memory.h"
#include "load/lines.h"

enum { MOST_POINTS = 1000000000 };

static const char ghost_points[] = "ghost_points";
static const char extra_lives[] = "extra_lives";
static const char blanks[] = " \t";

/* The length of the name in "name: ...", or 0. No row of a maze has a colon in it. */
static size_t name_length(const struct lines *lines)
{
    size_t length = strspn(lines->text, "abcdefghijklmnopqrstuvwxyz_");
    return lines->text[length] == ':' ? length : 0;
}

static bool is_named(const struct lines *lines, const char *name)
{
    return name_length(lines) == strlen(name) && !strncmp(lines->text, name, strlen(name));
}

static bool refuse(const struct lines *lines, struct faults *faults, const char *at,
                   const char *cause)
{
    fault_add(faults, lines->source, lines->number, "column %td: %s", at - lines->text + 1, cause);
    return false;
}

static bool read_points(struct points *list, const struct lines *lines, struct faults *faults)
{
    if (list->count)
        return refuse(lines, faults, lines->text, "this setting is given twice");
    const char *at = lines->text + name_length(lines) + 1;
    at += strspn(at, blanks);
    do {
        size_t digits = strspn(at, "0123456789");
        long long value = digits ? strtoll(at, NULL, 10) : 0;
        if (value < 1 || value > MOST_POINTS || digits != strcspn(at, " \t\n"))
            return refuse(lines, faults, at,
                          "expected whole numbers from 1 to 1000000000, with spaces between");
        if (list->count == COUNT_OF(list->all))
            return refuse(lines, faults, at, "too many numbers: the limit is 16");
        if (list->count && value <= list->all[list->count - 1])
            return refuse(lines, faults, at, "each number must be greater than the one before");
        list->all[list->count++] = (int32_t)value;
        at += digits + strspn(at + digits, blanks);
    } while (at < lines->text + lines->length);
    return true;
}

static bool read_line(struct maze_scoring *scoring, const struct lines *lines,
                      struct faults *faults)
{
    if (strspn(lines->text, blanks) == lines->length)
        return true;
    if (is_named(lines, ghost_points))
        return read_points(&scoring->ghosts, lines, faults);
    if (is_named(lines, extra_lives))
        return read_points(&scoring->lives, lines, faults);
    return refuse(lines, faults, lines->text,
                  "expected \"ghost_points:\" or \"extra_lives:\"; settings come after the maze's "
                  "last row");
}

bool scoring_read(struct maze_scoring *scoring, const struct source *source, struct faults *faults,
                  size_t *drawing_length)
{
    struct lines lines = {.source = source};
    bool sound = true;
    *drawing_length = source->length;
    while (sound && lines_next(&lines)) {
        if (*drawing_length == source->length && name_length(&lines))
            *drawing_length = (size_t)(lines.text - source->bytes);
        if (*drawing_length < source->length)
            sound = read_line(scoring, &lines, faults);
    }
    if (!scoring->ghosts.count)
        scoring->ghosts = (struct points){.all = {GHOST_POINTS}, .count = 1};
    return sound;
}

static void write_points(struct buffer *out, const char *name, const struct points *list)
{
    buffer_format(out, "%s:", name);
    for (size_t i = 0; i < list->count; i++)
        buffer_format(out, " %" PRId32, list->all[i]);
    buffer_add_char(out, '\n');
}

void scoring_write(struct buffer *out, const struct maze_scoring *scoring)
{
    if (scoring->ghosts.count > 1 || scoring->ghosts.all[0] != GHOST_POINTS)
        write_points(out, ghost_points, &scoring->ghosts);
    if (scoring->lives.count)
        write_points(out, extra_lives, &scoring->lives);
}
