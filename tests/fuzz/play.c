#include "tests/fuzz/play.h"

#include <stdio.h>

#include "commands/line.h"
#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/core/scriptbook.h"
#include "games/adventure/modules/rounds/rounds.h"
#include "games/players.h"
#include "load/load.h"
#include "store/best_scores.h"
#include "tests/fuzz/fuzz.h"
#include "view/board/board.h"
#include "view/view.h"

enum { SEATS = 3, MOST_TURNS = 300, LONGEST_WAIT = 3600 * TICKS_PER_SECOND, THINKS_PER_TURN = 20 };

struct seat {
    const char *name;
    bool guest;
    struct viewer viewer;
    struct outbox outbox;
};

struct play {
    struct db *db;
    const char *name;
    int64_t save_id;
    struct save_clock stored_clock;
    struct world_cache cache;
    struct sim *sim;
    struct view *view;
    struct seat seats[SEATS];
    struct outbox *written;
    int turns;
};

struct world *fixture_world(enum fixture fixture)
{
    static const char *const paths[] = {
        FIXTURES "/school.yaml", FIXTURES "/yard.ber", FIXTURES "/ring.maze",
        FIXTURES "/../../fixtures/harrow.yaml", FIXTURES "/scripted.yaml"};
    static struct world *worlds[COUNT_OF(paths)];
    if (!worlds[fixture]) {
        struct buffer faults = {0};
        worlds[fixture] = load_world_file(paths[fixture], NULL, &faults);
        REQUIRE(worlds[fixture], buffer_text(&faults));
        world_analyse(worlds[fixture]);
    }
    return worlds[fixture];
}

struct db *play_db(void)
{
    static struct db *db;
    return db ? db : (db = db_open_scratch());
}

static void end_turn(struct play *play)
{
    struct db *db = play->db;
    const struct sim *sim = play->sim;
    struct save_clock clock = saved_game_clock(sim);
    for (const struct score *score = sim->scores; score && score < sim->scores + sim->score_count;
         score++)
        best_scores_add(db, sim, score);
    REQUIRE(saved_game_write_changes(db, play->save_id, sim), db_fault(db));
    if (memcmp(&clock, &play->stored_clock, sizeof clock) != 0)
        REQUIRE(db_save_set_clock(db, play->save_id, &clock), db_fault(db));
    play->stored_clock = clock;
    view_finish_turn(play->view, NULL);
    sim_forget_changes(play->sim);
    for (struct seat *seat = play->seats; seat < play->seats + SEATS; seat++) {
        require_stream(&seat->outbox.bytes, seat->viewer.terminal.colour ? "\r\n\033" : "\r\n");
        buffer_clear(&seat->outbox.bytes);
    }
    play->turns++;
}

static int64_t id_of(const struct entity *entity)
{
    return entity ? entity->id : 0;
}

static bool have_same_attributes(const struct entity *was, const struct entity *is)
{
    for (int i = 0; i < (int)is->kind->attribute_count; i++) {
        bool is_text = is->kind->attributes[i].type == ATTRIBUTE_TEXT;
        if (is_text ? strcmp(entity_text(was, i), entity_text(is, i)) != 0
                    : was->attributes[i].number != is->attributes[i].number)
            return false;
    }
    return true;
}

static bool has_variables_of(const struct entity *one, const struct entity *other)
{
    for (uint32_t i = 0; i < other->variables.count; i++)
        if (!values_are_equal(variables_value(&one->variables, other->variables.all[i].name),
                              other->variables.all[i].value))
            return false;
    return true;
}

static void require_same(const struct sim *kept, const struct sim *loaded)
{
    REQUIRE(HASH_CNT(by_id, kept->entities) == HASH_CNT(by_id, loaded->entities), "after loading");
    for (const struct entity *was = kept->entities; was; was = was->by_id.next) {
        const struct entity *is = sim_entity(loaded, was->id);
        REQUIRE(is && is->kind == was->kind && id_of(is->area) == id_of(was->area) &&
                    is->cell == was->cell && id_of(is->holder) == id_of(was->holder) &&
                    id_of(is->focus) == id_of(was->focus) && is->due == was->due &&
                    is->present == was->present && is->marks.count == was->marks.count &&
                    have_same_attributes(was, is) && has_variables_of(was, is) &&
                    has_variables_of(is, was),
                was->kind->name);
    }
}

