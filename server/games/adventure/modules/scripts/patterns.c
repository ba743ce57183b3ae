/* Lua's patterns, by a matcher that pays for each step. Lua's own backtracks with no hook, so that
 * a short pattern could run for years. */
#include <ctype.h>

#include "games/adventure/modules/scripts/api.h"

enum { MOST_CAPTURES = 32, DEEPEST_MATCH = 200, STILL_OPEN = -1, POSITION = -2 };

struct matcher {
    lua_State *lua;
    const char *text, *text_end, *pattern, *pattern_end;
    bool is_anchored;
    int depth, capture_count;
    struct {
        const char *start;
        ptrdiff_t length;
    } captures[MOST_CAPTURES];
};

static bool is_in_class(int byte, int letter)
{
    static const char letters[] = "acdglpsuwx";
    static int (*const tests[])(int) = {isalpha, iscntrl, isdigit, isgraph, islower,
                                        ispunct, isspace, isupper, isalnum, isxdigit};
    const char *found = letter ? strchr(letters, tolower(letter)) : NULL;
    if (!found)
        return byte == letter;
    return (byte < 128 && tests[found - letters](byte)) != (isupper(letter) != 0);
}

/* Where the item that matches one byte ends: "a", "%d" or "[a-z]". */
static const char *end_of_item(const struct matcher *matcher, const char *item)
{
    const char *at = item + 1;
    if (*item == '%') {
        at++;
    } else if (*item == '[') {
        at += at < matcher->pattern_end && *at == '^';
        do
            at += at < matcher->pattern_end && *at == '%' ? 2 : 1;
        while (at < matcher->pattern_end && *at != ']');
        at++;
    }
    if (at > matcher->pattern_end)
        sandbox_raise(matcher->lua, "the pattern ends with %%, or lacks a ]");
    sandbox_charge(matcher->lua, at - item);
    return at;
}

static bool is_in_set(int byte, const char *item, const char *end)
{
    bool is_negated = item[1] == '^';
    const unsigned char *last = (const unsigned char *)end - 1;
    for (const unsigned char *at = (const unsigned char *)item + 1 + is_negated; at < last; at++) {
        bool fits = *at == byte;
        if (*at == '%') {
            fits = is_in_class(byte, *++at);
        } else if (at[1] == '-' && at + 2 < last) {
            fits = at[0] <= byte && byte <= at[2];
            at += 2;
        }
        if (fits)
            return !is_negated;
    }
    return is_negated;
}

static bool item_fits(const struct matcher *matcher, const char *at, const char *item,
                      const char *end)
{
    sandbox_charge(matcher->lua, end - item);
    if (at == matcher->text_end)
        return false;
    if (*item == '%')
        return is_in_class((unsigned char)*at, (unsigned char)item[1]);
    if (*item == '[')
        return is_in_set((unsigned char)*at, item, end);
    return *item == '.' || *item == *at;
}

// NOLINTBEGIN(misc-no-recursion)
/* Each of these returns where the match of the rest of the pattern ends, or NULL. */
static const char *match(struct matcher *matcher, const char *at, const char *item);

static const char *open_capture(struct matcher *matcher, const char *at, const char *item)
{
    if (matcher->capture_count == MOST_CAPTURES)
        sandbox_raise(matcher->lua, "the pattern has too many captures");
    bool is_position = item[1] == ')';
    matcher->captures[matcher->capture_count].start = at;
    matcher->captures[matcher->capture_count++].length = is_position ? POSITION : STILL_OPEN;
    const char *end = match(matcher, at, item + 1 + is_position);
    if (!end)
        matcher->capture_count--;
    return end;
}

static const char *close_capture(struct matcher *matcher, const char *at, const char *item)
{
    int open = matcher->capture_count - 1;
    while (open >= 0 && matcher->captures[open].length != STILL_OPEN)
        open--;
    if (open < 0)
        sandbox_raise(matcher->lua, "the pattern has a ) with no (");
    matcher->captures[open].length = at - matcher->captures[open].start;
    const char *end = match(matcher, at, item + 1);
    if (!end)
        matcher->captures[open].length = STILL_OPEN;
    return end;
}

