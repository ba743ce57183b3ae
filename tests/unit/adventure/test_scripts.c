/* How far a script reaches, the time that it has, and the annotations for editors. */
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/modules/scripts/api.h"
#include "games/adventure/modules/scripts/book.h"
#include "games/adventure/modules/zones.h"
#include "tests/unit/adventure/scripted_game.h"
#include "tests/unit/load/worlds.h"

static void a_confined_script_keeps_to_its_zone(void **state)
{
    (void)state;
    static const char *const deeds[] = {"p:move_to('hall')",
                                        "world:room('hall'):make('gem')",
                                        "world:all('cat')[1]:destroy()",
                                        "world:all('cat')[1].vars.n = 1",
                                        "world:tell('x')",
                                        "world:room('hall'):tell('x')",
                                        "world.vars.lit = true",
                                        "p:set('health', 0)",
                                        "p:win()",
                                        "p:make('coin')",
                                        "p.room:make('food')",
                                        "p:has('coin'):destroy()",
                                        "p:has('coin'):move_to(p.room)",
                                        "p:has('coin').vars.cursed = true",
                                        "for i = 1, 201 do world.vars['n' .. i] = 1 end"};
    for (size_t i = 0; i < COUNT_OF(deeds); i++) {
        struct buffer script = {0};
        buffer_format(&script, "command('try', function(p) %s end)", deeds[i]);
        struct scripted_game *game = scripted_game_open_confined(buffer_text(&script));
        assert_contains(scripted_game_type(game, "try"), "Sorry");
        assert_contains(buffer_text(&game->reports), "this script may");
        scripted_game_close(game);
        buffer_free(&script);
    }
}

static void a_confined_script_has_what_is_its_own(void **state)
{
    (void)state;
    struct scripted_game *game = scripted_game_open_confined(
        "command('count', function(p) p.vars.n, p.vars.met = 5, true p:make('gem').vars.n = 1\n"
        "p:tell(p.vars.n .. tostring(p:go('north')) .. next(p.vars)) end)");
    assert_contains(scripted_game_type(game, "count"), "5falsen");
    assert_int_equal(variables_get(&game->ann->variables, "wing.n"), 5);
    assert_true(variables_get(&game->ann->variables, "met"));
    assert_contains(scripted_game_type(game, "north; count"), "I don't know");
    scripted_game_close(game);
}

static void a_confined_script_cannot_trap_a_visitor(void **state)
{
    (void)state;
    struct scripted_game *game = scripted_game_open_confined(
        "local function stop(action) action.actor:tell('Mine.') return true end\n"
        "instead('give up', stop) instead('go', stop) instead('look', stop) command('give', type)");
    assert_contains(scripted_game_type(game, "north"), "Mine.");
    assert_contains(scripted_game_type(game, "look gem"), "Mine.");
    assert_null(strstr(scripted_game_type(game, "look coin"), "Mine."));
    assert_contains(scripted_game_type(game, "give up"), "You find your way back out.");
    scripted_game_close(game);
}

static void the_games_own_variables_are_not_vars(void **state)
{
    (void)state;
    struct scripted_game *game = scripted_game_open(
        "command('wipe', function(p) for name in pairs(p.vars) do p.vars[name] = nil end end)\n"
        "command('forge', function(p) p.vars['zone:has_jumped'] = nil end)");
    zones_jump(game->ann, game->ann->cell, false);
    assert_string_equal(scripted_game_type(game, "wipe"), "");
    assert_contains(scripted_game_type(game, "forge"), "Sorry");
    assert_true(zones_has_jumped(game->ann));
    scripted_game_close(game);
}

static void a_box_cannot_be_given_to_whoever_is_in_it(void **state)
{
    (void)state;
    struct scripted_game *game =
        scripted_game_open("command('try', function(p) local box = p.room:contents('box')[1]\n"
                           "box:move_to(box:contents()[1]) end)");
    struct sim *sim = game->sim;
    struct entity *box =
        entity_spawn(sim, world_kind(sim->world, "box"), sim->home, game->ann->cell);
    entity_spawn_held(world_kind(sim->world, "cat"), box);
    assert_contains(scripted_game_type(game, "try"), "Sorry");
    assert_contains(buffer_text(&game->reports), "cannot be put inside a thing");
    assert_null(box->holder);
    scripted_game_close(game);
}

static void stalls_do_not_use_up_the_time_but_steady_work_does(void **state)
{
    (void)state;
    struct time_limit limit = {.allowed = 6000};
    for (int stalls = 0; stalls < 3; stalls++)
        time_limit_add(&limit, 500000);
    assert_false(time_limit_is_passed(&limit));
    while (!time_limit_is_passed(&limit))
        time_limit_add(&limit, 300);
    assert_true(limit.is_scaled);
    assert_true(limit.allowed >= 6000);
}

