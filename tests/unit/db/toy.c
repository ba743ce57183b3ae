#include "tests/unit/db/toy.h"

#include "db/checkpoint.h"
#include "games/adventure/core/plan.h"

static const struct attribute attributes[] = {
    [TOY_HEALTH] = NUMBER_ATTRIBUTE("health", 100, 0, 100),
    [TOY_MONEY] = {.name = "money"},
    [TOY_UNSEEN] = {.name = "unseen", .initial = 7, .hidden = true},
    [TOY_HOME] = {.name = "home", .type = ATTRIBUTE_ROOM},
    [TOY_NOTE] = {.name = "note", .type = ATTRIBUTE_TEXT},
    {0},
};

static const struct behaviour house = {.name = "house", .category = CATEGORY_AREA};
static const struct behaviour box = {
    .name = "box", .category = CATEGORY_THING, .attributes = attributes};
static const struct behaviour person = {
    .name = "player", .category = CATEGORY_PLAYER, .attributes = attributes};
static const struct behaviour *const behaviours[] = {&house, &box, NULL};
static const struct rules rules = {.name = "toy", .behaviours = behaviours, .player = &person};

struct world *toy_world(const char *first_room)
{
    struct world *world = world_new();
    struct stage *stage = world_add_stage(world, "toy", &rules);
    world->id = "toy";
    world->title = stage->title = "Toy";
    stage->plan = world_allocate(world, 1, sizeof(struct plan));
    struct rooms *rooms = stage->rooms = rooms_new(TOY_ROOMS);
    rooms->columns = TOY_ROOMS;
    rooms_add_zone(rooms, (struct zone){.name = world->id});
    for (int i = 0; i < TOY_ROOMS; i++)
        rooms->all[i].name = i + 1 < TOY_ROOMS ? "Hall" : "The \"Last\\Room\", é";
    rooms->all[0].name = first_room;
    rooms_finish(rooms);
    return world;
}

struct toy toy_open(void)
{
    struct buffer fault = {0};
    struct toy toy = {.store = store_open(GAME_DB, &fault), .world = toy_world("Hall")};
    assert_non_null(toy.store);
    toy.db = store_db(toy.store);
    toy.sim = sim_new(toy.world, 1);
    struct entity *area =
        entity_spawn_area(toy.sim, world_kind(toy.world, "house"), toy.world->stages[0]);
    entity_move(entity_spawn_player(toy.sim, "Ann", false), area, 0);
    assert_false(store_has_game(toy.store));
    assert_int_equal(store_begin(toy.store), STORE_LOCKED);
    assert_true(store_replace_game(toy.store, toy.sim, &fault));
    assert_int_equal(fault.length, 0);
    toy_commit(&toy);
    toy_reload(&toy);
    return toy;
}

void toy_close(struct toy *toy)
{
    sim_free(toy->sim);
    world_release(toy->world);
    store_close(toy->store);
}

struct entity *toy_ann(const struct toy *toy)
{
    return sim_player(toy->sim, "Ann");
}

struct entity *toy_add_box(const struct toy *toy, int32_t cell)
{
    return entity_spawn(toy->sim, world_kind(toy->world, "box"), toy->sim->home, cell);
}

void toy_commit(struct toy *toy)
{
    assert_in_range(store_begin(toy->store), STORE_LOCKED, STORE_LOCKED_OUTSIDE_WRITE);
    if (!store_commit(toy->store, toy->sim))
        fail_msg("%s", store_fault(toy->store));
    sim_forget_changes(toy->sim);
}

bool toy_checkpoint(struct toy *toy)
{
    db_want_checkpoint(toy->db);
    return db_start_checkpoint(toy->db, MUCH_LATER, -1) && db_finish_checkpoint(toy->db);
}

void toy_reload(struct toy *toy)
{
    sim_free(toy->sim);
    toy->sim = store_load(toy->store);
    if (!toy->sim)
        fail_msg("%s", store_fault(toy->store));
}
