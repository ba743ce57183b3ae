#include "tests/unit/db/worlds.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/solver/deal.h"
#include "sim/layout.h"
#include "tests/unit/load/rulebooks.h"

#define PICK(dice, list) (list)[random_below(dice, COUNT_OF(list))]

/* As YAML. */
static const char *const texts[] = {
    "Hall",  "'The \"Last\\Room\"'", "Żółć 🦉", "'null'", "'[1,{2}]'",
    "'$.x'", "'it''s 100%s'",
};
static const char *const prose[] = {"Dust.", "\"One\\n\\nTwo\"", "'\\u0041 \\n'",
                                    "\"a\\tb\\e[1m\""};

/* The first few hold at the start. */
enum { HOLDING_CONDITIONS = 3 };
static const char *const conditions[] = {
    "not lit",   "rings<3 and has no apples", "[{not: done errand}]", "has 2 apple",
    "here cook", "[lit, players 2]"};

static void add_barrier(struct buffer *out, struct random *dice, uint32_t choices)
{
    static const char *const more[] = {"", ", hidden: true", ", else: \"{actor} {slip|slips}.\""};
    if (random_chance(dice, 20))
        buffer_format(out, ", if: %s%s", conditions[random_below(dice, choices)], PICK(dice, more));
    buffer_add_text(out, "}\n");
}

static void add_exits(struct buffer *out, struct random *dice, int room, int room_count)
{
    static const char *const names[] = {"chute", "Coal Hole", "é.x", "'a\"b'", "'101'"};
    static const char *const doors[] = {"",
                                        "",
                                        ", door: true",
                                        ", door: oak door, state: open",
                                        ", key: key",
                                        ", door: gate, key: brass_key"};
    static const char *const ways[] = {"north", "up", "northeast", "in"};
    buffer_add_text(out, "    exits:\n");
    /* One chain, whose ways back come by themselves; and other ways, some between the same two. */
    buffer_format(out, "      %s: {to: r%d%s", PICK(dice, ways), (room + 1) % room_count,
                  PICK(dice, doors));
    add_barrier(out, dice, HOLDING_CONDITIONS);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int to = random_chance(dice, 50) ? room + 1 : random_between(dice, 0, room_count - 1);
        if (!random_chance(dice, 20))
            continue;
        buffer_format(out, "      %s: {to: r%d, one_way: true%s", names[i], to % room_count,
                      PICK(dice, doors));
        add_barrier(out, dice, COUNT_OF(conditions));
    }
}

static void add_room(struct buffer *out, uint64_t seed, int room, int room_count)
{
    static const char *const contents[] = {"[lamp]", "[3 apple, lamp, apple]", "[thing, cs]"};
    struct random dice = {seed * 1000003 + (uint64_t)room};
    buffer_format(out, "  r%d:\n    name: %s\n", room, PICK(&dice, texts));
    if (random_chance(&dice, 50))
        buffer_format(out, "    description: %s\n", PICK(&dice, prose));
    else if (random_chance(&dice, 30))
        buffer_format(out, "    description: [{if: %s, text: %s}, %s]\n", PICK(&dice, conditions),
                      PICK(&dice, prose), random_chance(&dice, 50) ? "Plain." : "''");
    if (random_chance(&dice, 20))
        buffer_format(out, "    dark: %s\n    scenery:\n      rug:\n      %s: {if: %s, text: %s}\n",
                      room ? "true" : "false", PICK(&dice, texts), PICK(&dice, conditions),
                      PICK(&dice, prose));
    if (!room)
        buffer_add_text(out, "    contents: [key, brass_key]\n");
    else if (random_chance(&dice, 30))
        buffer_format(out, "    contents: %s\n", PICK(&dice, contents));
    add_exits(out, &dice, room, room_count);
}

