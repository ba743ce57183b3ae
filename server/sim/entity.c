#include "sim/entity.h"

#include <utlist.h>

#include "common/memory.h"
#include "sim/internal.h"

static void note_change(struct entity *entity, enum change change)
{
    if (!entity->changes) {
        *entity->sim->changed_end = entity;
        entity->sim->changed_end = &entity->next_changed;
    }
    entity->changes |= change;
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

void entity_link(struct entity *entity)
{
    struct entity **list = list_for(entity);
    if (!list)
        return;
    DL_APPEND2(*list, entity, previous, next);
    if (entity->name)
        entity->area->ground->cells[entity->cell].player_count++;
}

static void unlink_place(struct entity *entity)
{
    struct entity **list = list_for(entity);
    if (!list)
        return;
    DL_DELETE2(*list, entity, previous, next);
    if (entity->name)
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
    unlink_place(entity);
    set_area(entity, area);
    entity->cell = area ? cell : NO_CELL;
    entity->holder = holder;
    arrive_in_list(entity);
}

void entity_move(struct entity *entity, struct entity *area, int32_t cell)
{
    place(entity, area, cell, NULL);
}

void entity_hand_to(struct entity *entity, struct entity *holder)
{
    place(entity, NULL, NO_CELL, holder);
}

struct entity *entity_allocate(struct sim *sim, const struct kind *kind, int64_t id)
{
    struct entity *entity = memory_new(1, sizeof *entity + kind->attribute_count * sizeof(int64_t));
    entity->sim = sim;
    entity->id = id;
    entity->kind = kind;
    entity->cell = NO_CELL;
    for (size_t i = 0; i < kind->attribute_count; i++)
        entity->attributes[i] = kind->behaviour->attributes[i].initial;
    HASH_ADD_BYHASHVALUE(by_id, sim->entities, id, sizeof id, (unsigned)id, entity);
    return entity;
}

void entity_give_ground(struct entity *area, const struct stage *stage)
{
    area->ground = memory_new(1, sizeof *area->ground);
    area->ground->stage = stage;
    if (stage != area->sim->world->stages[0] || stage->rules->board)
        return;
    area->ground->cells = memory_new((size_t)grid_size(&stage->grid), sizeof(struct cell));
    area->sim->home = area;
}

static struct entity *begin(struct sim *sim, const struct kind *kind)
{
    struct entity *entity = entity_allocate(sim, kind, sim->next_id++);
    note_change(entity, CHANGED_NEW);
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
    struct entity *entity = begin(sim, kind);
    entity_move(entity, area, cell);
    return finish(entity);
}

struct entity *entity_spawn_held(const struct kind *kind, struct entity *holder)
{
    struct entity *entity = begin(holder->sim, kind);
    entity_hand_to(entity, holder);
    return finish(entity);
}

struct entity *entity_spawn_area(struct sim *sim, const struct kind *kind,
                                 const struct stage *stage)
{
    struct entity *area = begin(sim, kind);
    entity_give_ground(area, stage);
    return finish(area);
}

struct entity *entity_spawn_player(struct sim *sim, const char *name, bool guest)
{
    struct entity *player = begin(sim, world_kind(sim->world, "player"));
    sim_name_player(player, name);
    player->guest = guest;
    return finish(player);
}

static void destroy_empty(struct entity *entity)
{
    if (entity->name) {
        entity_set_present(entity, false);
        entity_set_focus(entity, NULL);
        sim_forget_player(entity);
    }
    entity_stop_thinking(entity);
    entity_move(entity, NULL, NO_CELL);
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
    if (entity->ground)
        clear_area(entity);
    destroy_with_contents(entity);
}

void entity_free(struct entity *entity)
{
    if (entity->ground)
        free(entity->ground->cells);
    free(entity->ground);
    marks_free(&entity->marks);
    free(entity->name);
    free(entity);
}

void entity_set(struct entity *entity, int attribute, int64_t value)
{
    value = attribute_clamp(&entity->kind->behaviour->attributes[attribute], value);
    if (entity->attributes[attribute] == value)
        return;
    entity->attributes[attribute] = value;
    note_change(entity, CHANGED_STATE);
}

void entity_add(struct entity *entity, int attribute, int64_t amount)
{
    int64_t sum;
    if (__builtin_add_overflow(entity->attributes[attribute], amount, &sum))
        sum = amount < 0 ? INT64_MIN : INT64_MAX;
    entity_set(entity, attribute, sum);
}

static void set_due(struct entity *entity, int64_t due)
{
    int64_t old_due = entity->due;
    if (due == old_due || entity_is_gone(entity))
        return;
    entity->due = due;
    schedule_update(entity, old_due);
    note_change(entity, CHANGED_PLACE);
}

void entity_think_in(struct entity *entity, int64_t ticks)
{
    set_due(entity, entity->sim->tick + (ticks > 0 ? ticks : 1));
}

void entity_stop_thinking(struct entity *entity)
{
    set_due(entity, 0);
}

bool entity_mark(struct entity *entity, int32_t value)
{
    if (!marks_add(&entity->marks, value))
        return false;
    note_change(entity, CHANGED_MARKS_ADDED);
    return true;
}

void entity_clear_marks(struct entity *entity)
{
    if (!entity->marks.count)
        return;
    marks_free(&entity->marks);
    note_change(entity, CHANGED_MARKS_CLEARED);
}

void entity_set_focus(struct entity *player, struct entity *area)
{
    if (player->focus == area)
        return;
    unlink_spectator(player);
    if (player->focus)
        player->focus->ground->focused--;
    player->focus = area;
    if (area)
        area->ground->focused++;
    entity_link_spectator(player);
    note_change(player, CHANGED_STATE);
}

void entity_set_present(struct entity *player, bool present)
{
    if (player->present == present)
        return;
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
