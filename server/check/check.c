#include "check/check.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/file.h"
#include "common/text.h"
#include "load/boards/boards.h"
#include "load/formats.h"
#include "load/load.h"
#include "load/report.h"

static void add_rectangle(int32_t rows, int32_t columns, struct buffer *text, json_t *json)
{
    buffer_format(text, "%d x %d", rows, columns);
    json_object_set_new(json, "rows", json_integer(rows));
    json_object_set_new(json, "columns", json_integer(columns));
}

static void add_size(const struct stage *stage, struct buffer *text, json_t *json)
{
    const struct rooms *rooms = stage->rooms;
    if (!rooms) {
        add_rectangle(stage->grid.rows, stage->grid.columns, text, json);
    } else if (rooms->columns) {
        add_rectangle(rooms->count / rooms->columns, rooms->columns, text, json);
    } else {
        buffer_format(text, "%d room%s", rooms->count, rooms->count == 1 ? "" : "s");
        if (rooms->mapped_zone_count > 1)
            buffer_format(text, " in %zu zones", rooms->mapped_zone_count);
    }
    buffer_add_char(text, '\n');
}

/* Adds its lines to `lines` if it wins, and otherwise a fault. */
static bool try_walkthrough(struct world *world, const char *path, struct buffer *lines,
                            struct buffer *faults)
{
    enum { MOST_MEGABYTES = 1, LONGEST_WALKTHROUGH = MOST_MEGABYTES << 20 };
    struct buffer bytes = {0}, ending = {0};
    int error = file_read(path, LONGEST_WALKTHROUGH, &bytes);
    text_clean_lines(lines, buffer_text(&bytes));
    buffer_add_char(lines, '\n');
    if (error)
        buffer_format(faults, "%s: cannot read the file: %s\n", path, strerror(error));
    else if (bytes.length > LONGEST_WALKTHROUGH)
        buffer_format(faults, "%s: it is larger than the limit of %d MB\n", path, MOST_MEGABYTES);
    else if (!check_builders_walkthrough(world, buffer_text(lines), &ending))
        buffer_format(faults, "%s: this walkthrough does not win, or a script failed. It ends:\n%s",
                      path, buffer_text(&ending));
    buffer_free(&bytes);
    buffer_free(&ending);
    return !faults->length;
}

static void add_builders_win(struct buffer *lines, struct buffer *text, json_t *json)
{
    json_t *commands = json_array();
    for (char *rest = buffer_text(lines); rest;) {
        const char *line = text_trim(strsep(&rest, "\n"));
        if (*line && *line != '#')
            json_array_append_new(commands, json_string(line));
    }
    buffer_add_text(text, "Your walkthrough wins.\n");
    json_object_set_new(json, "winnable", json_true());
    json_object_set_new(json, "walkthrough", commands);
}

/* `winning_lines` is empty unless the builder gave some. */
static bool print_findings(struct world *world, struct buffer *warnings,
                           struct buffer *winning_lines, bool as_json)
{
    const struct stage *stage = world->stages[0];
    json_t *json = json_pack("{ss ss sb so}", "kind", stage->rules->name, "title", world->title,
                             "winnable", true, "warnings", report_lines_as_json(warnings));
    struct buffer text = {0};
    buffer_format(&text, "%s: %s, ", world->title, stage->rules->name);
    add_size(stage, &text, json);
    if (stage->rooms) {
        report_adventure(world, check_walkthrough, &text, json);
    } else {
        world_analyse(world);
        board_report(stage, &text, json);
    }
    if (winning_lines->length)
        add_builders_win(winning_lines, &text, json);
    bool printed = as_json ? !json_dumpf(json, stdout, 0) && putchar('\n') != EOF
                           : fputs(buffer_text(&text), stdout) != EOF;
    buffer_free(&text);
    json_decref(json);
    return printed && !fflush(stdout);
}

int check_world(const char *path, const char *walkthrough, bool json)
{
    struct buffer faults = {0};
    struct buffer warnings = {0};
    struct world *world = formats_read_file(path, NULL, &faults, &warnings);
    struct buffer lines = {0};
    if (world)
        check_script_verbs(world, &warnings);
    bool is_sound = world && (!walkthrough || try_walkthrough(world, walkthrough, &lines, &faults));
    bool good = is_sound && print_findings(world, &warnings, &lines, json);
    if (!is_sound)
        fprintf(stderr, "Error\n%s", buffer_text(&faults));
    else if (!good)
        perror("cannot print the findings");
    else
        fputs(buffer_text(&warnings), stderr);
    world_release(world);
    buffer_free(&lines);
    buffer_free(&faults);
    buffer_free(&warnings);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
