#include "sim/restore.h"

#include <inttypes.h>

#include "common/memory.h"
#include "sim/internal.h"
#include "sim/journal.h"

enum { DEEPEST_HOLDING = 16 };

/* Leaves room to count on from, so that no sum of saved numbers can overflow. */
static const int64_t largest_counter = INT64_C(1) << 53;

struct link {
    struct entity *entity;
    int64_t area, holder, focus, placed;
};

struct restorer {
    struct sim *sim;
    struct link *links;
    size_t count, capacity;
    int64_t highest_id; /* which spares looking up each new one */
    bool failed;
};

struct restorer *restore_begin(struct sim *sim)
{
    struct restorer *restorer = memory_new(1, sizeof *restorer);
    restorer->sim = sim;
    return restorer;
}

static bool is_counter(int64_t number)
{
    return number >= 0 && number < largest_counter;
}

/* Each check returns why the entity is impossible, or NULL. */
static const char *check_record(const struct restorer *restorer, const struct restored *record)
{
    const struct sim *sim = restorer->sim;
    enum category category = record->kind->behaviour->category;
    bool is_taken = record->id <= restorer->highest_id && sim_entity(sim, record->id);
    if (record->id < 1 || !is_counter(record->id) || is_taken)
        return "has an id that is used twice or out of range";
    if (!is_counter(record->placed) || !is_counter(record->due))
        return "has an order or a timer out of range";
    if ((category == CATEGORY_AREA) != (record->stage != NULL))
        return "must name a stage if it is an area, and only then";
    if (category == CATEGORY_AREA && record->kind->rules != record->stage->rules)
        return "is not part of its stage's game";
    if (category == CATEGORY_AREA && (record->area || record->holder))
        return "is an area, which cannot be inside anything";
    if (record->area && record->holder)
        return "is both in a room and held";
    if (category != CATEGORY_PLAYER && (record->focus || record->present))
        return "is not a player, but is marked as playing";
    if (category != CATEGORY_PLAYER)
        return NULL;
    if (!record->name || !sim_is_player_name(record->name) || sim_player(sim, record->name))
        return "has a name that is missing, not allowed or used twice";
    return record->holder ? "is a player, who cannot be held" : NULL;
}

static bool refuse(const struct kind *kind, int64_t id, const char *why, struct buffer *error)
{
    buffer_format(error, "%s %" PRId64 " %s", kind->name, id, why);
    return false;
}

struct entity *restore_entity(struct restorer *restorer, const struct restored *record,
                              struct buffer *error)
{
    struct sim *sim = restorer->sim;
    const char *why = check_record(restorer, record);
    if (why) {
        refuse(record->kind, record->id, why, error);
        restorer->failed = true;
        return NULL;
    }
    struct entity *entity = entity_allocate(sim, record->kind, record->id);
    if (record->id > restorer->highest_id)
        restorer->highest_id = record->id;
    if (record->stage)
        entity_give_ground(entity, record->stage);
    if (entity_category(entity) == CATEGORY_PLAYER)
        sim_name_player(entity, record->name);
    entity->cell = record->area ? record->cell : NO_CELL;
    entity->placed = record->placed;
    entity->due = record->due;
    entity->present = record->present;
    entity->guest = record->guest;
    entity->account = record->account;
    restorer->links =
        memory_grow(restorer->links, restorer->count, &restorer->capacity, sizeof(struct link));
    restorer->links[restorer->count++] =
        (struct link){entity, record->area, record->holder, record->focus, record->placed};
    return entity;
}

static bool is_room(const struct sim *sim, int64_t room)
{
    return sim_rooms(sim) && room_exists(sim_rooms(sim), room);
}

/* Checks it against what its kind declares. */
static const char *check_declarations(const struct sim *sim, const struct entity *entity)
{
    const struct kind *kind = entity->kind;
    if (kind->behaviour->needs_room && (!entity->area || entity->area != sim->home))
        return "is not in any room";
    for (uint32_t i = 0; kind->behaviour->marks_rooms && i < entity->marks.count; i++)
        if (!is_room(sim, entity->marks.values[i]))
            return "has explored a room that does not exist";
    for (size_t i = 0; i < kind->attribute_count; i++) {
        const struct attribute *attribute = &kind->attributes[i];
        if (attribute->type == ATTRIBUTE_TEXT)
            continue;
        int64_t value = entity_get(entity, (int)i);
        if (attribute->type == ATTRIBUTE_ROOM && value != NO_ROOM && !is_room(sim, value))
            return "has an attribute that names a room that does not exist";
        if (attribute_clamp(attribute, value) != value)
            return "has an attribute out of range";
    }
    return NULL;
}

/* Points the entity at its place and focus in `sim`. */
static const char *resolve(const struct sim *sim, const struct link *link)
{
    struct entity *entity = link->entity;
    entity->area = sim_entity(sim, link->area);
    entity->holder = sim_entity(sim, link->holder);
    entity->focus = sim_entity(sim, link->focus);
    if (link->area && (!entity->area || !entity->area->ground))
        return "is in an area that is missing";
    if (link->area && !stage_has_cell(entity->area->ground->stage, entity->cell))
        return "is in a room that does not exist";
    if (link->area && entity->name && entity->area != sim->home)
        return "is a player, who cannot be on a board";
    if (link->holder && (!entity->holder || entity->holder->ground))
        return "has a holder that is missing";
    if (link->focus && (!entity->focus || !entity->focus->ground))
        return "is playing in an area that is missing";
    return check_declarations(sim, entity);
}

