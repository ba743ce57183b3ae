#include "sim/entity.h"

#include <utlist.h>

#include "common/memory.h"
#include "common/text.h"
#include "sim/internal.h"

static void note_change(struct entity *entity, enum change change)
{
    assert(!entity->sim->read_only);
    if (!entity->changes) {
        *entity->sim->changed_end = entity;
        entity->sim->changed_end = &entity->next_changed;
    }
    entity->changes |= change;
}

/* A macro, so that nothing is made unless there is a journal. */
#define NOTE_UNDO(type, entity, ...)                                                               \
    do {                                                                                           \
        if ((entity)->sim->journal_depth)                                                          \
            journal_add((entity)->sim, &(struct undo){type, entity, __VA_ARGS__});                 \
    } while (0)

/* For an undo that owns the old value: a journal keeps that, and otherwise it is freed. */
static void note_or_free(struct undo undo)
{
    if (undo.entity->sim->journal_depth)
        journal_add(undo.entity->sim, &undo);
    else
        undo_free(&undo);
}

/* The list that the entity belongs in, or NULL. */
static struct entity **list_for(const struct entity *entity)
{
    if (entity->holder)
        return &entity->holder->contents;
    if (!entity->area || !entity->area->ground->cells || (entity->name && !entity->present))
        return NULL;
    struct cell *cell = &entity->area->ground->cells[entity->cell];
    return entity->name ? &cell->players : &cell->others;
}

/* With a NULL `follower`, it goes last. */
static inline void link_before(struct entity *entity, struct entity *follower)
{
    struct entity **list = list_for(entity);
    if (!list)
        return;
    DL_PREPEND_ELEM2(*list, follower, entity, previous, next);
    if (entity->name && entity->area)
        entity->area->ground->cells[entity->cell].player_count++;
}

void entity_link(struct entity *entity)
{
    link_before(entity, NULL);
}

static void unlink_place(struct entity *entity)
{
    struct entity **list = list_for(entity);
    if (!list)
        return;
    if (entity->sim->observe_leaving)
        entity->sim->observe_leaving(entity);
    DL_DELETE2(*list, entity, previous, next);
    if (entity->name && entity->area)
        entity->area->ground->cells[entity->cell].player_count--;
}

/* The list of members that the entity belongs in, or NULL. */
static struct entity **members_for(const struct entity *entity)
{
    struct entity *area = entity->area;
    return area && area != entity->sim->home ? &area->ground->members : NULL;
}

/* Keeps the members in order of id. Newcomers are nearly always the youngest. */
void entity_link_member(struct entity *entity)
{
    struct entity **members = members_for(entity);
    if (!members)
        return;
    struct entity *older = *members ? (*members)->previous_member : NULL;
    while (older && older->id > entity->id)
        older = older == *members ? NULL : older->previous_member;
    DL_APPEND_ELEM2(*members, older, entity, previous_member, next_member);
}

/* Moves it between the lists of members. The caller sees to its cell. */
static void set_area(struct entity *entity, struct entity *area)
{
    if (entity->area == area)
        return;
    struct entity **members = members_for(entity);
    if (members)
        DL_DELETE2(*members, entity, previous_member, next_member);
    entity->area = area;
    entity_link_member(entity);
}

void entity_link_spectator(struct entity *player)
{
    if (player->focus && player->present)
        DL_APPEND2(player->focus->ground->spectators, player, previous_spectator, next_spectator);
}

static void unlink_spectator(struct entity *player)
{
    if (player->focus && player->present)
        DL_DELETE2(player->focus->ground->spectators, player, previous_spectator, next_spectator);
}

static void arrive_in_list(struct entity *entity)
{
    entity->placed = entity->sim->next_placed++;
    entity_link(entity);
    note_change(entity, CHANGED_PLACE);
}

