/* Turns the lists of resets into the characters and things that start in each room. */
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "convert/old_world.h"
#include "games/adventure/core/outfit.h"

struct run {
    struct old_world *model;
    struct copy *character; /* the last one made; NULL if its reset failed */
    enum loss failure;      /* why that was */
    int32_t *character_counts;
    struct copy **last_things; /* the last copy of each */
};

static void lose(struct run *run, enum loss loss)
{
    report_count(&run->model->report, loss, 1);
}

static struct copy *make_copy(struct run *run, struct old_kind *kind, struct old_room *room,
                              struct copy *holder)
{
    struct copy *copy = memory_new(1, sizeof *copy);
    *copy = (struct copy){.kind = kind, .room = room, .holder = holder};
    *LIST_ADD(run->model->copies) = copy;
    if (holder)
        *LIST_ADD(holder->contents) = copy;
    else
        *LIST_ADD(room->contents) = copy;
    return copy;
}

/* NULL if the holder is full. */
static struct copy *make_thing(struct run *run, struct old_thing *thing, struct old_room *room,
                               struct copy *holder)
{
    struct copy **last = &run->last_things[thing - run->model->things.all];
    if (holder && holder->contents.count == MOST_IN_KIND_LIST) {
        lose(run, LOST_SURPLUS);
        return *last = NULL;
    }
    thing->is_placed = true;
    thing->is_held |= holder != NULL;
    /* Merc's things have no level of their own, and take that of whoever has them. */
    if (holder && !thing->kind.level)
        thing->kind.level = holder->kind->level;
    return *last = make_copy(run, &thing->kind, room, holder);
}

static void make_character(struct run *run, const struct reset *reset)
{
    struct old_character *character = old_world_character(run->model, reset->subject);
    struct old_room *room = old_world_room(run->model, reset->place);
    run->character = NULL;
    run->failure = character && room ? LOST_SPARE_CHARACTERS : LOST_RESETS;
    if (character && room) {
        int32_t *count = &run->character_counts[character - run->model->characters.all];
        if (reset->number <= 0 || (*count)++ < reset->number)
            run->character = make_copy(run, &character->kind, room, NULL);
    }
    if (run->character)
        run->character->is_character = true;
    else
        lose(run, run->failure);
}

static void add_ware(struct run *run, struct old_shop *shop, struct old_thing *thing)
{
    for (size_t i = 0; i < shop->wares.count; i++)
        if (shop->wares.all[i] == thing)
            return;
    if (shop->wares.count == MOST_IN_KIND_LIST) {
        lose(run, LOST_SURPLUS);
        return;
    }
    thing->is_placed = thing->is_held = thing->is_sold = true;
    *LIST_ADD(shop->wares) = thing;
}

static void give(struct run *run, const struct reset *reset, struct old_thing *thing)
{
    if (!run->character) {
        lose(run, run->failure);
        return;
    }
    struct old_shop *shop = ((const struct old_character *)run->character->kind)->shop;
    if (shop && reset->type == RESET_GIVE) {
        add_ware(run, shop, thing);
        return;
    }
    struct copy *copy = make_thing(run, thing, run->character->room, run->character);
    if (copy)
        copy->is_equipped = reset->type == RESET_EQUIP;
}

static void put_inside(struct run *run, const struct reset *reset, struct old_thing *thing)
{
    const struct old_thing *container = old_world_thing(run->model, reset->place);
    struct copy *holder = container ? run->last_things[container - run->model->things.all] : NULL;
    if (!holder) {
        lose(run, LOST_RESETS);
        return;
    }
    struct old_room *room = holder->room;
    int32_t count = MAX(1, MIN(reset->number, MOST_IN_KIND_LIST));
    if (container->type != ITEM_CONTAINER || thing->type == ITEM_CONTAINER) {
        report_count(&run->model->report, LOST_NESTING, (size_t)count);
        holder = holder->holder;
    }
    if (reset->number > count)
        report_count(&run->model->report, LOST_SURPLUS, (size_t)(reset->number - count));
    for (int32_t i = 0; i < count; i++)
        make_thing(run, thing, room, holder);
    if (holder && !holder->is_character && holder->holder) {
        struct old_thing *bag = (struct old_thing *)holder->kind;
        if (!bag->carried_copy)
            bag->carried_copy = holder;
    }
}

static void set_door(struct run *run, const struct reset *reset)
{
    const struct old_room *room = old_world_room(run->model, reset->subject);
    struct old_exit *exit = room ? old_room_exit(room, reset->number) : NULL;
    if (!exit || reset->place < POSITION_OPEN || reset->place > POSITION_LOCKED) {
        lose(run, LOST_RESETS);
        return;
    }
    exit->position = (enum door_position)reset->place;
    exit->is_reset = true;
}

static void run_reset(struct run *run, const struct reset *reset)
{
    struct old_thing *thing = old_world_thing(run->model, reset->subject);
    struct old_room *room = old_world_room(run->model, reset->place);
    if (reset->type == RESET_CHARACTER)
        make_character(run, reset);
    else if (reset->type == RESET_DOOR)
        set_door(run, reset);
    else if (!thing || (reset->type == RESET_THING && !room))
        lose(run, LOST_RESETS);
    else if (reset->type == RESET_THING)
        make_thing(run, thing, room, NULL);
    else if (reset->type == RESET_PUT)
        put_inside(run, reset, thing);
    else
        give(run, reset, thing);
}

/* A keeper of several shops sells the wares of all, on the terms of the first. */
static void open_shop(struct run *run, struct old_shop *shop)
{
    struct old_character *keeper = old_world_character(run->model, shop->keeper);
    if (!keeper) {
        lose(run, LOST_RESETS);
        return;
    }
    if (!keeper->shop)
        keeper->shop = shop;
    for (size_t i = 0; i < shop->stock.count; i++) {
        struct old_thing *thing = old_world_thing(run->model, shop->stock.all[i]);
        if (thing)
            add_ware(run, keeper->shop, thing);
        else
            lose(run, LOST_RESETS);
    }
}

void old_world_populate(struct old_world *model)
{
    struct run run = {
        .model = model,
        .failure = LOST_RESETS,
        .character_counts = memory_new(model->characters.count, sizeof *run.character_counts),
        .last_things = memory_new(model->things.count, sizeof *run.last_things),
    };
    for (size_t i = 0; i < model->shops.count; i++)
        open_shop(&run, &model->shops.all[i]);
    for (size_t i = 0; i < model->thieves.count; i++) {
        struct old_character *thief = old_world_character(model, model->thieves.all[i]);
        if (thief)
            thief->steals = true;
    }
    for (size_t i = 0; i < model->resets.count; i++)
        run_reset(&run, &model->resets.all[i]);
    free(run.character_counts);
    free(run.last_things);
}
