/* The section "rooms", where it holds the rooms themselves. */
#include <ctype.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "load/manifest/exits.h"
#include "load/manifest/rules/rules.h"

static void declare_room(struct manifest *manifest, struct pair pair)
{
    const char *key = document_word(&manifest->document, pair.key, "a room's key");
    if (!key || !manifest_check_name(manifest, pair.key, "the room's key", key))
        return;
    int32_t earlier = name_index_add(manifest->room_keys, key, (int32_t)manifest->written_count);
    if (earlier == NAME_UNKNOWN) {
        manifest->written[manifest->written_count++] =
            (struct written_room){.pair = pair, .room = NO_ROOM};
        return;
    }
    struct origin there = node_origin(manifest->written[earlier].pair.key);
    MANIFEST_FAULT(manifest, pair.key, "the room \"%s\" is given twice, here and %s", key,
                   ORIGIN_LABEL(there, node_origin(pair.key)));
}

/* Returns false after a fault. */
static bool declare_rooms(struct manifest *manifest)
{
    size_t earlier_faults = manifest_fault_count(manifest);
    size_t count;
    struct pair *pairs = manifest_entries(manifest, SECTION_ROOMS, MOST_WRITTEN_ROOMS, &count);
    manifest->written = memory_new(count, sizeof *manifest->written);
    manifest->room_keys = name_index_new();
    for (size_t i = 0; i < count && !manifest_is_hopeless(manifest); i++)
        declare_room(manifest, pairs[i]);
    free(pairs);
    if (!count && manifest_fault_count(manifest) == earlier_faults)
        MANIFEST_FAULT(manifest, manifest->files[0].top,
                       "there are no rooms; write at least one under \"rooms\"");
    return manifest_fault_count(manifest) == earlier_faults;
}

/* Rooms keep the numbers that their keys had, and no number is ever used for another key. Returns
 * how many numbers have been used. */
static int32_t number_rooms(struct manifest *manifest)
{
    const struct world *earlier = reading_earlier_version(manifest->document.reading);
    const struct rooms *old = earlier ? world_rooms(earlier) : NULL;
    int32_t count = old ? old->count : 0;
    for (int32_t room = 0; room < count; room++) {
        if (!room_exists(old, room))
            continue;
        int32_t index = name_index_find(manifest->room_keys, ROOM_KEY(old, room));
        if (index != NAME_UNKNOWN)
            manifest->written[index].room = room;
    }
    for (size_t i = 0; i < manifest->written_count; i++)
        if (manifest->written[i].room == NO_ROOM)
            manifest->written[i].room = count++;
    return count;
}

static void add_zones(struct manifest *manifest)
{
    draft_add_first_zone(&manifest->draft);
    manifest_add_zones(manifest);
    struct written_room *next = manifest->written;
    for (size_t i = 0; i < manifest->file_count; i++) {
        const struct node *section = manifest->files[i].sections[SECTION_ROOMS];
        for (size_t count = document_pair_count(&manifest->document, section, ""); count; count--)
            (next++)->zone = (int32_t)i;
    }
}

const char *manifest_name_from_key(struct manifest *manifest, const char *key)
{
    struct buffer name = {0};
    if (!key[strspn(key, "0123456789_-")]) {
        buffer_format(&name, "Room %s", key);
    } else {
        for (bool starts_word = true; *key; key++) {
            if (*key == '_' || *key == '-')
                buffer_add_char(&name, ' ');
            else
                buffer_add_char(&name, (char)(starts_word ? toupper(*key) : *key));
            starts_word = *key == '_' || *key == '-';
        }
    }
    const char *kept =
        reading_keep_text(manifest->document.reading, buffer_text(&name), name.length);
    buffer_free(&name);
    return kept;
}

static const char *read_name(struct manifest *manifest, const struct node *node, const char *key)
{
    const char *name = document_line(&manifest->document, node, "a room's name");
    if (name && strlen(name) > LONGEST_ROOM_NAME)
        MANIFEST_FAULT(manifest, node,
                       "the name of room \"%s\" is longer than the limit of %d bytes", key,
                       LONGEST_ROOM_NAME);
    else if (name && *name)
        return name;
    return manifest_name_from_key(manifest, key);
}

/* "apple", or "3 apple". */
static void read_content(struct manifest *manifest, const struct node *node, int32_t room)
{
    if (node_is_mapping(node)) {
        MANIFEST_FAULT(manifest, node,
                       "\"contents\" is a list of kinds, as in [lamp, 3 apple]; what each is like "
                       "goes under \"kinds\"");
        return;
    }
    const char *name = document_word(&manifest->document, node, "a kind in \"contents\"");
    if (!name)
        return;
    int64_t count = 1;
    const struct kind *kind = manifest_kind_with_count(manifest, node, name, &object_kinds, &count);
    if (kind && count && manifest_check_object_count(manifest, node, count))
        draft_add_content(&manifest->draft, room, kind, (int32_t)count);
}

