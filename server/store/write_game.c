#include "common/json_text.h"
#include "common/text.h"
#include "db/entities.h"
#include "store/saved_game.h"

struct writer {
    struct db *db;
    int64_t save;
    struct buffer attributes;
};

static int64_t id_of(const struct entity *entity)
{
    return entity ? entity->id : 0;
}

/* The text of an attribute is not sure to be UTF-8, as JSON must be. */
static void spell_text(struct buffer *out, const char *name, const char *text)
{
    struct buffer clean = {0};
    text_clean_lines(&clean, text);
    json_text_next(out, name);
    json_text_quote(out, buffer_text(&clean),
                    text_cut(buffer_text(&clean), LONGEST_ATTRIBUTE_TEXT));
    buffer_free(&clean);
}

/* Leaves out the many that are empty or hidden and are as they started, since a move rewrites the
 * whole row. */
static const char *spell_attributes(struct buffer *out, const struct entity *entity)
{
    buffer_clear(out);
    buffer_add_char(out, '{');
    const struct attribute *attribute = entity->kind->attributes;
    const union attribute_value *value = entity->attributes;
    for (size_t left = entity->kind->attribute_count; left; left--, attribute++, value++) {
        if (attribute->type == ATTRIBUTE_TEXT) {
            if (value->text)
                spell_text(out, attribute->name, value->text);
        } else if (attribute->type == ATTRIBUTE_ROOM) {
            if (value->number != NO_ROOM)
                json_text_number(out, attribute->name, value->number + 1);
        } else if (value->number != attribute->initial || (value->number && !attribute->hidden)) {
            json_text_number(out, attribute->name, value->number);
        }
    }
    buffer_add_char(out, '}');
    return buffer_text(out);
}

static bool write_row(struct writer *writer, const struct entity *entity, unsigned changes)
{
    struct entity_record record = {
        .id = entity->id,
        .kind = entity->kind->name,
        .name = entity->name,
        .stage = entity->ground ? entity->ground->stage->name : NULL,
        .area = id_of(entity->area),
        .cell = entity->cell,
        .holder = id_of(entity->holder),
        .placed = entity->placed,
        .due = entity->due,
        .focus = id_of(entity->focus),
        .present = entity->present,
        .guest = entity->guest,
        .account = entity->account,
    };
    if (!(changes & (CHANGED_NEW | CHANGED_STATE)))
        return !(changes & CHANGED_PLACE) || db_entity_move(writer->db, writer->save, &record);
    record.attributes = spell_attributes(&writer->attributes, entity);
    return changes & CHANGED_NEW ? db_entity_put(writer->db, writer->save, &record)
                                 : db_entity_update(writer->db, writer->save, &record);
}

static bool write_variables(struct writer *writer, const struct entity *entity, unsigned changes)
{
    bool written = true;
    for (uint32_t i = 0; written && i < entity->variables.count; i++) {
        const struct variable *variable = &entity->variables.all[i];
        if (variable->changed || (changes & CHANGED_NEW && variable->value.type != VALUE_NONE))
            written = db_variable_set(writer->db, writer->save, entity->id, variable->name,
                                      variable->value);
    }
    return written;
}

static bool write_entity(struct writer *writer, const struct entity *entity, unsigned changes)
{
    if (changes & CHANGED_GONE && entity->variables.count &&
        !db_variables_clear(writer->db, writer->save, entity->id))
        return false;
    if (changes & CHANGED_GONE)
        return db_entity_remove(writer->db, writer->save, entity->id);
    bool written = write_row(writer, entity, changes);
    if (changes & (CHANGED_NEW | CHANGED_VARIABLES))
        written = written && write_variables(writer, entity, changes);
    if (changes & CHANGED_MARKS_CLEARED)
        written = written && db_marks_clear(writer->db, writer->save, entity->id);
    const struct marks *marks = &entity->marks;
    for (uint32_t i = changes & CHANGED_NEW ? 0 : marks->saved; written && i < marks->count; i++)
        written = db_mark_add(writer->db, writer->save, entity->id, marks->values[i]);
    return written;
}

