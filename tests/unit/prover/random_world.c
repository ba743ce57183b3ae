#include "tests/unit/prover/random_world.h"

#include "common/memory.h"
#include "sim/random.h"

/* Each can be left in any room, and brute force tries them all. */
enum { MOST_THINGS = 3 };

struct writer {
    struct random random;
    struct buffer *out, *lines;
    int rooms;
    bool is_chancy;
    bool has_food; /* the coins are of chocolate */
};

#define ANY(...)                                                                                   \
    pick(writer, (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

static const char *pick(struct writer *writer, const char *const *words, size_t count)
{
    return words[random_below(&writer->random, (uint32_t)count)];
}

static bool maybe(struct writer *writer, int percent)
{
    return random_chance(&writer->random, percent);
}

static int any_room(struct writer *writer)
{
    return (int)random_below(&writer->random, (uint32_t)writer->rooms);
}

static const char *any_thing(struct writer *writer)
{
    return ANY("coin", "coin", "lamp", "cloak", "brass");
}

static const char *any_flag(struct writer *writer)
{
    return ANY("red", "green", "blue");
}

static void add_condition(struct writer *writer, bool of_rule)
{
    struct buffer *out = writer->out;
    if (maybe(writer, 25))
        buffer_add_text(out, "not ");
    if (of_rule && writer->is_chancy && maybe(writer, 20))
        buffer_add_text(out, "chance 50");
    else if (maybe(writer, 50))
        buffer_add_text(out, any_flag(writer));
    else if (maybe(writer, 50))
        buffer_format(out, "has %s", any_thing(writer));
    else
        buffer_add_text(out, ANY("has 2 coin", "wearing cloak", "here coin", "here troll",
                                 "count >= 2", "count = 1", "done errand"));
}

static void add_conditions(struct writer *writer, const char *key, bool of_rule)
{
    buffer_format(writer->out, ", %s: [", key);
    add_condition(writer, of_rule);
    if (maybe(writer, 30)) {
        buffer_add_text(writer->out, ", ");
        add_condition(writer, of_rule);
    }
    buffer_add_char(writer->out, ']');
}

static void add_effect(struct writer *writer)
{
    struct buffer *out = writer->out;
    if (maybe(writer, 40))
        buffer_format(out, "{set: %s}", any_flag(writer));
    else if (maybe(writer, 15))
        buffer_format(out, "{clear: %s}", any_flag(writer));
    else if (maybe(writer, 30))
        buffer_format(out, "{take: %s}", any_thing(writer));
    else if (maybe(writer, 25))
        buffer_format(out, "{give: %s}", any_thing(writer));
    else if (maybe(writer, 20))
        buffer_format(out, "{move: r%d}", any_room(writer));
    else
        buffer_add_text(out,
                        ANY("{add: count}", "{add: count}", "{add: count -1}", "{set: count 1}",
                            "{remove: troll}", "{place: troll in r1}", "{place: coin}",
                            "{remove: coin}", "{tell: Hm.}", "{wait: 5}, {set: blue}"));
}

static void add_rule(struct writer *writer, bool wins)
{
    struct buffer *out = writer->out;
    const char *phrase = ANY("pull lever", "say plugh", "say xyzzy", "give coin to troll",
                             "rub lamp", "ask troll about toll", "use cloak", "look lever");
    bool is_after = maybe(writer, 30);
    if (is_after || maybe(writer, 15))
        phrase = ANY("take coin", "take lamp", "drop coin", "north", "open chest", "wear cloak",
                     "say plugh", "put coin in chest");
    if (writer->has_food && maybe(writer, 20))
        phrase = ANY("eat coin", "eat coin", "use coin");
    if (writer->is_chancy && maybe(writer, 15))
        buffer_add_text(out, "  - {every: 10");
    else if (is_after && maybe(writer, 50))
        buffer_add_text(out, "  - {after: enter");
    else
        buffer_format(out, "  - {%s: %s", is_after ? "after" : "when", phrase);
    buffer_format(writer->lines, "%s\n", phrase);
    if (maybe(writer, wins ? 80 : 60))
        buffer_format(out, ", in: r%d", any_room(writer));
    if (wins || maybe(writer, 70)) {
        add_conditions(writer, "if", true);
        if (maybe(writer, 20))
            buffer_add_text(out, ", else: Nope.");
    }
    buffer_add_text(out, ", then: [");
    if (wins)
        buffer_add_text(out, "{win: Done.}");
    for (int count = 0; !wins && (!count || (count < 3 && maybe(writer, 45))); count++) {
        buffer_add_text(out, count ? ", " : "");
        add_effect(writer);
    }
    buffer_add_text(out, "]}\n");
}

static void add_exit(struct writer *writer, const char *name, int to, bool is_one_way)
{
    buffer_format(writer->out, "      %s: {to: r%d", name, to);
    if (is_one_way)
        buffer_add_text(writer->out, ", one_way: true");
    if (maybe(writer, 15))
        buffer_format(writer->out, ", key: brass%s", maybe(writer, 50) ? ", door: oak door" : "");
    if (maybe(writer, 30))
        add_conditions(writer, "if", false);
    buffer_add_text(writer->out, "}\n");
}

static void add_room(struct writer *writer, int room)
{
    struct buffer *out = writer->out;
    buffer_format(out, "  r%d:\n    name: Room %d\n", room, room);
    if (maybe(writer, 15))
        buffer_add_text(out, "    dark: true\n");
    if (!room || maybe(writer, 40))
        buffer_add_text(out, "    scenery: {lever: Stiff.}\n");
    bool goes_on = room + 1 < writer->rooms;
    bool has_chute = maybe(writer, 30);
    if (goes_on || has_chute)
        buffer_add_text(out, "    exits:\n");
    if (goes_on)
        add_exit(writer, "north", room + 1, maybe(writer, 20));
    if (has_chute)
        add_exit(writer, "chute", any_room(writer), true);
}

static void add_things(struct writer *writer)
{
    static const char *const things[] = {"coin", "coin", "lamp", "cloak", "brass"};
    struct buffer *out = writer->out;
    buffer_format(out, "kinds:\n  coin: {like: %s%s}\n  lamp: {like: thing, light: true}\n",
                  writer->has_food ? "food" : "thing", maybe(writer, 10) ? ", own_copy: true" : "");
    buffer_add_text(out, "  cloak: {like: thing, wearable: true}\n  brass: {like: key}\n");
    buffer_format(out, "  troll: {like: character%s}\n",
                  maybe(writer, 10) ? ", moves: follow" : "");
    buffer_format(out, "  chest: {like: %s}\n",
                  ANY("container, fixed: true, closed: true", "container, key: brass",
                      "container, fixed: true", "box, key: brass"));
    buffer_format(out, "place:\n  - {kind: troll, rooms: [r%d]}\n", any_room(writer));
    buffer_format(out, "  - {kind: chest, rooms: [r%d]}\n", any_room(writer));
    int placed = 0;
    for (size_t turn = 0, first = random_below(&writer->random, COUNT_OF(things));
         turn < COUNT_OF(things); turn++) {
        size_t i = (first + turn) % COUNT_OF(things);
        if (placed == MOST_THINGS || maybe(writer, 35))
            continue;
        placed++;
        if (maybe(writer, 20))
            buffer_format(out, "  - {kind: %s, inside: chest}\n", things[i]);
        else
            buffer_format(out, "  - {kind: %s, rooms: [r%d]}\n", things[i], any_room(writer));
    }
}

struct random_world random_world_new(uint64_t seed, bool is_chancy)
{
    struct random_world world = {0};
    struct writer *writer =
        &(struct writer){{seed}, &world.manifest, &world.lines, 0, is_chancy, false};
    struct buffer *out = writer->out;
    writer->rooms = (int)random_between(&writer->random, 2, 4);
    buffer_add_text(&world.lines,
                    "north\nsouth\nchute\nunlock north\nunlock south\nunlock chute\nwait\nleave\n"
                    "open chest\ntake chest\ndrop chest\nwear cloak\nremove cloak\n"
                    "take coin\ntake lamp\ntake cloak\ntake brass\ntake coin from chest\n"
                    "drop coin\ndrop lamp\ndrop cloak\ndrop brass\nput coin in chest\n");
    writer->has_food = maybe(writer, 35);
    if (writer->has_food)
        buffer_add_text(&world.lines, "eat coin\n");
    bool has_goal = maybe(writer, 15);
    buffer_format(out, "title: Random\n%srooms:\n", has_goal ? "goal: cloak\n" : "");
    for (int room = 0; room < writer->rooms; room++)
        add_room(writer, room);
    add_things(writer);
    buffer_format(out, "flags:\n  red: %s\n  green: player\n  blue: world\n",
                  is_chancy && maybe(writer, 70)
                      ? ANY("{scope: world, lasts: 20}", "{scope: player, lasts: 10}",
                            "{scope: world, lasts: 4}")
                      : "world");
    buffer_add_text(out, "  count: {scope: player, counter: true}\n");
    buffer_format(out,
                  "quests:\n  errand:\n    title: Errand\n    steps:\n"
                  "      - {name: Fetch, done: [has %s",
                  any_thing(writer));
    buffer_format(out, ", %s]}\n    reward: [", any_flag(writer));
    add_effect(writer);
    buffer_add_text(out, "]\nrules:\n");
    int count = (int)random_between(&writer->random, 3, 8);
    int winner = (int)random_below(&writer->random, (uint32_t)count);
    bool is_race = is_chancy && !has_goal && maybe(writer, 30);
    for (int i = 0; i < count; i++)
        add_rule(writer, i == winner && !has_goal && !is_race);
    if (is_race) {
        buffer_format(out, "  - {when: wind, in: r%d, then: [%s{set: red}]}\n", any_room(writer),
                      ANY("", "", "{wait: 2}, "));
        buffer_format(out, "  - {when: dash, in: r%d, if: red, then: [{win: Done.}]}\n",
                      any_room(writer));
        buffer_add_text(&world.lines, "wind\ndash\n");
    }
    return world;
}

void random_world_free(struct random_world *world)
{
    buffer_free(&world->manifest);
    buffer_free(&world->lines);
}
