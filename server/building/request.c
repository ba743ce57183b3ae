#include "building/request.h"

#include <stdlib.h>

#include "building/internal.h"
#include "common/memory.h"
#include "common/text.h"
#include "db/building.h"
#include "games/adventure/adventure.h"
#include "games/adventure/prover/prover.h"
#include "games/names.h"
#include "store/world_update.h"

#define READING .only_reads = true
#define OF_ZONES .write = zone_write, .is_final = true, .checks_itself = true

static const struct build_op ops[] = {
    {"dig", .prepare = edit_dig},
    {"add-room", .prepare = edit_add_room},
    {"remove-room", .prepare = edit_remove_room},
    {"link", edit_link, .checks_itself = true},
    {"unlink", .prepare = edit_unlink},
    {"accept", edit_accept, .fields = "number", .checks_itself = true},
    {"decline", edit_decline, .fields = "number"},
    {"door", .prepare = edit_door},
    {"stock", .prepare = edit_stock},
    {"set", .prepare = edit_set},
    {"add", .prepare = edit_add},
    {"patch", .prepare = edit_patch},
    {"script", edit_script, .write = script_write},
    {"undo", edit_undo, history_read_step, .fields = "?number", .is_final = true},
    {"redo", edit_redo, history_read_step, .fields = "?number", .is_final = true},

    {"approve", edit_approve, .write = script_write, .fields = "file code"},
    {"zone-new", zone_new, zone_read_people, .fields = "zone ?builder", OF_ZONES},
    {"zone-give", zone_give, zone_read_people, .fields = "zone builder", OF_ZONES},
    {"zone-take", zone_take, zone_read_people, .fields = "zone builder", OF_ZONES},
    {"zone-group", zone_group, zone_read_people, .fields = "group", OF_ZONES},
    {"zone-open", zone_open, .fields = "zone", OF_ZONES},
    {"zone-close", zone_close, .fields = "zone", OF_ZONES},
    {"zone-trust", zone_trust, .fields = "zone", OF_ZONES},
    {"zone-confine", zone_confine, .fields = "zone", OF_ZONES},
    {"zone-quota", zone_quota, .fields = "zone rooms", OF_ZONES},
    {"zone-remove", zone_remove, .fields = "zone", .write = zone_write, .checks_itself = true},

    {"get", show_value, READING},
    {"rules", show_rules, READING},
    {"zones", show_zones, READING, .fields = ""},
    {"zone", show_zone, READING},
    {"index", show_index, READING},
    {"schema", show_schema, READING},
    {"check", show_check, READING, .fields = "?zone"},
    {"history", show_history, history_read_list, READING, .fields = "?count"},
    {"review", show_scripts, READING, .fields = "?file"},
};

static const struct build_op *op_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(ops); i++)
        if (!strcmp(ops[i].name, name))
            return &ops[i];
    return NULL;
}

