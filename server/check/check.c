#include "check/check.h"

#include <stdio.h>
#include <stdlib.h>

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

static bool wins(const struct world *world, const char *lines, int pause)
{
    return check_walkthrough((struct world *)world, lines, pause);
}

static bool print_findings(struct world *world, struct buffer *warnings, bool as_json)
{
    const struct stage *stage = world->stages[0];
    json_t *json = json_pack("{ss ss sb so}", "kind", stage->rules->name, "title", world->title,
                             "winnable", true, "warnings", report_lines_as_json(warnings));
    struct buffer text = {0};
    buffer_format(&text, "%s: %s, ", world->title, stage->rules->name);
    add_size(stage, &text, json);
    if (stage->rooms) {
        report_adventure(world, wins, &text, json);
    } else {
        world_analyse(world);
        board_report(stage, &text, json);
    }
    bool printed = as_json ? !json_dumpf(json, stdout, 0) && putchar('\n') != EOF
                           : fputs(buffer_text(&text), stdout) != EOF;
    buffer_free(&text);
    json_decref(json);
    return printed && !fflush(stdout);
}

int check_world(const char *path, bool json)
{
    struct buffer faults = {0};
    struct buffer warnings = {0};
    struct world *world = formats_read_file(path, NULL, &faults, &warnings);
    bool good = world && print_findings(world, &warnings, json);
    if (!world)
        fprintf(stderr, "Error\n%s", buffer_text(&faults));
    else if (!good)
        perror("cannot print the findings");
    else
        fputs(buffer_text(&warnings), stderr);
    world_release(world);
    buffer_free(&faults);
    buffer_free(&warnings);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
