#include "load/report.h"

#include <assert.h>
#include <stdlib.h>

#include "games/adventure/core/traits.h"
#include "games/adventure/prover/prover.h"
#include "games/adventure/solver/deal.h"
#include "games/adventure/solver/solve.h"

enum { MOST_PICKUPS_LISTED = 40, LONGEST_ROUTE_SHOWN = 2000, LONGEST_WALKTHROUGH_SHOWN = 20000 };

static const char no_goal[] = "There is no goal, so this is a place to explore.\n";

static void list_pickups(const struct stage *stage, const struct dealt *objects, size_t count,
                         struct buffer *text)
{
    size_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        const struct dealt *object = &objects[i];
        bool is_goal = object->kind == plan_of(stage)->goal;
        if ((!is_goal && !kind_has(object->kind, TRAIT_KEY)) || listed++ >= MOST_PICKUPS_LISTED)
            continue;
        buffer_format(text, "%s %s: %s", is_goal ? "Goal" : "Key", object->kind->name,
                      ROOM_LABEL(stage->rooms, object->room));
        if (object->box >= 0)
            buffer_format(text, ", inside %s", objects[object->box].kind->name);
        buffer_add_char(text, '\n');
    }
    if (listed > MOST_PICKUPS_LISTED)
        buffer_format(text, "...and %zu more.\n", listed - MOST_PICKUPS_LISTED);
}

static void list_cabinets(const struct world *world, struct buffer *text)
{
    for (size_t i = 1; i < world->stage_count; i++) {
        const struct stage *stage = world->stages[i];
        buffer_format(text, "Cabinet %s: %s, %s, %d x %d\n", stage->name,
                      ROOM_LABEL(world_rooms(world), stage->cabinet), stage->rules->name,
                      stage->grid.rows, stage->grid.columns);
    }
}

json_t *report_lines_as_json(struct buffer *text)
{
    json_t *lines = json_array();
    for (const char *line = buffer_text(text), *end; (end = strchr(line, '\n')); line = end + 1)
        json_array_append_new(lines, json_stringn(line, (size_t)(end - line)));
    return lines;
}

/* A room file's exits are all n, e, s or w. */
static void add_letters(const struct rooms *rooms, const struct route *route, struct buffer *out)
{
    for (size_t i = 0; i < route->count; i++)
        buffer_add_text(out, exit_short_name(rooms, route->steps[i]));
}

static void join_lines(struct buffer *lines, struct buffer *out)
{
    for (size_t at = 0; at + 1 < lines->length; at++) {
        if (lines->data[at] == '\n')
            buffer_add_text(out, "; ");
        else
            buffer_add_char(out, lines->data[at]);
    }
}

static void add_solution(const struct stage *stage, const struct dealt *objects, size_t count,
                         struct buffer *text, json_t *json)
{
    struct route route = {0};
    struct buffer lines = {0}, shown = {0};
    enum verdict verdict = solve(stage, objects, count, FULL_EFFORT, &route);
    assert(verdict == WINNABLE);
    report_walkthrough(stage, objects, count, &route, &lines);
    json_object_set_new(json, "walkthrough", report_lines_as_json(&lines));
    if (stage->rooms->columns) {
        add_letters(stage->rooms, &route, &shown);
        json_object_set_new(json, "route", json_string(buffer_text(&shown)));
    } else {
        join_lines(&lines, &shown);
    }
    buffer_format(text, "Winnable in %zu step%s.\n", route.count, route.count == 1 ? "" : "s");
    if (shown.length > LONGEST_ROUTE_SHOWN)
        buffer_add_text(text, "The route is long; --json prints it.\n");
    else if (shown.length)
        buffer_format(text, "Route: %s\n", buffer_text(&shown));
    buffer_free(&lines);
    buffer_free(&shown);
    route_free(&route);
}

static void list_returning_flags(const struct rulebook *rulebook, struct buffer *text)
{
    size_t listed = 0;
    for (size_t i = 0; rulebook && i < rulebook->flag_count; i++) {
        const struct flag *flag = &rulebook->flags[i];
        if (flag->comes_back && !flag->comes_back_is_given)
            buffer_format(text, "%s%s",
                          listed++ ? ", "
                                   : "So that newcomers can win too, these flags come back: ",
                          flag->name);
    }
    if (listed)
        buffer_add_text(text, ".\n");
}

