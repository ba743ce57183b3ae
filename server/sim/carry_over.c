#include "sim/carry_over.h"

#include "common/memory.h"
#include "sim/restore.h"

/* How far to look for a surviving room. */
enum { NEAR_FOR_PLAYER = 4000, NEAR_FOR_OTHERS = 100 };

struct carrier {
    const struct sim *old;
    struct sim *sim;
    struct room_mapping mapping;
    struct search search;
    /* Neighbours are mostly alike, which spares looking each one's kind up. */
    const struct kind *last_old_kind, *last_new_kind;
};

static int32_t match(const struct carrier *carrier, int32_t room)
{
    return carrier->mapping.matches && room != NO_ROOM ? carrier->mapping.matches[room] : room;
}

static bool survives(void *carrier, int32_t room)
{
    return match(carrier, room) != NO_ROOM;
}

static bool has_no_lock(void *context, const struct exit *exit)
{
    const struct carrier *carrier = context;
    return !exit_key(sim_rooms(carrier->old), exit);
}

/* By a way without locks if there is one, so that nobody is put beyond a lock for nothing. */
static int32_t room_or_nearest(struct carrier *carrier, int32_t room, int32_t reach)
{
    if (room == NO_ROOM || survives(carrier, room))
        return match(carrier, room);
    const struct search_terms tries[] = {
        {.passable = has_no_lock, .wanted = survives, .context = carrier, .most_cells = reach},
        {.wanted = survives, .context = carrier, .most_cells = reach},
        {.wanted = survives, .context = carrier, .most_cells = reach, .backwards = true},
    };
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        int32_t found = search_rooms(&carrier->search, sim_rooms(carrier->old), room, &tries[i]);
        if (found != NO_ROOM)
            return match(carrier, found);
    }
    return carrier->mapping.last_resort;
}

/* NULL if the entity is to be left out. */
static const struct kind *new_kind(struct carrier *carrier, const struct entity *entity)
{
    if (entity->kind != carrier->last_old_kind) {
        carrier->last_old_kind = entity->kind;
        carrier->last_new_kind = world_kind(carrier->sim->world, entity->kind->name);
    }
    const struct kind *kind = carrier->last_new_kind;
    if (!kind || (kind->retired && !entity_outermost(entity)->name))
        return NULL;
    /* An own kind may have given its name to a built-in one that is no character or thing. */
    bool fits =
        kind->behaviour == entity->kind->behaviour ||
        (kind->behaviour->category >= CATEGORY_CHARACTER &&
         entity_category(entity) >= CATEGORY_CHARACTER && kind->rules == entity->kind->rules);
    return fits ? kind : NULL;
}

static void find_place(struct carrier *carrier, const struct entity *entity,
                       struct restored *record)
{
    const struct entity *holder = record->kind->behaviour->needs_room ? NULL : entity->holder;
    for (; holder; holder = holder->holder) {
        const struct kind *kind = new_kind(carrier, holder);
        if (kind && kind->behaviour == holder->kind->behaviour) {
            record->holder = holder->id;
            return;
        }
    }
    const struct entity *outermost = entity_outermost(entity);
    if (!outermost->area)
        return;
    record->area = outermost->area->id;
    record->cell = outermost->cell;
    if (outermost->area == carrier->old->home)
        record->cell = room_or_nearest(carrier, outermost->cell,
                                       entity->name ? NEAR_FOR_PLAYER : NEAR_FOR_OTHERS);
}

static void copy_attributes(struct carrier *carrier, const struct entity *old, struct entity *new)
{
    bool alike = old->kind->behaviour == new->kind->behaviour;
    for (size_t i = 0; i < new->kind->attribute_count; i++) {
        const struct attribute *attribute = &new->kind->attributes[i];
        int from = alike ? (int)i : kind_attribute(old->kind, attribute->name);
        if (from < 0 || old->kind->attributes[from].type != attribute->type)
            continue;
        union attribute_value value = old->attributes[from];
        if (attribute->type == ATTRIBUTE_TEXT)
            value.text = value.text ? memory_copy_text(value.text) : NULL;
        else if (attribute->type == ATTRIBUTE_ROOM)
            value.number = room_or_nearest(carrier, (int32_t)value.number, NEAR_FOR_OTHERS);
        else
            value.number = attribute_clamp(attribute, value.number);
        new->attributes[i] = value;
    }
}

/* A zone that is private again goes from every map. */
static bool has_closed(const struct carrier *carrier, int32_t room)
{
    return zone_of_room(sim_rooms(carrier->sim), match(carrier, room))->is_private &&
           !zone_of_room(sim_rooms(carrier->old), room)->is_private;
}

static void copy_marks(const struct carrier *carrier, const struct entity *old, struct entity *new)
{
    bool are_rooms = new->kind->behaviour->marks_rooms;
    for (uint32_t i = 0; i < old->marks.count; i++) {
        int32_t value = old->marks.values[i];
        if (!are_rooms)
            marks_add(&new->marks, value);
        else if (match(carrier, value) != NO_ROOM && !has_closed(carrier, value))
            marks_add(&new->marks, match(carrier, value));
    }
}

static bool copy_entity(struct carrier *carrier, struct restorer *restorer,
                        const struct entity *old, struct buffer *error)
{
    const struct world *world = carrier->sim->world;
    struct restored record = {
        .id = old->id,
        .kind = new_kind(carrier, old),
        .name = old->name,
        .account = old->account,
        .stage = old->ground ? world_stage(world, old->ground->stage->name) : NULL,
        .focus = old->focus ? old->focus->id : 0,
        .placed = old->placed,
        .present = old->present,
        .guest = old->guest,
    };
    if (!record.kind)
        return true;
    if (record.kind->behaviour == old->kind->behaviour)
        record.due = old->due;
    find_place(carrier, old, &record);
    struct entity *new = restore_entity(restorer, &record, error);
    if (!new)
        return false;
    copy_attributes(carrier, old, new);
    copy_marks(carrier, old, new);
    for (uint32_t i = 0; i < old->variables.count; i++)
        variables_set(&new->variables, old->variables.all[i].name, old->variables.all[i].value);
    return true;
}

struct sim *carry_over(const struct sim *old, struct world *world, struct room_mapping mapping,
                       struct buffer *error)
{
    struct sim *sim = sim_new(world, old->random.state);
    struct carrier carrier = {.old = old, .sim = sim, .mapping = mapping};
    sim->tick = old->tick;
    sim->next_id = old->next_id;
    struct restorer *restorer = restore_begin(sim);
    for (const struct entity *entity = old->entities; entity; entity = entity->by_id.next)
        if (!copy_entity(&carrier, restorer, entity, error))
            break;
    search_free(&carrier.search);
    if (restore_finish(restorer, error))
        return sim;
    sim_free(sim);
    return NULL;
}
