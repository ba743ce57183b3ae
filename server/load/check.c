/* `rookeryd --check`. */
#include <stdio.h>
#include <stdlib.h>

#include "load/boards/boards.h"
#include "load/formats.h"
#include "load/load.h"
#include "load/report.h"

static json_t *lines_as_json(struct buffer *text)
{
    json_t *lines = json_array();
    for (const char *line = buffer_text(text), *end; (end = strchr(line, '\n')); line = end + 1)
        json_array_append_new(lines, json_stringn(line, (size_t)(end - line)));
    return lines;
}

static bool print_findings(struct world *world, struct buffer *warnings, bool as_json)
{
    const struct stage *stage = world->stages[0];
    const struct grid *grid = &stage->grid;
    json_t *json = json_pack("{ss ss si si sb so}", "kind", stage->rules->name, "title",
                             world->title, "rows", grid->rows, "columns", grid->columns, "winnable",
                             true, "warnings", lines_as_json(warnings));
    struct buffer text = {0};
    buffer_format(&text, "%s: %s, %d x %d\n", world->title, stage->rules->name, grid->rows,
                  grid->columns);
    if (stage->room_names) {
        report_adventure(world, &text, json);
    } else {
        world_study(world);
        board_report(stage, &text, json);
    }
    bool printed = as_json ? !json_dumpf(json, stdout, 0) && putchar('\n') != EOF
                           : fputs(buffer_text(&text), stdout) != EOF;
    buffer_free(&text);
    json_decref(json);
    return printed && !fflush(stdout);
}

int load_check(const char *path, bool json)
{
    struct buffer faults = {0};
    struct buffer warnings = {0};
    struct world *world = formats_read_file(path, &faults, &warnings);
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
