#include "sim/restore.h"

#include <inttypes.h>

#include "common/memory.h"
#include "sim/internal.h"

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

static void refuse(struct restorer *restorer, const struct kind *kind, int64_t id, const char *why,
                   struct buffer *error)
{
    buffer_format(error, "%s %" PRId64 " %s", kind->name, id, why);
    restorer->failed = true;
}

struct entity *restore_entity(struct restorer *restorer, const struct restored *record,
                              struct buffer *error)
{
    struct sim *sim = restorer->sim;
    const char *why = check_record(restorer, record);
    if (why) {
        refuse(restorer, record->kind, record->id, why, error);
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
static const char *check_declarations(const struct entity *entity)
{
    const struct kind *kind = entity->kind;
    if (kind->behaviour->needs_room && (!entity->area || entity->area != entity->sim->home))
        return "is not in any room";
    for (uint32_t i = 0; kind->behaviour->marks_rooms && i < entity->marks.count; i++)
        if (!is_room(entity->sim, entity->marks.values[i]))
            return "has explored a room that does not exist";
    for (size_t i = 0; i < kind->attribute_count; i++) {
        const struct attribute *attribute = &kind->attributes[i];
        if (attribute->type == ATTRIBUTE_TEXT)
            continue;
        int64_t value = entity_get(entity, (int)i);
        if (attribute->type == ATTRIBUTE_ROOM && value != NO_ROOM && !is_room(entity->sim, value))
            return "has an attribute that names a room that does not exist";
        if (attribute_clamp(attribute, value) != value)
            return "has an attribute out of range";
    }
    return NULL;
}

static const char *resolve(const struct link *link)
{
    struct entity *entity = link->entity;
    entity->area = sim_entity(entity->sim, link->area);
    entity->holder = sim_entity(entity->sim, link->holder);
    entity->focus = sim_entity(entity->sim, link->focus);
    if (link->area && (!entity->area || !entity->area->ground))
        return "is in an area that is missing";
    if (link->area && !stage_has_cell(entity->area->ground->stage, entity->cell))
        return "is in a room that does not exist";
    if (link->area && entity->name && entity->area != entity->sim->home)
        return "is a player, who cannot be on a board";
    if (link->holder && (!entity->holder || entity->holder->ground))
        return "has a holder that is missing";
    if (link->focus && (!entity->focus || !entity->focus->ground))
        return "is playing in an area that is missing";
    return check_declarations(entity);
}

static const char *check_nesting(const struct link *link)
{
    int depth = 0;
    for (const struct entity *entity = link->entity; entity->holder; entity = entity->holder)
        if (++depth > DEEPEST_HOLDING)
            return "is held in a circle, or too deep";
    return NULL;
}

static void check_each(struct restorer *restorer, const char *(*check)(const struct link *),
                       struct buffer *error)
{
    for (size_t i = 0; i < restorer->count && !restorer->failed; i++) {
        const struct link *link = &restorer->links[i];
        const char *why = check(link);
        if (why)
            refuse(restorer, link->entity->kind, link->entity->id, why, error);
    }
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

/* Asks the game's own code, which may look at other entities, so all must be linked by now. */
static const char *check_hooks(const struct entity *entity)
{
    const struct kind *kind = entity->kind;
    const char *why = kind->behaviour->fault ? kind->behaviour->fault(entity) : NULL;
    for (size_t i = 0; !why && i < kind->extension_count; i++)
        if (kind->extensions[i].extension->fault)
            why = kind->extensions[i].extension->fault(entity);
    return why;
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
        const char *why = check_hooks(entity);
        if (why) {
            buffer_format(error, "%s %" PRId64 " %s", entity->kind->name, entity->id, why);
            return false;
        }
    }
    return true;
}

bool restore_finish(struct restorer *restorer, struct buffer *error)
{
    check_each(restorer, resolve, error);
    check_each(restorer, check_nesting, error);
    if (!restorer->failed)
        link_all(restorer);
    bool sound = !restorer->failed && game_is_sound(restorer->sim, error);
    free(restorer->links);
    free(restorer);
    return sound;
}
