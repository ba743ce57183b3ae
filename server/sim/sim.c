#include "sim/sim.h"

#include <ctype.h>
#include <stdio.h>
#include <utlist.h>

#include "common/memory.h"
#include "sim/internal.h"

struct sim *sim_new(struct world *world, uint64_t seed)
{
    struct sim *sim = memory_new(1, sizeof *sim);
    sim->world = world_retain(world);
    sim->next_id = 1;
    sim->next_placed = 1;
    sim->random.state = seed;
    sim->changed_end = &sim->changed;
    return sim;
}

void sim_drop_cache(struct sim *sim)
{
    if (sim->cache)
        sim->free_cache(sim->cache);
    sim->cache = NULL;
}

void sim_free(struct sim *sim)
{
    if (!sim)
        return;
    sim_forget_changes(sim);
    struct player_entry *entry = sim->players;
    HASH_CLEAR(hh, sim->players);
    for (struct player_entry *next; entry; entry = next) {
        next = entry->hh.next;
        free(entry);
    }
    struct entity *entity = sim->entities;
    HASH_CLEAR(by_id, sim->entities);
    for (struct entity *next; entity; entity = next) {
        next = entity->by_id.next;
        entity_free(entity);
    }
    sim_drop_cache(sim);
    journal_free(sim->journal);
    search_free(&sim->search);
    buffer_free(&sim->reactions);
    free(sim->schedule);
    free(sim->scores);
    world_release(sim->world);
    free(sim);
}

struct entity *sim_entity(const struct sim *sim, int64_t id)
{
    struct entity *entity;
    HASH_FIND_BYHASHVALUE(by_id, sim->entities, &id, sizeof id, (unsigned)id, entity);
    return entity;
}

bool sim_is_player_name(const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length]))
        length++;
    return !name[length] && length >= 2 && length <= LONGEST_PLAYER_NAME &&
           isalpha((unsigned char)name[0]);
}

static void lower_case(char key[LONGEST_PLAYER_NAME + 1], const char *name)
{
    for (size_t at = 0; at < LONGEST_PLAYER_NAME && name[at]; at++)
        key[at] = (char)tolower((unsigned char)name[at]);
}

static struct player_entry *player_entry(const struct sim *sim, const char *name)
{
    char key[LONGEST_PLAYER_NAME + 1] = {0};
    struct player_entry *entry = NULL;
    lower_case(key, name);
    if (strlen(name) <= LONGEST_PLAYER_NAME)
        HASH_FIND(hh, sim->players, key, sizeof key, entry);
    return entry;
}

struct entity *sim_player(const struct sim *sim, const char *name)
{
    struct player_entry *entry = player_entry(sim, name);
    return entry ? entry->player : NULL;
}

struct entity *sim_next_player(const struct sim *sim, const struct entity *player)
{
    struct player_entry *entry = player ? player->entry->hh.next : sim->players;
    return entry ? entry->player : NULL;
}

struct entity *sim_next_present(const struct sim *sim, const struct entity *player)
{
    struct player_entry *entry = player ? player->entry->next : sim->present;
    return entry ? entry->player : NULL;
}

/* By id, so that the order is the same after loading. Newcomers belong at the end. */
static void link_present(struct sim *sim, struct player_entry *entry)
{
    struct player_entry *older = sim->present ? sim->present->prev : NULL;
    while (older && older->player->id > entry->player->id)
        older = older == sim->present ? NULL : older->prev;
    DL_APPEND_ELEM(sim->present, older, entry);
    sim->present_count++;
}

static void unlink_present(struct sim *sim, struct player_entry *entry)
{
    if (!entry->prev)
        return;
    DL_DELETE(sim->present, entry);
    entry->prev = NULL;
    sim->present_count--;
}

void sim_note_presence(struct entity *player)
{
    unlink_present(player->sim, player->entry);
    if (player->present)
        link_present(player->sim, player->entry);
}

void sim_name_player(struct entity *player, const char *name)
{
    struct player_entry *entry = memory_new(1, sizeof *entry);
    entry->player = player;
    lower_case(entry->key, name);
    HASH_ADD(hh, player->sim->players, key, sizeof entry->key, entry);
    player->entry = entry;
    player->name = memory_copy_text(name);
}

static int compare_entries(const struct player_entry *a, const struct player_entry *b)
{
    return (a->player->id > b->player->id) - (a->player->id < b->player->id);
}

/* The player keeps their place in the order, which is by id after loading. */
void sim_rename_player(struct entity *player, const char *name)
{
    struct sim *sim = player->sim;
    struct player_entry *entry = player->entry;
    HASH_DELETE(hh, sim->players, entry);
    memset(entry->key, 0, sizeof entry->key);
    lower_case(entry->key, name);
    HASH_ADD_INORDER(hh, sim->players, key, sizeof entry->key, entry, compare_entries);
    for (size_t i = 0; i < sim->score_count; i++)
        if (!strcmp(sim->scores[i].name, player->name))
            snprintf(sim->scores[i].name, sizeof sim->scores[i].name, "%s", name);
    free(player->name);
    player->name = memory_copy_text(name);
}

void sim_forget_player(struct entity *player)
{
    unlink_present(player->sim, player->entry);
    HASH_DELETE(hh, player->sim->players, player->entry);
    free(player->entry);
    player->entry = NULL;
}

void sim_forget_changes(struct sim *sim)
{
    assert(!sim->journal_depth);
    for (struct entity *entity = sim->changed, *next; entity; entity = next) {
        next = entity->next_changed;
        if (entity_is_gone(entity)) {
            entity_free(entity);
            continue;
        }
        if (entity->changes & CHANGED_VARIABLES)
            variables_forget_changes(&entity->variables);
        entity->changes = 0;
        entity->next_changed = NULL;
        entity->marks.saved = entity->marks.count;
    }
    sim->changed = NULL;
    sim->changed_end = &sim->changed;
    sim->score_count = 0;
}