static const char *match_balanced(struct matcher *matcher, const char *at, const char *item)
{
    if (matcher->pattern_end - item < 4)
        sandbox_raise(matcher->lua, "%%b needs two characters after it");
    if (at == matcher->text_end || *at != item[2])
        return NULL;
    for (int open = 1; ++at < matcher->text_end;) {
        sandbox_charge(matcher->lua, 1);
        if (*at != item[3])
            open += *at == item[2];
        else if (!--open)
            return match(matcher, at + 1, item + 4);
    }
    return NULL;
}

static const char *match_frontier(struct matcher *matcher, const char *at, const char *item)
{
    const char *set = item + 2;
    if (*set != '[')
        sandbox_raise(matcher->lua, "%%f needs a set after it");
    const char *end = end_of_item(matcher, set);
    int before = at == matcher->text ? 0 : (unsigned char)at[-1];
    if (is_in_set(before, set, end) || !is_in_set((unsigned char)*at, set, end))
        return NULL;
    return match(matcher, at, end);
}

static const char *match_again(struct matcher *matcher, const char *at, const char *item)
{
    int index = item[1] - '1';
    if (index < 0 || index >= matcher->capture_count ||
        matcher->captures[index].length == STILL_OPEN)
        sandbox_raise(matcher->lua, "the pattern has no capture %%%c", item[1]);
    ptrdiff_t length = matcher->captures[index].length;
    sandbox_charge(matcher->lua, length / 8);
    if (length < 0 || length > matcher->text_end - at ||
        memcmp(matcher->captures[index].start, at, (size_t)length) != 0)
        return NULL;
    return match(matcher, at + length, item + 2);
}

/* `end` is at the item's "?", "*", "+" or "-". */
static const char *match_repeated(struct matcher *matcher, const char *at, const char *item,
                                  const char *end)
{
    const char *found = NULL;
    if (*end == '-') {
        while (!(found = match(matcher, at, end + 1)) && item_fits(matcher, at, item, end))
            at++;
        return found;
    }
    ptrdiff_t count = 0;
    while ((*end != '?' || !count) && item_fits(matcher, at + count, item, end))
        count++;
    for (; !found && count >= (*end == '+'); count--)
        found = match(matcher, at + count, end + 1);
    return found;
}

static const char *match_items(struct matcher *matcher, const char *at, const char *item)
{
    while (item < matcher->pattern_end) {
        if (*item == '(')
            return open_capture(matcher, at, item);
        if (*item == ')')
            return close_capture(matcher, at, item);
        if (*item == '$' && item + 1 == matcher->pattern_end)
            return at == matcher->text_end ? at : NULL;
        if (*item == '%' && item[1] == 'b')
            return match_balanced(matcher, at, item);
        if (*item == '%' && item[1] == 'f')
            return match_frontier(matcher, at, item);
        if (*item == '%' && isdigit((unsigned char)item[1]))
            return match_again(matcher, at, item);
        const char *end = end_of_item(matcher, item);
        if (*end && strchr("?*+-", *end))
            return match_repeated(matcher, at, item, end);
        if (!item_fits(matcher, at++, item, end))
            return NULL;
        item = end;
    }
    return at;
}

static const char *match(struct matcher *matcher, const char *at, const char *item)
{
    if (++matcher->depth > DEEPEST_MATCH)
        sandbox_raise(matcher->lua, "the pattern is too complex");
    sandbox_charge(matcher->lua, 1);
    const char *end = match_items(matcher, at, item);
    matcher->depth--;
    return end;
}
// NOLINTEND(misc-no-recursion)

