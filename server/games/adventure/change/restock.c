/* Each entry that the world has lost makes *spares* of the entities that it had put in the game.
 * Each entry that it has gained then uses up a spare of its kind, by moving it; failing that, it is
 * counted against one that a player has taken; and only then is a new one made. Spares that are
 * left over are destroyed. Boxes are settled first, so that nothing is put in one that is about to
 * go. */
#include "games/adventure/change/restock.h"

#include "common/memory.h"
#include "games/adventure/change/homes.h"
#include "games/adventure/change/prospects.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/modules/lasting.h"
#include "games/adventure/modules/rounds/essentials.h"
#include "games/adventure/modules/rounds/rounds.h"
#include "games/adventure/prover/prover.h"
#include "games/adventure/solver/deal.h"
#include "games/listing.h"

enum { MOST_DRAWS = 6 };

struct entity_list {
    struct entity **entities;
    size_t count, capacity;
};

/* A character who knows its home, in a list of those who share it. */
struct resident {
    struct entity *entity;
    const struct resident *next;
};

/* What is known of one kind, by its place in the new world's list. */
struct pool {
    struct entity_list all;   /* its objects and vacancies, at first; boxes, for filling */
    size_t searched;          /* those before this in `all` have been taken, or cannot be */
    size_t tried;             /* for placements, which go round and round `all` */
    struct entity_list spare; /* those that the world placed, and places there no more */
    int64_t in_use;           /* more of the same, which players have taken or used up */
    int64_t missing;          /* how many more the world places than there are in stock */
    int64_t made, moved;
    struct resident *residents; /* the storage for its own, once they have been listed */
};

struct drawn {
    struct entity *entity;
    const struct placement *placement;
};

struct restocker {
    struct sim *sim;
    const struct sim *old;
    struct pool *pools;
    const struct resident **residents; /* by room of the old world; NULL until needed */
    struct marks taken;                /* the ids of the spares */
    struct dealt *deal;                /* a fresh one, made when first needed */
    size_t deal_count, deal_at;
    struct drawn *drawn; /* the essentials that were put where a deal said */
    size_t drawn_count, drawn_capacity;
};

static void list_add(struct entity_list *list, struct entity *entity)
{
    list->entities = memory_grow(list->entities, list->count, &list->capacity, sizeof entity);
    list->entities[list->count++] = entity;
}

static struct pool *pool_of(const struct restocker *restocker, const struct kind *kind)
{
    return &restocker->pools[kind->index];
}

/* Is it somewhere that the placement could have put it? */
static bool fits_placement(const struct entity *entity, const struct placement *placement)
{
    if (placement->inside)
        return entity->holder && entity->holder->kind == placement->inside;
    return entity->area && room_list_allows(placement->rooms, placement->room_count, entity->cell);
}

/* Makes it a spare if it is one that the world placed, and that no player has taken. */
static bool take_spare(struct restocker *restocker, struct pool *pool, struct entity *entity,
                       const struct kind *kind)
{
    if (!entity || homes_kind_of(entity) != kind || entity_outermost(entity)->name ||
        (!entity->holder && holding_keeper(entity)))
        return false;
    if (entity->kind == kind && module_is_on(restocker->old, &lasting_module) &&
        !lasting_is_stock(entity))
        return false;
    if (!marks_add(&restocker->taken, (int32_t)(entity->id & INT32_MAX)))
        return false;
    list_add(&pool->spare, entity);
    return true;
}

/* Lists the pool's characters under their homes in the old game, oldest first. */
static void list_residents(struct restocker *restocker, struct pool *pool)
{
    pool->residents = memory_new(pool->all.count, sizeof *pool->residents);
    for (size_t i = pool->all.count; i-- > 0;) {
        const struct entity *was = sim_entity(restocker->old, pool->all.entities[i]->id);
        int32_t home = was ? lasting_home(was) : NO_ROOM;
        if (home == NO_ROOM)
            continue;
        pool->residents[i] = (struct resident){pool->all.entities[i], restocker->residents[home]};
        restocker->residents[home] = &pool->residents[i];
    }
}