static bool resolve_all(const struct restorer *restorer, const struct sim *sim,
                        struct buffer *error)
{
    for (size_t i = 0; i < restorer->count; i++) {
        const struct link *link = &restorer->links[i];
        const char *why = resolve(sim, link);
        if (why)
            return refuse(link->entity->kind, link->entity->id, why, error);
    }
    return true;
}

static bool holding_is_sound(const struct sim *sim, struct buffer *error)
{
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next) {
        int depth = 0;
        for (const struct entity *held = entity; held->holder; held = held->holder)
            if (++depth > DEEPEST_HOLDING)
                return refuse(entity->kind, entity->id, "is held in a circle, or too deep", error);
    }
    return true;
}

static int by_arrival(const void *left, const void *right)
{
    const struct link *a = left;
    const struct link *b = right;
    if (a->placed != b->placed)
        return a->placed < b->placed ? -1 : 1;
    return a->entity->id < b->entity->id ? -1 : 1;
}

static void link_all(struct restorer *restorer)
{
    struct sim *sim = restorer->sim;
    for (size_t i = 0; i < restorer->count; i++) {
        struct entity *entity = restorer->links[i].entity;
        entity_link_member(entity);
        entity_link_spectator(entity);
        schedule_update(entity, 0);
        entity->marks.saved = entity->marks.count;
        if (entity->entry)
            sim_note_presence(entity);
        if (entity->focus)
            entity->focus->ground->focused++;
        if (entity->id >= sim->next_id)
            sim->next_id = entity->id + 1;
    }
    if (restorer->count)
        qsort(restorer->links, restorer->count, sizeof(struct link), by_arrival);
    for (size_t i = 0; i < restorer->count; i++) {
        entity_link(restorer->links[i].entity);
        sim->next_placed = restorer->links[i].placed + 1;
    }
}

static bool game_is_sound(const struct sim *sim, struct buffer *error)
{
    if (!is_counter(sim->tick) || !is_counter(sim->next_id)) {
        buffer_add_text(error, "its clock or its next id is out of range");
        return false;
    }
    if (!sim->home && !sim_rules(sim)->board) {
        buffer_add_text(error, "the area that holds its rooms is missing");
        return false;
    }
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next) {
        const char *why = entity_fault(entity);
        if (why)
            return refuse(entity->kind, entity->id, why, error);
    }
    return true;
}

void restore_abandon(struct restorer *restorer)
{
    free(restorer->links);
    free(restorer);
}

bool restore_finish(struct restorer *restorer, struct buffer *error)
{
    struct sim *sim = restorer->sim;
    bool linkable =
        !restorer->failed && resolve_all(restorer, sim, error) && holding_is_sound(sim, error);
    if (linkable)
        link_all(restorer);
    restore_abandon(restorer);
    return linkable && game_is_sound(sim, error);
}

/* First, since any of the others may have been put inside them. */
static bool add_new_entities(const struct restorer *restorer, struct sim *sim)
{
    for (size_t i = 0; i < restorer->count; i++) {
        const struct entity *model = restorer->links[i].entity;
        if (sim_entity(sim, model->id))
            continue;
        if (model->id < sim->next_id || model->name || model->ground)
            return false;
        sim->next_id = model->id;
        entity_begin(sim, model->kind);
    }
    return true;
}

static bool amend_all(const struct restorer *restorer, struct sim *sim)
{
    for (size_t i = 0; i < restorer->count; i++) {
        const struct entity *model = restorer->links[i].entity;
        if (!entity_amend(sim_entity(sim, model->id), model))
            return false;
    }
    return true;
}

/* Last, when what they held has been moved out. */
static bool remove_missing(const struct restorer *restorer, struct sim *sim, const int64_t *ids,
                           size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct entity *entity = sim_entity(sim, ids[i]);
        if (!entity || sim_entity(restorer->sim, ids[i]))
            continue;
        if (entity->name || entity->ground || entity->contents || !entity_may_be_amended(entity))
            return false;
        entity_destroy(entity);
    }
    return true;
}

bool restore_into(struct restorer *restorer, struct sim *sim, const int64_t *ids, size_t count)
{
    struct buffer error = {0};
    struct journal_mark mark = journal_begin(sim);
    bool sound = !restorer->failed && add_new_entities(restorer, sim) &&
                 resolve_all(restorer, sim, &error) && amend_all(restorer, sim) &&
                 remove_missing(restorer, sim, ids, count) && holding_is_sound(sim, &error) &&
                 game_is_sound(sim, &error);
    if (sound)
        journal_commit(sim);
    else
        journal_roll_back(sim, &mark);
    sim_drop_cache(sim);
    buffer_free(&error);
    restore_abandon(restorer);
    return sound;
}