static void check_report(void *unused, const struct script *script, const char *text)
{
    (void)unused;
    require_text(text, strlen(text), "\n");
    REQUIRE(strcmp(script->name, "calls.lua") != 0 || !strstr(text, "A FAILURE CHANGED THE GAME"),
            text);
}

static bool load(struct play *play)
{
    struct save save;
    REQUIRE(db_save_find(play->db, play->name, &save), db_fault(play->db));
    struct sim *loaded = saved_game_read(play->db, &play->cache, &save);
    if (!loaded)
        return false;
    if (play->sim)
        require_same(play->sim, loaded);
    for (struct seat *seat = play->seats; seat < play->seats + SEATS; seat++) {
        if (seat->viewer.player)
            viewer_attach(&seat->viewer, sim_player(loaded, seat->name));
        viewer_forget(&seat->viewer);
    }
    sim_free(play->sim);
    play->sim = loaded;
    play->save_id = save.id;
    play->stored_clock = saved_game_clock(loaded);
    static const struct script_host script_host = {.report = check_report};
    loaded->script_host = &script_host;
    loaded->read_scores = best_scores_read;
    loaded->score_source = play->db;
    view_watch(play->view, loaded);
    return true;
}

static void sit_down(struct play *play, struct seat *seat)
{
    struct entity *player = sim_player(play->sim, seat->name);
    bool first = !player;
    if (first)
        player = entity_spawn_player(play->sim, seat->name, seat->guest);
    viewer_attach(&seat->viewer, player);
    if (!player->present)
        player_arrive(player, first);
    end_turn(play);
}

static void type(struct play *play, struct seat *seat, const char *typed)
{
    static struct command_table *table;
    if (!table)
        table = command_table_new(NULL);
    struct buffer line = {0};
    text_clean(&line, typed, strlen(typed));
    struct call call = {.sim = play->sim,
                        .player = seat->viewer.player,
                        .role = seat->guest ? ROLE_GUEST : ROLE_PLAYER,
                        .terminal = &seat->viewer.terminal,
                        .table = table};
    viewer_touch(&seat->viewer);
    command_type(call, buffer_text(&line));
    buffer_free(&line);
    end_turn(play);
}

static void press_keys(struct play *play, struct seat *seat, const char *keys)
{
    for (; *keys && seat->viewer.wants_keys && play->turns < MOST_TURNS; keys++) {
        int32_t key = *keys == ';' ? KEY_ENTER : *keys == '`' ? KEY_ESCAPE : (uint8_t)*keys;
        const char *command = board_view_key(&seat->viewer, key);
        viewer_touch(&seat->viewer);
        if (command)
            type(play, seat, command);
    }
}

static void act(struct play *play, struct seat *seat, char *line)
{
    if (!seat->viewer.player)
        sit_down(play, seat);
    struct entity *player = seat->viewer.player;
    const struct entity *home = play->sim->home;
    if (*line == '-' || *line == '#') {
        viewer_attach(&seat->viewer, NULL);
        (*line == '-' ? player_depart : player_remove)(player);
    } else if (*line == '@') {
        seat->viewer.terminal.width = (uint16_t)strtoul(line + 1, &line, 10);
        seat->viewer.terminal.height = (uint16_t)strtoul(line, NULL, 10);
        viewer_forget(&seat->viewer);
    } else if (*line == '*' && !seat->viewer.terminal.full_screen) {
        seat->viewer.terminal.screen_reader ^= true;
        viewer_forget(&seat->viewer);
    } else if (*line == '>' && home) {
        unsigned long room = (strtoul(line + 1, NULL, 10) - 1) % sim_rooms(play->sim)->count;
        if (room_exists(sim_rooms(play->sim), (int32_t)room))
            sim_rules(play->sim)->teleport(player, (int32_t)room);
    } else if (*line == ':') {
        press_keys(play, seat, line + 1);
    } else {
        type(play, seat, line);
    }
}

