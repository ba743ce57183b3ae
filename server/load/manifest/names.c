/* Finds the rooms and kinds that a manifest names. */
#include <ctype.h>
#include <stdlib.h>
#include <sys/param.h>
#include <uthash.h>

#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/adventure.h"
#include "games/adventure/piece.h"
#include "load/manifest/manifest.h"

enum { MOST_ROOMS_SUGGESTED_FROM = 10000, LONGEST_NAME = 40 };

struct named_room {
    char *folded_name;
    int32_t namesake; /* another room with this name, or NO_CELL */
    UT_hash_handle hh;
};

static struct named_room *find_named_room(struct manifest *manifest, const char *name,
                                          struct buffer *folded)
{
    buffer_clear(folded);
    text_fold(folded, name);
    const char *key = buffer_text(folded);
    struct named_room *room;
    HASH_FIND_STR(manifest->rooms_by_name, key, room);
    return room;
}

static void index_names(struct manifest *manifest, struct buffer *folded)
{
    const struct room_file *file = &manifest->draft.rooms;
    manifest->named_rooms = memory_new((size_t)file->room_count, sizeof *manifest->named_rooms);
    for (int32_t cell = 0; cell < file->room_count; cell++) {
        struct named_room *room = find_named_room(manifest, file->names[cell], folded);
        if (room) {
            room->namesake = cell;
            continue;
        }
        room = &manifest->named_rooms[cell];
        room->folded_name = memory_copy_text(buffer_text(folded));
        room->namesake = NO_CELL;
        HASH_ADD_KEYPTR(hh, manifest->rooms_by_name, room->folded_name, folded->length, room);
    }
}

void manifest_forget_names(struct manifest *manifest)
{
    HASH_CLEAR(hh, manifest->rooms_by_name);
    for (int32_t cell = 0; manifest->named_rooms && cell < manifest->draft.rooms.room_count; cell++)
        free(manifest->named_rooms[cell].folded_name);
    free(manifest->named_rooms);
}

static void suggest_room(struct manifest *manifest, const yaml_node_t *node, const char *word)
{
    const struct room_file *file = &manifest->draft.rooms;
    int64_t number;
    if (text_to_number(word, INT64_MIN, INT64_MAX, &number)) {
        MANIFEST_FAULT(manifest, node, "there is no room %s; rooms go from 1 to %d", word,
                       file->room_count);
        return;
    }
    struct nearest nearest = {.typed = word};
    for (int32_t cell = 0; cell < MIN(file->room_count, MOST_ROOMS_SUGGESTED_FROM); cell++)
        nearest_offer(&nearest, file->names[cell]);
    document_suggest(&manifest->document, node, "a room", &nearest);
}

int32_t manifest_room(struct manifest *manifest, const yaml_node_t *node)
{
    const char *word = document_word(&manifest->document, node, "a room's name or number");
    int64_t number;
    if (!word || manifest_is_hopeless(manifest))
        return NO_CELL;
    if (text_to_number(word, 1, manifest->draft.rooms.room_count, &number))
        return (int32_t)number - 1;
    struct buffer folded = {0};
    if (!manifest->named_rooms)
        index_names(manifest, &folded);
    const struct named_room *room = find_named_room(manifest, word, &folded);
    buffer_free(&folded);
    if (!room) {
        suggest_room(manifest, node, word);
        return NO_CELL;
    }
    int32_t cell = (int32_t)(room - manifest->named_rooms);
    if (room->namesake == NO_CELL)
        return cell;
    MANIFEST_FAULT(manifest, node, "rooms %d and %d are both called \"%s\"; use the number",
                   cell + 1, room->namesake + 1, word);
    return NO_CELL;
}

static bool is_made_from(const struct kind *kind, const char *behaviour)
{
    return !strcmp(kind->behaviour->name, behaviour);
}

static bool is_character(const struct kind *kind)
{
    return kind->behaviour->category == CATEGORY_CHARACTER;
}

static bool is_thing(const struct kind *kind)
{
    return kind->behaviour->category == CATEGORY_THING;
}

static bool is_piece(const struct kind *kind)
{
    return (is_character(kind) || is_thing(kind)) && rules_have(&adventure_rules, kind->behaviour);
}

static bool is_key(const struct kind *kind)
{
    return is_made_from(kind, "key");
}

static bool is_box(const struct kind *kind)
{
    return is_made_from(kind, "box");
}

static bool fits_in_box(const struct kind *kind)
{
    if (!is_piece(kind) || !is_thing(kind))
        return is_made_from(kind, "companion");
    return !CONTAINER_OF(kind->behaviour, const struct piece_behaviour, base)->fixed;
}

/* Other things can be eaten, spent or shaken off, and the round would be lost with them. */
static bool is_goal(const struct kind *kind)
{
    return is_made_from(kind, "rodney") || is_made_from(kind, "companion");
}

const struct role role_piece = {"a kind of character or thing", is_piece};
const struct role role_boxed = {"a kind that fits in a box", fits_in_box};
const struct role role_key = {"a kind of key", is_key};
const struct role role_box = {"a kind of box", is_box};
const struct role role_goal = {"a kind of goal (one like rodney or companion)", is_goal};

struct kind *manifest_kind(struct manifest *manifest, const yaml_node_t *node,
                           const struct role *role)
{
    const struct world *world = manifest_world(manifest);
    struct nearest nearest = {.typed = document_word(&manifest->document, node, role->name)};
    if (!nearest.typed || manifest_is_hopeless(manifest))
        return NULL;
    struct kind *kind = world_kind(world, nearest.typed);
    if (kind && role->suits(kind))
        return kind;
    for (size_t i = 0; i < world->kind_count; i++)
        if (role->suits(world->kinds[i]))
            nearest_offer(&nearest, world->kinds[i]->name);
    document_suggest(&manifest->document, node, role->name, &nearest);
    return NULL;
}

bool manifest_check_name(struct manifest *manifest, const yaml_node_t *node, const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '_' || name[length] == '-')
        length++;
    if (length && !name[length] && length <= LONGEST_NAME)
        return true;
    MANIFEST_FAULT(
        manifest, node,
        "the name \"%.80s\" must be one word of at most %d plain letters, digits, _ or -", name,
        LONGEST_NAME);
    return false;
}