static void place(struct entity *entity, struct entity *area, int32_t cell, struct entity *holder)
{
    NOTE_UNDO(UNDO_PLACE, entity, .place = undo_of_place(entity).place);
    unlink_place(entity);
    set_area(entity, area);
    entity->cell = area ? cell : NO_CELL;
    entity->holder = holder;
    arrive_in_list(entity);
}

void entity_put_back(struct entity *entity, const struct former_place *place)
{
    unlink_place(entity);
    set_area(entity, place->area);
    entity->cell = place->cell;
    entity->holder = place->holder;
    entity->placed = place->placed;
    link_before(entity, place->next);
}

void entity_place_like(struct entity *entity, const struct entity *model)
{
    place(entity, model->area, model->cell, model->holder);
    struct entity **list = list_for(entity);
    struct entity *follower = list ? *list : NULL;
    while (follower && (follower == entity || follower->placed < model->placed ||
                        (follower->placed == model->placed && follower->id < entity->id)))
        follower = follower->next;
    entity_put_back(entity, &(struct former_place){model->area, model->holder, follower,
                                                   model->placed, entity->cell});
    if (entity->sim->next_placed <= model->placed)
        entity->sim->next_placed = model->placed + 1;
}

void entity_move(struct entity *entity, struct entity *area, int32_t cell)
{
    assert(!area || cell >= 0);
    place(entity, area, cell, NULL);
}

void entity_hand_to(struct entity *entity, struct entity *holder)
{
    assert(!entity->name && !entity->ground && holder != entity);
    place(entity, NULL, NO_CELL, holder);
}

struct entity *entity_allocate(struct sim *sim, const struct kind *kind, int64_t id)
{
    struct entity *entity =
        memory_new(1, sizeof *entity + kind->attribute_count * sizeof *entity->attributes);
    entity->sim = sim;
    entity->id = id;
    entity->kind = kind;
    entity->cell = NO_CELL;
    for (size_t i = 0; i < kind->attribute_count; i++)
        if (kind->attributes[i].type != ATTRIBUTE_TEXT)
            entity->attributes[i].number = attribute_initial(&kind->attributes[i]);
    HASH_ADD_BYHASHVALUE(by_id, sim->entities, id, sizeof id, (unsigned)id, entity);
    return entity;
}

void entity_give_ground(struct entity *area, const struct stage *stage)
{
    area->ground = memory_new(1, sizeof *area->ground);
    area->ground->stage = stage;
    if (!stage->rooms)
        return;
    area->ground->cells = memory_new((size_t)stage->rooms->count, sizeof(struct cell));
    area->sim->home = area;
}

struct entity *entity_begin(struct sim *sim, const struct kind *kind)
{
    struct entity *entity = entity_allocate(sim, kind, sim->next_id++);
    note_change(entity, CHANGED_NEW);
    NOTE_UNDO(UNDO_EXISTENCE, entity, .other = NULL);
    return entity;
}

static struct entity *finish(struct entity *entity)
{
    if (entity->kind->behaviour->spawn)
        entity->kind->behaviour->spawn(entity);
    return entity;
}

struct entity *entity_spawn(struct sim *sim, const struct kind *kind, struct entity *area,
                            int32_t cell)
{
    struct entity *entity = entity_begin(sim, kind);
    entity_move(entity, area, cell);
    return finish(entity);
}

struct entity *entity_spawn_held(const struct kind *kind, struct entity *holder)
{
    struct entity *entity = entity_begin(holder->sim, kind);
    entity_hand_to(entity, holder);
    return finish(entity);
}

struct entity *entity_spawn_area(struct sim *sim, const struct kind *kind,
                                 const struct stage *stage)
{
    struct entity *area = entity_begin(sim, kind);
    entity_give_ground(area, stage);
    return finish(area);
}

struct entity *entity_spawn_player(struct sim *sim, const char *name, bool guest)
{
    struct entity *player = entity_begin(sim, world_kind(sim->world, "player"));
    sim_name_player(player, name);
    player->guest = guest;
    return finish(player);
}