static bool write_changes_below(struct db *db, int64_t save_id, const struct sim *sim, int64_t id)
{
    struct writer writer = {.db = db, .save = save_id};
    const struct entity *entity = sim->changed;
    while (entity && (entity->id >= id || write_entity(&writer, entity, entity->changes)))
        entity = entity->next_changed;
    buffer_free(&writer.attributes);
    return !entity;
}

bool saved_game_write_changes(struct db *db, int64_t save_id, const struct sim *sim)
{
    return write_changes_below(db, save_id, sim, INT64_MAX);
}

bool saved_game_write_changes_to_copy(struct db *db, struct unfinished_copy copy,
                                      const struct sim *sim)
{
    return write_changes_below(db, copy.id, sim, copy.next_entity);
}

static bool has_same_attributes(const struct entity *was, const struct entity *entity)
{
    for (size_t i = 0; i < entity->kind->attribute_count; i++) {
        const struct attribute *attribute = &entity->kind->attributes[i];
        if (attribute->hidden != was->kind->attributes[i].hidden)
            return false;
        if (attribute->type == ATTRIBUTE_TEXT
                ? strcmp(entity_text(was, (int)i), entity_text(entity, (int)i)) != 0
                : entity_get(was, (int)i) != entity_get(entity, (int)i))
            return false;
    }
    return true;
}

/* Carrying over copies the rest as it is, and whatever it changes afterwards is marked. */
static bool is_unchanged(const struct entity *was, const struct entity *entity)
{
    const struct marks *marks = &entity->marks;
    return !entity->changes && was->kind->behaviour == entity->kind->behaviour &&
           !strcmp(was->kind->name, entity->kind->name) && was->cell == entity->cell &&
           id_of(was->area) == id_of(entity->area) && id_of(was->holder) == id_of(entity->holder) &&
           id_of(was->focus) == id_of(entity->focus) && was->placed == entity->placed &&
           was->due == entity->due && was->marks.count == marks->count &&
           (!marks->count ||
            !memcmp(was->marks.values, marks->values, marks->count * sizeof *marks->values)) &&
           has_same_attributes(was, entity);
}

bool saved_game_write_difference(struct db *db, int64_t save_id, const struct sim *old,
                                 const struct sim *sim)
{
    struct writer writer = {.db = db, .save = save_id};
    for (const struct entity *was = old->entities; was; was = was->by_id.next)
        if (!sim_entity(sim, was->id))
            write_entity(&writer, was, CHANGED_GONE);
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next) {
        const struct entity *was = sim_entity(old, entity->id);
        if (was && is_unchanged(was, entity))
            continue;
        if (was)
            write_entity(&writer, was, CHANGED_GONE);
        write_entity(&writer, entity, CHANGED_NEW);
    }
    buffer_free(&writer.attributes);
    struct save_clock clock = saved_game_clock(sim);
    return db_save_set_clock(db, save_id, &clock);
}

bool saved_game_write(struct db *db, struct world_cache *cache, const char *name,
                      const struct sim *sim)
{
    struct save_clock clock = saved_game_clock(sim);
    int64_t world_id = stored_world_write(db, cache, sim->world, NULL);
    struct writer writer = {.db = db, .save = db_save_add(db, name, world_id, &clock)};
    const struct entity *entity = sim->entities;
    while (writer.save && entity && write_entity(&writer, entity, CHANGED_NEW))
        entity = entity->by_id.next;
    buffer_free(&writer.attributes);
    return writer.save && !entity;
}

bool saved_game_can_go_on(struct db *db, const struct sim *sim)
{
    const int64_t most = INT64_C(1) << 52; /* half of what can be stored */
    return (sim->tick < most && sim->next_id < most && sim->next_placed < most) ||
           db_refuse(db, "the save cannot be loaded: its clock, next id or order is out of range");
}
