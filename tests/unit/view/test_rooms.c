/* What `look`, the maps and GMCP show of a graph of rooms, and what they keep back. */
#include "tests/unit/unit.h"

#include <jansson.h>

#include "commands/adventure/commands.h"
#include "view/internal.h"

enum { HALL, LIBRARY, STUDY, WEST_WALK, EAST_WALK, TOWER, ATTIC, VAULT, GARDEN, SHED, ROOM_COUNT };

struct fixture {
    struct sim *sim;
    struct view *view;
    struct viewer viewer;
    struct outbox outbox, *written;
};

/* A door keeps the state that it starts in, and one that is called a panel is hidden. */
static enum exit_state state_of(const struct entity *player, const struct exit *exit)
{
    const struct door *door = exit_door(sim_rooms(player->sim), exit);
    if (door->noun && !strcmp(door->noun, "panel"))
        return EXIT_HIDDEN;
    return door->start == DOOR_LOCKED ? EXIT_LOCKED : EXIT_CLOSED;
}

static const struct behaviour ground = {.name = "ground", .category = CATEGORY_AREA};
static const struct behaviour person = {.name = "player", .category = CATEGORY_PLAYER};
static const struct rules rules = {.name = "test",
                                   .behaviours = (const struct behaviour *const[]){&ground, NULL},
                                   .player = &person,
                                   .exit_state = state_of};

static void join(struct rooms *rooms, int32_t from, int32_t name, int32_t to, int32_t door)
{
    rooms_add_exit(rooms, from, name, to, door);
    rooms_add_exit(rooms, to, standard_exit_opposite(name), from, door);
}

static struct rooms *build_house(void)
{
    static const char *const names[] = {"Hall",  "Library", "Study", "Walk",   "Walk",
                                        "Tower", "Attic",   "Vault", "Garden", "Shed"};
    static const struct room_details details[ROOM_COUNT] = {
        [HALL] = {"hall", .description = "Dust.\n\nMore dust."}, [GARDEN] = {"garden", .zone = 1}};
    struct rooms *rooms = rooms_new(ROOM_COUNT);
    rooms_add_zone(rooms, (struct zone){.name = "house", .title = "The House"});
    rooms_add_zone(rooms, (struct zone){.name = "grounds", .title = "The Grounds"});
    for (int32_t room = 0; room < ROOM_COUNT; room++)
        rooms->all[room] = (struct room){.name = names[room], .details = &details[room]};
    int32_t oak = rooms_add_door(rooms, (struct door){.noun = "oak door", .start = DOOR_CLOSED});
    int32_t lock = rooms_add_door(rooms, (struct door){.start = DOOR_LOCKED});
    int32_t panel = rooms_add_door(rooms, (struct door){.noun = "panel"});
    join(rooms, HALL, EAST, LIBRARY, oak);
    join(rooms, LIBRARY, EAST, STUDY, 0);
    join(rooms, HALL, SOUTH, WEST_WALK, 0);
    join(rooms, STUDY, SOUTH, EAST_WALK, 0);
    join(rooms, WEST_WALK, EAST, EAST_WALK, 0);
    join(rooms, LIBRARY, NORTHEAST, TOWER, 0);
    join(rooms, HALL, UP, ATTIC, 0);
    join(rooms, HALL, NORTH, SHED, lock);
    join(rooms, HALL, WEST, VAULT, panel);
    join(rooms, WEST_WALK, SOUTH, GARDEN, 0);
    rooms_add_exit(rooms, HALL, DOWN, VAULT, panel);
    rooms_add_exit(rooms, HALL, rooms_add_exit_name(rooms, "\"chute\""), TOWER, 0);
    rooms_add_exit(rooms, TOWER, NORTH, TOWER, 0);
    rooms_finish(rooms);
    return rooms;
}

/* Ann is in the hall, and has been everywhere but the vault and the shed. */
static int open_house(void **state)
{
    static struct fixture fixture;
    struct world *world = world_new();
    struct stage *stage = world_add_stage(world, "house", &rules);
    stage->rooms = build_house();
    fixture = (struct fixture){.sim = sim_new(world, 1), .view = view_new()};
    world_release(world);
    entity_spawn_area(fixture.sim, world_kind(world, "ground"), stage);
    struct entity *ann = entity_spawn_player(fixture.sim, "Ann", false);
    entity_move(ann, fixture.sim->home, HALL);
    entity_set_focus(ann, fixture.sim->home);
    entity_set_present(ann, true);
    for (int32_t room = 0; room < ROOM_COUNT; room++)
        if (room != VAULT && room != SHED)
            entity_mark(ann, room);
    view_watch(fixture.view, fixture.sim);
    fixture.outbox.queue = &fixture.written;
    viewer_open(&fixture.viewer, fixture.view, &fixture.outbox);
    viewer_attach(&fixture.viewer, ann);
    *state = &fixture;
    return 0;
}

static int close_house(void **state)
{
    struct fixture *fixture = *state;
    viewer_close(&fixture->viewer);
    buffer_free(&fixture->outbox.bytes);
    sim_free(fixture->sim);
    view_free(fixture->view);
    return 0;
}

