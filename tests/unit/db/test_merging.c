/* Files and what was built in the game, through reloads, exports, restores and new games. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "games/players.h"
#include "load/tree/tree.h"
#include "operations/operation.h"
#include "store/saved_game.h"
#include "store/world_update.h"
#include "tests/unit/db/scratch.h"

#define HOUSE "id: house\nrooms:\n  hall: {name: Hall}\n  den: {name: Den, exits: {east: hall}}\n"

static struct {
    struct db *db;
    struct world_cache cache;
    struct buffer said;
} rig;

static int leave(void **state)
{
    db_close(rig.db);
    world_cache_free(&rig.cache);
    buffer_free(&rig.said);
    memset(&rig, 0, sizeof rig);
    return scratch_leave(state);
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "we");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static void copy_edited(const char *from, const char *to, const char *old, const char *text)
{
    struct buffer was = {0};
    struct buffer now = {0};
    assert_int_equal(file_read(from, 1 << 20, &was), 0);
    const char *found = strstr(buffer_text(&was), old);
    assert_non_null(found);
    buffer_format(&now, "%.*s%s%s", (int)(found - was.data), was.data, text, found + strlen(old));
    write_file(to, buffer_text(&now));
    buffer_free(&was);
    buffer_free(&now);
}

static void edit_file(const char *path, const char *old, const char *text)
{
    copy_edited(path, path, old, text);
}

static void new_game(const char *path, unsigned options)
{
    if (!rig.db)
        rig.db = scratch_open(DB_CREATE);
    struct world *files = world_read(path, NULL, &rig.said);
    assert_non_null(files);
    struct world_update *update =
        world_update_for_new_game(rig.db, &rig.cache, files, path, options);
    assert_non_null(update);
    struct sim *sim = game_start(update->world, 1);
    assert_true(db_begin(rig.db) && db_save_retire_live(rig.db, "new-game", NULL) &&
                saved_game_write(rig.db, &rig.cache, LIVE_SAVE, sim) &&
                world_update_note(update, rig.db, options) && db_commit(rig.db));
    sim_free(sim);
    world_update_free(update);
    world_release(files);
}

static void start_house(void)
{
    write_file("house.yaml", HOUSE);
    new_game("house.yaml", 0);
}

static bool operate(enum operation_id id, const char *argument, const char *options)
{
    struct operation_call call = {.id = id,
                                  .actor = {.name = "(host)", .is_local = true},
                                  .argument = argument,
                                  .options = options,
                                  .db = rig.db,
                                  .worlds = &rig.cache};
    assert_true(operations[id].uses_files || db_begin(rig.db));
    bool done = operation_run(&call);
    buffer_clear(&rig.said);
    buffer_add_text(&rig.said, done ? buffer_text(&call.reply) : db_fault(rig.db));
    if (db_in_transaction(rig.db) && done)
        assert_true(db_commit(rig.db));
    else if (db_in_transaction(rig.db))
        db_rollback(rig.db);
    operation_call_free(&call);
    return done;
}

#define SAID buffer_text(&rig.said)
#define DO(id, argument, options)                                                                  \
    do {                                                                                           \
        if (!operate(OPERATION_##id, argument, options))                                           \
            fail_msg("%s", SAID);                                                                  \
    } while (0)

/* As a builder would: sets a room's field, making the room if need be. */
static void build(const char *key, const char *field, const char *json)
{
    struct sim *live = saved_game_read_named(rig.db, &rig.cache, LIVE_SAVE);
    json_t *tree = world_to_tree(live->world);
    json_t *rooms = json_object_get(json_object_get(tree, TREE_MANIFEST), "rooms");
    if (!json_object_get(rooms, key))
        json_object_set_new(rooms, key, json_object());
    json_object_set_new(json_object_get(rooms, key), field,
                        json_loads(json, JSON_DECODE_ANY, NULL));
    struct world *edited = load_world_tree(tree, live->world, NULL, NULL);
    assert_non_null(edited);
    struct world_update *update = world_update_for_edit(live->world, edited);
    assert_true(db_begin(rig.db));
    assert_int_equal(world_update_apply(update, rig.db, &rig.cache, live, 0, &rig.said),
                     UPDATE_REPLACED_GAME);
    assert_true(db_commit(rig.db));
    world_update_free(update);
    world_release(edited);
    json_decref(tree);
    sim_free(live);
}

/* The names of the live world's rooms, in alphabetical order. */
static void assert_rooms(const char *expected)
{
    sqlite3 *shell = shell_open(GAME_DB);
    sqlite3_stmt *row;
    sqlite3_prepare_v2(shell,
                       "SELECT group_concat(name, ' ') FROM"
                       " (SELECT name FROM rooms WHERE save = 'live' ORDER BY name)",
                       -1, &row, NULL);
    assert_int_equal(sqlite3_step(row), SQLITE_ROW);
    assert_string_equal((const char *)sqlite3_column_text(row, 0), expected);
    sqlite3_finalize(row);
    sqlite3_close(shell);
}

