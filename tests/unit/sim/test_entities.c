#include "sim/restore.h"
#include "sim/wording.h"
#include "tests/unit/unit.h"

enum { CELLS = 4, RINGS = 0 };

/* Each alarm checks that it rings at its own tick, and after those due before it. */
static void ring(struct entity *alarm)
{
    struct sim *sim = alarm->sim;
    assert_int_equal(sim->tick, entity_get(alarm, RINGS));
    int64_t order = sim->tick * 100000 + alarm->id;
    assert_true(order > entity_get(sim->home, 0));
    entity_set(sim->home, 0, order);
    entity_set(alarm, RINGS, 0);
}

static const struct attribute one_number[] = {{.name = "number"}, {0}};
static const struct behaviour floor_plan = {
    .name = "floor", .category = CATEGORY_AREA, .attributes = one_number};
static const struct behaviour alarm = {"alarm", CATEGORY_THING, .attributes = one_number,
                                       .think = ring};
static const struct behaviour person = {
    "player", CATEGORY_PLAYER,
    .attributes = (const struct attribute[]){NUMBER_ATTRIBUTE("health", 5, 0, 10), {0}}};
static const struct rules rules = {
    "test", (const struct behaviour *const[]){&floor_plan, &alarm, NULL}, .player = &person};

static const struct kind *kind(const struct sim *sim, const char *name)
{
    return world_kind(sim->world, name);
}

static int open_game(void **state)
{
    struct world *world = world_new();
    struct stage *stage = world_add_stage(world, "hall", &rules);
    stage->rooms = rooms_new(4);
    stage->rooms->columns = 2;
    for (int room = 0; room < 4; room++)
        stage->rooms->all[room].name = "Hall";
    rooms_add_zone(stage->rooms, (struct zone){.name = "hall", .title = NULL});
    rooms_finish(stage->rooms);
    struct sim *sim = *state = sim_new(world, 1);
    entity_spawn_area(sim, kind(sim, "floor"), stage);
    world_release(world);
    return 0;
}

static int close_game(void **state)
{
    sim_free(*state);
    return 0;
}

static size_t count_with_contents(const struct entity *list)
{
    size_t count = 0;
    for (const struct entity *entity = list; entity; entity = entity->next) {
        count++;
        for (const struct entity *held = entity->contents; held; held = held->next)
            count++;
    }
    return count;
}

static void shuffle(struct sim *sim, struct entity *entity, struct entity *player)
{
    struct random *random = &sim->random;
    switch (random_below(random, 5)) {
    case 0:
        entity_move(entity, sim->home, random_between(random, 0, CELLS - 1));
        break;
    case 1:
        entity_hand_to(entity, player);
        break;
    case 2:
        entity_destroy(entity);
        break;
    case 3:
        entity_stop_thinking(entity);
        entity_set(entity, RINGS, 0);
        break;
    default:
        entity_think_in(entity, random_between(random, 1, 50));
        entity_set(entity, RINGS, entity->due);
    }
}

static void everything_is_in_one_place_and_thinks_on_time(void **state)
{
    struct sim *sim = *state;
    struct entity *player = entity_spawn_player(sim, "Ann", false);
    entity_move(player, sim->home, 0);
    entity_set_present(player, true);
    for (int step = 0; step < 3000; step++) {
        entity_spawn(sim, kind(sim, "alarm"), sim->home, step % CELLS);
        for (int i = 0; i < 3; i++) {
            struct entity *entity =
                sim_entity(sim, sim->next_id - random_between(&sim->random, 1, 40));
            if (entity && entity->kind->behaviour == &alarm)
                shuffle(sim, entity, player);
        }
        assert_true(sim_advance(sim, sim->tick + step % 2, SIZE_MAX));
        sim_forget_changes(sim);
    }
    sim_advance(sim, sim->tick + 50, SIZE_MAX);
    assert_int_equal(sim_next_due(sim), 0);
    size_t placed = 0;
    for (int32_t cell = 0; cell < CELLS; cell++)
        placed += count_with_contents(area_cell(sim->home, cell)->others) +
                  count_with_contents(area_cell(sim->home, cell)->players);
    assert_int_equal(placed + 1, HASH_CNT(by_id, sim->entities));
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next)
        if (entity->kind->behaviour == &alarm)
            assert_int_equal(entity_get(entity, RINGS), 0);
}

static void only_real_changes_are_marked_for_saving(void **state)
{
    struct sim *sim = *state;
    struct entity *player = entity_spawn_player(sim, "Ann", false);
    entity_mark(player, 7);
    sim_forget_changes(sim);
    entity_set(player, 0, 5);
    assert_false(entity_mark(player, 7));
    assert_null(sim->changed);
    entity_add(player, 0, INT64_MAX);
    assert_int_equal(entity_get(player, 0), 10);
    assert_int_equal(player->changes, CHANGED_STATE);
    assert_ptr_equal(sim_player(sim, "aNN"), player);
}