static void add_walkthrough(const struct stage *stage, struct buffer *lines, struct buffer *text,
                            json_t *json)
{
    json_t *commands = report_lines_as_json(lines);
    size_t count = json_array_size(commands);
    struct buffer shown = {0};
    json_object_set_new(json, "walkthrough", commands);
    for (size_t i = 0; stage->rooms->columns && i < count; i++) {
        const char *command = json_string_value(json_array_get(commands, i));
        if (standard_exit_from_word(command) != NO_DIRECTION)
            buffer_add_char(&shown, *command);
    }
    if (stage->rooms->columns)
        json_object_set_new(json, "route", json_string(buffer_text(&shown)));
    buffer_clear(&shown);
    join_lines(lines, &shown);
    buffer_format(text, "Winnable in %zu command%s.\n", count, count == 1 ? "" : "s");
    if (shown.length > LONGEST_WALKTHROUGH_SHOWN)
        buffer_add_text(text, "The walkthrough is long; --json prints it.\n");
    else if (count)
        buffer_format(text, "Walkthrough: %s\n", buffer_text(&shown));
    buffer_free(&shown);
}

static void add_provisos(const struct plan *plan, bool is_race, struct buffer *text, json_t *json)
{
    if (is_race) {
        buffer_format(text,
                      "It races a flag that lasts: type a command every %d seconds, or faster.\n",
                      PROOF_PACE_SECONDS);
        json_object_set_new(json, "pace_seconds", json_integer(PROOF_PACE_SECONDS));
    }
    if (plan->may_hide_dead_ends) {
        buffer_add_text(text,
                        "The search for dead ends was cut short, so it may have missed some.\n");
        json_object_set_new(json, "dead_ends_cut_short", json_true());
    }
}

static void add_proof(const struct world *world, walkthrough_test *wins, struct buffer *text,
                      json_t *json)
{
    const struct stage *stage = world->stages[0];
    struct problem problem = problem_of_deal(stage, plan_of(stage)->proven_seed, PROOF_FULL_EFFORT);
    struct buffer lines = {0};
    enum outcome outcome = prove(&problem, &lines, NULL);
    bool is_race = outcome == PROVED_WINNABLE_IN_TIME;
    json_t *winnable = json_null();
    list_returning_flags(plan_of(stage)->rulebook, text);
    if (outcome == NOTHING_TO_WIN) {
        winnable = json_false();
        buffer_add_text(text, no_goal);
    } else if (outcome != PROVED_WINNABLE && !is_race) {
        buffer_add_text(text, "Whether it can be won is not proved.\n");
    } else if (wins && (!wins(world, buffer_text(&lines), 0) ||
                        (is_race && !wins(world, buffer_text(&lines), PROOF_PACE_SECONDS)))) {
        struct buffer warning = {0};
        buffer_add_text(&warning, "warning: whether this world can be won is not proved, since "
                                  "this walkthrough did not win when it was typed: ");
        join_lines(&lines, &warning);
        buffer_format(text, "%s\n", buffer_text(&warning));
        json_array_append_new(json_object_get(json, "warnings"),
                              json_string(buffer_text(&warning)));
        buffer_free(&warning);
    } else {
        winnable = json_true();
        add_walkthrough(stage, &lines, text, json);
        add_provisos(plan_of(stage), is_race, text, json);
    }
    json_object_set_new(json, "winnable", winnable);
    buffer_free(&lines);
    problem_free(&problem);
}

void report_adventure(const struct world *world, walkthrough_test *wins, struct buffer *text,
                      json_t *json)
{
    const struct stage *stage = world->stages[0];
    const struct plan *plan = plan_of(stage);
    size_t count;
    struct dealt *objects = deal_draw(stage, plan->proven_seed, &count);
    list_cabinets(world, text);
    bool has_puzzles = prover_is_needed(stage);
    if (plan_varies(stage) && has_puzzles)
        buffer_add_text(text, "Some places are drawn by lot, once: every game has this draw.\n");
    else if (plan_varies(stage))
        buffer_add_text(
            text, "Some places are drawn by lot, and each draw is checked. This is one of them.\n");
    buffer_add_char(text, '\n');
    report_map(stage, objects, count, text);
    buffer_add_char(text, '\n');
    list_pickups(stage, objects, count, text);
    json_object_set_new(json, "rooms", json_integer(rooms_total(stage->rooms)));
    json_object_set_new(json, "winnable", json_boolean(plan->goal));
    if (has_puzzles)
        add_proof(world, wins, text, json);
    else if (plan->goal)
        add_solution(stage, objects, count, text, json);
    else
        buffer_add_text(text, no_goal);
    free(objects);
}
