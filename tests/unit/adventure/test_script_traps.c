/* The known ways in which embedded Lua hangs a server, escapes it, varies or keeps state. */
#include <lauxlib.h>
#include <lualib.h>

#include "common/memory.h"
#include "tests/unit/adventure/scripted_game.h"
#include "tests/unit/unit.h"

/* `top` is line 1, and `body` is line 3. */
static struct scripted_game *open_with(const char *top, const char *body)
{
    struct buffer script = {0};
    buffer_format(&script, "%s\ncommand('try', function(player, words)\n%s\nend)\n", top, body);
    struct scripted_game *game = scripted_game_open(buffer_text(&script));
    buffer_free(&script);
    return game;
}

static void assert_fails(const char *top, const char *body, const char *report)
{
    struct scripted_game *game = open_with(top, body);
    assert_string_equal(scripted_game_type(game, "try"),
                        "Sorry, that did not work: a script has a fault.\n");
    assert_contains(buffer_text(&game->reports), report);
    scripted_game_close(game);
}

static void assert_tells(const char *top, const char *body, const char *text)
{
    struct scripted_game *game = open_with(top, body);
    for (int i = 0; i < 2; i++) {
        assert_contains(scripted_game_type(game, "try"), text);
        assert_string_equal(buffer_text(&game->reports), "");
    }
    scripted_game_close(game);
}

static void assert_refused(const char *top, const char *fault)
{
    struct scripted_game *game = open_with(top, "");
    assert_null(game->sim);
    assert_contains(buffer_text(&game->faults), fault);
    scripted_game_close(game);
}

#define TOO_LONG "s.lua:3: it ran for too long"

static void memory_is_capped(void **state)
{
    (void)state;
    assert_fails("", "local s = ('x'):rep(1e9)", "s.lua:3: a string is at most");
    assert_fails("", "local s = 'x' while true do s = s .. s end", "s.lua:3: it made a string");
    assert_fails("", "local t, s = {}, ('x'):rep(9000) while true do t[#t + 1] = s .. #t end",
                 "s.lua:3: it used too much memory");
    assert_fails("", "local function f() return 1 + f() end f()", "s.lua:3: it went more than 500");
    assert_tells("local function f(n) return n == 0 and 0 or 1 + f(n - 1) end",
                 "player:tell(f(400))", "400");
    assert_fails("", "table.unpack({}, 1, 8001)", "s.lua:3: at most 8000 values");
    assert_refused("local t, s = {}, ('x'):rep(9000) for i = 1, 300 do t[i] = s .. i end BIG = t",
                   "more than 2 MB");
}

static void loops_in_c_are_counted(void **state)
{
    (void)state;
    assert_fails("", "while true do end", TOO_LONG);
    assert_fails("", "string.rep('', 1 << 62)", "s.lua:3: a string is at most");
    assert_fails("", "table.move({}, 1, 1 << 62, 2)", TOO_LONG);
    assert_fails("", "table.unpack({}, math.mininteger, math.maxinteger)", TOO_LONG);
    assert_fails(
        "",
        "local t = {} for i = 40, 0, -1 do t[1 << i] = 1 end table.insert(t, 1, 0) error('ran')",
        "s.lua:3: ");
    assert_fails("", "dice(1 << 60, 6)", TOO_LONG);
    assert_fails("", "local a = ('\\0'):rep(15000) local b = a .. 'b' while a < b do end",
                 TOO_LONG);
    assert_refused("while true do end", "s.lua:1: it ran for too long");
}

static void patterns_cannot_backtrack_for_ever(void **state)
{
    (void)state;
    assert_fails("", "string.find(('a'):rep(26), ('a?'):rep(26) .. ('a'):rep(26) .. 'b')",
                 TOO_LONG);
    assert_fails("", "string.gsub(('a'):rep(900), '.-.-.-.-b', '')", TOO_LONG);
    assert_fails("", "for _ in ('a'):rep(900):gmatch('a*a*a*a*b') do end", TOO_LONG);
}

static void add_random(struct buffer *out, struct random *random, const char *const *pieces,
                       size_t count)
{
    for (uint32_t left = random_below(random, 7); left; left--)
        buffer_add_text(out, pieces[random_below(random, (uint32_t)count)]);
}

