#include <stdlib.h>

#include "convert/prose.h"
#include "convert/writer.h"
#include "load/manifest/rules/rules.h"

static void count_name(json_t *counts, const char *name)
{
    json_int_t count = json_integer_value(json_object_get(counts, name));
    json_object_set_new(counts, name, json_integer(count + 1));
}

static json_t *counted_name(const char *name, json_int_t count)
{
    return count > 1 ? json_sprintf("%lld %s", count, name) : json_string(name);
}

/* Only weapons and armour are worn, one in each place. The rest is carried. */
static bool takes_place(const struct copy *copy, json_t *places)
{
    const struct old_thing *thing = (const struct old_thing *)copy->kind;
    const char *place = strcmp(thing_model(thing), "weapon") ? thing_slot(thing) : "weapon";
    if (!copy->is_equipped || !place || json_object_get(places, place))
        return false;
    json_object_set_new(places, place, json_true());
    return true;
}

json_t *write_belongings(const struct copy *holder, bool worn)
{
    if (!holder->contents.count)
        return NULL;
    json_t *counts = json_object();
    json_t *places = json_object();
    for (size_t i = 0; i < holder->contents.count; i++)
        if (takes_place(holder->contents.all[i], places) == worn)
            count_name(counts, holder->contents.all[i]->kind->kind_name);
    json_t *list = json_array();
    const char *name;
    json_t *count;
    json_object_foreach (counts, name, count)
        json_array_append_new(list, counted_name(name, json_integer_value(count)));
    json_decref(counts);
    json_decref(places);
    return list;
}

/* `count` is there from the start, to keep its place among the keys. */
static json_t *describe_copy(const struct copy *copy)
{
    json_t *entry = json_pack("{ss si}", "kind", copy->kind->kind_name, "count", 1);
    if (copy->is_character) {
        entry_put(entry, "wears", write_belongings(copy, true));
        entry_put(entry, "carries", write_belongings(copy, false));
    } else if (copy->contents.count) {
        entry_put(entry, "holds", write_belongings(copy, false));
    } else if (((const struct old_thing *)copy->kind)->carried_copy) {
        json_object_set_new(entry, "holds", json_array());
    }
    return entry;
}

/* Copies that are alike in all that they have become one entry. */
static json_t *write_contents(const struct old_room *room)
{
    if (!room->contents.count)
        return NULL;
    json_t *alike = json_object();
    for (size_t i = 0; i < room->contents.count; i++) {
        json_t *entry = describe_copy(room->contents.all[i]);
        char *spelt = json_dumps(entry, JSON_COMPACT);
        json_t *count = json_object_get(json_object_get(alike, spelt), "count");
        if (count)
            json_integer_set(count, json_integer_value(count) + 1);
        else
            json_object_set(alike, spelt, entry);
        json_decref(entry);
        free(spelt);
    }
    json_t *list = json_array();
    const char *spelt;
    json_t *entry;
    json_object_foreach (alike, spelt, entry) {
        json_int_t count = json_integer_value(json_object_get(entry, "count"));
        bool is_plain = json_object_size(entry) == 2;
        if (count == 1)
            json_object_del(entry, "count");
        if (is_plain)
            json_array_append_new(
                list, counted_name(json_string_value(json_object_get(entry, "kind")), count));
        else
            json_array_append(list, entry);
    }
    json_decref(alike);
    return list;
}

/* A word that several share belonged to the first of them, and here it would be ambiguous. So
 * `taken` has the words that are spoken for. */
static void add_scenery(struct writer *writer, json_t *scenery, const char *keywords,
                        const char *description, struct buffer *taken)
{
    json_t *text = prose_paragraphs(writer->report, description);
    if (!text)
        return;
    const char *words =
        prose_keywords(writer->report, keywords, buffer_text(taken), &writer->scratch);
    if (!*words)
        words = prose_keywords(writer->report, keywords, NULL, &writer->scratch);
    if (!*words || json_object_get(scenery, words) ||
        json_object_size(scenery) == MOST_SCENERY_IN_ROOM) {
        report_count(writer->report, LOST_EXTRAS, 1);
        json_decref(text);
        return;
    }
    buffer_format(taken, " %s", words);
    json_object_set_new(scenery, words, text);
}

static json_t *write_scenery(struct writer *writer, const struct old_room *room)
{
    json_t *scenery = json_object();
    struct buffer taken = {0};
    /* The old servers search their list from its end. */
    for (size_t i = room->extras.count; i-- > 0;)
        add_scenery(writer, scenery, room->extras.all[i].keywords, room->extras.all[i].text,
                    &taken);
    for (size_t i = 0; i < room->exits.count; i++) {
        const struct old_exit *exit = &room->exits.all[i];
        add_scenery(writer, scenery, writer->directions[exit->direction], exit->description,
                    &taken);
    }
    buffer_free(&taken);
    return scenery;
}

json_t *write_room(struct writer *writer, const struct old_room *room)
{
    json_t *entry = json_object();
    const char *name = prose_line(writer->report, room->name, LONGEST_ROOM_NAME, &writer->scratch);
    if (*name) {
        entry_put_text(entry, "name", name);
    } else {
        report_warn(writer->report, room->record.origin,
                    "room %d has no name, so it is called \"Room %d\"", room->record.vnum,
                    room->record.vnum);
    }
    entry_put(entry, "description", prose_paragraphs(writer->report, room->description));
    entry_put_flag(entry, "dark", room->dark);
    entry_put_flag(entry, "peaceful", room->peaceful);
    entry_put_flag(entry, "no_wandering", room->no_characters);
    entry_put(entry, "exits", write_exits(writer, room));
    entry_put(entry, "contents", write_contents(room));
    entry_put(entry, "scenery", write_scenery(writer, room));
    return entry;
}
