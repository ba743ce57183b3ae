/* What a host can say about a script, and the annotations for editors. */
#include <stdlib.h>

#include "common/file.h"
#include "common/memory.h"
#include "games/adventure/modules/scripts/api.h"
#include "games/adventure/modules/scripts/book.h"
#include "tests/unit/adventure/scripted_game.h"
#include "tests/unit/unit.h"

static void a_script_that_is_off_does_nothing(void **state)
{
    (void)state;
    struct scripted_game *game = scripted_game_open("command('try', function(p) p:tell('ran') end) "
                                                    "instead('take', function() return true end)\n"
                                                    "every(1, function() world.vars.n = 1 end)");
    game->permission = SCRIPT_OFF;
    assert_has(scripted_game_type(game, "try"), "I don't know");
    assert_has(scripted_game_type(game, "take gem"), "You take the gem");
    sim_advance(game->sim, 100, SIZE_MAX);
    assert_int_equal(game->sim->home->variables.count, 0);
    game->permission = SCRIPT_ON;
    sim_advance(game->sim, 200, SIZE_MAX);
    assert_int_equal(variables_get(&game->sim->home->variables, "n"), 1);
    scripted_game_close(game);
}

static void a_confined_script_keeps_to_its_zone(void **state)
{
    (void)state;
    struct scripted_game *game = scripted_game_open(
        "local deeds = {\n"
        "function(p) p:move_to('hall') end,\n function(p) world:room('hall'):make('gem') end,\n"
        "function(p) world:all('cat')[1]:destroy() end,\n function(p) world:all('cat')[1].vars.n = "
        "1 end,\n"
        "function(p) world:tell('x') end,\n function(p) world:room('hall'):tell('x') end,\n"
        "function(p) world.vars.lit = true end,\n function(p) p:set('health', 0) end,\n "
        "function(p) p:win() end}\n"
        "command('try', function(p, words) deeds[tonumber(words)](p) end)\n"
        "command('count', function(p) p.vars.n = 5 p:tell(p.vars.n .. tostring(p:go('north')) .. "
        "next(p.vars)) end)");
    game->permission = SCRIPT_CONFINED;
    for (char line[] = "try 1"; line[4] <= '9'; line[4]++) {
        assert_has(scripted_game_type(game, line), "Sorry");
        assert_has(buffer_text(&game->reports), "this script may");
    }
    assert_has(scripted_game_type(game, "count"), "5falsen");
    assert_int_equal(variables_get(&game->ann->variables, "wing.n"), 5);
    assert_has(scripted_game_type(game, "north; count"), "I don't know");
    scripted_game_close(game);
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
        assert_has(lua_isfunction(lua, -1) ? annotations : fields, buffer_text(&wanted));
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
    struct buffer text = {0}, wanted = {0};
    buffer_format(&wanted, "%s/docs/lua/rookery.lua", getenv("ROOKERY_SOURCE"));
    assert_int_equal(file_read(buffer_text(&wanted), 1 << 20, &text), 0);
    const char *annotations = buffer_text(&text);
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
        assert_has(annotations, buffer_text(&wanted));
        functions++;
    }
    assert_int_equal(count_of(annotations, "\nfunction "), functions);
    sandbox_free(sandbox);
    scripted_game_close(game);
    buffer_free(&text);
    buffer_free(&wanted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_that_is_off_does_nothing),
        cmocka_unit_test(a_confined_script_keeps_to_its_zone),
        cmocka_unit_test(slow_timers_end_the_turn_early),
        cmocka_unit_test(the_annotations_are_the_api),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
