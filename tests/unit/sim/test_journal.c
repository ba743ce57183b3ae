/* Twin games make the same random changes: one plainly, and one in journals, with more that it
 * takes back. They must agree at every event, and at the end. */
#include <inttypes.h>

#include "sim/journal.h"
#include "tests/unit/unit.h"

enum { ROOMS = 3 };

static const struct attribute attributes[] = {
    {.name = "number"}, {.name = "text", .type = ATTRIBUTE_TEXT}, {0}};
static const struct behaviour area = {.name = "area", .category = CATEGORY_AREA};
static const struct behaviour thing = {"thing", CATEGORY_THING, .attributes = attributes};
static const struct rules rules = {
    .name = "test", .behaviours = (const struct behaviour *const[]){&area, &thing, NULL}};

struct twin {
    struct sim *sim;
    struct buffer history;
};

static void add_state(struct twin *twin)
{
    struct buffer *out = &twin->history;
    const struct sim *sim = twin->sim;
    buffer_format(out, "due %" PRId64 "\n", sim_next_due(sim));
    for (const struct entity *each = sim->home->by_id.next; each; each = each->by_id.next) {
        assert_ptr_equal(sim_entity(sim, each->id), each);
        buffer_format(out,
                      "%" PRId64 " %d %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64
                      " %s %" PRId64,
                      each->id, each->cell, each->holder ? each->holder->id : 0,
                      each->next ? each->next->id : 0, each->placed, each->due, entity_get(each, 0),
                      entity_text(each, 1), variables_get(&each->variables, "n"));
        for (int32_t mark = 0; mark < 20; mark++)
            buffer_add_char(out, marks_have(&each->marks, mark) ? 'x' : '.');
        buffer_add_char(out, '\n');
    }
}

static void observe(void *twin, const struct event *event)
{
    buffer_add_text(&((struct twin *)twin)->history, event->text);
    add_state(twin);
}

static void open_twin(struct twin *twin, uint64_t seed)
{
    struct world *world = world_new();
    struct stage *stage = world_add_stage(world, "hall", &rules);
    stage->rooms = rooms_new(ROOMS);
    *twin = (struct twin){.sim = sim_new(world, seed)};
    entity_spawn_area(twin->sim, world_kind(world, "area"), stage);
    twin->sim->observe = observe;
    twin->sim->observer = twin;
    world_release(world);
}

static struct entity *any_thing(struct sim *sim)
{
    return sim_entity(sim, 2 + random_below(&sim->random, (uint32_t)sim->next_id));
}

static void change(struct sim *sim)
{
    struct entity *one = any_thing(sim);
    struct entity *other = any_thing(sim);
    int32_t number = (int32_t)random_below(&sim->random, 20);
    char text[] = {(char)('a' + number), '\0'};
    if (!one) {
        entity_spawn(sim, world_kind(sim->world, "thing"), sim->home, number % ROOMS);
        return;
    }
    switch (random_below(&sim->random, 11)) {
    case 0:
        entity_move(one, sim->home, number % ROOMS);
        break;
    case 1:
        if (other && !one->contents && other != one)
            entity_hand_to(one, other);
        break;
    case 2:
        entity_destroy(one);
        break;
    case 3:
        entity_set(one, 0, number);
        break;
    case 4:
        entity_set_text(one, 1, text);
        break;
    case 5:
        entity_think_in(one, number);
        break;
    case 6:
        entity_clear_marks(one);
        break;
    case 7:
        entity_set_variable(one, "n", number % 3);
        break;
    case 8:
        event_emit(sim, (struct event){.type = &event_notice, .text = text});
        break;
    default:
        for (int32_t mark = number; mark < 20; mark += 3)
            entity_mark(one, mark);
    }
}

static void change_and_take_back(struct sim *sim)
{
    struct journal_mark mark = journal_begin(sim);
    for (int i = 0; i < 12; i++)
        change(sim);
    journal_roll_back(sim, &mark);
}

static void journals_leave_no_trace(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        struct twin plain, careful;
        open_twin(&plain, seed);
        open_twin(&careful, seed);
        for (int turn = 0; turn < 20; turn++) {
            change_and_take_back(careful.sim);
            journal_begin(careful.sim);
            for (int i = 0; i < 10; i++) {
                change(plain.sim);
                change(careful.sim);
                if (i % 4 == 0)
                    change_and_take_back(careful.sim);
            }
            journal_commit(careful.sim);
            sim_forget_changes(plain.sim);
            sim_forget_changes(careful.sim);
        }
        add_state(&plain);
        add_state(&careful);
        assert_string_equal(buffer_text(&careful.history), buffer_text(&plain.history));
        sim_free(plain.sim);
        sim_free(careful.sim);
        buffer_free(&plain.history);
        buffer_free(&careful.history);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(journals_leave_no_trace)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