/* The room's list, which has all those of the pool and may have others. */
static const struct resident *residents_of(struct restocker *restocker, struct pool *pool,
                                           int32_t room)
{
    if (!adventure_plan(restocker->old)->resets)
        return NULL;
    if (!restocker->residents)
        restocker->residents =
            memory_new((size_t)sim_rooms(restocker->old)->count, sizeof *restocker->residents);
    if (!pool->residents)
        list_residents(restocker, pool);
    return restocker->residents[room];
}

/* These two make spares of what an entry put in the old game, and return how many are not found. */

static int32_t take_room_contents(struct restocker *restocker, const struct stock_entry *entry,
                                  const struct kind *kind)
{
    struct pool *pool = pool_of(restocker, kind);
    int32_t left = entry->count;
    /* A character who knows its home is that room's, wherever it is. */
    for (const struct resident *resident = residents_of(restocker, pool, entry->room);
         resident && left; resident = resident->next)
        left -= take_spare(restocker, pool, resident->entity, kind);
    for (const struct entity *was = objects_in(restocker->old, entry->room); was && left;
         was = was->next)
        if (lasting_home(was) == NO_ROOM)
            left -= take_spare(restocker, pool, sim_entity(restocker->sim, was->id), kind);
    return left;
}

static int32_t take_placed(struct restocker *restocker, const struct stock_entry *entry,
                           const struct kind *kind)
{
    struct pool *pool = pool_of(restocker, kind);
    int32_t left = entry->count;
    /* Things are dealt in the order of their placements, so the next one's are seldom far on. */
    for (size_t tried = 0; left && tried < pool->all.count; tried++) {
        struct entity *entity = pool->all.entities[pool->tried++ % pool->all.count];
        const struct entity *was = sim_entity(restocker->old, entity->id);
        bool is_vacancy = entity->kind != kind;
        if (was &&
            (fits_placement(was, entry->placement) || (is_vacancy && entry->placement->inside)))
            left -= take_spare(restocker, pool, entity, kind);
    }
    return left;
}

static void remove_entry(struct restocker *restocker, const struct stock_entry *entry)
{
    const struct kind *kind = world_kind(restocker->sim->world, entry->kind->name);
    if (!kind || kind->retired)
        return;
    struct pool *pool = pool_of(restocker, kind);
    int32_t left = entry->placement ? take_placed(restocker, entry, kind)
                                    : take_room_contents(restocker, entry, kind);
    /* A character may have walked off. In a lasting world all stock is somewhere, though a box may
     * have been emptied or its room removed. */
    bool strays = kind->behaviour->category == CATEGORY_CHARACTER ||
                  module_is_on(restocker->old, &lasting_module);
    for (; strays && left && pool->searched < pool->all.count; pool->searched++)
        left -= take_spare(restocker, pool, pool->all.entities[pool->searched], kind);
    pool->in_use += left;
}

/* The room of the next that a fresh deal has for the placement. */
static int32_t draw_room(struct restocker *restocker, const struct placement *placement)
{
    struct sim *sim = restocker->sim;
    if (placement->room_count == 1)
        return placement->rooms[0];
    if (!restocker->deal)
        restocker->deal =
            deal_winnable(sim->home->ground->stage, &sim->random, &restocker->deal_count);
    do
        restocker->deal_at = (restocker->deal_at + 1) % restocker->deal_count;
    while (restocker->deal[restocker->deal_at].placement != placement);
    return restocker->deal[restocker->deal_at].room;
}

/* NULL if the placement wants none, or the game has none left. */
static struct entity *draw_box(struct restocker *restocker, const struct placement *placement)
{
    if (!placement || !placement->inside)
        return NULL;
    const struct entity_list *boxes = &pool_of(restocker, placement->inside)->all;
    uint32_t first =
        boxes->count ? random_below(&restocker->sim->random, (uint32_t)boxes->count) : 0;
    for (size_t i = 0; i < boxes->count; i++) {
        struct entity *box = boxes->entities[(first + i) % boxes->count];
        if (box->kind == placement->inside && box->area && !entity_is_gone(box))
            return box;
    }
    return NULL;
}