/* The store never rewrites a name: renaming the account does, in every save. */
void entity_convert_guest(struct entity *player, const char *name)
{
    assert(player->guest && !sim_player(player->sim, name));
    sim_rename_player(player, name);
    player->guest = false;
    note_change(player, CHANGED_STATE);
}

static void destroy_empty(struct entity *entity)
{
    if (entity->name) {
        assert(!entity->sim->journal_depth);
        entity_set_present(entity, false);
        entity_set_focus(entity, NULL);
        sim_forget_player(entity);
    }
    entity_stop_thinking(entity);
    entity_move(entity, NULL, NO_CELL);
    NOTE_UNDO(UNDO_EXISTENCE, entity, .other = entity->by_id.next);
    HASH_DELETE(by_id, entity->sim->entities, entity);
    note_change(entity, CHANGED_GONE);
}

static void destroy_with_contents(struct entity *entity)
{
    while (!entity_is_gone(entity)) {
        struct entity *innermost = entity;
        while (innermost->contents)
            innermost = innermost->contents;
        destroy_empty(innermost);
    }
}

static void clear_area(struct entity *area)
{
    struct sim *sim = area->sim;
    for (struct entity *player = NULL;
         area->ground->focused && (player = sim_next_player(sim, player));)
        if (player->focus == area)
            entity_set_focus(player, NULL);
    EACH_MEMBER (member, area)
        destroy_with_contents(member);
}

void entity_destroy(struct entity *entity)
{
    assert(entity != entity->sim->home);
    if (entity->ground)
        clear_area(entity);
    destroy_with_contents(entity);
}

void entity_free(struct entity *entity)
{
    if (entity->ground)
        free(entity->ground->cells);
    free(entity->ground);
    for (size_t i = 0; i < entity->kind->attribute_count; i++)
        if (entity->kind->attributes[i].type == ATTRIBUTE_TEXT)
            free(entity->attributes[i].text);
    marks_free(&entity->marks);
    variables_free(&entity->variables);
    free(entity->name);
    free(entity);
}

void entity_set(struct entity *entity, int attribute, int64_t value)
{
    assert((size_t)attribute < entity->kind->attribute_count);
    const struct attribute *declared = &entity->kind->attributes[attribute];
    assert(declared->type != ATTRIBUTE_TEXT);
    assert(declared->type != ATTRIBUTE_ROOM || value == NO_ROOM ||
           room_exists(sim_rooms(entity->sim), value));
    value = attribute_clamp(declared, value);
    if (entity_get(entity, attribute) == value)
        return;
    NOTE_UNDO(UNDO_ATTRIBUTE, entity, .attribute = {attribute, entity->attributes[attribute]});
    entity->attributes[attribute].number = value;
    note_change(entity, CHANGED_STATE);
}

void entity_set_text(struct entity *entity, int attribute, const char *text)
{
    assert((size_t)attribute < entity->kind->attribute_count);
    assert(entity->kind->attributes[attribute].type == ATTRIBUTE_TEXT);
    if (!strcmp(entity_text(entity, attribute), text))
        return;
    char *copy = *text ? memory_copy_text(text) : NULL;
    if (copy)
        copy[text_cut(copy, LONGEST_ATTRIBUTE_TEXT)] = '\0';
    note_or_free((struct undo){UNDO_ATTRIBUTE, entity,
                               .attribute = {attribute, entity->attributes[attribute]}});
    entity->attributes[attribute].text = copy;
    note_change(entity, CHANGED_STATE);
}

const char *entity_note(const struct entity *entity)
{
    const struct kind *kind = entity->kind;
    const char *note = kind->behaviour->note ? kind->behaviour->note(entity) : NULL;
    for (size_t i = 0; !note && i < kind->extension_count; i++)
        if (kind->extensions[i].extension->note)
            note = kind->extensions[i].extension->note(entity);
    return note;
}

