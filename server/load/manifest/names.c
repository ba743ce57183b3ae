/* Finds the rooms and kinds that a manifest names, and checks its names and wordings. */
#include <ctype.h>
#include <stdlib.h>
#include <sys/param.h>

#include "common/text.h"
#include "load/manifest/manifest.h"
#include "sim/wording.h"

enum { MOST_ROOMS_SUGGESTED_FROM = 100000 };

static const struct name_index *room_names(struct manifest *manifest)
{
    const struct rooms *rooms = manifest_rooms(manifest);
    if (!manifest->room_names) {
        manifest->room_names = name_index_new();
        for (int32_t room = 0; room < rooms->count; room++)
            if (room_exists(rooms, room))
                name_index_add(manifest->room_names, room_name(rooms, room), room);
    }
    return manifest->room_names;
}

/* A message about one zone must not give away what is in another that is private. */
static bool is_hidden(const struct manifest *manifest, const struct node *node, int32_t room)
{
    const struct rooms *rooms = manifest_rooms(manifest);
    int32_t zone = room_zone(rooms, room);
    return rooms->zones[zone].is_private && zone != manifest_zone_of(manifest, node);
}

/* Most are ruled out by their length, which is much quicker than comparing them. */
static void offer_room(struct nearest *nearest, const char *known)
{
    size_t typed_length = strlen(nearest->typed);
    size_t known_length = strlen(known);
    if (MAX(typed_length, known_length) - MIN(typed_length, known_length) <= 2)
        nearest_offer(nearest, known);
}

static void suggest_room(struct manifest *manifest, const struct node *node, const char *word)
{
    const struct rooms *rooms = manifest_rooms(manifest);
    int64_t number;
    bool is_number = text_to_number(word, INT64_MIN, INT64_MAX, &number);
    if (is_number && !manifest->written) {
        MANIFEST_FAULT(manifest, node, "there is no room %s; rooms go from 1 to %d", word,
                       rooms->count);
        return;
    }
    /* One number is no likelier a slip for the next than for any other. */
    struct nearest nearest = {.typed = word};
    for (int32_t room = 0; room < MIN(rooms->count, MOST_ROOMS_SUGGESTED_FROM); room++) {
        if (is_number || !room_exists(rooms, room) || is_hidden(manifest, node, room))
            continue;
        if (manifest->written)
            offer_room(&nearest, room_details(rooms, room)->key);
        offer_room(&nearest, room_name(rooms, room));
    }
    const char *advice = manifest->written ? "no entry under \"rooms\" has that key" : NULL;
    if (strchr(word, ','))
        advice = "put brackets around a list, as in [hall, library]";
    document_suggest(&manifest->document, node, "a room", &nearest, advice);
}

/* A written room's number depends on the world's past, so there only its key will do. */
static int32_t room_with_key(const struct manifest *manifest, const char *word)
{
    if (manifest->written) {
        int32_t index = name_index_find(manifest->room_keys, word);
        return index == NAME_UNKNOWN ? NO_ROOM : manifest->written[index].room;
    }
    int64_t number;
    if (text_to_number(word, 1, MOST_ROOMS, &number) &&
        room_exists(manifest_rooms(manifest), number - 1))
        return (int32_t)number - 1;
    return NO_ROOM;
}

int32_t manifest_room(struct manifest *manifest, const struct node *node)
{
    const char *word = document_word(
        &manifest->document, node, manifest->written ? "a room's key" : "a room's name or number");
    if (!word || manifest_is_hopeless(manifest))
        return NO_ROOM;
    int32_t room = room_with_key(manifest, word);
    if (room != NO_ROOM)
        return room;
    struct name_numbers named = name_index_find_all(room_names(manifest), word);
    if (!named.count) {
        suggest_room(manifest, node, word);
        return NO_ROOM;
    }
    room = named.all[0];
    if (named.count == 1)
        return room;
    int32_t namesake = named.all[1];
    const struct rooms *rooms = manifest_rooms(manifest);
    const char *instead = manifest->written ? "key" : "number";
    if (is_hidden(manifest, node, room) || is_hidden(manifest, node, namesake))
        MANIFEST_FAULT(manifest, node, "two rooms are called \"%s\"; use the %s", word, instead);
    else
        MANIFEST_FAULT(manifest, node, "rooms %s and %s are both called \"%s\"; use the %s",
                       ROOM_KEY(rooms, room), ROOM_KEY(rooms, namesake), word, instead);
    return NO_ROOM;
}