static void note_drawn(struct restocker *restocker, struct entity *entity,
                       const struct placement *placement)
{
    if (!placement || !kind_is_essential(restocker->sim, homes_kind_of(entity)))
        return;
    restocker->drawn = memory_grow(restocker->drawn, restocker->drawn_count,
                                   &restocker->drawn_capacity, sizeof *restocker->drawn);
    restocker->drawn[restocker->drawn_count++] = (struct drawn){entity, placement};
}

static void add_one(struct restocker *restocker, const struct stock_entry *entry)
{
    struct pool *pool = pool_of(restocker, entry->kind);
    const struct placement *placement = entry->placement;
    struct entity *entity = pool->spare.count ? pool->spare.entities[--pool->spare.count] : NULL;
    if (!entity && pool->in_use) {
        pool->in_use--;
        return;
    }
    if (entity && placement && fits_placement(entity, placement))
        return;
    struct entity *box = draw_box(restocker, placement);
    int32_t room = placement && !box ? draw_room(restocker, placement) : entry->room;
    if (entity) {
        pool->moved += box || entity->cell != room;
        homes_move(entity, room, box);
    } else {
        entity = homes_spawn(restocker->sim, entry->kind, room, box);
        list_add(&pool->all, entity);
        pool->made++;
    }
    note_drawn(restocker, entity, placement);
}

static void add_entries(struct restocker *restocker, const struct stock_list *added, bool boxed)
{
    for (size_t i = 0; i < added->count; i++) {
        const struct stock_entry *entry = &added->entries[i];
        if ((entry->placement && entry->placement->inside) == boxed)
            for (int32_t copy = 0; copy < entry->count; copy++)
                add_one(restocker, entry);
    }
}

static void destroy_spares(struct restocker *restocker, bool boxes, struct listing *removed)
{
    const struct world *world = restocker->sim->world;
    for (size_t i = 0; i < world->kind_count; i++) {
        struct entity_list *spare = &restocker->pools[i].spare;
        if (!spare->count || kind_has(world->kinds[i], TRAIT_BOX) != boxes)
            continue;
        listing_add(removed, "%zu %s", spare->count, world->kinds[i]->name);
        while (spare->count) {
            struct entity *entity = spare->entities[--spare->count];
            /* Where zones reset, what a character carries was made for it. */
            bool owns = !boxes && adventure_plan(entity->sim)->resets;
            while (entity->contents && !owns)
                holding_release(entity->contents);
            entity_destroy(entity);
        }
    }
}

static void add_vacancies(struct restocker *restocker, struct stock_entry entry)
{
    struct pool *pool = pool_of(restocker, entry.kind);
    if (!lasting_kind_comes_back(entry.kind))
        return;
    for (; entry.count > 0 && pool->missing > 0; entry.count--, pool->missing--) {
        const struct entity *box = draw_box(restocker, entry.placement);
        if (box)
            entry.room = box->cell;
        else if (entry.placement)
            entry.room = draw_room(restocker, entry.placement);
        note_drawn(restocker, lasting_add_vacancy(restocker->sim, entry.kind, entry.room),
                   entry.placement);
    }
}

/* When rounds are turned off, what players hold or have used up will never be dealt again. It gets
 * the vacancy that it would have left in a lasting world, so that it comes back for the others. */
