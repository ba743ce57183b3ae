/* Reads every written exit, finds which are two sides of one way, and adds the ways back. */
#include "load/manifest/exits.h"

#include <stdlib.h>

#include "common/memory.h"
#include "load/manifest/rules/rules.h"

enum { UNPAIRED = -1 };

struct written_exit {
    const struct node *node;       /* its name */
    const struct door_side *side;  /* NULL if it says nothing of a door */
    const struct barrier *barrier; /* NULL if it has none */
    int32_t from, name, to;
    int32_t other; /* the index of its other side, if that is written too */
    int32_t door;
    bool one_way, has_added_way_back;
};

struct room_exits {
    int32_t first, end;  /* its part of `all` */
    uint32_t directions; /* a bit for each of the twelve that it has, written or added */
};

struct exit_list {
    struct manifest *manifest;
    struct written_exit *all; /* in the order written */
    size_t count, capacity;
    struct room_exits *by_room;
};

/* For the long form: {to: attic, key: brass_key}. Returns the node that names the room. */
static const struct node *read_options(struct manifest *manifest, const struct node *node,
                                       struct written_exit *exit)
{
    enum { TO, ONE_WAY, FIRST_DOOR_FIELD, IF = FIRST_DOOR_FIELD + DOOR_FIELDS, ELSE, HIDDEN };
    static const char *const keys[] = {"to", "one_way", "door",   "key", "state",
                                       "if", "else",    "hidden", NULL};
    const struct node *values[COUNT_OF(keys)];
    struct document *document = &manifest->document;
    if (!document_fields(document, node, "an exit", keys, values) ||
        !document_require(document, node, values[TO], keys[TO]))
        return NULL;
    document_boolean(document, values[ONE_WAY], keys[ONE_WAY], &exit->one_way);
    struct door_side side;
    bool any = false;
    for (size_t i = 0; i < DOOR_FIELDS; i++) {
        side.values[i] = values[FIRST_DOOR_FIELD + i];
        any |= side.values[i] != NULL;
    }
    if (any)
        exit->side = document_keep(document, &side, sizeof side);
    struct barrier barrier = {values[IF], values[ELSE], values[HIDDEN]};
    if (barrier.conditions || barrier.refusal || barrier.hidden)
        exit->barrier = document_keep(document, &barrier, sizeof barrier);
    return values[TO];
}

static bool is_repeated(const struct exit_list *list, const struct written_exit *exit)
{
    for (size_t i = (size_t)list->by_room[exit->from].first; i < list->count; i++) {
        if (list->all[i].name == exit->name) {
            MANIFEST_FAULT(list->manifest, exit->node,
                           "the exit \"%s\" is given twice, here and on line %u",
                           manifest_rooms(list->manifest)->exit_names[exit->name],
                           (unsigned)list->all[i].node->line);
            return true;
        }
    }
    return false;
}

static void read_exit(struct exit_list *list, int32_t room, struct pair pair)
{
    struct manifest *manifest = list->manifest;
    /* An empty one is more likely unfinished, or wrongly indented, than meant to be left out. */
    if (pair.value->type == NODE_NULL) {
        if (!pair.value->length)
            MANIFEST_FAULT(manifest, pair.key,
                           "this exit leads nowhere; put a room's key after its colon");
        return;
    }
    struct written_exit exit = {.node = pair.key, .from = room, .other = UNPAIRED};
    exit.name = manifest_exit_name(manifest, pair.key);
    const struct node *to = pair.value;
    if (node_is_mapping(to))
        to = read_options(manifest, to, &exit);
    exit.to = manifest_room(manifest, to);
    if (exit.name == NO_DIRECTION || exit.to == NO_ROOM || is_repeated(list, &exit))
        return;
    if (exit.name < STANDARD_EXITS)
        list->by_room[room].directions |= 1U << exit.name;
    list->all = memory_grow(list->all, list->count, &list->capacity, sizeof exit);
    list->all[list->count++] = exit;
}

static void read_exits_of(struct exit_list *list, const struct written_room *written)
{
    struct manifest *manifest = list->manifest;
    size_t count = document_pair_count(&manifest->document, written->exits, "\"exits\"");
    if (count > MOST_EXITS_IN_ROOM) {
        MANIFEST_FAULT(manifest, written->exits, "this room has more exits than the limit of %d",
                       MOST_EXITS_IN_ROOM);
        return;
    }
    list->by_room[written->room].first = (int32_t)list->count;
    for (size_t i = 0; i < count; i++)
        read_exit(list, written->room, node_pair(written->exits, i));
    list->by_room[written->room].end = (int32_t)list->count;
}

