/* Random worlds, random play and random edits: nobody loses anything, and nothing is doubled. */
#include <stdio.h>

#include "commands/line.h"
#include "common/memory.h"
#include "games/adventure/change/homes.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/modules/lasting.h"
#include "games/players.h"
#include "games/world_change.h"
#include "sim/carry_over.h"
#include "tests/unit/load/worlds.h"

enum { KEYS = 12, WAYS = 6, KINDS = 8, PLAYERS = 3, SEEDS = 400, EDITS = 8 };

static const char *const ways[WAYS] = {"north", "east", "up", "in", "chute", "old ladder"};
static const char *const kinds[KINDS] = {"red",   "blue", "lamp", "apple",
                                         "crate", "pal",  "cs",   "prize"};
static const char *const models[KINDS] = {"key", "key",       "thing", "food",
                                          "box", "companion", NULL,    "thing"};
static const char *const names[PLAYERS] = {"Ann", "Bob", "Cy"};
enum { LAMP = 2, CRATE = 4, PRIZE = KINDS - 1 };

struct design {
    struct {
        bool exists;
        int name;
        struct {
            int to, lock; /* `to` is 0, or 1 + a key */
        } exits[WAYS];
        int contents[KINDS];
    } rooms[KEYS];
    int anywhere[KINDS], boxed[KINDS];
    bool rounds, needs, has_goal, has_lamp;
};

static void edit(struct design *design, struct random *random)
{
    int room = (int)random_below(random, KEYS);
    int kind = (int)random_below(random, KINDS);
    int way = (int)random_below(random, WAYS);
    switch (random_below(random, 14)) {
    case 0:
    case 1:
        design->rooms[room].exists = !room || !design->rooms[room].exists;
        break;
    case 2:
        design->rooms[room].name = (int)random_below(random, 5);
        break;
    case 3:
    case 4:
    case 5:
        design->rooms[room].exits[way].to = (int)random_below(random, KEYS + 1);
        break;
    case 6:
        design->rooms[room].exits[way].lock = (int)random_below(random, 6);
        break;
    case 7:
    case 8:
        design->rooms[room].contents[kind] = (int)random_below(random, 3);
        break;
    case 9:
        design->anywhere[kind] = (int)random_below(random, 3);
        break;
    case 10:
        design->boxed[kind % 4] = (int)random_below(random, 2);
        break;
    default: {
        bool *switches[] = {&design->rounds, &design->needs, &design->has_goal, &design->has_lamp};
        if (random_chance(random, 25))
            *switches[way % 4] = !*switches[way % 4];
    }
    }
}

static void spell_room(const struct design *design, int room, struct buffer *out)
{
    static const char *const locks[] = {
        "", "", ", key: red", ", key: blue", ", door: true", ", door: true, key: red"};
    buffer_format(out, "  r%d:\n    name: Room %d\n    contents: [", room,
                  design->rooms[room].name);
    for (int kind = 0; kind < KINDS; kind++)
        for (int i = 0;
             i < design->rooms[room].contents[kind] && (kind != LAMP || design->has_lamp); i++)
            buffer_format(out, "%s, ", kinds[kind]);
    buffer_add_text(out, "]\n    exits:\n");
    for (int way = 0; way < WAYS; way++) {
        int to = design->rooms[room].exits[way].to - 1;
        if (to >= 0 && design->rooms[to].exists)
            buffer_format(out, "      %s: {to: r%d%s}\n", ways[way], to,
                          locks[design->rooms[room].exits[way].lock]);
    }
}

/* The last two sound worlds, to explain a failure. */
static struct buffer manifests[2];

