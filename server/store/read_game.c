#include <inttypes.h>
#include <jansson.h>
#include <math.h>

#include "common/memory.h"
#include "common/text.h"
#include "db/entities.h"
#include "sim/restore.h"
#include "store/saved_game.h"

struct reader {
    struct sim *sim;
    struct restorer *restorer;
    struct buffer fault;
    /* Neighbours are mostly alike, which spares finding the kind and parsing the attributes. */
    const struct entity *last;
    struct buffer last_attributes;
};

static bool refuse(struct reader *reader, const struct entity_record *record, const char *why,
                   const char *what)
{
    buffer_format(&reader->fault, "%s %" PRId64 " %s%s", record->kind, record->id, why, what);
    return false;
}

/* Returns what is wrong with the value, or NULL. Ranges and rooms are for restore_finish(). */
static const char *read_attribute(struct entity *entity, int index, const json_t *value)
{
    union attribute_value *attribute = &entity->attributes[index];
    enum attribute_type type = entity->kind->attributes[index].type;
    if (type == ATTRIBUTE_TEXT) {
        if (!json_is_string(value) || json_string_length(value) > LONGEST_ATTRIBUTE_TEXT)
            return "has an attribute that is not a text, or is too long: ";
        struct buffer clean = {0};
        text_clean_lines(&clean, json_string_value(value));
        free(attribute->text);
        attribute->text = clean.length ? memory_copy_text(buffer_text(&clean)) : NULL;
        buffer_free(&clean);
        return NULL;
    }
    if (type == ATTRIBUTE_ROOM && json_is_null(value))
        return NULL;
    if (!json_is_integer(value))
        return "has an attribute that is not a whole number: ";
    attribute->number = json_integer_value(value);
    if (type != ATTRIBUTE_ROOM)
        return NULL;
    if (attribute->number < 1)
        return "has an attribute that names a room that does not exist: ";
    attribute->number--;
    return NULL;
}

static bool parse_attributes(struct reader *reader, const struct entity_record *record,
                             struct entity *entity)
{
    json_t *object = json_loads(record->attributes, 0, NULL);
    if (!json_is_object(object)) {
        json_decref(object);
        return refuse(reader, record, "has attributes that are not a JSON object", "");
    }
    const char *why = NULL;
    const char *name;
    json_t *value;
    json_object_foreach (object, name, value) {
        int index = kind_attribute(entity->kind, name);
        why = index < 0 ? "has an unknown attribute: " : read_attribute(entity, index, value);
        if (why) {
            refuse(reader, record, why, name);
            break;
        }
    }
    json_decref(object);
    return !why;
}

static void copy_attributes(struct entity *entity, const struct entity *model)
{
    for (size_t i = 0; i < entity->kind->attribute_count; i++) {
        entity->attributes[i] = model->attributes[i];
        if (entity->kind->attributes[i].type == ATTRIBUTE_TEXT && model->attributes[i].text)
            entity->attributes[i].text = memory_copy_text(model->attributes[i].text);
    }
}

static bool read_attributes(struct reader *reader, const struct entity_record *record,
                            struct entity *entity)
{
    const struct entity *last = reader->last;
    reader->last = entity;
    if (last && last->kind == entity->kind &&
        !strcmp(record->attributes, buffer_text(&reader->last_attributes))) {
        copy_attributes(entity, last);
        return true;
    }
    buffer_clear(&reader->last_attributes);
    buffer_add_text(&reader->last_attributes, record->attributes);
    return parse_attributes(reader, record, entity);
}

static bool read_entity(void *context, const struct entity_record *record)
{
    struct reader *reader = context;
    const struct world *world = reader->sim->world;
    bool like_last = reader->last && !strcmp(reader->last->kind->name, record->kind);
    struct restored restored = {
        .id = record->id,
        .kind = like_last ? reader->last->kind : world_kind(world, record->kind),
        .name = record->name,
        .stage = record->stage ? world_stage(world, record->stage) : NULL,
        .area = record->area,
        .holder = record->holder,
        .focus = record->focus,
        .cell = record->cell >= 0 && record->cell <= INT32_MAX ? (int32_t)record->cell : NO_CELL,
        .placed = record->placed,
        .due = record->due,
        .present = record->present,
        .guest = record->guest,
        .account = record->account,
    };
    if (!restored.kind)
        return refuse(reader, record, "is of a kind that its world lacks", "");
    if (record->stage && !restored.stage)
        return refuse(reader, record, "is on a stage that its world lacks: ", record->stage);
    struct entity *entity = restore_entity(reader->restorer, &restored, &reader->fault);
    return entity && read_attributes(reader, record, entity);
}