static void run_clock(struct play *play, unsigned long ticks)
{
    int64_t end = play->sim->tick + (int64_t)(ticks % LONGEST_WAIT);
    while (play->turns < MOST_TURNS && !sim_advance(play->sim, end, THINKS_PER_TURN))
        end_turn(play);
}

static void run_line(struct play *play, char *line)
{
    if (*line >= '1' && *line < '1' + SEATS)
        act(play, &play->seats[*line - '1'], line + 1);
    else if (*line == '+')
        run_clock(play, strtoul(line + 1, NULL, 10));
    else if (*line == '!')
        REQUIRE(load(play), db_fault(play->db));
    else if (*line == '=' && play->sim->home && module_is_on(play->sim, &rounds_module))
        rounds_begin(play->sim);
    else
        return;
    end_turn(play);
}

/* As after a restore: those whom the save has as present carry on, if they have a seat. */
static void settle(struct play *play)
{
    for (struct seat *seat = play->seats; seat < play->seats + SEATS; seat++) {
        struct entity *player = sim_player(play->sim, seat->name);
        if (player && player->present)
            viewer_attach(&seat->viewer, player);
    }
    for (struct entity *player = NULL; (player = sim_next_player(play->sim, player));)
        if (player->present && !player->viewer)
            player_depart(player);
    end_turn(play);
}

bool play_save(struct db *db, const char *name, const struct world_cache *known, char *script)
{
    struct play play = {.db = db,
                        .name = name,
                        .view = view_new(),
                        .seats = {{.name = "Ann"}, {.name = "Bob"}, {.name = "Cy", .guest = true}}};
    for (size_t i = 0; i < COUNT_OF(known->recent) && known->recent[i].world; i++)
        world_cache_add(&play.cache, known->recent[i].world, known->recent[i].digest);
    for (struct seat *seat = play.seats; seat < play.seats + SEATS; seat++) {
        seat->outbox.queue = &play.written;
        viewer_open(&seat->viewer, play.view, &seat->outbox);
    }
    play.seats[0].viewer.terminal =
        (struct terminal){80, 24, .named = true, .colour = true, .full_screen = true, .utf8 = true};
    play.seats[1].viewer.terminal.gmcp = true;
    play.seats[1].viewer.packages = ~0U;
    play.seats[2].viewer.terminal.screen_reader = true;
    bool accepted = load(&play) && saved_game_can_go_on(db, play.sim);
    if (accepted) {
        settle(&play);
        while (script && play.turns < MOST_TURNS)
            run_line(&play, strsep(&script, "\n"));
        REQUIRE(load(&play), db_fault(db));
    }
    for (struct seat *seat = play.seats; seat < play.seats + SEATS; seat++) {
        viewer_close(&seat->viewer);
        buffer_free(&seat->outbox.bytes);
    }
    sim_free(play.sim);
    view_free(play.view);
    world_cache_free(&play.cache);
    return accepted;
}

void play_start(const char *name, struct world_cache *cache, struct world *world, uint64_t seed)
{
    struct sim *sim = game_start(world, seed);
    REQUIRE(saved_game_write(play_db(), cache, name, sim), db_fault(play_db()));
    sim_free(sim);
}

void play_world(struct world *world, uint64_t seed, char *script)
{
    struct db *db = play_db();
    struct world_cache cache = {0};
    db_begin(db);
    play_start(LIVE_SAVE, &cache, world, seed);
    REQUIRE(play_save(db, LIVE_SAVE, &cache, script), db_fault(db));
    db_rollback(db);
    world_cache_free(&cache);
}

void play_fixture(enum fixture fixture, uint8_t seed, char *script)
{
    static struct world_cache caches[FIXTURE_SCRIPTS + 1];
    static bool is_started[FIXTURE_SCRIPTS + 1][UINT8_MAX + 1];
    struct db *db = play_db();
    char name[32];
    snprintf(name, sizeof name, "fixture %u, seed %u", fixture, seed);
    if (!is_started[fixture][seed]) {
        db_begin(db);
        play_start(name, &caches[fixture], fixture_world(fixture), seed);
        REQUIRE(db_commit(db), db_fault(db));
        is_started[fixture][seed] = true;
    }
    db_begin(db);
    REQUIRE(play_save(db, name, &caches[fixture], script), db_fault(db));
    db_rollback(db);
}