static void add_kinds(struct buffer *out, struct random *dice)
{
    static const char *const sometimes[] = {
        "  thing: {like: treasure, worth: 7}\n",
        "  torch: {like: thing, article: none, plural: torches, aliases: [light, brand]}\n",
        "  statue: {like: thing, fixed: true}\n",
        "  collect_board: {like: character}\n",
        "  food: {nourishment: 3, noun: bun}\n",
        "  vending: {ware: apple, price: 0}\n",
        "  maid: {like: cook, description: [{if: lit, text: Pale.}], topics: {12: C.}}\n",
        "  apples: {like: thing}\n",
        "  player: {hunger_seconds: 12}\n",
        "  cs: {words: {pleads: \"{actor} {beg|begs}: \\\"${amount}\\\"\"}}\n",
    };
    buffer_format(out, "kinds:\n  lamp: {like: rodney, noun: %s, description: %s}\n",
                  PICK(dice, texts), PICK(dice, prose));
    buffer_format(out, "  chest: {like: box, key: %s}\n",
                  random_chance(dice, 50) ? "none" : "brass_key");
    buffer_add_text(out, "  apple: {like: food}\n  brass_key: {like: key}\n");
    buffer_format(out,
                  "  cook: {like: character, moves: patrol, rooms: [r1, r0], lines: [%s],\n"
                  "    topics: {the soup broth: %s, 12: [{if: %s, then: A., secret: true}, B.]}}\n",
                  PICK(dice, prose), PICK(dice, prose), PICK(dice, conditions));
    for (size_t i = 0; i < COUNT_OF(sometimes); i++)
        if (random_chance(dice, 50))
            buffer_add_text(out, sometimes[i]);
}

static void add_rules(struct buffer *out, struct random *dice)
{
    static const char *const triggers[] = {"when: [Pull the Rug!, say 12]",
                                           "when: give apple to cook", "after: enter",
                                           "after: take lamp", "every: 7"};
    static const char *const effects[] = {"{set: lit}",
                                          "{clear: gate}",
                                          "{set: rings 3}",
                                          "{add: rings -2}",
                                          "{clear: rings}",
                                          "{give: 2 apple}",
                                          "{take: [apple, lamp]}",
                                          "{place: spinner in r1}",
                                          "{remove: cook}",
                                          "{move: r1}",
                                          "{wait: 2}",
                                          "{others: \"{actor} {hum|hums}.\"}",
                                          "{everyone: 'null'}",
                                          "{tell: set lit}",
                                          "{set: gate}"};
    buffer_format(out,
                  "flags: {lit: world, rings: {scope: player, counter: true},\n"
                  "  gate: {scope: world, lasts: 9, comes_back: %s}}\n"
                  "quests:\n  errand: {title: %s, if: %s, reward: %s,\n"
                  "    steps: [{name: %s, done: lit, hint: %s}, {name: B, done: rings, hint: [C, "
                  "D]}]}\nrules:\n",
                  random_chance(dice, 50) ? "true" : "false", PICK(dice, texts),
                  PICK(dice, conditions), PICK(dice, effects), PICK(dice, texts),
                  PICK(dice, prose));
    for (int count = random_between(dice, 0, 12); count; count--) {
        buffer_format(out, "  - {%s, then: [%s, %s, %s]", PICK(dice, triggers), PICK(dice, effects),
                      PICK(dice, effects), random_chance(dice, 10) ? "{win: }" : PICK(dice, prose));
        if (random_chance(dice, 50))
            buffer_format(out, ", if: %s, else: %s", PICK(dice, conditions), PICK(dice, prose));
        buffer_add_text(out, random_chance(dice, 50) ? ", in: [r1, r0]}\n" : "}\n");
    }
}

