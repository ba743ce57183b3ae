/* How a new player starts. The old servers have this in their code, not in their areas. */
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "convert/writer.h"

enum { TEMPLE = 3001, MUD_SCHOOL = 3700, MOST_ROOMS_TRIED = 100 };
enum { LEAST_POCKET_MONEY = 20, MOST_POCKET_MONEY = 1000000 };

/* The rooms that can be walked to without a key, nearest first. Free the result. */
static const struct old_room **walk_from(const struct old_world *model,
                                         const struct old_room *start, size_t *count)
{
    const struct old_room **reached = memory_new(model->rooms.count, sizeof *reached);
    bool *seen = memory_new(model->rooms.count, sizeof *seen);
    *count = 1;
    reached[0] = start;
    seen[start - model->rooms.all] = true;
    for (size_t at = 0; at < *count; at++) {
        for (size_t i = 0; i < reached[at]->exits.count; i++) {
            const struct old_exit *exit = &reached[at]->exits.all[i];
            const struct old_room *beyond = old_world_room(model, exit->to);
            if (beyond && !seen[beyond - model->rooms.all] && exit->position != POSITION_LOCKED) {
                seen[beyond - model->rooms.all] = true;
                reached[(*count)++] = beyond;
            }
        }
    }
    free(seen);
    return reached;
}

static bool is_safe(const struct old_room *room)
{
    for (size_t i = 0; i < room->contents.count; i++) {
        const struct copy *copy = room->contents.all[i];
        if (copy->is_character && ((const struct old_character *)copy->kind)->aggressive)
            return false;
    }
    return !room->dark;
}

/* Where a neighbour that is absent would join it. */
static bool is_way_in(const struct old_world *model, const struct old_room *room)
{
    for (size_t i = 0; i < room->exits.count; i++)
        if (room->exits.all[i].to > 0 && !old_world_room(model, room->exits.all[i].to))
            return true;
    return false;
}

const struct old_room *find_entrance(const struct old_world *model)
{
    const struct old_room *usual =
        model->family >= FAMILY_MERC ? old_world_room(model, MUD_SCHOOL) : NULL;
    if (!usual)
        usual = old_world_room(model, TEMPLE);
    if (usual)
        return usual;
    /* Else the room that leads to most others; a safe one counts double, and so does a way in. */
    const struct old_room *best = model->rooms.all;
    size_t most = 0;
    size_t tried = 0;
    for (size_t i = 0; i < model->rooms.count && tried < 2 * (size_t)MOST_ROOMS_TRIED; i++) {
        const struct old_room *room = &model->rooms.all[i];
        if (i >= MOST_ROOMS_TRIED && !is_way_in(model, room))
            continue;
        tried++;
        size_t score;
        free(walk_from(model, room, &score));
        score <<= is_safe(room) + is_way_in(model, room);
        if (score > most) {
            most = score;
            best = room;
        }
    }
    return best;
}

/* 0 if none is sold there. */
static int64_t cheapest_weapon_in(const struct old_room *room)
{
    int64_t cheapest = 0;
    for (size_t i = 0; i < room->contents.count; i++) {
        const struct copy *copy = room->contents.all[i];
        const struct old_shop *shop =
            copy->is_character ? ((const struct old_character *)copy->kind)->shop : NULL;
        for (size_t j = 0; shop && j < shop->wares.count; j++) {
            int64_t price = ware_price(shop, shop->wares.all[j]);
            if (!strcmp(thing_model(shop->wares.all[j]), "weapon") &&
                (!cheapest || price < cheapest))
                cheapest = price;
        }
    }
    return cheapest;
}

int64_t find_pocket_money(const struct old_world *model, const struct old_room *entrance)
{
    size_t count;
    const struct old_room **reached = walk_from(model, entrance, &count);
    int64_t price = 0;
    for (size_t i = 0; i < count && !price; i++)
        price = cheapest_weapon_in(reached[i]);
    free(reached);
    /* With some over for a light and a meal, in round tens. */
    return MIN(MAX(LEAST_POCKET_MONEY, (3 * price + 9) / 10 * 10), MOST_POCKET_MONEY);
}