static void patterns_match_as_luas_own_do(void **state)
{
    (void)state;
    static const char *const letters[] = {"a", "a", "b", "1", " ", "(", ")", "-", "]"};
    static const char *const items[] = {
        "a", "b", ".",    "%a",   "%d", "%S", "[ab]", "[^a]", "[]a-c]", "[%d-]", "*",    "+",
        "-", "?", "(a*)", "(.-)", "()", "^",  "$",    "%b()", "%f[%a]", "%(",    "(.)%1"};
    static const char script[] =
        "function all(words) local s, p = words:match('^<([^|]*)|(.*)>$') local out = {}\n"
        "local function add(ok, ...) for _, v in ipairs{ok and select('#', ...), ok and ... or "
        "nil, select(2, nil, ...)} do\n"
        "  out[#out + 1] = tostring(v) if not ok then break end end end\n"
        "add(pcall(string.find, s, p)) add(pcall(string.find, s, p, -2, true)) "
        "add(pcall(string.match, s, p, 2))\n"
        "add(pcall(string.gsub, s, p, '<%0%1>')) add(pcall(string.gsub, s, p, {a = 'A'}, 2))\n"
        "add(pcall(function() local t = '' for m in s:gmatch(p) do t = t .. m .. ',' end return t "
        "end))\n"
        "return '[' .. table.concat(out, '/') .. ']' end";
    struct scripted_game *game = open_with(script, "player:tell(all(words))");
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    assert_false(luaL_dostring(lua, script));
    struct random random = {7};
    struct buffer line = {0};
    for (int i = 0; i < 3000; i++) {
        buffer_clear(&line);
        buffer_add_text(&line, "try <");
        add_random(&line, &random, letters, COUNT_OF(letters));
        buffer_add_char(&line, '|');
        add_random(&line, &random, items, COUNT_OF(items));
        buffer_add_char(&line, '>');
        lua_getglobal(lua, "all");
        lua_pushstring(lua, buffer_text(&line) + strlen("try "));
        lua_call(lua, 1, 1);
        if (!strstr(scripted_game_type(game, buffer_text(&line)), lua_tostring(lua, -1)))
            fail_msg("%s gave %s, not %s", line.data, game->seen.data, lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
    buffer_free(&line);
    lua_close(lua);
    scripted_game_close(game);
}

static void a_limit_cannot_be_caught(void **state)
{
    (void)state;
    assert_fails("", "while true do pcall(function() while true do end end) end", TOO_LONG);
    assert_fails(
        "", "pcall(function() local s = 'x' while true do s = s .. s end end) player:tell('on')",
        "it made a string");
    assert_fails("",
                 "for i = 1, 3 do pcall(pairs, {[{}] = 1, [{}] = 2}) for _ = 1, 200000 do end end",
                 TOO_LONG);
    assert_tells("", "player:tell(select(2, pcall(error, 'mine')))", "mine");
}

static void what_is_unsafe_is_withheld(void **state)
{
    (void)state;
    assert_tells(
        "",
        "local found = '' for _, name in ipairs{'io', 'os', 'package', 'debug', 'require', 'load', "
        "'loadfile', 'dofile', "
        "'collectgarbage', 'coroutine', 'xpcall', 'setmetatable', 'getmetatable', 'rawset', "
        "'print', 'warn'} do "
        "if _G[name] then found = found .. name end end "
        "player:tell('<' .. found .. tostring(string.dump or ('').dump or math.randomseed) .. '>')",
        "<nil>");
    struct scripted_game *game = scripted_game_open("\033Lua\124");
    assert_contains(buffer_text(&game->faults), "binary chunk");
    scripted_game_close(game);
}

static void nothing_varies_from_run_to_run(void **state)
{
    (void)state;
    assert_tells("local t = {z = 1, m = 1, a = 1, [2.5] = 1, 1, [true] = 1}",
                 "local s = '' for k in pairs(t) do s = s .. tostring(k) .. ' ' end "
                 "for k in next, {c = 1, b = 1, d = 1} do s = s .. k end player:tell(s)",
                 "true 1 2.5 a m z bcd");
    assert_tells("",
                 "local t = {} for i = 1, 300 do t[i] = i end table.sort(t, function(a, b) return "
                 "a % 2 < b % 2 end) "
                 "player:tell(table.concat(t, ' ', 149, 152))",
                 "298 300 1 3");
    assert_tells("", "player:tell(tostring({}) .. ('%s %s'):format(type, player))",
                 "tablefunction Ann\n");
    assert_fails("", "string.format('%-5p', {})", "%p is not available");
    assert_fails("", "for _ in pairs{[{}] = 1, [{}] = 2} do end", "cannot be walked");
    assert_refused("local n = math.random(6)", "s.lua:1: there is no game");
    struct scripted_game *game = open_with("", "player.vars.n = math.random(1000000)");
    struct random stream = game->sim->random;
    scripted_game_type(game, "try");
    assert_int_equal(variables_get(&game->ann->variables, "n"), 1 + random_below(&stream, 1000000));
    scripted_game_close(game);
}

static void a_timer_names_a_handler(void **state)
{
    (void)state;
    assert_fails("", "player:timer(1, function() end)", "s.lua:3: a function cannot be saved");
    assert_fails("", "player:timer(1, 'nothing')", "has no handler");
}

static void state_outside_vars_is_an_error_with_its_line(void **state)
{
    (void)state;
    assert_fails("", "count = (count or 0) + 1", "s.lua:3: cannot set the global \"count\"");
    assert_fails("count = 0", "count = count + 1", "s.lua:3: cannot set the global");
    assert_fails("local n = 0", "n = n + 1\nplayer:tell(n)", "s.lua:3: cannot change \"n\"");
    assert_fails("local n = 1", "player:tell(n)\nn = 1.0", "s.lua:4: cannot change \"n\"");
    assert_fails("local up = (function() local n = 0 return function() n = n + 1 end end)()",
                 "up()", "s.lua:1: cannot change \"n\"");
    assert_fails("local t = {a = {n = 0}}", "t.a.n = 1", "s.lua:3: cannot change a table");
    assert_fails("local t = {[{}] = 1}", "next(t).n = 1", "s.lua:3: cannot change a table");
    assert_fails("local t = {2, 1}", "table.insert(t, 1)", "s.lua:3: cannot change a table");
    assert_fails("local t = {2, 1}", "table.sort(t)", "s.lua:3: cannot change a table");
    assert_fails("", "math.n = 1", "s.lua:3: cannot change a table");
    assert_fails("", "_ENV = {}", "s.lua:3: cannot change \"_ENV\"");
    assert_fails("", "player.n = 1", "s.lua:3: fields cannot be set");
    assert_fails("", "world.vars = {}", "s.lua:3: fields cannot be set");
    assert_fails("", "player.vars.t = {}", "s.lua:3: only a number");
    assert_fails("", "command('more', function() end)",
                 "s.lua:3: handlers are declared at the top");
    assert_refused("NEXT = ('a b'):gmatch('%a')", "an iterator cannot be kept");
    assert_tells("local t, nan = {5, 6, 7}, 0 / 0 local function last() return t[#t], nan end",
                 "local sum = 0 for _, n in ipairs(t) do sum = sum + n end player:tell(sum .. "
                 "table.concat(t) .. last())",
                 "185677");
}

static void the_string_metatable_is_protected(void **state)
{
    (void)state;
    assert_fails("", "getmetatable('').__index = {}", "s.lua:3: attempt to call a nil value");
    assert_fails("", "string.upper = nil", "s.lua:3: cannot change a table");
    assert_fails("local s = string string = nil", "s.n = 1", "s.lua:3: cannot change a table");
}

static void an_error_takes_back_all_that_was_done(void **state)
{
    (void)state;
    struct scripted_game *game =
        open_with("handler('h', function() end)",
                  "player.vars.n = dice(1, 6) world.vars.lit = true player:tell('half') "
                  "player:make('gem') player:find('gem'):destroy() "
                  "player:set('health', 1) player:go('north') player:timer(1, 'h') player:win() "
                  "player:tell({})");
    struct sim before = *game->sim;
    struct entity ann = *game->ann;
    int64_t health = entity_get(game->ann, kind_attribute(ann.kind, "health"));
    assert_string_equal(scripted_game_type(game, "try"),
                        "Sorry, that did not work: a script has a fault.\n");
    assert_contains(buffer_text(&game->reports),
                    "s.lua:3: expected a text, not table\n  at s.lua:3");
    assert_int_equal(game->sim->random.state, before.random.state);
    assert_int_equal(game->sim->next_id, before.next_id + 1); /* the record of the fault */
    assert_int_equal(game->ann->cell, ann.cell);
    assert_int_equal(game->ann->marks.count, ann.marks.count);
    assert_int_equal(game->ann->variables.count + game->sim->home->variables.count, 0);
    assert_int_equal(entity_get(game->ann, kind_attribute(ann.kind, "health")), health);
    assert_contains(scripted_game_type(game, "inventory; take gem"), "You take the gem.");
    scripted_game_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_is_capped),
        cmocka_unit_test(loops_in_c_are_counted),
        cmocka_unit_test(patterns_cannot_backtrack_for_ever),
        cmocka_unit_test(patterns_match_as_luas_own_do),
        cmocka_unit_test(a_limit_cannot_be_caught),
        cmocka_unit_test(what_is_unsafe_is_withheld),
        cmocka_unit_test(nothing_varies_from_run_to_run),
        cmocka_unit_test(a_timer_names_a_handler),
        cmocka_unit_test(state_outside_vars_is_an_error_with_its_line),
        cmocka_unit_test(the_string_metatable_is_protected),
        cmocka_unit_test(an_error_takes_back_all_that_was_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
