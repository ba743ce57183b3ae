#include "games/adventure/modules/scripts/cache.h"

#include <stdio.h>

#include "common/memory.h"
#include "common/name_index.h"
#include "games/adventure/modules/rules/state.h"

struct record_key {
    const struct handler *handler;
    int64_t owner; /* 0 for a record of faults */
};

struct record {
    struct record_key key;
    int64_t id;
    UT_hash_handle hh;
};

/* Ids in order. Those of entities that are gone stay for a while. */
struct kind_list {
    const struct kind *kind;
    int64_t *ids;
    size_t count, capacity, tidy_at;
    UT_hash_handle hh;
};

static void free_cache(void *context)
{
    struct script_cache *cache = context;
    for (size_t i = 0; i < cache->script_count; i++)
        sandbox_free(cache->scripts[i].sandbox);
    struct record *record = cache->records;
    HASH_CLEAR(hh, cache->records);
    for (struct record *next; record; record = next) {
        next = record->hh.next;
        free(record);
    }
    struct kind_list *list = cache->kinds;
    HASH_CLEAR(hh, cache->kinds);
    for (struct kind_list *next; list; list = next) {
        next = list->hh.next;
        free(list->ids);
        free(list);
    }
    name_index_free(cache->flags);
    free(cache->scripts);
    free(cache);
}

struct script_state *cache_state(struct sim *sim, const struct script *script)
{
    return &cache_of(sim)->scripts[script - adventure_plan(sim)->scripts->scripts];
}

/* A record names a handler by its type, its place among those alike, and its name. */
enum { LABEL_SIZE = 3 * LONGEST_KEY };

static const char *label_of(const struct handler *handler, char label[LABEL_SIZE])
{
    static const char *const types[] = {"command", "instead", "after"};
    if (handler->type == HANDLER_NAMED || handler->type == HANDLER_EVERY)
        return handler->name;
    snprintf(label, LABEL_SIZE, "%s %s %td", types[handler->type], handler->name,
             handler - handler->script->handlers);
    return label;
}

const struct handler *script_record_handler(const struct entity *record)
{
    const struct script *script =
        scriptbook_script(adventure_plan(record->sim)->scripts, entity_text(record, RECORD_SCRIPT));
    char label[LABEL_SIZE];
    for (size_t i = 0; script && i < script->handler_count; i++)
        if (!strcmp(label_of(&script->handlers[i], label), entity_text(record, RECORD_HANDLER)))
            return &script->handlers[i];
    return NULL;
}

static struct record *look_up(const struct script_cache *cache, const struct handler *handler,
                              int64_t owner)
{
    struct record *record;
    struct record_key key;
    memset(&key, 0, sizeof key);
    key.handler = handler;
    key.owner = owner;
    HASH_FIND(hh, cache->records, &key, sizeof key, record);
    return record;
}

/* How many of that sort its script has. */
static size_t *record_count(struct sim *sim, const struct handler *handler, bool is_timer)
{
    struct script_cache *cache = sim->cache;
    struct script_state *state =
        &cache->scripts[handler->script - adventure_plan(sim)->scripts->scripts];
    return is_timer ? &state->timer_count : &state->fault_count;
}

static void list_record(const struct entity *entity, const struct handler *handler)
{
    struct script_cache *cache = entity->sim->cache;
    int64_t owner = entity_get(entity, RECORD_OWNER);
    bool is_timer = !strcmp(entity->kind->name, SCRIPT_TIMER);
    /* An edit in SQL can leave anything. */
    if (!handler || is_timer != (owner != 0) || look_up(cache, handler, owner))
        return;
    struct record *record = memory_new(1, sizeof *record);
    record->key.handler = handler;
    record->key.owner = owner;
    record->id = entity->id;
    HASH_ADD(hh, cache->records, key, sizeof record->key, record);
    ++*record_count(entity->sim, handler, is_timer);
}

static void unlist_record(struct sim *sim, struct record *record)
{
    struct script_cache *cache = sim->cache;
    --*record_count(sim, record->key.handler, record->key.owner != 0);
    assert(cache->records);
    HASH_DELETE(hh, cache->records, record); // NOLINT(clang-analyzer-unix.Malloc)
    free(record);
}

static size_t size_of(struct value value)
{
    enum { OVERHEAD = 100 };
    if (value.type == VALUE_NONE)
        return 0;
    return OVERHEAD + (value.type == VALUE_TEXT ? strlen(value.text) : 0);
}

static size_t size_of_all(const struct sim *sim)
{
    size_t bytes = 0;
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next)
        for (uint32_t i = 0; i < entity->variables.count; i++)
            bytes += size_of(entity->variables.all[i].value);
    return bytes;
}

struct script_cache *cache_of(struct sim *sim)
{
    if (sim->cache)
        return sim->cache;
    struct script_cache *cache = sim->cache = memory_new(1, sizeof *cache);
    sim->free_cache = free_cache;
    cache->script_count = adventure_plan(sim)->scripts->script_count;
    cache->scripts = memory_new(cache->script_count, sizeof *cache->scripts);
    cache->action = sim->actions_finished - 1;
    cache->flags = name_index_new();
    const struct rulebook *rulebook = rulebook_of(sim);
    for (size_t i = 0; i < rulebook->flag_count; i++)
        name_index_add(cache->flags, rulebook->flags[i].name, (int32_t)i);
    const struct kind *timer = world_kind(sim->world, SCRIPT_TIMER);
    const struct kind *fault = world_kind(sim->world, SCRIPT_FAULT);
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next)
        if (entity->kind == timer || entity->kind == fault)
            list_record(entity, script_record_handler(entity));
    cache->value_bytes = size_of_all(sim);
    return cache;
}