const char *text_in(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

json_t *take_json(struct buffer *text)
{
    json_t *value = json_loads(buffer_text(text), JSON_DECODE_ANY, NULL);
    buffer_free(text);
    return value;
}

json_t *build_request_from_words(const char *op, const char *words)
{
    char *fields = memory_copy_text(op_named(op)->fields);
    struct buffer clean = {0};
    text_clean(&clean, words, strlen(words));
    char *rest = text_trim(buffer_text(&clean));
    json_t *asked = json_pack("{ss}", "op", op);
    bool fits = true;
    for (char *names = fields; *names;) {
        const char *field = text_take_word(&names);
        /* A group's name may have spaces. */
        const char *word = rest;
        if (strcmp(field, "group") != 0)
            word = text_take_word(&rest);
        else
            rest += strlen(rest);
        bool is_optional = *field == '?';
        field += is_optional;
        int64_t number;
        if (!*word)
            fits &= is_optional;
        else if (word_is_among(field, "number rooms count") &&
                 text_to_number(word, 0, INT32_MAX, &number))
            json_object_set_new(asked, field, json_integer(number));
        else
            json_object_set_new(asked, field, json_string(word));
    }
    if (!fits || *rest) {
        json_decref(asked);
        asked = NULL;
    }
    buffer_free(&clean);
    free(fields);
    return asked;
}

struct build_request *build_request_new(json_t *asked, struct builder builder)
{
    struct build_request *request = memory_new(1, sizeof *request);
    request->asked = json_incref(asked);
    request->builder = builder;
    request->op = op_named(text_in(asked, "op"));
    request->reply = json_object();
    return request;
}

static void forget_work(struct build_request *request)
{
    json_t *values[] = {request->tree,   request->records,    request->reply,
                        request->edited, request->changes,    request->index_changes,
                        request->links,  request->zone_writes};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        json_decref(values[i]);
    world_update_free(request->update);
    world_release(request->world);
    buffer_free(&request->text);
    buffer_free(&request->summary);
    *request = (struct build_request){
        .asked = request->asked, .builder = request->builder, .op = request->op};
}

void build_request_free(struct build_request *request)
{
    if (!request)
        return;
    forget_work(request);
    json_decref(request->asked);
    free(request);
}

bool build_refuse(struct build_request *request, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    buffer_free(&request->text);
    request->text = text;
    request->refused = true;
    return false;
}

bool build_did(struct build_request *request, const char *format, ...)
{
    enum { LONGEST_SUMMARY = 300 };
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    buffer_clear(&request->summary);
    text_clean(&request->summary, text.data, text_cut(buffer_text(&text), LONGEST_SUMMARY));
    buffer_clear(&text);
    buffer_format(&text, "You %s.\n%s", buffer_text(&request->summary),
                  buffer_text(&request->text));
    buffer_free(&request->text);
    request->text = text;
    return true;
}

/* Each link is parsed by itself, so that one which SQL has spoilt becomes a null, and spoils no
 * other. */
static void parse_links(json_t *records)
{
    const json_t *rows = json_object_get(records, "links");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        json_t *link = json_loads(text_in(row, "link"), 0, NULL);
        bool is_sound = json_array_size(json_object_get(link, "sides")) > 0;
        json_object_set(row, "link", is_sound ? link : json_null());
        json_decref(link);
    }
}

static json_t *read_records(const struct build_request *request, struct db *db)
{
    struct buffer text = {0};
    db_building_records(db, request->world->id, &text);
    json_t *records = take_json(&text);
    parse_links(records);
    if (records && request->op && request->op->read)
        request->op->read(request, db, records);
    return records;
}

void build_request_begin(struct build_request *request, struct db *db, struct world *world,
                         json_t *tree)
{
    world_retain(world);
    json_incref(tree);
    forget_work(request);
    request->world = world;
    request->tree = tree;
    request->reply = json_object();
    request->links = json_array();
    request->zone_writes = json_array();
    request->records = read_records(request, db);
    if (!request->op)
        build_refuse(request, "There is no op called \"%.40s\".", asked_text(request, "op"));
    else if (world->stages[0]->rules != &adventure_rules)
        build_refuse(request, "Only an adventure can be built in.");
    else if (!request->records)
        build_refuse(request, "The database cannot be read: %s.", db_fault(db));
}

bool build_request_is_fresh(const struct build_request *request, struct db *db,
                            const struct world *world)
{
    if (request->world != world)
        return false;
    json_t *records = read_records(request, db);
    bool is_same = !records || json_equal(records, request->records);
    json_decref(records);
    return is_same;
}

/* A world with nothing to win passes the proof, as a place to explore. Only an admin may make a
 * game into one, and not as a side effect of removing a room. */
static bool check_win_stays(struct build_request *request, const struct world *edited)
{
    if (!prover_has_win(request->world->stages[0]) || prover_has_win(edited->stages[0]))
        return true;
    bool is_meant = request->builder.is_admin && request->op->prepare != edit_remove_room;
    if (!is_meant && request->op->read != history_read_step)
        return build_refuse(request, "Nothing has changed, because that would take away the only "
                                     "way to win. Add another first.");
    buffer_add_text(&request->text, "There is now nothing to win.\n");
    return true;
}

/* Whatever the op did, it is judged by the difference that it makes to the world once loaded, so
 * that nothing which the loader adds or works out is missed. */
static bool adopt_world(struct build_request *request, struct world *edited)
{
    if (!world_is_same(request->world, edited))
        return build_refuse(request, "A world's id cannot be changed.");
    json_decref(request->edited);
    request->edited = world_to_tree(edited);
    json_t *changes = tree_diff(request->tree, request->edited);
    if (!json_array_size(changes)) {
        json_decref(changes);
        return true;
    }
    request->changes = changes;
    if (!request->op->checks_itself && !check_permission(request))
        return false;
    if (!check_quotas(request) || !check_win_stays(request, edited))
        return false;
    links_end_broken(request, edited);
    request->index_changes = index_changes(request, edited);
    request->update = world_update_for_edit(request->world, edited);
    return true;
}