static const char *map(struct fixture *fixture, const char *words)
{
    char arguments[32];
    snprintf(arguments, sizeof arguments, "%s", words);
    buffer_clear(&fixture->outbox.bytes);
    map_command.run(&(struct call){.sim = fixture->sim,
                                   .player = fixture->viewer.player,
                                   .terminal = &(struct terminal){.width = 45},
                                   .arguments = arguments});
    return buffer_text(&fixture->outbox.bytes);
}

static void a_room_lists_its_doors_and_all_but_its_hidden_exits(void **state)
{
    struct fixture *fixture = *state;
    room_show(&fixture->viewer);
    assert_string_equal(buffer_text(&fixture->outbox.bytes),
                        "Hall\r\nDust.\r\n\r\nMore dust.\r\n"
                        "A lock guards the way north.\r\n"
                        "The oak door (east) is closed.\r\n"
                        "Exits: north, east, south, up, \"chute\"\r\n");
}

static void the_drawing_stretches_and_lists_what_it_cannot_show(void **state)
{
    assert_contains(map(*state, ""), "The House, ground floor ('map up' shows another):\r\n"
                                     "      ?                       [Tower      *]\r\n"
                                     "      #                      /\r\n"
                                     "[@Hall     ^*]+[Library     ]-[Study       ]\r\n"
                                     "      |                             |\r\n"
                                     "[Walk     #4*]----------------[Walk      #5]\r\n"
                                     "* Hall, where you are: \"chute\" to Tower (one way).\r\n"
                                     "* Walk #4: south to Garden, in The Grounds.\r\n"
                                     "* Tower: north back to the same room.\r\n");
}

static void only_explored_floors_can_be_shown(void **state)
{
    assert_contains(map(*state, "up"), "floor 1 (you are on floor 0):\r\n[Attic            v]\r\n");
    assert_contains(map(*state, "words floor 1"), "\nAttic: down to Hall.\r\n");
    assert_contains(map(*state, "down"), "no floor below");
    assert_contains(map(*state, "floor 7"), "nothing on floor 7");
    assert_contains(map(*state, "floor"), "Like this");
}

static void words_keep_back_hidden_exits_and_unexplored_names(void **state)
{
    assert_contains(map(*state, "words"),
                    "\nHall, where you are: north unexplored (locked); east to Library (closed); "
                    "south to Walk #4; up to Attic; \"chute\" to Tower (one way).\r\n");
}

/* The data of the one message that was sent. */
static json_t *take_message(struct fixture *fixture)
{
    const char *data = strchr(buffer_text(&fixture->outbox.bytes), '{');
    assert_non_null(data);
    assert_true(!strstr(data, "Vault") && !strstr(data, "Shed") && !strstr(data, "panel"));
    json_t *message = json_loads(data, JSON_DISABLE_EOF_CHECK, NULL);
    assert_non_null(message);
    buffer_clear(&fixture->outbox.bytes);
    return message;
}

static void gmcp_keeps_back_hidden_exits_and_unexplored_names(void **state)
{
    struct fixture *fixture = *state;
    gmcp_show_room(&fixture->viewer, false);
    json_t *room = take_message(fixture);
    json_t *expected =
        json_pack("{si ss ss ss ss s{si si si si si} s[s] s{s{ss ss}} si si si ss}", "num", 1,
                  "name", "Hall", "key", "hall", "area", "The House", "zone", "house", "exits", "n",
                  SHED + 1, "e", LIBRARY + 1, "s", WEST_WALK + 1, "u", ATTIC + 1, "\"chute\"",
                  TOWER + 1, "locked", "n", "doors", "e", "name", "oak door", "state", "closed",
                  "row", 0, "column", 0, "floor", 0, "coords", "1,0,0,0");
    assert_true(json_equal(room, expected));
    gmcp_show_map(&fixture->viewer);
    json_t *whole = take_message(fixture);
    assert_int_equal(json_array_size(json_object_get(whole, "rooms")), ROOM_COUNT - 2);
    json_decref(room);
    json_decref(expected);
    json_decref(whole);
}

static void a_change_to_a_door_is_sent_for_both_its_sides(void **state)
{
    struct fixture *fixture = *state;
    sim_forget_changes(fixture->sim);
    gmcp_show_map(&fixture->viewer);
    buffer_clear(&fixture->outbox.bytes);
    gmcp_show_map(&fixture->viewer);
    assert_int_equal(fixture->outbox.bytes.length, 0);
    sim_rooms(fixture->sim)->doors[0].start = DOOR_LOCKED;
    gmcp_show_map(&fixture->viewer);
    assert_contains(buffer_text(&fixture->outbox.bytes), "\"locked\":[\"w\"]");
    assert_contains(buffer_text(&fixture->outbox.bytes), "\"locked\":[\"n\",\"e\"]");
}

#define IN_HOUSE(test) cmocka_unit_test_setup_teardown(test, open_house, close_house)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_HOUSE(a_room_lists_its_doors_and_all_but_its_hidden_exits),
        IN_HOUSE(the_drawing_stretches_and_lists_what_it_cannot_show),
        IN_HOUSE(only_explored_floors_can_be_shown),
        IN_HOUSE(words_keep_back_hidden_exits_and_unexplored_names),
        IN_HOUSE(gmcp_keeps_back_hidden_exits_and_unexplored_names),
        IN_HOUSE(a_change_to_a_door_is_sent_for_both_its_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
