#include "tests/unit/adventure/scripted_game.h"

#include "common/memory.h"
#include "games/players.h"
#include "load/load.h"
#include "sim/wording.h"

static const char manifest[] = "entrance: den\n"
                               "needs: [hunger]\n"
                               "include: [wing.yaml]\n"
                               "flags: {lit: world}\n"
                               "rooms: {hall: {contents: [cat]}}\n"
                               "kinds: {cat: {like: character}, gem: {like: thing}}\n";
static const char zone[] = "scripts: [s.lua]\n"
                           "rooms: {den: {contents: [gem], exits: {north: hall}}}\n";

static void observe(void *context, const struct event *event)
{
    struct scripted_game *game = context;
    wording_render(&game->seen, event, game->ann);
    buffer_add_char(&game->seen, '\n');
}

static void report(void *context, const struct script *script, const char *text)
{
    (void)script;
    buffer_format(&((struct scripted_game *)context)->reports, "%s\n", text);
}

static struct scripted_game *open_world(const char *first, const char *second, const char *script)
{
    struct scripted_game *game = memory_new(1, sizeof *game);
    const struct source sources[] = {{"w.yaml", first, strlen(first)},
                                     {"wing.yaml", second, strlen(second)},
                                     {"s.lua", script, strlen(script)}};
    struct world *world = load_world_sources(sources, COUNT_OF(sources), NULL, &game->faults);
    if (!world)
        return game;
    game->sim = game_start(world, 1);
    world_release(world);
    game->host = (struct script_host){report, game};
    game->sim->script_host = &game->host;
    game->sim->observe = observe;
    game->sim->observer = game;
    game->table = command_table_new(NULL);
    game->ann = entity_spawn_player(game->sim, "Ann", false);
    player_arrive(game->ann, true);
    return game;
}

struct scripted_game *scripted_game_open(const char *script)
{
    return open_world(manifest, zone, script);
}

struct scripted_game *scripted_game_open_confined(const char *script)
{
    struct scripted_game *game =
        open_world("entrance: hall\nneeds: [hunger]\ninclude: [wing.yaml]\nflags: {lit: world}\n"
                   "rooms: {hall: {contents: [cat, coin]}}\n"
                   "kinds: {cat: {like: character}, coin: {like: thing}}\n",
                   "confined: true\nscripts: [s.lua]\nflags: {met: player}\n"
                   "rooms: {den: {contents: [gem], exits: {north: hall}}}\n"
                   "kinds: {gem: {like: thing}}\n",
                   script);
    scripted_game_type(game, "take coin");
    scripted_game_type(game, "south");
    return game;
}

void scripted_game_close(struct scripted_game *game)
{
    sim_free(game->sim);
    command_table_free(game->table);
    buffer_free(&game->faults);
    buffer_free(&game->seen);
    buffer_free(&game->reports);
    free(game);
}

const char *scripted_game_type(struct scripted_game *game, const char *line)
{
    buffer_clear(&game->seen);
    buffer_clear(&game->reports);
    if (!game->sim)
        return buffer_text(&game->faults);
    command_type((struct call){.sim = game->sim,
                               .player = game->ann,
                               .role = ROLE_PLAYER,
                               .terminal = &(struct terminal){0},
                               .table = game->table},
                 line);
    sim_forget_changes(game->sim);
    return buffer_text(&game->seen);
}