static bool load_edited(struct build_request *request)
{
    json_t *faults = json_array();
    struct world *edited = load_world_tree(request->edited, request->world, faults, NULL);
    if (!edited)
        return refuse_faults(request, faults);
    json_decref(faults);
    bool is_good = adopt_world(request, edited);
    world_release(edited);
    return is_good;
}

void build_request_prepare(struct build_request *request)
{
    if (request->refused)
        return;
    if (!request->tree)
        request->tree = world_to_tree(request->world);
    request->edited = json_incref(request->tree);
    if (!request->op->prepare(request) || request->op->only_reads)
        return;
    if (request->edited != request->tree && !load_edited(request))
        return;
    if (!build_request_writes(request)) {
        buffer_clear(&request->text);
        buffer_add_text(&request->text, "It is that way already, so nothing has changed.");
    }
    int32_t zone = request->zone ? zone_named(request->world, request->zone) : NO_ZONE;
    if (request->changes && zone != NO_ZONE && zone_at(request, zone)->is_private &&
        !request->op->checks_itself)
        warn_of_zone(request, zone);
}

bool build_request_writes(const struct build_request *request)
{
    if (request->refused || request->op->only_reads)
        return false;
    return request->update || json_array_size(request->links) || request->op->write ||
           request->op->read == history_read_step;
}

static bool write_links(struct build_request *request, struct db *db)
{
    for (size_t i = 0; i < json_array_size(request->links); i++) {
        const json_t *row = json_array_get(request->links, i);
        int64_t number = number_in(row, "number");
        char *link = json_dumps(json_object_get(row, "link"), JSON_COMPACT);
        if (link)
            db_waiting_link_put(db, request->world->id, number, link);
        else
            db_waiting_link_remove(db, number);
        free(link);
    }
    return !db_failed(db);
}

/* Things of a kind that was removed become those of any new kind of its name, so a confined zone
 * could take them from their holders. */
static bool check_no_thing_is_claimed(struct build_request *request, const struct sim *live)
{
    const struct world *edited = request->update->world;
    const struct rooms *rooms = world_rooms(edited);
    if (!rooms_have_enclosed_zone(rooms))
        return true;
    for (const struct entity *entity = live->entities; entity; entity = entity->by_id.next) {
        const struct kind *kind =
            entity->kind->retired ? world_kind(edited, entity->kind->name) : NULL;
        if (kind && !kind->retired && rooms->zones[kind->zone].is_confined)
            return build_refuse(
                request, "The game still has a thing called %s. Choose another name.", kind->name);
    }
    return true;
}

bool build_request_apply(struct build_request *request, struct db *db, struct world_cache *cache,
                         const struct sim *live)
{
    assert(build_request_writes(request));
    if (request->update && !check_no_thing_is_claimed(request, live))
        return false;
    struct buffer report = {0};
    unsigned options = 0;
    if (request->builder.is_admin && asked_flag(request, "force"))
        options = UPDATE_FORCE;
    enum update_result result = UPDATE_CHANGED_NOTHING;
    if (request->update)
        result = world_update_apply(request->update, db, cache, live, options, &report);
    buffer_free(&report);
    if (result == UPDATE_CHANGED_NOTHING) {
        world_update_free(request->update);
        request->update = NULL;
    }
    bool is_written = result != UPDATE_REFUSED && write_links(request, db) &&
                      (!request->op->write || request->op->write(request, db)) &&
                      history_write(request, db);
    if (!is_written)
        return build_refuse(request, "Nothing has changed, because:\n%s.", db_fault(db));
    return true;
}

json_t *build_request_reply(struct build_request *request)
{
    struct buffer clean = {0};
    text_clean_lines(&clean, buffer_text(&request->text));
    while (clean.length && clean.data[clean.length - 1] == '\n')
        clean.length--;
    json_t *reply = json_pack("{sO* sb ss}", "id", json_object_get(request->asked, "id"), "ok",
                              !request->refused, "text", buffer_text(&clean));
    json_object_update(reply, request->reply);
    buffer_free(&clean);
    return reply;
}