static bool has_lists(const struct outfit *outfit)
{
    return outfit->lists[OUTFIT_CARRIES] || outfit->lists[OUTFIT_WEARS] ||
           outfit->lists[OUTFIT_HOLDS];
}

static void read_contents(struct manifest *manifest, const struct node *list, int32_t room,
                          struct room_details *details)
{
    struct outfit *outfits = NULL;
    size_t capacity = 0;
    for (size_t i = 0; i < node_item_count(list); i++) {
        const struct node *item = node_item(list, i);
        struct outfit outfit;
        if (!node_field(item, "kind")) {
            read_content(manifest, item, room);
        } else if (manifest_read_outfit(manifest, item, &outfit)) {
            draft_add_content(&manifest->draft, room, outfit.kind, outfit.count);
            outfits = memory_grow(outfits, details->outfit_count, &capacity, sizeof outfit);
            outfits[details->outfit_count] = outfit;
            details->outfit_count += has_lists(&outfit);
        }
    }
    if (outfits)
        details->outfits = manifest_keep(manifest, outfits, details->outfit_count, sizeof *outfits);
    free(outfits);
}

static void read_position(struct manifest *manifest, const struct node *node,
                          struct room_details *details)
{
    int64_t numbers[3] = {0};
    size_t count = node_item_count(node);
    if (node && (count < 2 || count > COUNT_OF(numbers))) {
        MANIFEST_FAULT(manifest, node, "\"at\" must be [x, y] or [x, y, floor], as in [3, 0]");
        return;
    }
    for (size_t i = 0; i < count; i++)
        document_number(&manifest->document, node_item(node, i), "each number of \"at\"",
                        -FARTHEST_POSITION, FARTHEST_POSITION, &numbers[i]);
    details->is_pinned = node;
    details->at = (struct position){
        .column = (int32_t)numbers[0], .row = (int32_t)numbers[1], .floor = (int32_t)numbers[2]};
}

static void read_room(struct manifest *manifest, struct written_room *written,
                      struct room_details *details)
{
    enum { NAME, DESCRIPTION, CONTENTS, EXITS, SCENERY, DARK, AT, PEACEFUL, NO_WANDERING };
    static const char *const keys[] = {"name", "description", "contents", "exits",        "scenery",
                                       "dark", "at",          "peaceful", "no_wandering", NULL};
    const struct node *values[COUNT_OF(keys)];
    struct document *document = &manifest->document;
    const struct node *key = written->pair.key;
    document_fields(document, written->pair.value, "a room", keys, values);
    *details = (struct room_details){
        .key = world_copy_text(manifest_world(manifest), key->text, strlen(key->text)),
        .description = manifest_plain_text(manifest, values[DESCRIPTION], "a description"),
        .variants = manifest_variants(manifest, values[DESCRIPTION]),
        .zone = written->zone,
    };
    manifest_read_scenery(manifest, values[SCENERY], details);
    document_boolean(document, values[DARK], keys[DARK], &details->dark);
    document_boolean(document, values[PEACEFUL], keys[PEACEFUL], &details->peaceful);
    document_boolean(document, values[NO_WANDERING], keys[NO_WANDERING], &details->no_wandering);
    read_position(manifest, values[AT], details);
    struct room *room = &manifest_rooms(manifest)->all[written->room];
    room->details = details;
    room->name = read_name(manifest, values[NAME], details->key);
    manifest->draft.room_origins[written->room] = node_origin(key);
    read_contents(manifest, values[CONTENTS], written->room, details);
    written->exits = values[EXITS];
}

bool manifest_read_rooms(struct manifest *manifest)
{
    struct draft *draft = &manifest->draft;
    if (!declare_rooms(manifest))
        return false;
    int32_t count = number_rooms(manifest);
    if (count > MOST_ROOMS) {
        MANIFEST_FAULT(manifest, manifest->files[0].top,
                       "with those that have been removed, this world has had more rooms than the "
                       "limit of %d; start a new one with another \"id\"",
                       MOST_ROOMS);
        return false;
    }
    draft->stage->rooms = rooms_new(count);
    draft->room_origins = memory_new((size_t)count, sizeof *draft->room_origins);
    draft->plan->entrance = manifest->written[0].room;
    add_zones(manifest);
    struct room_details *details =
        world_allocate(manifest_world(manifest), manifest->written_count, sizeof *details);
    for (size_t i = 0; i < manifest->written_count; i++)
        read_room(manifest, &manifest->written[i], &details[i]);
    manifest_read_exits(manifest);
    return true;
}