static void one_wording_serves_each_viewpoint(void **state)
{
    struct sim *sim = *state;
    const struct event_type gift = {
        .wording = "{actor} {give|gives} {a thing} to {target}. {target} {target:nod|nods} at "
                   "{actor's} luck. {thing} rings."};
    struct event event = {.type = &gift,
                          .actor = entity_spawn_player(sim, "ann", false),
                          .target = entity_spawn_player(sim, "Bob", false),
                          .thing = entity_spawn(sim, kind(sim, "alarm"), NULL, NO_CELL)};
    struct buffer out = {0};
    wording_render(&out, &event, event.actor);
    assert_string_equal(buffer_text(&out),
                        "You give an alarm to Bob. Bob nods at your luck. The alarm rings.");
    buffer_clear(&out);
    wording_render(&out, &event, event.target);
    assert_string_equal(buffer_text(&out),
                        "ann gives an alarm to you. You nod at ann's luck. The alarm rings.");
    buffer_clear(&out);
    assert_false(wording_check("{actr} waves.", &out));
    assert_contains(buffer_text(&out), "did you mean {actor}");
    buffer_free(&out);
}

static void assert_refused(struct sim *model, struct restored first, struct restored second,
                           const char *cause)
{
    struct sim *sim = sim_new(model->world, 1);
    struct buffer fault = {0};
    struct restorer *restorer = restore_begin(sim);
    struct restored area = {1, kind(sim, "floor"), .stage = sim->world->stages[0]};
    if (restore_entity(restorer, &area, &fault) && restore_entity(restorer, &first, &fault))
        restore_entity(restorer, &second, &fault);
    assert_false(restore_finish(restorer, &fault));
    assert_contains(buffer_text(&fault), cause);
    buffer_free(&fault);
    sim_free(sim);
}

static void a_damaged_save_is_refused_with_the_cause(void **state)
{
    struct sim *sim = *state;
    const struct kind *thing = kind(sim, "alarm");
    struct restored ann = {2, kind(sim, "player"), "Ann", .area = 1};
    assert_refused(sim, ann, (struct restored){3, thing, .holder = 9}, "holder that is missing");
    assert_refused(sim, ann, (struct restored){3, thing, .area = 1, .cell = 4}, "does not exist");
    assert_refused(sim, ann, (struct restored){3, ann.kind, "ANN", .area = 1}, "used twice");
    assert_refused(sim, (struct restored){2, thing, .holder = 3},
                   (struct restored){3, thing, .holder = 2}, "circle");
}

static void those_present_are_walked_oldest_first_however_they_came(void **state)
{
    struct sim *sim = *state;
    struct entity *players[8];
    for (int i = 0; i < 8; i++)
        players[i] = entity_spawn_player(sim, (char[]){'P', (char)('a' + i), '\0'}, false);
    for (int step = 0; step < 1000; step++) {
        entity_set_present(players[random_below(&sim->random, 8)], random_below(&sim->random, 2));
        const struct entity *walked = NULL;
        size_t count = 0;
        for (int i = 0; i < 8; i++) {
            if (!players[i]->present)
                continue;
            walked = sim_next_present(sim, walked);
            assert_ptr_equal(walked, players[i]);
            count++;
        }
        assert_null(sim_next_present(sim, walked));
        assert_int_equal(sim->present_count, count);
    }
}

static void the_last_choice_that_fits_keeps_its_own_warning(void **unused)
{
    (void)unused;
    struct choices choices = {0};
    for (int i = 1; i < MOST_CHOICES; i++)
        choices_add(&choices, "Look", "look");
    choices_add(&choices, "Give up", "give up");
    choices_warn(&choices, "Sure?");
    choices_add(&choices, "Leave", "leave");
    choices_warn(&choices, "Leave?");
    choices_bind(&choices, "escape");
    assert_int_equal(choices.count, MOST_CHOICES);
    assert_non_null(choices.all[MOST_CHOICES - 1].warning);
    assert_string_equal(choices.all[MOST_CHOICES - 1].warning, "Sure?");
    assert_null(choices.all[MOST_CHOICES - 1].key);
}

#define GAME_TEST(name) cmocka_unit_test_setup_teardown(name, open_game, close_game)

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(everything_is_in_one_place_and_thinks_on_time),
        GAME_TEST(those_present_are_walked_oldest_first_however_they_came),
        GAME_TEST(only_real_changes_are_marked_for_saving),
        GAME_TEST(one_wording_serves_each_viewpoint),
        GAME_TEST(a_damaged_save_is_refused_with_the_cause),
        cmocka_unit_test(the_last_choice_that_fits_keeps_its_own_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