/* The text and the pattern are at those two places. */
static void start(struct matcher *matcher, lua_State *lua, int text, int pattern, bool may_anchor)
{
    size_t length;
    matcher->lua = lua;
    matcher->depth = 0;
    matcher->text = luaL_checklstring(lua, text, &length);
    matcher->text_end = matcher->text + length;
    matcher->pattern = luaL_checklstring(lua, pattern, &length);
    matcher->pattern_end = matcher->pattern + length;
    matcher->is_anchored = may_anchor && *matcher->pattern == '^';
}

/* The first match at or after `*at`, which is moved to its start. One that ends at `last_end` does
 * not count, so that an empty match never follows another match directly. */
static const char *search(struct matcher *matcher, const char **at, const char *last_end)
{
    assert(*at);
    for (; *at <= matcher->text_end; ++*at) {
        matcher->capture_count = 0;
        const char *end = match(matcher, *at, matcher->pattern + matcher->is_anchored);
        if (end && end != last_end)
            return end;
        if (matcher->is_anchored)
            break;
    }
    return NULL;
}

/* With no captures, the whole match stands for the first. */
static void push_capture(const struct matcher *matcher, int index, const char *at, const char *end)
{
    lua_State *lua = matcher->lua;
    if (!index && !matcher->capture_count)
        lua_pushlstring(lua, at, (size_t)(end - at));
    else if (index >= matcher->capture_count || matcher->captures[index].length == STILL_OPEN)
        sandbox_raise(lua, "capture %d is missing, or lacks its )", index + 1);
    else if (matcher->captures[index].length == POSITION)
        lua_pushinteger(lua, matcher->captures[index].start - matcher->text + 1);
    else
        lua_pushlstring(lua, matcher->captures[index].start,
                        (size_t)matcher->captures[index].length);
}

static int push_captures(const struct matcher *matcher, const char *at, const char *end)
{
    int count = matcher->capture_count ? matcher->capture_count : 1;
    luaL_checkstack(matcher->lua, count, NULL);
    for (int i = 0; i < count; i++)
        push_capture(matcher, i, at, end);
    return count;
}

/* From the third argument; one past the text's end if that lies beyond it. */
static const char *starting_point(const struct matcher *matcher)
{
    lua_Integer length = matcher->text_end - matcher->text;
    lua_Integer first = luaL_optinteger(matcher->lua, 3, 1);
    if (first < 0)
        first += length + 1;
    if (first > length + 1)
        return matcher->text_end + 1;
    return matcher->text + (first > 0 ? first - 1 : 0);
}

static int find(lua_State *lua)
{
    struct matcher matcher;
    start(&matcher, lua, 1, 2, true);
    const char *at = starting_point(&matcher);
    const char *end = NULL;
    size_t length = (size_t)(matcher.pattern_end - matcher.pattern);
    matcher.capture_count = 0;
    if (!lua_toboolean(lua, 4) && strpbrk(matcher.pattern, "^$*+?.([%-")) {
        end = search(&matcher, &at, NULL);
    } else if (at <= matcher.text_end) {
        sandbox_charge(lua, (matcher.text_end - at) / 4);
        at = memmem(at, (size_t)(matcher.text_end - at), matcher.pattern, length);
        end = at ? at + length : NULL;
    }
    if (!end) {
        lua_pushnil(lua);
        return 1;
    }
    lua_pushinteger(lua, at - matcher.text + 1);
    lua_pushinteger(lua, end - matcher.text);
    return 2 + (matcher.capture_count ? push_captures(&matcher, at, end) : 0);
}

static int match_once(lua_State *lua)
{
    struct matcher matcher;
    start(&matcher, lua, 1, 2, true);
    const char *at = starting_point(&matcher);
    const char *end = search(&matcher, &at, NULL);
    if (end)
        return push_captures(&matcher, at, end);
    lua_pushnil(lua);
    return 1;
}

enum { TEXT = 2, PATTERN, OFFSET, HAS_MATCHED };

