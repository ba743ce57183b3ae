/* The section "rooms" of a world tree. */
#include "games/adventure/core/outfit.h"
#include "load/manifest/rules/spelling.h"
#include "load/tree/writing.h"
#include "sim/layout.h"

static void split_outfits(json_t *contents)
{
    for (size_t i = 0; i < json_array_size(contents); i++) {
        json_t *entry = json_array_get(contents, i);
        for (int which = 0; which < OUTFIT_LISTS; which++) {
            const char *text = json_string_value(json_object_get(entry, outfit_keys[which]));
            if (text)
                tree_set(entry, outfit_keys[which], tree_kind_list(text));
        }
    }
}

static json_t *write_contents(const struct rooms *rooms, int32_t room)
{
    json_t *list = NULL;
    EACH_CONTENT (content, rooms, room) {
        if (!list)
            list = json_array();
        int32_t count =
            content->count - spell_outfits(room_details(rooms, room), content->kind, &list);
        if (count == 1)
            json_array_append_new(list, json_string(content->kind->name));
        else if (count > 1)
            json_array_append_new(list, json_sprintf("%d %s", count, content->kind->name));
    }
    split_outfits(list);
    return list;
}

static json_t *write_scenery(const struct room_details *details)
{
    json_t *object = details->scenery_count ? json_object() : NULL;
    for (size_t i = 0; i < details->scenery_count; i++) {
        const struct scenery *scenery = &details->scenery[i];
        json_t *text = spell_description(scenery->text, &scenery->variants);
        tree_set(object, scenery->words, text ? text : json_string(""));
    }
    return object;
}

static json_t *write_room(struct tree_writer *writer, int32_t room)
{
    const struct rooms *rooms = writer->rooms;
    const struct room_details *details = room_details(rooms, room);
    json_t *entry = json_object();
    tree_set(entry, "name", json_string(room_name(rooms, room)));
    tree_set(entry, "description", spell_description(details->description, &details->variants));
    if (details->dark)
        tree_set(entry, "dark", json_true());
    if (details->peaceful)
        tree_set(entry, "peaceful", json_true());
    if (details->no_wandering)
        tree_set(entry, "no_wandering", json_true());
    /* A room file's rooms keep their rectangle. */
    if (rooms->columns)
        tree_set(entry, "at", spell_position(room_position(rooms, room)));
    else if (details->is_pinned)
        tree_set(entry, "at", spell_position(details->at));
    tree_set(entry, "scenery", write_scenery(details));
    tree_set(entry, "contents", write_contents(rooms, room));
    tree_set(entry, "exits", tree_write_exits(writer, room));
    return entry;
}

void tree_write_rooms(struct tree_writer *writer)
{
    const struct rooms *rooms = writer->rooms;
    for (int32_t room = 0; room < rooms->count; room++)
        if (room_exists(rooms, room))
            tree_put(writer, room_zone(rooms, room), "rooms", ROOM_KEY(rooms, room),
                     write_room(writer, room));
}