const char *random_manifest(struct buffer *out, uint64_t seed, int room_count, int edited)
{
    static const char *const sometimes[] = {
        "needs: [hunger]\n",
        "rounds: true\n",
        "story: \"Once.\\nTwice.\"\n",
        "ending: So.\n",
        "cabinets: [{room: r1, file: tidy.ber, title: Tidy}]\n",
        ("place: [{kind: apple, inside: chest}, {kind: chest, count: 2},"
         " {kind: treasure, inside: box}, {kind: box, rooms: [r0, r1]}]\n"),
    };
    struct random dice = {seed};
    buffer_clear(out);
    buffer_format(out, "title: %s\ninclude: [wing.yaml]\n", PICK(&dice, texts));
    buffer_format(out, "goal: %s\n", random_chance(&dice, 50) ? "none" : "companion");
    for (size_t i = 0; i < COUNT_OF(sometimes); i++)
        if (random_chance(&dice, 60))
            buffer_add_text(out, sometimes[i]);
    add_rules(out, &dice);
    add_kinds(out, &dice);
    buffer_format(out, "rooms:\n  only%d: {contents: [companion], exits: {west: r0}}\n",
                  (int)(seed % 3));
    for (int room = 0; room < room_count; room++) {
        if (room == room_count / 2)
            buffer_add_text(out, "=== wing.yaml\ntitle: The Wing\nrooms:\n");
        add_room(out, seed + (room == edited), room, room_count);
    }
    buffer_add_text(out, "=== tidy.ber\n1111111\n1P0C0E1\n1111111\n");
    return buffer_text(out);
}

static void add_text(struct buffer *out, const char *text)
{
    if (text)
        buffer_format(out, " <%s>", text);
    else
        buffer_add_text(out, " -");
}

static void add_kind(struct buffer *out, const struct kind *kind)
{
    add_text(out, kind ? kind->name : NULL);
}

static void describe_kind(struct buffer *out, const struct kind *kind)
{
    const struct appearance *looks = &kind->appearance;
    const char *all[] = {kind->name,    kind->behaviour->name, looks->noun,       looks->article,
                         looks->plural, looks->aliases,        looks->description};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        add_text(out, all[i]);
    buffer_format(out, " %d %d %d ", kind->own, kind->retired, kind->zone);
    for (size_t i = 0; i < kind->attribute_count; i++)
        buffer_add_number(out, kind->attributes[i].hidden);
    for (size_t i = 0; i < kind->parameter_count; i++) {
        if (kind->parameters[i]->type == PARAMETER_KIND)
            add_kind(out, kind->values[i].kind);
        else if (kind->parameters[i]->type == PARAMETER_TEXT)
            add_text(out, kind->values[i].text);
        else
            buffer_format(out, " %" PRId64, kind->values[i].number);
    }
    for (size_t i = 0; i < kind->event_count; i++)
        add_text(out, kind->wordings[i]);
}

static void describe_exit(struct buffer *out, const struct rooms *rooms, const struct exit *exit)
{
    const struct door *door = exit_door(rooms, exit);
    buffer_format(out, " (%s %d %d %d", exit_name(rooms, exit), exit->to, exit->two_way,
                  exit->reversible);
    if (!door)
        return;
    add_text(out, door->noun);
    add_kind(out, door->key);
    const struct exit *first = rooms->exits;
    while (exit_shared_door(rooms, first) != exit_shared_door(rooms, exit))
        first++;
    describe_conditions(out, door->conditions);
    add_text(out, door->refusal);
    buffer_format(out, " %d %td", door->hidden,
                  exit_back(rooms, exit) ? exit_back(rooms, exit) - exit : 0);
    buffer_format(out, " %d, shared with exit %td", door->start, first - rooms->exits);
}

static void describe_rooms(struct buffer *out, const struct rooms *rooms)
{
    buffer_format(out, "%d in %d columns", rooms->count, rooms->columns);
    for (size_t i = 0; i < rooms->zone_count; i++) {
        add_text(out, rooms->zones[i].name);
        add_text(out, rooms->zones[i].title);
    }
    for (int32_t room = 0; room < rooms->count; room++) {
        const struct room_details *details = room_details(rooms, room);
        struct position at = room_position(rooms, room);
        buffer_format(out, "\n%d,%d,%d,%d", details->zone, at.row, at.column, at.floor);
        add_text(out, room_name(rooms, room));
        add_text(out, details->key);
        buffer_format(out, " %d ", details->dark);
        describe_variants(out, &details->variants, details->description);
        for (size_t i = 0; i < details->scenery_count; i++) {
            add_text(out, details->scenery[i].words);
            describe_variants(out, &details->scenery[i].variants, details->scenery[i].text);
        }
        EACH_EXIT (exit, rooms, room)
            describe_exit(out, rooms, exit);
        EACH_CONTENT (content, rooms, room)
            buffer_format(out, " %d %s", content->count, content->kind->name);
    }
}