static bool read_mark(void *context, int64_t id, int64_t value)
{
    struct reader *reader = context;
    struct entity *entity = sim_entity(reader->sim, id);
    if (!entity || value < INT32_MIN || value > INT32_MAX) {
        buffer_format(&reader->fault, "entity %" PRId64 " %s", id,
                      entity ? "has a mark out of range" : "has marks, but is missing");
        return false;
    }
    marks_add(&entity->marks, (int32_t)value);
    return true;
}

static bool read_variable(void *context, int64_t id, const char *name, struct value value)
{
    struct reader *reader = context;
    struct entity *entity = sim_entity(reader->sim, id);
    const char *why = NULL;
    if (!entity)
        why = "has variables, but is missing";
    else if (!*name || strlen(name) > LONGEST_VARIABLE_NAME)
        why = "has a variable whose name is empty or too long";
    else if (value.type == VALUE_NONE || (value.type == VALUE_REAL && !isfinite(value.real)))
        why = "has a variable that is not a finite number, a text or a boolean";
    else if (value.type == VALUE_TEXT && strlen(value.text) > LONGEST_VARIABLE_TEXT)
        why = "has a variable whose text is too long";
    if (why)
        buffer_format(&reader->fault, "entity %" PRId64 " %s", id, why);
    else
        variables_set(&entity->variables, name, value);
    return !why;
}

static bool read_range(struct reader *reader, struct db *db, struct entity_range range)
{
    return db_each_entity(db, range, read_entity, reader) &&
           db_each_mark(db, range, read_mark, reader) &&
           db_each_variable(db, range, read_variable, reader);
}

static void reader_free(struct reader *reader)
{
    buffer_free(&reader->fault);
    buffer_free(&reader->last_attributes);
}

static struct sim *read_into(struct sim *sim, struct db *db, const struct save *save)
{
    sim->tick = save->clock.tick;
    sim->next_id = save->clock.next_id;
    sim->random.state = save->clock.random;
    struct reader reader = {.sim = sim, .restorer = restore_begin(sim)};
    bool sound = read_range(&reader, db, (struct entity_range){save->id, INT64_MIN, INT64_MAX});
    if (sound)
        sound = restore_finish(reader.restorer, &reader.fault);
    else
        restore_abandon(reader.restorer);
    if (!sound) {
        db_refuse(db, "%s", buffer_text(&reader.fault));
        sim_free(sim);
    }
    reader_free(&reader);
    return sound ? sim : NULL;
}

bool saved_game_read_edits(struct db *db, const struct save *save, int64_t since, struct sim *sim)
{
    int64_t *ids = NULL;
    size_t count = 0;
    struct sim *edited = sim_new(sim->world, 0);
    struct reader reader = {.sim = edited, .restorer = restore_begin(edited)};
    bool sound = db_edited_entities(db, save->id, since, &ids, &count);
    for (size_t i = 0; sound && i < count; i++)
        sound = read_range(&reader, db, (struct entity_range){save->id, ids[i], ids[i]});
    if (sound)
        sound = restore_into(reader.restorer, sim, ids, count);
    else
        restore_abandon(reader.restorer);
    if (sound && sim->next_id < save->clock.next_id)
        sim->next_id = save->clock.next_id;
    reader_free(&reader);
    sim_free(edited);
    free(ids);
    return sound;
}

struct sim *saved_game_read(struct db *db, struct world_cache *cache, const struct save *save)
{
    struct world *world = stored_world_read(db, cache, save->world_id);
    struct sim *sim = world ? read_into(sim_new(world, 0), db, save) : NULL;
    world_release(world);
    if (!sim)
        db_refuse(db, "the save \"%s\" cannot be loaded: %s", save->name, db_fault(db));
    return sim;
}

struct sim *saved_game_read_named(struct db *db, struct world_cache *cache, const char *name)
{
    bool joined = db_in_transaction(db);
    if (!joined && !db_begin_reading(db))
        return NULL;
    struct save save;
    struct sim *sim = NULL;
    if (db_save_find(db, name, &save))
        sim = saved_game_read(db, cache, &save);
    if (!joined)
        db_rollback(db);
    return sim;
}