/* NULL if the design is no sound world. */
static struct world *build(const struct design *design, const struct world *previous)
{
    struct buffer text = {0};
    struct buffer faults = {0};
    buffer_format(&text, "rounds: %s\nneeds: [%s]\ngoal: %s\nrooms:\n",
                  design->rounds ? "true" : "false", design->needs ? "hunger, battery" : "",
                  design->has_goal ? "prize" : "none");
    for (int room = 0; room < KEYS; room++)
        if (design->rooms[room].exists)
            spell_room(design, room, &text);
    buffer_add_text(&text, "kinds:\n");
    for (int kind = 0; kind < KINDS; kind++)
        if (models[kind] && (kind != LAMP || design->has_lamp))
            buffer_format(&text, "  %s: {like: %s%s}\n", kinds[kind], models[kind],
                          kind == CRATE ? ", key: blue" : "");
    buffer_add_text(&text, "place:\n");
    for (int kind = 0; kind < KINDS; kind++) {
        if (kind == LAMP && !design->has_lamp)
            continue;
        buffer_format(&text, "  - {kind: %s, count: %d}\n", kinds[kind], design->anywhere[kind]);
        if (design->boxed[kind])
            buffer_format(&text, "  - {kind: %s, inside: crate}\n", kinds[kind]);
    }
    struct world *world = try_files(buffer_text(&text), previous, &faults);
    if (world) {
        struct buffer oldest = manifests[0];
        manifests[0] = manifests[1];
        manifests[1] = text;
        text = oldest;
    }
    buffer_free(&text);
    buffer_free(&faults);
    return world;
}

static struct world *build_edited(struct design *design, const struct world *previous, int edits,
                                  struct random *random)
{
    for (;;) {
        struct design edited = *design;
        for (int i = 0; i < edits; i++)
            edit(&edited, random);
        struct world *world = build(&edited, previous);
        if (world) {
            *design = edited;
            return world;
        }
    }
}

static void play(struct sim *sim, const struct command_table *table, struct random *random)
{
    static const char *const lines[] = {
        "n",        "e",     "s",          "w",        "u",        "d",        "in",
        "out",      "chute", "old ladder", "take all", "take all", "take pal", "drop all",
        "drop red", "open",  "close",      "lock",     "eat",      "leave",    "talk"};
    for (int step = 0; step < 60; step++) {
        struct entity *player = sim_player(sim, names[random_below(random, PLAYERS)]);
        char line[32];
        snprintf(line, sizeof line, "%s", lines[random_below(random, COUNT_OF(lines))]);
        struct call call = {.sim = sim, .player = player, .role = ROLE_PLAYER, .table = table};
        if (!player->present)
            player_arrive(player, false);
        else if (random_chance(random, 3))
            player_depart(player);
        else
            command_type(call, line);
        sim_advance(sim, sim->tick + random_below(random, 40), SIZE_MAX);
        sim_forget_changes(sim);
    }
}

static int32_t same_room(const struct sim *old, const struct sim *new, int32_t room)
{
    return rooms_find(sim_rooms(new), ROOM_KEY(sim_rooms(old), room));
}

static void check_player(const struct entity *was, const struct sim *new)
{
    const struct entity *is = sim_player(new, was->name);
    assert_int_equal(is->id, was->id);
    int32_t room = same_room(was->sim, new, was->cell);
    bool is_told = entity_get(is, kind_attribute(is->kind, "displaced"));
    if (room != is->cell) {
        assert_true(is_told);
        assert_true(room == NO_ROOM || !route_leads_home(is, room, NULL));
    }
    if (route_leads_home(was, was->cell, NULL))
        assert_true(route_leads_home(is, is->cell, NULL));
    EACH_ENTITY (held, was->contents) {
        const struct entity *kept = sim_entity(new, held->id);
        assert_ptr_equal(kept->holder, is);
        assert_string_equal(kept->kind->name, held->kind->name);
    }
    EACH_ENTITY (follower, objects_beside(was))
        if (holding_keeper(follower) == was)
            assert_ptr_equal(holding_keeper(sim_entity(new, follower->id)), is);
    for (uint32_t i = 0; i < was->marks.count; i++) {
        room = same_room(was->sim, new, was->marks.values[i]);
        assert_true(room == NO_ROOM || marks_have(&is->marks, room));
    }
    int money = kind_attribute(is->kind, "money");
    int health = kind_attribute(is->kind, "health");
    assert_true(entity_get(is, money) >= entity_get(was, money));
    assert_int_equal(entity_get(is, health), entity_get(was, health));
}