void entity_add(struct entity *entity, int attribute, int64_t amount)
{
    int64_t sum;
    if (__builtin_add_overflow(entity_get(entity, attribute), amount, &sum))
        sum = amount < 0 ? INT64_MIN : INT64_MAX;
    entity_set(entity, attribute, sum);
}

void entity_set_due(struct entity *entity, int64_t due)
{
    int64_t old_due = entity->due;
    if (due == old_due || entity_is_gone(entity))
        return;
    NOTE_UNDO(UNDO_DUE, entity, .number = old_due);
    entity->due = due;
    schedule_update(entity, old_due);
    note_change(entity, CHANGED_PLACE);
}

void entity_think_in(struct entity *entity, int64_t ticks)
{
    entity_set_due(entity, entity->sim->tick + (ticks > 0 ? ticks : 1));
}

void entity_think_on_beat(struct entity *entity, int64_t period)
{
    enum { IDS_IN_STEP = 1024 };
    assert(period > 0);
    entity_think_in(entity, period - (entity->sim->tick + entity->id / IDS_IN_STEP) % period);
}

void entity_stop_thinking(struct entity *entity)
{
    entity_set_due(entity, 0);
}

bool entity_mark(struct entity *entity, int32_t value)
{
    if (!marks_add(&entity->marks, value))
        return false;
    NOTE_UNDO(UNDO_MARK, entity, .number = value);
    note_change(entity, CHANGED_MARKS_ADDED);
    return true;
}

void entity_clear_marks(struct entity *entity)
{
    if (!entity->marks.count)
        return;
    note_or_free((struct undo){UNDO_MARKS, entity, .marks = entity->marks});
    entity->marks = (struct marks){0};
    note_change(entity, CHANGED_MARKS_CLEARED);
}

void entity_set_value(struct entity *entity, const char *name, struct value value)
{
    if (values_are_equal(variables_value(&entity->variables, name), value))
        return;
    struct variable *variable = variables_open(&entity->variables, name);
    struct value old = variable->value;
    variable->value = value_copy(value);
    variable->changed = true;
    note_or_free((struct undo){UNDO_VARIABLE, entity, .variable = {variable->name, old}});
    note_change(entity, CHANGED_VARIABLES);
}

void entity_set_variable(struct entity *entity, const char *name, int64_t value)
{
    struct value counter = {0};
    if (value > 0)
        counter =
            (struct value){VALUE_INTEGER, {value < LARGEST_VARIABLE ? value : LARGEST_VARIABLE}};
    entity_set_value(entity, name, counter);
}

struct entity *entity_swap_focus(struct entity *player, struct entity *area)
{
    struct entity *old = player->focus;
    unlink_spectator(player);
    if (old)
        old->ground->focused--;
    player->focus = area;
    if (area)
        area->ground->focused++;
    entity_link_spectator(player);
    return old;
}

void entity_set_focus(struct entity *player, struct entity *area)
{
    if (player->focus == area)
        return;
    NOTE_UNDO(UNDO_FOCUS, player, .other = player->focus);
    entity_swap_focus(player, area);
    note_change(player, CHANGED_STATE);
}

void entity_set_present(struct entity *player, bool present)
{
    if (player->present == present)
        return;
    assert(!player->sim->journal_depth);
    unlink_place(player);
    unlink_spectator(player);
    player->present = present;
    sim_note_presence(player);
    arrive_in_list(player);
    entity_link_spectator(player);
    note_change(player, CHANGED_STATE);
}

void entity_set_account(struct entity *player, int64_t account)
{
    if (player->account == account)
        return;
    player->account = account;
    note_change(player, CHANGED_STATE);
}

const char *entity_fault(const struct entity *entity)
{
    const struct kind *kind = entity->kind;
    const char *why = kind->behaviour->fault ? kind->behaviour->fault(entity) : NULL;
    for (size_t i = 0; !why && i < kind->extension_count; i++)
        if (kind->extensions[i].extension->fault)
            why = kind->extensions[i].extension->fault(entity);
    return why;
}