const int32_t *manifest_room_list(struct manifest *manifest, const struct node *node, size_t *count)
{
    *count = 0;
    if (!node || node_says(node, "anywhere"))
        return NULL;
    manifest->listed_rooms += node_item_count(node);
    if (!node_item_count(node)) {
        MANIFEST_FAULT(manifest, node, "list at least one room, or say \"anywhere\"");
        return NULL;
    }
    if (manifest->listed_rooms > MOST_LISTED_ROOMS) {
        MANIFEST_FAULT(manifest, node, "the world lists more rooms than the limit of %d",
                       MOST_LISTED_ROOMS);
        return NULL;
    }
    *count = node_item_count(node);
    int32_t *rooms = world_allocate(manifest_world(manifest), *count, sizeof *rooms);
    for (size_t i = 0; i < *count; i++)
        rooms[i] = manifest_room(manifest, node_item(node, i));
    return rooms;
}

struct kind *manifest_kind_called(struct manifest *manifest, const struct node *node,
                                  const char *name, const struct kind_filter *filter,
                                  const char *advice)
{
    const struct world *world = manifest_world(manifest);
    if (manifest_is_hopeless(manifest))
        return NULL;
    struct kind *kind = world_kind(world, name);
    if (kind && filter->accepts(kind))
        return kind;
    if (!kind && manifest->unmade_kinds &&
        name_index_find(manifest->unmade_kinds, name) != NAME_UNKNOWN) {
        manifest->repeated_faults++;
        return NULL;
    }
    struct nearest nearest = {.typed = name};
    for (size_t i = 0; i < world->kind_count && !kind; i++)
        if (filter->accepts(world->kinds[i]))
            nearest_offer(&nearest, world->kinds[i]->name);
    if (strchr(name, ','))
        advice = "put brackets around a list, as in [lamp, rope]";
    document_suggest(&manifest->document, node, filter->name, &nearest, kind ? NULL : advice);
    return NULL;
}

const struct kind *manifest_kind_with_count(struct manifest *manifest, const struct node *node,
                                            const char *words, const struct kind_filter *filter,
                                            int64_t *count)
{
    *count = 1;
    size_t digits = strspn(words, "0123456789");
    if (digits && words[digits] == ' ') {
        *count = strtoll(words, NULL, 10);
        words += digits + strspn(words + digits, " ");
    }
    return manifest_kind_called(manifest, node, words, filter, NEW_KIND_ADVICE);
}

struct kind *manifest_kind(struct manifest *manifest, const struct node *node,
                           const struct kind_filter *filter)
{
    const char *name = document_word(&manifest->document, node, filter->name);
    return name ? manifest_kind_called(manifest, node, name, filter, NEW_KIND_ADVICE) : NULL;
}

const char *manifest_plain_prose(struct manifest *manifest, const struct node *node,
                                 const char *what)
{
    const char *text = document_prose(&manifest->document, node, what);
    return text && *text ? text : NULL;
}

const char *manifest_wording(struct manifest *manifest, const struct node *node, const char *what)
{
    const char *wording = document_prose(&manifest->document, node, what);
    struct buffer cause = {0};
    if (wording && !*wording)
        buffer_format(&cause, "%s is empty", what);
    else if (wording)
        wording_check(wording, &cause);
    if (cause.length) {
        MANIFEST_FAULT(manifest, node, "%s", buffer_text(&cause));
        wording = NULL;
    }
    buffer_free(&cause);
    return wording;
}

bool name_is_key(const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '_' || name[length] == '-')
        length++;
    return length && !name[length] && length <= LONGEST_KEY;
}

bool manifest_check_name(struct manifest *manifest, const struct node *node, const char *what,
                         const char *name)
{
    if (name_is_key(name))
        return true;
    MANIFEST_FAULT(manifest, node,
                   "%s \"%.80s\" must be one word of at most %d plain letters, digits, _ or -",
                   what, name, LONGEST_KEY);
    return false;
}

bool manifest_check_object_count(struct manifest *manifest, const struct node *node, int64_t count)
{
    if (count <= MOST_OBJECTS - manifest->draft.object_count)
        return true;
    MANIFEST_FAULT(manifest, node, "there are more characters and things than the limit of %d",
                   MOST_OBJECTS);
    return false;
}