static void replace_missing_stock(struct restocker *restocker)
{
    struct sim *sim = restocker->sim;
    const struct rooms *rooms = sim_rooms(sim);
    const struct plan *plan = adventure_plan(sim);
    for (size_t i = 0; i < rooms->content_count; i++)
        pool_of(restocker, rooms->contents[i].kind)->missing += rooms->contents[i].count;
    for (size_t i = 0; i < plan->placement_count; i++)
        pool_of(restocker, plan->placements[i].kind)->missing += plan->placements[i].count;
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next)
        if (!entity_is_gone(entity) && lasting_is_stock(entity))
            pool_of(restocker, entity->kind)->missing--;
    for (size_t i = 0; i < rooms->content_count; i++) {
        struct content content = rooms->contents[i];
        EACH_ENTITY (object, objects_in(sim, content.room))
            content.count -= object->kind == content.kind && lasting_is_stock(object);
        add_vacancies(restocker,
                      (struct stock_entry){content.kind, content.count, content.room, NULL});
    }
    for (size_t i = 0; i < plan->placement_count; i++) {
        const struct placement *placement = &plan->placements[i];
        add_vacancies(restocker,
                      (struct stock_entry){placement->kind, placement->count, NO_ROOM, placement});
    }
}

static void draw_again(struct restocker *restocker)
{
    free(restocker->deal);
    restocker->deal = NULL;
    for (size_t i = 0; i < restocker->drawn_count; i++) {
        const struct drawn *drawn = &restocker->drawn[i];
        struct entity *box = draw_box(restocker, drawn->placement);
        homes_move(drawn->entity, box ? NO_ROOM : draw_room(restocker, drawn->placement), box);
    }
}

/* Moving only what is new is the least surprise; failing that, a whole deal is known to work. */
static void keep_winnable(struct restocker *restocker, struct buffer *report)
{
    if (prover_is_needed(restocker->sim->world->stages[0]) && !play_is_paused(restocker->sim))
        prospects_clear_flags(restocker->sim, report);
    for (int draws = 1; !homes_are_winnable(restocker->sim); draws++) {
        if (restocker->drawn_count && draws < MOST_DRAWS) {
            draw_again(restocker);
            continue;
        }
        homes_deal_again(restocker->sim);
        buffer_add_text(report, "A key or the goal was left out of reach, so those that nobody "
                                "holds have been hidden anew.\n");
        return;
    }
}

static void fill_pools(struct restocker *restocker)
{
    for (struct entity *entity = restocker->sim->entities; entity; entity = entity->by_id.next) {
        const struct kind *kind = homes_kind_of(entity);
        if (kind)
            list_add(&pool_of(restocker, kind)->all, entity);
    }
}

static void finish(struct restocker *restocker, struct buffer *report)
{
    const struct world *world = restocker->sim->world;
    struct listing made = {0}, moved = {0};
    for (size_t i = 0; i < world->kind_count; i++) {
        struct pool *pool = &restocker->pools[i];
        if (pool->made)
            listing_add(&made, "%lld %s", (long long)pool->made, world->kinds[i]->name);
        if (pool->moved)
            listing_add(&moved, "%lld %s", (long long)pool->moved, world->kinds[i]->name);
        free(pool->all.entities);
        free(pool->spare.entities);
        free(pool->residents);
    }
    listing_finish(&made, "Put into play", report);
    listing_finish(&moved, "Put somewhere new", report);
    free(restocker->pools);
    free(restocker->residents);
    free(restocker->deal);
    free(restocker->drawn);
    marks_free(&restocker->taken);
}

void restock(struct sim *sim, const struct sim *old, const struct stock_change *change,
             struct buffer *report)
{
    struct restocker restocker = {
        .sim = sim, .old = old, .pools = memory_new(sim->world->kind_count, sizeof(struct pool))};
    struct listing removed = {0};
    bool begins_lasting = module_is_on(sim, &lasting_module) && !module_is_on(old, &lasting_module);
    if (change->removed.count || change->added.count || begins_lasting)
        fill_pools(&restocker);
    for (size_t i = 0; i < change->removed.count; i++)
        remove_entry(&restocker, &change->removed.entries[i]);
    add_entries(&restocker, &change->added, false);
    destroy_spares(&restocker, true, &removed);
    add_entries(&restocker, &change->added, true);
    destroy_spares(&restocker, false, &removed);
    listing_finish(&removed, "Taken out of play", report);
    if (module_is_on(sim, &rounds_module))
        essentials_prune(sim);
    if (begins_lasting)
        replace_missing_stock(&restocker);
    keep_winnable(&restocker, report);
    finish(&restocker, report);
}
