#include "tests/unit/load/worlds.h"

#include <stdlib.h>

#include "common/memory.h"

struct world *try_world(const char *rooms, const char *manifest, struct buffer *faults)
{
    struct buffer text = {0};
    buffer_format(&text, "%s\nrooms: rooms.txt\n", manifest ? manifest : "");
    const struct source sources[] = {{"world.yaml", text.data, text.length},
                                     {"rooms.txt", rooms, strlen(rooms)}};
    struct world *world =
        load_world_sources(manifest ? sources : sources + 1, 1 + !!manifest, faults);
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

void assert_holds(const char *text, const char *expected)
{
    if (!strstr(text, expected))
        assert_string_equal(text, expected);
}

void assert_refused(const char *rooms, const char *manifest, const char *expected)
{
    struct buffer faults = {0};
    world_release(try_world(rooms, manifest, &faults));
    assert_holds(buffer_text(&faults), expected);
    buffer_free(&faults);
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
    const struct piece *pieces;
    size_t count;
    bool *freed; /* per piece: taken, or for a box opened */
};

static bool holds(const struct walker *walker, const struct kind *kind)
{
    for (size_t i = 0; i < walker->count; i++)
        if (walker->freed[i] && walker->pieces[i].kind == kind)
            return true;
    return false;
}

static void take_all(struct walker *walker, int32_t cell)
{
    for (bool again = true; again;) {
        again = false;
        for (size_t i = 0; i < walker->count; i++) {
            const struct piece *piece = &walker->pieces[i];
            if (walker->freed[i] || piece->cell != cell ||
                (piece->box >= 0 && !walker->freed[piece->box]))
                continue;
            int key = behaviour_parameter(piece->kind->behaviour, "key");
            const struct kind *needed = key < 0 ? NULL : piece->kind->parameters[key].kind;
            if (!needed || holds(walker, needed))
                again = walker->freed[i] = true;
        }
    }
}

bool route_wins(const struct stage *stage, const struct piece *pieces, size_t count,
                const char *route)
{
    const struct plan *plan = plan_of(stage);
    struct walker walker = {pieces, count, memory_new(count, sizeof(bool))};
    int32_t cell = plan->entrance;
    for (take_all(&walker, cell); *route && cell != NO_CELL; route++) {
        enum direction direction = direction_from_letter(*route);
        const struct kind *key = plan_key(plan, cell, direction);
        cell = !key || holds(&walker, key) ? grid_step(&stage->grid, cell, direction) : NO_CELL;
        take_all(&walker, cell);
    }
    bool won = cell == plan->entrance && holds(&walker, plan->goal);
    free(walker.freed);
    return won;
}

struct piece *deal_and_win(const struct world *world, struct random *random, size_t *count)
{
    struct piece *pieces = plan_deal(world->stages[0], random, count);
    struct buffer route = {0};
    assert_true(plan_solve(world->stages[0], pieces, *count, &route));
    assert_true(route_wins(world->stages[0], pieces, *count, buffer_text(&route)));
    buffer_free(&route);
    return pieces;
}

const char *source_path(struct buffer *path, const char *relative)
{
    const char *root = getenv("ROOKERY_SOURCE");
    buffer_format(path, "%s/%s", root ? root : ".", relative);
    return buffer_text(path);
}