/* A vacancy stands for the object that will fill it, as it may when a player is moved there. */
enum counted { OBJECTS, OBJECTS_AND_VACANCIES, STOCK_AND_VACANCIES };

static int64_t count(const struct sim *sim, const char *name, enum counted counted)
{
    int64_t total = 0;
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next) {
        const struct kind *kind = counted == OBJECTS ? entity->kind : homes_kind_of(entity);
        total +=
            kind && !strcmp(kind->name, name) &&
            (counted != STOCK_AND_VACANCIES || kind != entity->kind || lasting_is_stock(entity));
    }
    return total;
}

static int64_t planned(const struct sim *sim, const char *name)
{
    const struct kind *kind = world_kind(sim->world, name);
    return kind ? plan_count(sim->world->stages[0], kind) : 0;
}

static void check_counts(const struct sim *old, const struct sim *new, const char *report)
{
    bool lasts = module_is_on(old, &lasting_module) && module_is_on(new, &lasting_module);
    bool begins_lasting = !lasts && module_is_on(new, &lasting_module);
    enum counted counted = lasts ? OBJECTS_AND_VACANCIES : OBJECTS;
    for (int kind = 0; kind < KINDS && !strstr(report, "hidden anew"); kind++) {
        const char *name = kinds[kind];
        if (begins_lasting) {
            int64_t stock = count(new, name, STOCK_AND_VACANCIES);
            assert_true(stock >= planned(new, name));
            /* Vacancies make up the stock, and a player who is moved may have one filled. */
            if (stock == planned(new, name))
                continue;
        }
        int64_t more = planned(new, name) - planned(old, name);
        int64_t gained = count(new, name, counted) - count(old, name, counted);
        bool is_short = more >= 0 && planned(new, name) && gained != more;
        bool is_out_of_stock = lasts &&
                               count(old, name, STOCK_AND_VACANCIES) == planned(old, name) &&
                               count(new, name, STOCK_AND_VACANCIES) != planned(new, name);
        if (gained > (more > 0 ? more : 0) || is_short || is_out_of_stock) {
            fprintf(stderr, "%s\nbecame\n%s\n%s", manifests[0].data, manifests[1].data, report);
            fail_msg("%lld more %s were planned, and %lld came", (long long)more, name,
                     (long long)gained);
        }
    }
}

static void check_doors(const struct sim *sim)
{
    const struct rooms *rooms = sim_rooms(sim);
    for (size_t i = 0; i < rooms->exit_count; i++) {
        const struct exit *exit = &rooms->exits[i];
        const struct exit *back = exit_back(rooms, exit);
        if (back && back->door == exit->door && exit_back(rooms, back) == exit)
            assert_int_equal(door_state(sim, exit), door_state(sim, back));
    }
}

static struct sim *change_world(struct sim *old, struct world *world)
{
    struct buffer report = {0};
    struct world_change *change = world_change_new(old->world, world);
    struct sim *new = world_change_apply(change, old, &report);
    if (!new)
        fail_msg("%s", buffer_text(&report));
    assert(new);
    for (int i = 0; i < PLAYERS; i++)
        check_player(sim_player(old, names[i]), new);
    check_counts(old, new, buffer_text(&report));
    check_doors(new);
    assert_true(homes_are_winnable(new));
    struct sim *loaded = carry_over(new, world, (struct room_mapping){0}, &report);
    if (!loaded)
        fail_msg("%s", buffer_text(&report));
    for (int i = 0; i < PLAYERS; i++)
        if (sim_player(loaded, names[i])->present)
            player_catch_up(sim_player(loaded, names[i]));
    buffer_free(&report);
    world_change_free(change);
    sim_free(new);
    sim_free(old);
    return loaded;
}

