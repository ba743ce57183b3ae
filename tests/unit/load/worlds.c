#include "tests/unit/load/worlds.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"

struct world *try_world(const char *rooms, const char *manifest, struct buffer *faults)
{
    struct buffer text = {0};
    buffer_format(&text, "%s\nrooms: rooms.txt\n", manifest ? manifest : "");
    const struct source sources[] = {{"world.yaml", text.data, text.length},
                                     {"rooms.txt", rooms, strlen(rooms)}};
    struct world *world =
        load_world_sources(manifest ? sources : sources + 1, 1 + !!manifest, NULL, faults);
    buffer_free(&text);
    assert_true(!world == (faults->length > 0));
    return world;
}

struct world *good_world(const char *rooms, const char *manifest)
{
    struct buffer faults = {0};
    struct world *world = try_world(rooms, manifest, &faults);
    assert_string_equal(buffer_text(&faults), "");
    buffer_free(&faults);
    return world;
}

void assert_refused(const char *rooms, const char *manifest, const char *expected)
{
    struct buffer faults = {0};
    world_release(try_world(rooms, manifest, &faults));
    assert_contains(buffer_text(&faults), expected);
    buffer_free(&faults);
}

struct world *try_files(const char *text, const struct world *previous, struct buffer *faults)
{
    static const char mark[] = "\n=== ";
    struct source sources[16];
    size_t count = 0;
    char *copy = memory_copy_text(text);
    const char *name = "world.yaml";
    for (char *rest = copy; rest;) {
        char *end = strstr(rest, mark);
        assert_true(count < COUNT_OF(sources));
        sources[count++] =
            (struct source){name, rest, end ? (size_t)(end - rest) + 1 : strlen(rest)};
        rest = end ? end + strlen(mark) : NULL;
        name = strsep(&rest, "\n");
    }
    struct world *world = load_world_sources(sources, count, previous, faults);
    free(copy);
    assert_true(!world == (faults->length > 0));
    return world;
}

struct world *good_files(const char *text, const struct world *previous)
{
    struct buffer faults = {0};
    struct world *world = try_files(text, previous, &faults);
    assert_string_equal(buffer_text(&faults), "");
    buffer_free(&faults);
    return world;
}

void assert_files_refused(const char *text, const char *expected)
{
    struct buffer faults = {0};
    world_release(try_files(text, NULL, &faults));
    assert_contains(buffer_text(&faults), expected);
    buffer_free(&faults);
}

int32_t room_called(const struct world *world, const char *key)
{
    int32_t room = rooms_find(world_rooms(world), key);
    assert_int_not_equal(room, NO_ROOM);
    return room;
}

const char *rooms_with_doors(const char *doors)
{
    static struct buffer text;
    int count = 1;
    for (const char *bar = doors; (bar = strchr(bar, '|')); bar++)
        count++;
    buffer_clear(&text);
    buffer_format(&text, "%d\n", count);
    for (int room = 1; room <= count; room++) {
        int length = (int)strcspn(doors, "|");
        buffer_format(&text, "%d\nR%d\n%.*s\n0\n0\n", room, room, length, doors);
        doors += length + 1;
    }
    return buffer_text(&text);
}

struct walker {
    const struct dealt *objects;
    size_t count;
    bool *freed; /* per object: taken, or for a box opened */
};

static bool holds(const struct walker *walker, const struct kind *kind)
{
    for (size_t i = 0; i < walker->count; i++)
        if (walker->freed[i] && walker->objects[i].kind == kind)
            return true;
    return false;
}

static void take_all(struct walker *walker, int32_t room)
{
    for (bool again = true; again;) {
        again = false;
        for (size_t i = 0; i < walker->count; i++) {
            const struct dealt *object = &walker->objects[i];
            if (walker->freed[i] || object->room != room ||
                (object->box >= 0 && !walker->freed[object->box]))
                continue;
            const struct kind *needed = kind_box_key(object->kind);
            if (kind_is_fixed(object->kind) && !kind_has(object->kind, TRAIT_BOX))
                continue;
            if (!needed || holds(walker, needed))
                again = walker->freed[i] = true;
        }
    }
}

/* Walks the route as a player who takes all that they can. */
static void assert_route_wins(const struct stage *stage, const struct dealt *objects, size_t count,
                              const struct route *route)
{
    const struct plan *plan = plan_of(stage);
    struct walker walker = {objects, count, memory_new(count, sizeof(bool))};
    int32_t room = plan->entrance;
    take_all(&walker, room);
    for (size_t i = 0; i < route->count; i++) {
        const struct kind *key = exit_key(stage->rooms, route->steps[i]);
        assert_int_equal(route->steps[i]->from, room);
        assert_true(!key || holds(&walker, key));
        room = route->steps[i]->to;
        take_all(&walker, room);
    }
    assert_int_equal(room, plan->entrance);
    assert_true(holds(&walker, plan->goal));
    free(walker.freed);
}

struct dealt *deal_and_win(const struct world *world, struct random *random, size_t *count)
{
    struct dealt *objects = deal_winnable(world->stages[0], random, count);
    struct route route = {0};
    assert_int_equal(solve(world->stages[0], objects, *count, FULL_EFFORT, &route), WINNABLE);
    assert_route_wins(world->stages[0], objects, *count, &route);
    route_free(&route);
    return objects;
}

const char *source_path(struct buffer *path, const char *relative)
{
    const char *root = getenv("ROOKERY_SOURCE");
    buffer_format(path, "%s/%s", root ? root : ".", relative);
    return buffer_text(path);
}

char *read_text(const char *relative)
{
    struct buffer path = {0};
    FILE *file = fopen(source_path(&path, relative), "re");
    buffer_free(&path);
    char *text = NULL;
    if (file) {
        assert_true(getdelim(&text, &(size_t){0}, '\0', file) > 0);
        assert_int_equal(fclose(file), 0);
    }
    return text;
}
