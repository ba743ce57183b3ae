#include <stdlib.h>

#include "check/check.h"
#include "commands/line.h"
#include "common/memory.h"
#include "games/players.h"

static void watch_for_win(void *has_won, const struct event *event)
{
    if (!strcmp(event->type->name, "wins"))
        *(bool *)has_won = true;
}

bool check_walkthrough(struct world *world, const char *lines, int pause)
{
    bool has_won = false;
    struct sim *sim = game_start(world, 1);
    sim->unopposed = true;
    sim->observe = watch_for_win;
    sim->observer = &has_won;
    struct context context = {0};
    struct terminal terminal = {0};
    struct command_table *table = command_table_new(NULL);
    struct call call = {.sim = sim,
                        .player = entity_spawn_player(sim, "Newcomer", false),
                        .role = ROLE_PLAYER,
                        .terminal = &terminal,
                        .table = table,
                        .context = &context};
    player_arrive(call.player, true);
    char *copy = memory_copy_text(lines);
    for (char *rest = copy, *line; !has_won && (line = strsep(&rest, "\n")) && *line;) {
        if (pause)
            sim_advance(sim, sim->tick + (int64_t)pause * TICKS_PER_SECOND, SIZE_MAX);
        command_type(call, line);
        sim_forget_changes(sim);
    }
    free(copy);
    context_free(&context);
    command_table_free(table);
    sim->observe = NULL;
    sim_free(sim);
    return has_won;
}