static void nothing_is_lost_or_doubled(void **state)
{
    (void)state;
    struct command_table *table = command_table_new(NULL);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct random random = {seed};
        struct design design = {.rounds = seed % 2, .has_goal = seed % 4 < 3, .has_lamp = true};
        design.anywhere[PRIZE] = design.anywhere[CRATE] = 1;
        for (int room = 0; room < KEYS; room++) {
            design.rooms[room].exists = true;
            design.rooms[room].exits[room % 4].to = (room + 1) % KEYS + 1;
        }
        struct world *world = build_edited(&design, NULL, 25, &random);
        struct sim *sim = game_start(world, seed);
        for (int i = 0; i < PLAYERS; i++)
            player_arrive(entity_spawn_player(sim, names[i], false), true);
        for (int i = 0; i < EDITS; i++) {
            play(sim, table, &random);
            world_release(world);
            world = build_edited(&design, sim->world, 1 + i, &random);
            sim = change_world(sim, world);
        }
        world_release(world);
        sim_free(sim);
    }
    command_table_free(table);
}

static struct world *load_and_free(struct buffer *text, const struct world *previous)
{
    struct world *world = good_files(buffer_text(text), previous);
    buffer_free(text);
    return world;
}

enum { CAVES = 20000 };

/* A row of caves, with a rat in every one whose number is a multiple of `rat_every`. */
static struct world *build_caves(int rat_every, const struct world *previous)
{
    struct buffer text = {0};
    buffer_add_text(&text, "fights: true\nkinds: {rat: {like: character}}\nrooms:\n");
    for (int cave = 0; cave < CAVES; cave++)
        buffer_format(&text, "  c%d: {contents: [%s], exits: {east: c%d}}\n", cave,
                      cave % rat_every ? "" : "rat", (cave + 1) % CAVES);
    return load_and_free(&text, previous);
}

static struct sim *carry(const struct sim *old, struct world *world)
{
    struct buffer report = {0};
    struct world_change *change = world_change_new(old->world, world);
    struct sim *new = world_change_apply(change, old, &report);
    assert_non_null(new);
    buffer_free(&report);
    world_change_free(change);
    world_release(world);
    return new;
}

static void a_room_loses_its_own_character_wherever_that_is(void **state)
{
    (void)state;
    struct world *world = build_caves(1, NULL);
    struct sim *old = game_start(world, 1);
    for (struct entity *rat = old->entities; rat; rat = rat->by_id.next)
        if (lasting_home(rat) != NO_ROOM)
            entity_move(rat, old->home, (rat->cell + 1) % CAVES);
    struct sim *new = carry(old, build_caves(2, world));
    int rats = 0;
    for (const struct entity *rat = new->entities; rat; rat = rat->by_id.next) {
        if (lasting_home(rat) != NO_ROOM) {
            assert_int_equal(lasting_home(rat) % 2, 0);
            rats++;
        }
    }
    assert_int_equal(rats, CAVES / 2);
    sim_free(new);
    sim_free(old);
    world_release(world);
}

/* As many flags as a world may have. The one numbered `own` is each player's. */
static struct world *build_flags(int own, const struct world *previous)
{
    struct buffer text = {0};
    buffer_add_text(&text, "rooms: {hall: {}}\nflags:\n");
    for (int flag = 0; flag < MOST_FLAGS; flag++)
        buffer_format(&text, "  f%d: %s\n", flag, flag == own ? "player" : "world");
    return load_and_free(&text, previous);
}

static void a_flag_keeps_its_value_when_it_changes_hands(void **state)
{
    (void)state;
    struct world *world = build_flags(1, NULL);
    struct sim *old = game_start(world, 1);
    player_arrive(entity_spawn_player(old, "Ann", false), true);
    entity_set_variable(sim_player(old, "Ann"), "f1", 1);
    entity_set_variable(old->home, "f9000", 1);
    struct sim *new = carry(old, build_flags(9000, world));
    assert_int_equal(variables_get(&new->home->variables, "f1"), 1);
    assert_int_equal(variables_get(&new->home->variables, "f9000"), 0);
    assert_int_equal(variables_get(&sim_player(new, "Ann")->variables, "f9000"), 1);
    sim_free(new);
    sim_free(old);
    world_release(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_lost_or_doubled),
        cmocka_unit_test(a_room_loses_its_own_character_wherever_that_is),
        cmocka_unit_test(a_flag_keeps_its_value_when_it_changes_hands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
