#include "load/report.h"

#include <stdlib.h>

enum { MOST_PRIZES_LISTED = 40, LONGEST_ROUTE_SHOWN = 2000 };

static void list_prizes(const struct stage *stage, const struct piece *pieces, size_t count,
                        struct buffer *text)
{
    size_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        const struct piece *piece = &pieces[i];
        bool is_goal = piece->kind == plan_of(stage)->goal;
        if ((!is_goal && strcmp(piece->kind->behaviour->name, "key") != 0) ||
            listed++ >= MOST_PRIZES_LISTED)
            continue;
        buffer_format(text, "%s %s: room %d (%s)", is_goal ? "Goal" : "Key", piece->kind->name,
                      piece->cell + 1, stage->room_names[piece->cell]);
        if (piece->box >= 0)
            buffer_format(text, ", inside %s", pieces[piece->box].kind->name);
        buffer_add_char(text, '\n');
    }
    if (listed > MOST_PRIZES_LISTED)
        buffer_format(text, "...and %zu more.\n", listed - MOST_PRIZES_LISTED);
}

static void list_cabinets(const struct world *world, struct buffer *text)
{
    for (size_t i = 1; i < world->stage_count; i++) {
        const struct stage *stage = world->stages[i];
        buffer_format(text, "Cabinet %s: room %d (%s), %s, %d x %d\n", stage->name,
                      stage->cabinet + 1, world->stages[0]->room_names[stage->cabinet],
                      stage->rules->name, stage->grid.rows, stage->grid.columns);
    }
}

static void add_route(const struct stage *stage, const struct piece *pieces, size_t count,
                      struct buffer *text, json_t *json)
{
    struct buffer route = {0};
    plan_solve(stage, pieces, count, &route);
    json_object_set_new(json, "route", json_string(buffer_text(&route)));
    buffer_format(text, "Winnable in %zu step%s.\n", route.length, route.length == 1 ? "" : "s");
    if (route.length > LONGEST_ROUTE_SHOWN)
        buffer_add_text(text, "The route is long; --json prints it.\n");
    else if (route.length)
        buffer_format(text, "Route: %s\n", buffer_text(&route));
    buffer_free(&route);
}

void report_adventure(const struct world *world, struct buffer *text, json_t *json)
{
    const struct stage *stage = world->stages[0];
    const struct plan *plan = plan_of(stage);
    size_t count;
    struct piece *pieces = plan_draw(stage, plan->proven_seed, &count);
    list_cabinets(world, text);
    if (plan_varies(plan))
        buffer_add_text(text, "Each round is drawn anew, and checked. This is one of them.\n");
    buffer_add_char(text, '\n');
    report_map(stage, pieces, count, text);
    buffer_add_char(text, '\n');
    list_prizes(stage, pieces, count, text);
    json_object_set_new(json, "winnable", json_boolean(plan->goal));
    if (plan->goal)
        add_route(stage, pieces, count, text, json);
    else
        buffer_add_text(text, "There is no goal, so this is a place to explore.\n");
    free(pieces);
}