/* How two exits that join the same rooms may be matched, the surest way first. */
enum match { OPPOSITE_NAMES, SAME_NAME, ANY_NAMES, MATCH_COUNT };

static bool is_single(const struct written_exit *exit)
{
    return exit->other == UNPAIRED && !exit->one_way;
}

static bool are_two_sides(const struct written_exit *near, const struct written_exit *far,
                          enum match match)
{
    if (far->to != near->from || !is_single(far))
        return false;
    if (match == OPPOSITE_NAMES)
        return near->name < STANDARD_EXITS && far->name == standard_exit_opposite(near->name);
    return near->to != near->from && (match == ANY_NAMES || near->name == far->name);
}

static void pair_sides(struct exit_list *list, enum match match)
{
    for (size_t i = 0; i < list->count; i++) {
        struct written_exit *near = &list->all[i];
        const struct room_exits *beyond = &list->by_room[near->to];
        for (int32_t j = beyond->first; j < beyond->end && is_single(near); j++) {
            if (are_two_sides(near, &list->all[j], match)) {
                near->other = j;
                list->all[j].other = (int32_t)i;
            }
        }
    }
}

static bool needs_way_back(const struct exit_list *list, const struct written_exit *exit)
{
    const struct room_exits *beyond = &list->by_room[exit->to];
    if (!is_single(exit) || exit->name >= STANDARD_EXITS ||
        beyond->directions >> standard_exit_opposite(exit->name) & 1)
        return false;
    for (int32_t i = beyond->first; i < beyond->end; i++)
        if (list->all[i].to == exit->from)
            return false;
    return true;
}

static void add_exit(struct exit_list *list, struct written_exit *exit)
{
    struct rooms *rooms = manifest_rooms(list->manifest);
    const struct written_exit *other = exit->other == UNPAIRED ? NULL : &list->all[exit->other];
    if (other && other < exit)
        exit->door = other->door;
    else
        exit->door = manifest_add_door(list->manifest, exit->side, other ? other->side : NULL);
    int32_t own_side = exit->door;
    struct door side;
    if (exit->barrier && manifest_read_barrier(list->manifest, *exit->barrier, exit->door, &side))
        own_side =
            draft_add_door(&list->manifest->draft, side, node_origin(exit->barrier->conditions));
    rooms_add_exit(rooms, exit->from, exit->name, exit->to, own_side);
    exit->has_added_way_back = needs_way_back(list, exit);
    if (exit->has_added_way_back) {
        int32_t back = standard_exit_opposite(exit->name);
        list->by_room[exit->to].directions |= 1U << back;
        rooms_add_exit(rooms, exit->to, back, exit->from, exit->door);
    }
}

/* A way back that was added belongs to the line of the exit that brought it. */
static struct origin *find_origins(const struct exit_list *list, const struct rooms *rooms)
{
    struct origin *origins = memory_new(rooms->exit_count, sizeof *origins);
    for (size_t i = 0; i < list->count; i++) {
        const struct written_exit *exit = &list->all[i];
        origins[room_exit(rooms, exit->from, exit->name) - rooms->exits] = node_origin(exit->node);
        if (exit->has_added_way_back)
            origins[room_exit(rooms, exit->to, standard_exit_opposite(exit->name)) - rooms->exits] =
                node_origin(exit->node);
    }
    return origins;
}

void manifest_read_exits(struct manifest *manifest)
{
    struct rooms *rooms = manifest_rooms(manifest);
    struct exit_list list = {.manifest = manifest,
                             .by_room = memory_new((size_t)rooms->count, sizeof *list.by_room)};
    for (size_t i = 0; i < manifest->written_count && !manifest_is_hopeless(manifest); i++)
        read_exits_of(&list, &manifest->written[i]);
    for (enum match match = OPPOSITE_NAMES; match < MATCH_COUNT; match++)
        pair_sides(&list, match);
    for (size_t i = 0; i < list.count; i++)
        add_exit(&list, &list.all[i]);
    rooms_finish(rooms);
    manifest->draft.exit_origins = find_origins(&list, rooms);
    free(list.all);
    free(list.by_room);
}