static void the_old_files_keep_what_was_built_and_their_edits_merge(void **state)
{
    (void)state;
    start_house();
    build("attic", "exits", "{\"down\": \"hall\"}");
    build("den", "name", "\"Study\"");
    assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM saves"), 1);
    assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM worlds"), 2);
    DO(RELOAD, "", "");
    assert_contains(SAID, "what was built in the game stays, so nothing has changed");
    edit_file("house.yaml", "{name: Hall}", "{name: Lobby, exits: {down: cellar}}\n  cellar:");
    DO(RELOAD, "", "");
    assert_rooms("Attic Cellar Lobby Study");
    assert_int_equal(
        shell_number(GAME_DB, "SELECT count(*) FROM exits WHERE save = 'live' AND room = 1"), 3);

    /* Deleting every save in SQL leaves the base, so the files' own cellar can go again. */
    sqlite3 *shell = shell_open(GAME_DB);
    DO(SAVE, "spare", "");
    shell_run(shell, "DELETE FROM saves WHERE name <> 'live'");
    sqlite3_close(shell);
    write_file("house.yaml", HOUSE);
    DO(RELOAD, "", "");
    assert_rooms("Attic Hall Study");
}

static void a_conflict_names_both_versions_and_can_be_got_past(void **state)
{
    (void)state;
    start_house();
    build("attic", "exits", "{\"down\": \"den\"}");
    build("hall", "name", "\"Foyer\"");
    edit_file("house.yaml", "name: Hall", "name: Lobby");
    assert_false(operate(OPERATION_RELOAD, "", "force"));
    assert_contains(SAID, "world.yaml: rooms: hall: name\n  in the game: \"Foyer\"\n"
                          "  in the files: \"Lobby\"\n");
    assert_contains(SAID, "--prefer-files");
    assert_rooms("Attic Den Foyer");
    DO(RELOAD, "", "prefer-files");
    assert_rooms("Attic Den Lobby");

    write_file("house.yaml", "id: house\nrooms: {hall: {name: Lobby}}");
    assert_false(operate(OPERATION_RELOAD, "", "prefer-files"));
    assert_contains(SAID, "rooms: attic: exits: down: to: \"den\" is not");
    assert_contains(SAID, "--only-files");
    DO(RELOAD, "", "only-files");
    assert_rooms("Lobby");
    DO(RESTORE, "before-reload-2", "with-world");
    assert_rooms("Attic Den Lobby");
    assert_false(operate(OPERATION_RELOAD, "", ""));
}

static void an_export_is_edited_while_building_goes_on(void **state)
{
    (void)state;
    start_house();
    build("attic", "name", "\"Attic\"");
    build("shed", "name", "\"Shed\"");
    DO(EXPORT_WORLD, "out", "");
    build("attic", "name", "\"Loft\"");
    build("yard", "name", "\"Yard\"");
    DO(RELOAD, "out/world.yaml", "");
    assert_contains(SAID, "nothing has changed");
    edit_file("out/world.yaml", "  shed: {name: Shed}\n", "");
    DO(RELOAD, "", "");
    assert_rooms("Den Hall Loft Yard");
    DO(RELOAD, "house.yaml", "");
    assert_contains(SAID, "nothing has changed");
}

static void an_export_may_be_moved_or_copied_over_the_old_files(void **state)
{
    (void)state;
    start_house();
    build("attic", "name", "\"Attic\"");
    build("shed", "name", "\"Shed\"");
    DO(EXPORT_WORLD, "out", "");
    build("attic", "name", "\"Loft\"");
    copy_edited("out/world.yaml", "house.yaml", "name: Shed", "name: Barn");
    DO(RELOAD, "", "");
    assert_rooms("Barn Den Hall Loft");

    build("yard", "name", "\"Yard\"");
    DO(EXPORT_WORLD, "out", "");
    copy_edited("out/world.yaml", "moved.yaml", "name: Yard", "name: Lawn");
    DO(RELOAD, "moved.yaml", "");
    assert_rooms("Barn Den Hall Lawn Loft");
}

static void an_export_replaces_only_an_export(void **state)
{
    (void)state;
    start_house();
    DO(EXPORT_WORLD, "out", "");
    build("attic", "name", "\"Attic\"");
    DO(EXPORT_WORLD, "out/", "");
    DO(RELOAD, "out/world.yaml", "");
    build("attic", "name", "\"Loft\"");
    assert_false(operate(OPERATION_EXPORT_WORLD, "out", ""));
    assert_contains(SAID, "loaded from");
    DO(EXPORT_WORLD, "./out", "force");
    build("attic", "name", "\"Garret\"");
    edit_file("out/world.yaml", "name: Den}", "name: Study} # mine");
    assert_false(operate(OPERATION_EXPORT_WORLD, "out", "force"));
    DO(RELOAD, "", "");
    assert_rooms("Garret Hall Study");
    assert_false(operate(OPERATION_EXPORT_WORLD, "out", "force"));

    assert_int_equal(mkdir("linked", S_IRWXU) | symlink("../elsewhere", "linked/world.yaml"), 0);
    assert_false(operate(OPERATION_EXPORT_WORLD, "linked", "force"));
    assert_int_not_equal(access("elsewhere", F_OK), 0);
}