void cache_forget_undone(struct sim *sim)
{
    struct script_cache *cache = cache_of(sim);
    /* The newest are last. */
    while (cache->records) {
        struct record *last = ELMT_FROM_HH(cache->records->hh.tbl, cache->records->hh.tbl->tail);
        if (last->id < sim->next_id)
            break;
        unlist_record(sim, last);
    }
    /* What was listed meanwhile may lack some that are back, and have some that never were. */
    for (struct kind_list *list = cache->kinds; list; list = list->hh.next)
        while (list->count && list->ids[list->count - 1] > cache->surely_listed_id)
            list->count--;
    cache->listed_id = cache->surely_listed_id;
}

const struct flag *cache_flag(struct sim *sim, const char *name)
{
    const struct rulebook *rulebook = rulebook_of(sim);
    int32_t index =
        rulebook->flag_count ? name_index_find(cache_of(sim)->flags, name) : NAME_UNKNOWN;
    return index == NAME_UNKNOWN ? NULL : &rulebook->flags[index];
}

static void drop_gone(const struct sim *sim, struct kind_list *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (sim_entity(sim, list->ids[i]))
            list->ids[kept++] = list->ids[i];
    list->count = kept;
}

static void list_entity(struct script_cache *cache, const struct entity *entity)
{
    struct kind_list *list;
    HASH_FIND_PTR(cache->kinds, &entity->kind, list);
    if (!list) {
        list = memory_new(1, sizeof *list);
        list->kind = entity->kind;
        HASH_ADD_PTR(cache->kinds, kind, list);
    }
    /* Now and then, and only where no journal could bring one back. */
    if (list->count >= list->tidy_at && !entity->sim->journal_depth) {
        drop_gone(entity->sim, list);
        list->tidy_at = 2 * list->count + 16;
    }
    list->ids = memory_grow(list->ids, list->count, &list->capacity, sizeof *list->ids);
    list->ids[list->count++] = entity->id;
}

/* The sim's table is in order of id, so the new ones are at its end. */
void cache_list_new_entities(struct sim *sim)
{
    struct script_cache *cache = cache_of(sim);
    if (cache->surely_listed_id == sim->next_id - 1)
        return;
    const UT_hash_table *table = sim->entities->by_id.tbl;
    const struct entity *first = NULL;
    for (const struct entity *each = ELMT_FROM_HH(table, table->tail);
         each && each->id > cache->listed_id; each = each->by_id.prev)
        first = each;
    for (; first; first = first->by_id.next)
        if (kind_is_object(first->kind))
            list_entity(cache, first);
    cache->listed_id = sim->next_id - 1;
    if (!sim->journal_depth)
        cache->surely_listed_id = cache->listed_id;
}

struct entity *cache_next_of_kind(struct sim *sim, const struct kind *kind, int64_t after)
{
    struct kind_list *list;
    cache_list_new_entities(sim);
    HASH_FIND_PTR(cache_of(sim)->kinds, &kind, list);
    if (!list)
        return NULL;
    size_t low = 0;
    for (size_t high = list->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (list->ids[middle] <= after)
            low = middle + 1;
        else
            high = middle;
    }
    struct entity *found = NULL;
    while (!found && low < list->count)
        found = sim_entity(sim, list->ids[low++]);
    return found;
}

/* The count only ever grows, and is taken afresh before it refuses anything. */
bool cache_admit_value(struct sim *sim, struct value old, struct value new, size_t most)
{
    struct script_cache *cache = cache_of(sim);
    if (size_of(new) <= size_of(old))
        return true;
    size_t growth = size_of(new) - size_of(old);
    if (cache->value_bytes + growth > most)
        cache->value_bytes = size_of_all(sim);
    cache->value_bytes += growth;
    return cache->value_bytes <= most;
}

struct entity *script_record_find(struct sim *sim, const struct handler *handler,
                                  const struct entity *owner)
{
    struct script_cache *cache = cache_of(sim);
    /* Every call asks after faults, and most scripts have none. */
    if (!*record_count(sim, handler, owner != NULL))
        return NULL;
    struct record *record = look_up(cache, handler, owner ? owner->id : 0);
    return record ? sim_entity(sim, record->id) : NULL;
}

struct entity *script_record_add(struct sim *sim, const struct handler *handler,
                                 const struct entity *owner)
{
    char label[LABEL_SIZE];
    cache_of(sim);
    struct entity *entity = entity_spawn(
        sim, world_kind(sim->world, owner ? SCRIPT_TIMER : SCRIPT_FAULT), NULL, NO_ROOM);
    entity_set_text(entity, RECORD_SCRIPT, handler->script->name);
    entity_set_text(entity, RECORD_HANDLER, label_of(handler, label));
    entity_set(entity, RECORD_OWNER, owner ? owner->id : 0);
    list_record(entity, handler);
    return entity;
}

void script_record_destroy(struct entity *record)
{
    struct sim *sim = record->sim;
    const struct handler *handler = script_record_handler(record);
    struct record *listed =
        handler ? look_up(cache_of(sim), handler, entity_get(record, RECORD_OWNER)) : NULL;
    assert(!sim->journal_depth);
    if (listed && listed->id == record->id)
        unlist_record(sim, listed);
    entity_destroy(record);
}