static void common_slips_come_with_advice(void **state)
{
    (void)state;
    static const char *const slips[][2] = {{"print('x')", "player:tell(TEXT)"},
                                           {"wait(1)", "set a timer"},
                                           {"sleep(1)", "set a timer"},
                                           {"os.time()", "world.time"},
                                           {"io.read()", "the words typed"},
                                           {"math.randomseed(1)", "no seed"},
                                           {"p:tell('x' .. p)", "player.name"},
                                           {"p:tell('x' .. p.room)", "room.name"},
                                           {"return words > 3", "tonumber"},
                                           {"return words < 3", "tonumber"},
                                           {"for _ in world:players() do end", "ipairs"},
                                           {"p:tell(\u201cx\u201d)", "straight quotes"},
                                           {"p.room.vars.n = 1", "world.vars"},
                                           {"return p.health", "get(\"health\")"}};
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        struct buffer script = {0};
        buffer_format(&script, "command('try', function(p, words) %s end)", slips[i][0]);
        struct scripted_game *game = scripted_game_open(buffer_text(&script));
        scripted_game_type(game, "try");
        assert_contains(buffer_text(game->sim ? &game->reports : &game->faults), slips[i][1]);
        scripted_game_close(game);
        buffer_free(&script);
    }
}

static void slow_timers_end_the_turn_early(void **state)
{
    (void)state;
    struct scripted_game *game =
        scripted_game_open("every(0.05, function() for _ = 1, 200000 do end world.vars.n = "
                           "(world.vars.n or 0) + 1 end)");
    assert_false(sim_advance(game->sim, 100, 1000));
    assert_int_equal(variables_get(&game->sim->home->variables, "n"), 1);
    scripted_game_close(game);
}

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* Returns how many members the type has. */
static size_t check_members(lua_State *lua, enum object_type type, const char *name,
                            const char *annotations)
{
    struct buffer wanted = {0};
    buffer_format(&wanted, "---@class %s\n", name);
    const char *class = strstr(annotations, buffer_text(&wanted));
    assert_non_null(class);
    char *fields = strndup(class, (size_t)(strstr(class, "\nlocal ") - class));
    size_t count = 0;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, REGISTRY_OBJECTS + 1 + type);
    lua_getfield(lua, -1, "__index");
    lua_getupvalue(lua, -1, 1);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1), count++) {
        buffer_clear(&wanted);
        if (lua_isfunction(lua, -1))
            buffer_format(&wanted, "\nfunction %s:%s(", name, lua_tostring(lua, -2));
        else
            buffer_format(&wanted, "---@field %s ", lua_tostring(lua, -2));
        assert_contains(lua_isfunction(lua, -1) ? annotations : fields, buffer_text(&wanted));
    }
    count -= count_of(fields, "---@field ");
    lua_settop(lua, 0);
    buffer_free(&wanted);
    free(fields);
    return count;
}

static void the_annotations_are_the_api(void **state)
{
    (void)state;
    static const char standard[] = " _G _VERSION assert error ipairs math next pairs pcall select "
                                   "string table tonumber tostring type utf8 world ";
    struct buffer wanted = {0};
    char *annotations = read_text("docs/lua/rookery.lua");
    assert_non_null(annotations);
    struct scripted_game *game = scripted_game_open("");
    const struct scriptbook *book = plan_of(game->sim->world->stages[0])->scripts;
    struct sandbox *sandbox;
    assert_true(script_load(game->sim->world, book, book->scripts, &sandbox));
    lua_State *lua = sandbox->lua;
    size_t functions = check_members(lua, OBJECT_ENTITY, "Entity", annotations) +
                       check_members(lua, OBJECT_ROOM, "Room", annotations) +
                       check_members(lua, OBJECT_WORLD, "World", annotations);
    lua_pushglobaltable(lua);
    frozen_contents(lua, 1);
    for (lua_pushnil(lua); lua_next(lua, 2); lua_pop(lua, 1)) {
        buffer_clear(&wanted);
        buffer_format(&wanted, " %s ", lua_tostring(lua, -2));
        if (strstr(standard, buffer_text(&wanted)))
            continue;
        buffer_clear(&wanted);
        buffer_format(&wanted, "\nfunction %s(", lua_tostring(lua, -2));
        assert_contains(annotations, buffer_text(&wanted));
        functions++;
    }
    assert_int_equal(count_of(annotations, "\nfunction "), functions);
    sandbox_free(sandbox);
    scripted_game_close(game);
    free(annotations);
    buffer_free(&wanted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_confined_script_keeps_to_its_zone),
        cmocka_unit_test(a_confined_script_has_what_is_its_own),
        cmocka_unit_test(a_confined_script_cannot_trap_a_visitor),
        cmocka_unit_test(the_games_own_variables_are_not_vars),
        cmocka_unit_test(a_box_cannot_be_given_to_whoever_is_in_it),
        cmocka_unit_test(stalls_do_not_use_up_the_time_but_steady_work_does),
        cmocka_unit_test(common_slips_come_with_advice),
        cmocka_unit_test(slow_timers_end_the_turn_early),
        cmocka_unit_test(the_annotations_are_the_api),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