static void a_name_from_the_database_stays_in_the_folder(void **state)
{
    (void)state;
    write_file("house.yaml", HOUSE "include: [wing.yaml]");
    write_file("wing.yaml", "title: Wing");
    rig.db = scratch_open(DB_CREATE);
    struct world *world = world_read("house.yaml", NULL, &rig.said);
    struct rooms *rooms = world->stages[0]->rooms;
    rooms->zones[1].name = "../escaped";
    struct sim *sim = game_start(world, 1);
    assert_true(db_begin(rig.db) && saved_game_write(rig.db, &rig.cache, LIVE_SAVE, sim) &&
                db_commit(rig.db));
    assert_false(operate(OPERATION_EXPORT_WORLD, "out", ""));
    assert_int_not_equal(access("escaped.yaml", F_OK), 0);
    assert_int_not_equal(access("out", F_OK), 0);

    rooms->zones[1].name = "maps/wing";
    world_cache_free(&rig.cache);
    rig.cache = (struct world_cache){0};
    assert_true(db_begin(rig.db) && db_save_retire_live(rig.db, "test", NULL) &&
                saved_game_write(rig.db, &rig.cache, LIVE_SAVE, sim) && db_commit(rig.db));
    assert_int_equal(mkdir("linked", S_IRWXU) | symlink("..", "linked/maps"), 0);
    assert_false(operate(OPERATION_EXPORT_WORLD, "linked", ""));
    DO(EXPORT_WORLD, "new/out", "");
    assert_int_equal(access("new/out/maps/wing.yaml", F_OK), 0);
    sim_free(sim);
    world_release(world);
}

static void a_restore_keeps_what_was_built_unless_it_is_with_the_world(void **state)
{
    (void)state;
    start_house();
    DO(SAVE, "plain", "");
    build("attic", "name", "\"Attic\"");
    DO(RESTORE, "plain", "");
    assert_rooms("Attic Den Hall");
    edit_file("house.yaml", "name: Den", "name: Study");
    DO(RELOAD, "", "");
    DO(RESTORE, "before-reload-1", "with-world");
    assert_rooms("Attic Den Hall");
    DO(RELOAD, "", "");
    assert_rooms("Attic Hall Study");
    DO(RESTORE, "plain", "with-world");
    DO(RELOAD, "", "");
    assert_rooms("Hall Study");
}

static void a_new_game_keeps_what_was_built_even_after_another_world(void **state)
{
    (void)state;
    start_house();
    build("attic", "name", "\"Attic\"");
    write_file("other.yaml", "rooms: {field: }");
    new_game("other.yaml", 0);
    DO(DELETE_SAVE, "before-new-game-1", "");
    edit_file("house.yaml", "name: Den", "name: Study");
    new_game("house.yaml", 0);
    assert_rooms("Attic Hall Study");
    new_game("house.yaml", UPDATE_ONLY_FILES);
    assert_rooms("Hall Study");
    new_game("house.yaml", 0);
    assert_rooms("Hall Study");
}

static void a_room_file_is_built_in_and_merges_while_its_numbers_hold(void **state)
{
    (void)state;
    write_file("row.txt", "2\n1\nHall\n2\n0\n0\n2\nDen\n1\n0\n0\n");
    new_game("row.txt", 0);
    DO(EXPORT_WORLD, "out", "");
    DO(RELOAD, "out/world.yaml", "");
    assert_contains(SAID, "nothing has changed");
    build("attic", "exits", "{\"down\": \"2\"}");
    edit_file("row.txt", "Hall", "Lobby");
    DO(RELOAD, "row.txt", "");
    assert_rooms("Attic Den Lobby");
    write_file("row.txt", "2\n1\nDen\n2\n0\n0\n2\nLobby\n1\n0\n0\n");
    assert_false(operate(OPERATION_RELOAD, "", ""));
    assert_contains(SAID, "room 1 (Lobby) has become room 2");
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_old_files_keep_what_was_built_and_their_edits_merge),
        TEST(a_conflict_names_both_versions_and_can_be_got_past),
        TEST(an_export_is_edited_while_building_goes_on),
        TEST(an_export_may_be_moved_or_copied_over_the_old_files),
        TEST(an_export_replaces_only_an_export),
        TEST(a_name_from_the_database_stays_in_the_folder),
        TEST(a_restore_keeps_what_was_built_unless_it_is_with_the_world),
        TEST(a_new_game_keeps_what_was_built_even_after_another_world),
        TEST(a_room_file_is_built_in_and_merges_while_its_numbers_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
