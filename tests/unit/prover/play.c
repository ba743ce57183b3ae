#include "tests/unit/prover/play.h"

#include <search.h>
#include <stdlib.h>

#include "commands/line.h"
#include "common/memory.h"
#include "games/adventure/core/object.h"
#include "games/players.h"
#include "sim/carry_over.h"

void play_join(struct sim *sim, const char *name)
{
    player_arrive(entity_spawn_player(sim, name, false), true);
    sim_forget_changes(sim);
}

static void watch_for_win(void *has_won, const struct event *event)
{
    *(bool *)has_won |= !strcmp(event->type->name, "wins");
}

static void type(struct sim *sim, const char *name, const char *line)
{
    static struct command_table *table;
    static const struct terminal terminal;
    struct context context = {0};
    if (!table)
        table = command_table_new(NULL);
    command_type((struct call){.sim = sim,
                               .player = sim_player(sim, name),
                               .role = ROLE_PLAYER,
                               .terminal = &terminal,
                               .table = table,
                               .context = &context},
                 line);
    context_free(&context);
}

void play_pause(struct sim *sim, int64_t seconds)
{
    sim_advance(sim, sim->tick + seconds * TICKS_PER_SECOND, SIZE_MAX);
    sim_forget_changes(sim);
}

bool play_lines(struct sim *sim, const char *name, const char *lines, int most_seconds)
{
    bool has_won = sim->score_count && !strcmp(sim->scores[0].name, name); /* on arriving */
    struct random pace = {strlen(lines)};
    char *copy = memory_copy_text(lines);
    sim->observe = watch_for_win;
    sim->observer = &has_won;
    for (char *rest = copy, *line; !has_won && (line = strsep(&rest, "\n")) && *line;) {
        play_pause(sim, random_between(&pace, 0, most_seconds));
        type(sim, name, line);
    }
    sim->observe = NULL;
    sim_forget_changes(sim);
    free(copy);
    return has_won;
}

static uint64_t mix(uint64_t hash, uint64_t number)
{
    hash = (hash * 1099511628211U + number + 1) * UINT64_C(0xff51afd7ed558ccd);
    return hash ^ hash >> 29;
}

static uint64_t mix_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = mix(hash, (unsigned char)*text);
    return hash;
}

/* Of everything but ids, the clock, and how far players have walked. */
static uint64_t fingerprint(const struct sim *sim)
{
    uint64_t sum = 0;
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next) {
        uint64_t hash = mix((uintptr_t)entity->kind, (uint64_t)entity_outermost(entity)->cell);
        hash = mix(hash, entity->holder ? (uintptr_t)entity->holder->kind : 0);
        hash = mix_text(hash, entity->name ? entity->name : "");
        for (int i = 0; !entity->name && i < (int)entity->kind->attribute_count; i++) {
            if (entity->kind->attributes[i].type == ATTRIBUTE_NUMBER)
                hash = mix(hash, (uint64_t)entity_get(entity, i));
            else if (entity->kind->attributes[i].type == ATTRIBUTE_TEXT)
                hash = mix_text(hash, entity_text(entity, i));
        }
        for (uint32_t i = 0; i < entity->variables.count; i++) {
            const char *name = entity->variables.all[i].name;
            int64_t value = variables_get(&entity->variables, name);
            sum += value ? mix_text(mix(hash, (uint64_t)value), name) : 0;
        }
        sum += hash;
    }
    return sum;
}

static struct sim *copy_of(const struct sim *sim, const char *name)
{
    struct buffer report = {0};
    struct sim *copy = carry_over(sim, sim->world, (struct room_mapping){0}, &report);
    assert(copy && sim_player(copy, name)->present);
    sim_forget_changes(copy);
    buffer_free(&report);
    return copy;
}

static int compare_keys(const void *one, const void *other)
{
    return (one > other) - (one < other);
}

static void keep_key(void *key)
{
    (void)key;
}

static bool is_new(void **seen, const struct sim *sim)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the tree's keys are the hashes themselves.
    void *key = (void *)(uintptr_t)fingerprint(sim);
    return !tfind(key, seen, compare_keys) && tsearch(key, seen, compare_keys);
}

enum brute_verdict play_every_way(const struct sim *start, const char *name, const char *lines,
                                  size_t most_games)
{
    struct sim **games = memory_new(most_games + 1, sizeof *games);
    struct buffer line = {0};
    void *seen = NULL;
    size_t count = 0;
    bool has_won = false;
    games[count++] = copy_of(start, name);
    for (size_t next = 0; next < count; next++) {
        struct sim *trial = NULL;
        for (const char *at = lines; *at && !has_won && count <= most_games;
             at = strchr(at, '\n') + 1) {
            buffer_clear(&line);
            buffer_add(&line, at, strcspn(at, "\n"));
            if (!trial)
                trial = copy_of(games[next], name);
            trial->observe = watch_for_win;
            trial->observer = &has_won;
            type(trial, name, buffer_text(&line));
            trial->observe = NULL;
            if (!trial->changed)
                continue;
            sim_forget_changes(trial);
            if (is_new(&seen, trial))
                games[count++] = trial;
            else
                sim_free(trial);
            trial = NULL;
        }
        sim_free(trial);
        sim_free(games[next]);
    }
    tdestroy(seen, keep_key);
    buffer_free(&line);
    free(games);
    if (has_won)
        return BRUTE_WINS;
    return count > most_games ? BRUTE_TOO_MANY : BRUTE_CANNOT;
}
