/* A .ber file: a map for the collect game. */
#include "games/arcade/collect/collect.h"
#include "games/arcade/collect/par.h"
#include "load/boards/boards.h"
#include "load/boards/sheet.h"

static void refuse_gap(struct sheet *sheet, int32_t cell, int32_t opposite)
{
    (void)opposite;
    sheet_fault_at(sheet, cell, "the border must be all wall (1), but this is %c",
                   sheet_letter(sheet, cell));
}

static void check_paths(struct sheet *sheet, const struct stage *stage)
{
    const struct collect_plan *plan = stage->plan;
    struct search search = {0};
    bool way_out = false;
    sheet_check_paths(sheet, stage, &search, "C (walking through the E is not allowed)");
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
        way_out |= search_distance(&search, grid_beside(&stage->grid, plan->exit, way)) >= 0;
    if (!way_out)
        sheet_fault_at(sheet, plan->exit, "no path leads to this E");
    search_free(&search);
}

struct stage *board_read_ber(struct world *world, const struct source *source, const char *name,
                             struct faults *faults)
{
    struct sheet sheet = {
        .source = source,
        .faults = faults,
        .noun = "map",
        .letters = "01CEP",
        .tiles = " #*E ",
        .legend = "0, 1, C, E and P",
    };
    if (sheet_read(&sheet))
        sheet_check_border(&sheet, refuse_gap);
    sheet_expect_one(&sheet, 'P', "start");
    sheet_expect_one(&sheet, 'E', "exit");
    if (sheet.rows && !sheet.counts['C']) {
        fault_add(faults, source, 1, "there is no collectible (C)");
        return NULL;
    }
    if (!sheet.sound)
        return NULL;
    struct collect_plan *plan = world_allocate(world, 1, sizeof *plan);
    struct stage *stage = sheet_add_stage(&sheet, world, name, &collect_rules, &plan->board);
    plan->exit = sheet_find(&sheet, 'E');
    check_paths(&sheet, stage);
    return sheet.sound ? stage : NULL;
}

void board_report(const struct stage *stage, struct buffer *text, json_t *json)
{
    const struct tile_plan *plan = stage->plan;
    const struct par *par = stage->analysis;
    if (!par) {
        buffer_format(text, "Dots and cherries: %d, all within reach.\n", plan->prize_count);
        return;
    }
    buffer_format(text, "Collectibles: %d\nPar: %d moves (%s)\n", plan->prize_count, par->length,
                  par->exact ? "proven shortest" : "a good route, not proven shortest");
    json_object_set_new(json, "route", json_string(par->route));
    json_object_set_new(json, "par", json_integer(par->length));
    json_object_set_new(json, "par_exact", json_boolean(par->exact));
}
