#include "host/monitor.h"

#include "common/memory.h"

void monitor_describe(void *context, const char **name, size_t *players, int64_t *started)
{
    const struct host *host = context;
    *name = host_title(host);
    *players = host->sim->present_count;
    *started = host->started;
}

bool monitor_healthy(void *context)
{
    const struct host *host = context;
    return !host->turn.paused && store_is_healthy(host->store);
}

void monitor_metrics(void *context, struct buffer *out)
{
    const struct host *host = context;
    const struct {
        const char *name, *type, *help;
        uint64_t value;
    } metrics[] = {
        {"players", "gauge", "Players logged in.", host->sim->present_count},
        {"sessions", "gauge", "Connections to the game, logged in or not.", host->session_count},
        {"entities", "gauge", "Players, characters, things and areas in the game.",
         HASH_CNT(by_id, host->sim->entities)},
        {"saving_blocked", "gauge", "1 while play is paused because it cannot be saved.",
         host->turn.paused},
        {"start_time_seconds", "gauge", "When the server started.", (uint64_t)host->started},
        {"commands_total", "counter", "Commands carried out.", host->command_count},
        {"commits_total", "counter", "Turns committed.", host->turn.commit_count},
        {"commit_failures_total", "counter", "Turns that could not be committed.",
         host->turn.failure_count},
    };
    for (size_t i = 0; i < COUNT_OF(metrics); i++)
        net_add_metric(out, metrics[i].name, metrics[i].type, metrics[i].help, metrics[i].value);
}
