/* Comparing two saves. */
#include <inttypes.h>

#include "games/adventure/core/conditions.h"
#include "operations/functions.h"
#include "sim/sim.h"
#include "store/saved_game.h"

static void add_name(struct buffer *out, const struct entity *entity)
{
    if (entity->name)
        buffer_add_text(out, entity->name);
    else
        buffer_format(out, "%s %" PRId64, entity->kind->name, entity->id);
}

static void add_place(struct buffer *out, const struct entity *entity)
{
    const struct stage *stage = entity->area ? entity->area->ground->stage : NULL;
    if (entity->holder)
        add_name(out, entity->holder);
    else if (!stage)
        buffer_add_text(out, "nowhere");
    else if (stage->rooms)
        buffer_add_text(out, ROOM_LABEL(stage->rooms, entity->cell));
    else
        buffer_format(out, "row %d, column %d of %s", entity->cell / stage->grid.columns + 1,
                      entity->cell % stage->grid.columns + 1, stage->name);
}

static json_t *spell(void (*add)(struct buffer *, const struct entity *),
                     const struct entity *entity)
{
    struct buffer words = {0};
    if (entity)
        add(&words, entity);
    json_t *value = entity ? table_text(buffer_text(&words)) : json_null();
    buffer_free(&words);
    return value;
}

/* Takes over all three values. */
static void note(json_t *changes, json_t *who, const char *change, json_t *from, json_t *to)
{
    json_array_append_new(
        changes, json_pack("{so ss so so}", "who", who, "change", change, "from", from, "to", to));
}

/* Takes over both values. */
static void note_if_changed(json_t *changes, const struct entity *who, const char *change,
                            json_t *from, json_t *to)
{
    if (!json_equal(from, to))
        note(changes, spell(add_name, who), change, json_incref(from), json_incref(to));
    json_decref(from);
    json_decref(to);
}

static const char *name_change(const struct entity *old, const struct entity *new)
{
    if (!old || !new)
        return old ? "gone" : "appeared";
    if (old->holder)
        return new->holder ? "changed hands" : "dropped";
    return new->holder ? "picked up" : "moved";
}

/* Either may be NULL. */
static void compare_places(json_t *changes, const struct entity *old, const struct entity *new)
{
    note_if_changed(changes, old ? old : new, name_change(old, new), spell(add_place, old),
                    spell(add_place, new));
}

/* As the view `attributes` shows it. */
static json_t *attribute_value(const struct entity *entity, int index)
{
    enum attribute_type type = entity->kind->attributes[index].type;
    if (type == ATTRIBUTE_TEXT)
        return table_text(entity_text(entity, index));
    if (type != ATTRIBUTE_ROOM)
        return json_integer(entity_get(entity, index));
    if (entity_room(entity, index) == NO_ROOM)
        return json_null();
    return json_integer(entity_room(entity, index) + 1);
}

static void compare_attributes(json_t *changes, const struct entity *old, const struct entity *new,
                               bool all)
{
    if (new->kind->behaviour != old->kind->behaviour)
        return;
    for (int i = 0; i < (int)new->kind->attribute_count; i++) {
        const struct attribute *attribute = &new->kind->attributes[i];
        if (attribute->hidden || old->kind->attributes[i].hidden || !(all || attribute->gauge))
            continue;
        note_if_changed(changes, new, attribute->name, attribute_value(old, i),
                        attribute_value(new, i));
    }
}

/* A quest's counter is 0 until it begins, and then 1 + the steps done. */
static json_t *variable_value(const struct entity *entity, const char *name)
{
    struct value held = entity ? variables_value(&entity->variables, name) : (struct value){0};
    if (held.type == VALUE_TEXT)
        return table_text(held.text);
    if (held.type == VALUE_REAL)
        return json_real(held.real);
    if (held.type == VALUE_BOOLEAN)
        return json_boolean(held.integer);
    int64_t value = entity ? variables_get(&entity->variables, name) : 0;
    if (!flag_is_quest(&(struct flag){.name = name}))
        return json_integer(held.integer);
    if (!value)
        return json_string("not begun");
    return json_sprintf("%" PRId64 " step%s done", value - 1, value == 2 ? "" : "s");
}

static void note_variable(json_t *changes, const struct entity *old, const struct entity *new,
                          const char *name)
{
    json_t *who = new->ground ? json_string("the world") : spell(add_name, new);
    json_t *change = table_text(name);
    note(changes, who, json_string_value(change), variable_value(old, name),
         variable_value(new, name));
    json_decref(change);
}

/* `old` is NULL for one who is new. */
static void compare_variables(json_t *changes, const struct entity *old, const struct entity *new)
{
    static const struct variables none;
    const struct variables *before = old ? &old->variables : &none;
    const struct variables *after = &new->variables;
    for (uint32_t i = 0; i < after->count; i++)
        if (!values_are_equal(after->all[i].value, variables_value(before, after->all[i].name)))
            note_variable(changes, old, new, after->all[i].name);
    for (uint32_t i = 0; i < before->count; i++)
        if (variables_value(after, before->all[i].name).type == VALUE_NONE)
            note_variable(changes, old, new, before->all[i].name);
}

static bool is_shown(const struct entity *entity)
{
    return entity_category(entity) != CATEGORY_FIXTURE && entity_category(entity) != CATEGORY_AREA;
}

static const struct entity *counterpart(const struct entity *entity, const struct sim *other)
{
    if (entity->name)
        return sim_player(other, entity->name);
    const struct entity *same = sim_entity(other, entity->id);
    return same && !strcmp(same->kind->name, entity->kind->name) ? same : NULL;
}

static void compare(json_t *changes, const struct sim *before, const struct sim *after, bool all)
{
    if (before->world != after->world)
        note(changes, json_string("the world"), "changed", table_text(before->world->title),
             table_text(after->world->title));
    for (const struct entity *old = before->entities; old; old = old->by_id.next) {
        const struct entity *new = counterpart(old, after);
        if (is_shown(old))
            compare_places(changes, old, new);
        if (new)
            compare_attributes(changes, old, new, all);
    }
    for (const struct entity *new = after->entities; new; new = new->by_id.next) {
        const struct entity *old = new == after->home ? before->home : counterpart(new, before);
        if (is_shown(new) && !old)
            compare_places(changes, NULL, new);
        compare_variables(changes, old, new);
    }
}

bool operate_diff(struct operation_call *call)
{
    struct sim *before = saved_game_read_named(call->db, call->worlds, call->argument);
    struct sim *after = before ? saved_game_read_named(call->db, call->worlds, call->value) : NULL;
    bool read = after != NULL;
    if (read) {
        call->table =
            (struct table){json_pack("[ssss]", "who", "change", "from", "to"), json_array()};
        compare(call->table.rows, before, after, operation_has_option(call, "all"));
    }
    sim_free(before);
    sim_free(after);
    return read;
}