static void describe_zones_of_rules(struct buffer *out, const struct rulebook *rulebook)
{
    buffer_add_text(out, "\nzones:");
    for (size_t i = 0; i < rulebook->flag_count; i++)
        buffer_format(out, " flag %d", rulebook->flags[i].zone);
    for (size_t i = 0; i < rulebook->rule_count; i++)
        buffer_format(out, " rule %d %d", rulebook->rules[i].zone, rulebook->rules[i].effects.zone);
    for (size_t i = 0; i < rulebook->quest_count; i++)
        buffer_format(out, " reward %d", rulebook->quests[i].reward.zone);
}

static void describe_plan(struct buffer *out, const struct stage *stage)
{
    const struct plan *plan = plan_of(stage);
    buffer_format(out, "\n%d %" PRIu64 " %x", plan->entrance, plan->proven_seed,
                  adventure_modules_in_use(plan));
    add_text(out, plan->story);
    add_text(out, plan->ending);
    add_kind(out, plan->goal);
    describe_rulebook(out, plan->rulebook);
    if (plan->rulebook)
        describe_zones_of_rules(out, plan->rulebook);
    add_text(out, plan->rulebook ? plan->rulebook->text : NULL);
    for (uint64_t seed = 0; seed < 4; seed++) {
        size_t count;
        struct dealt *deal = deal_draw(stage, seed, &count);
        buffer_add_char(out, '\n');
        for (size_t i = 0; i < count; i++)
            buffer_format(out, " %s:%d:%d", deal[i].kind->name, deal[i].room, deal[i].box);
        free(deal);
    }
}

static const char *describe(struct buffer *out, const struct world *world)
{
    add_text(out, world->id);
    add_text(out, world->title);
    /* The boards' kinds may come anywhere, so the rest are listed first. */
    for (int of_boards = 0; of_boards < 2; of_boards++) {
        for (size_t i = 0; i < world->kind_count; i++) {
            const struct kind *kind = world->kinds[i];
            if ((kind->rules && kind->rules->board) == of_boards) {
                buffer_add_char(out, '\n');
                describe_kind(out, kind);
            }
        }
    }
    for (size_t i = 0; i < world->stage_count; i++) {
        const struct stage *stage = world->stages[i];
        buffer_format(out, "\n%s %s %s %d ", stage->name, stage->title, stage->rules->name,
                      stage->cabinet);
        add_text(out, stage->drawing);
        if (stage->rooms) {
            describe_rooms(out, stage->rooms);
            describe_plan(out, stage);
        }
    }
    return buffer_text(out);
}

void assert_worlds_equal(const struct world *one, const struct world *other)
{
    struct buffer first = {0};
    struct buffer second = {0};
    const char *a = describe(&first, one);
    const char *b = describe(&second, other);
    size_t line = 0;
    for (size_t at = 0; a[at] && a[at] == b[at]; at++)
        if (a[at] == '\n')
            line = at;
    if (strcmp(a, b) != 0)
        fail_msg("the worlds differ:%.400s\nagainst:%.400s", a + line, b + line);
    buffer_free(&first);
    buffer_free(&second);
}

int64_t write_world(struct db *db, struct world *world)
{
    struct world_cache cache = {0};
    int64_t id = stored_world_write(db, &cache, world, NULL);
    world_cache_free(&cache);
    if (!id)
        fail_msg("%s", db_fault(db));
    return id;
}

struct world *read_world(struct db *db, int64_t id)
{
    struct world_cache cache = {0};
    struct world *world = stored_world_read(db, &cache, id);
    world_cache_free(&cache);
    return world;
}

void assert_reads_as(struct db *db, int64_t id, const struct world *world)
{
    struct world *read = read_world(db, id);
    if (!read) {
        fail_msg("%s", db_fault(db));
        return;
    }
    assert_worlds_equal(read, world);
    assert_int_equal(write_world(db, read), id);
    world_release(read);
}
