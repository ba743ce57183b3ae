#include "convert/old_world.h"

#include <stdlib.h>

#include "common/memory.h"

void *list_grow(void *all, size_t count, size_t *capacity, size_t size)
{
    char *grown = memory_grow(all, count, capacity, size);
    memset(grown + count * size, 0, size);
    return grown;
}

static void free_room(void *record)
{
    struct old_room *room = record;
    free(room->exits.all);
    free(room->extras.all);
    free(room->contents.all);
}

static void free_character(void *record)
{
    free(((struct old_kind *)record)->kind_name);
}

static void free_thing(void *record)
{
    struct old_thing *thing = record;
    free(thing->kind.kind_name);
    free(thing->extras.all);
}

void old_world_free(struct old_world *model)
{
    for (size_t i = 0; i < model->rooms.count; i++)
        free_room(&model->rooms.all[i]);
    for (size_t i = 0; i < model->characters.count; i++)
        free_character(&model->characters.all[i]);
    for (size_t i = 0; i < model->things.count; i++)
        free_thing(&model->things.all[i]);
    for (size_t i = 0; i < model->shops.count; i++) {
        free(model->shops.all[i].stock.all);
        free(model->shops.all[i].wares.all);
    }
    for (size_t i = 0; i < model->copies.count; i++) {
        free(model->copies.all[i]->contents.all);
        free(model->copies.all[i]);
    }
    for (size_t i = 0; i < model->owned.count; i++)
        free(model->owned.all[i]);
    void *lists[] = {model->zones.all,  model->rooms.all, model->characters.all, model->things.all,
                     model->resets.all, model->shops.all, model->thieves.all,    model->credits.all,
                     model->copies.all, model->owned.all};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        free(lists[i]);
    report_free(&model->report);
}

void *old_world_own(struct old_world *model, void *memory)
{
    *LIST_ADD(model->owned) = memory;
    return memory;
}

size_t old_world_zone(struct old_world *model, const char *file_name)
{
    char *stem = old_world_own(model, memory_copy_text(basename(file_name)));
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    for (size_t i = 0; i < model->zones.count; i++)
        if (!strcmp(model->zones.all[i].stem, stem))
            return i;
    *LIST_ADD(model->zones) =
        (struct old_zone){.stem = stem, .title = "", .authors = "", .levels = "", .notes = ""};
    return model->zones.count - 1;
}

static int compare_vnums(const void *left, const void *right)
{
    const struct record *a = left;
    const struct record *b = right;
    return (a->vnum > b->vnum) - (a->vnum < b->vnum);
}

static int compare_records(const void *left, const void *right)
{
    const struct record *a = left;
    const struct record *b = right;
    if (a->vnum != b->vnum)
        return compare_vnums(a, b);
    if (a->zone != b->zone)
        return a->zone < b->zone ? -1 : 1;
    return (a->origin.line > b->origin.line) - (a->origin.line < b->origin.line);
}

/* Returns how many are left. */
static size_t sort_records(struct old_world *model, void *list, size_t count, size_t size,
                           const char *what, void (*release)(void *record))
{
    if (!count)
        return 0;
    qsort(list, count, size, compare_records);
    char *all = list;
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        const struct record *last = (struct record *)(all + (kept - 1) * size);
        struct record *record = (struct record *)(all + i * size);
        if (record->vnum != last->vnum) {
            memmove(all + kept++ * size, record, size);
            continue;
        }
        report_warn(&model->report, record->origin, "%s %d is also %s, so this one is left out",
                    what, record->vnum, ORIGIN_LABEL(last->origin, record->origin));
        release(record);
    }
    return kept;
}

#define SORT(list, what, release)                                                                  \
    ((list).count =                                                                                \
         sort_records(model, (list).all, (list).count, sizeof *(list).all, what, release))

void old_world_index(struct old_world *model)
{
    SORT(model->rooms, "room", free_room);
    SORT(model->characters, "character", free_character);
    SORT(model->things, "thing", free_thing);
}

static void *find(int32_t vnum, const void *all, size_t count, size_t size)
{
    return count ? bsearch(&(struct record){.vnum = vnum}, all, count, size, compare_vnums) : NULL;
}

struct old_room *old_world_room(const struct old_world *model, int32_t vnum)
{
    return find(vnum, model->rooms.all, model->rooms.count, sizeof(struct old_room));
}

struct old_character *old_world_character(const struct old_world *model, int32_t vnum)
{
    return find(vnum, model->characters.all, model->characters.count, sizeof(struct old_character));
}

struct old_thing *old_world_thing(const struct old_world *model, int32_t vnum)
{
    return find(vnum, model->things.all, model->things.count, sizeof(struct old_thing));
}

struct old_exit *old_room_exit(const struct old_room *room, int32_t direction)
{
    for (size_t i = 0; i < room->exits.count; i++)
        if (room->exits.all[i].direction == direction)
            return &room->exits.all[i];
    return NULL;
}