static int next_match(lua_State *lua)
{
    struct matcher matcher;
    start(&matcher, lua, lua_upvalueindex(TEXT), lua_upvalueindex(PATTERN), false);
    const char *at = matcher.text + lua_tointeger(lua, lua_upvalueindex(OFFSET));
    const char *end =
        search(&matcher, &at, lua_toboolean(lua, lua_upvalueindex(HAS_MATCHED)) ? at : NULL);
    if (!end)
        return 0;
    lua_pushinteger(lua, end - matcher.text);
    lua_replace(lua, lua_upvalueindex(OFFSET));
    lua_pushboolean(lua, true);
    lua_replace(lua, lua_upvalueindex(HAS_MATCHED));
    return push_captures(&matcher, at, end);
}

static int match_each(lua_State *lua)
{
    struct matcher matcher;
    start(&matcher, lua, 1, 2, false);
    lua_Integer offset = starting_point(&matcher) - matcher.text;
    push_iterator_mark(lua);
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    lua_pushinteger(lua, offset);
    lua_pushboolean(lua, false);
    lua_pushcclosure(lua, next_match, HAS_MATCHED);
    return 1;
}

static void add_template(const struct matcher *matcher, luaL_Buffer *out, const char *at,
                         const char *end)
{
    size_t length;
    const char *template = lua_tolstring(matcher->lua, 3, &length);
    sandbox_charge(matcher->lua, (int64_t)length);
    for (size_t i = 0; i < length; i++) {
        if (template[i] != '%' || template[++i] == '%') {
            luaL_addchar(out, template[i]);
        } else if (template[i] == '0') {
            luaL_addlstring(out, at, (size_t)(end - at));
        } else if (isdigit((unsigned char)template[i])) {
            push_capture(matcher, template[i] - '1', at, end);
            luaL_addvalue(out);
        } else {
            sandbox_raise(matcher->lua, "in a replacement, %% goes before a digit or another %%");
        }
    }
}

static void add_replacement(const struct matcher *matcher, luaL_Buffer *out, const char *at,
                            const char *end)
{
    lua_State *lua = matcher->lua;
    if (lua_isstring(lua, 3)) {
        add_template(matcher, out, at, end);
        return;
    }
    if (lua_istable(lua, 3)) {
        push_capture(matcher, 0, at, end);
        lua_gettable(lua, 3);
    } else {
        lua_pushvalue(lua, 3);
        lua_call(lua, push_captures(matcher, at, end), 1);
    }
    if (!lua_toboolean(lua, -1)) {
        lua_pop(lua, 1);
        luaL_addlstring(out, at, (size_t)(end - at));
    } else if (lua_isstring(lua, -1)) {
        luaL_addvalue(out);
    } else {
        sandbox_raise(lua, "a replacement must be a text, not a %s", luaL_typename(lua, -1));
    }
}

static int substitute(lua_State *lua)
{
    struct matcher matcher;
    start(&matcher, lua, 1, 2, true);
    luaL_argexpected(lua, lua_isstring(lua, 3) || lua_istable(lua, 3) || lua_isfunction(lua, 3), 3,
                     "string, table or function");
    lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    lua_Integer count = 0;
    const char *copied = matcher.text;
    luaL_Buffer out;
    luaL_buffinit(lua, &out);
    for (; count < most && !(count && matcher.is_anchored); count++) {
        const char *at = copied;
        const char *end = search(&matcher, &at, count ? copied : NULL);
        if (!end)
            break;
        luaL_addlstring(&out, copied, (size_t)(at - copied));
        add_replacement(&matcher, &out, at, end);
        copied = end;
    }
    luaL_addlstring(&out, copied, (size_t)(matcher.text_end - copied));
    luaL_pushresult(&out);
    lua_pushinteger(lua, count);
    return 2;
}

void patterns_open(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        {"find", find}, {"match", match_once}, {"gmatch", match_each}, {"gsub", substitute}, {0}};
    lua_getglobal(lua, "string");
    luaL_setfuncs(lua, functions, 0);
    lua_pop(lua, 1);
}
