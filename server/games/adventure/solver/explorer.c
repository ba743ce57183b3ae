#include "games/adventure/solver/explorer.h"

#include <assert.h>
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/core/traits.h"

bool tokens_include(const struct tokens *tokens, const struct tokens *others)
{
    for (int i = 0; i < others->word_count; i++)
        if (others->words[i] & ~tokens->words[i])
            return false;
    return true;
}

static int find_token(const struct explorer *explorer, const struct kind *kind)
{
    for (int token = 0; token < explorer->token_count; token++)
        if (explorer->kinds[token] == kind)
            return token;
    return NO_TOKEN;
}

static int make_token(struct explorer *explorer, const struct kind *kind)
{
    if (!kind)
        return NO_TOKEN;
    int token = find_token(explorer, kind);
    if (token != NO_TOKEN)
        return token;
    assert(explorer->token_count <= MOST_KEY_KINDS);
    explorer->kinds[explorer->token_count] = kind;
    return explorer->token_count++;
}

static void find_pickups(struct explorer *explorer, size_t count)
{
    size_t capacity = 0;
    for (size_t i = 0; i < count; i++) {
        int token = find_token(explorer, explorer->objects[i].kind);
        if (token == NO_TOKEN || kind_is_fixed(explorer->objects[i].kind))
            continue;
        explorer->pickups = memory_grow(explorer->pickups, explorer->pickup_count, &capacity,
                                        sizeof *explorer->pickups);
        struct pickup *pickup = &explorer->pickups[explorer->pickup_count++];
        *pickup = (struct pickup){.object = (int32_t)i, .token = token};
        if (explorer_room(explorer, pickup) != NO_ROOM)
            explorer_place(explorer, pickup);
    }
}

void explorer_start(struct explorer *explorer, const struct stage *stage,
                    const struct dealt *objects, size_t count)
{
    const struct rooms *rooms = stage->rooms;
    *explorer = (struct explorer){
        .stage = stage,
        .objects = objects,
        .kinds = {[GOAL_TOKEN] = plan_of(stage)->goal},
        .token_count = 1,
        .door_tokens = memory_new(rooms->door_count, sizeof(int)),
        .box_tokens = memory_new(count, sizeof(int)),
        .first_pickups = memory_new((size_t)rooms->count, sizeof(int32_t)),
    };
    for (size_t i = 0; i < rooms->door_count; i++)
        explorer->door_tokens[i] = make_token(explorer, rooms->doors[i].key);
    for (size_t i = 0; i < count; i++) {
        int32_t box = objects[i].box;
        if (box >= 0)
            explorer->box_tokens[box] = make_token(explorer, kind_box_key(objects[box].kind));
    }
    find_pickups(explorer, count);
}

void explorer_free(struct explorer *explorer)
{
    search_free(&explorer->ahead);
    search_free(&explorer->behind);
    free(explorer->pickups);
    free(explorer->door_tokens);
    free(explorer->box_tokens);
    free(explorer->first_pickups);
}

void explorer_place(struct explorer *explorer, const struct pickup *pickup)
{
    int32_t index = (int32_t)(pickup - explorer->pickups);
    int32_t *first = &explorer->first_pickups[explorer_room(explorer, pickup)];
    explorer->pickups[index].next = *first;
    *first = index + 1;
}

int32_t explorer_outermost(const struct explorer *explorer, int32_t object)
{
    while (explorer->objects[object].box >= 0)
        object = explorer->objects[object].box;
    return object;
}

int32_t explorer_room(const struct explorer *explorer, const struct pickup *pickup)
{
    return explorer->objects[explorer_outermost(explorer, pickup->object)].room;
}

int explorer_door_token(const struct explorer *explorer, const struct exit *exit)
{
    return exit->door ? explorer->door_tokens[exit->door - 1] : NO_TOKEN;
}

int explorer_box_token(const struct explorer *explorer, const struct pickup *pickup)
{
    const struct dealt *objects = explorer->objects;
    for (int32_t box = objects[pickup->object].box; box >= 0; box = objects[box].box)
        if (!tokens_have(&explorer->held, explorer->box_tokens[box]))
            return explorer->box_tokens[box];
    return NO_TOKEN;
}

bool explorer_wants(const struct explorer *explorer, const struct pickup *pickup)
{
    return !tokens_have(&explorer->held, pickup->token) &&
           explorer_box_token(explorer, pickup) == NO_TOKEN;
}

const struct pickup *explorer_wanted_in(const struct explorer *explorer, int32_t room)
{
    for (int32_t at = explorer->first_pickups[room]; at; at = explorer->pickups[at - 1].next)
        if (explorer_wants(explorer, &explorer->pickups[at - 1]))
            return &explorer->pickups[at - 1];
    return NULL;
}

bool explorer_gather(struct explorer *explorer, int32_t room)
{
    bool gained = false;
    for (const struct pickup *pickup; (pickup = explorer_wanted_in(explorer, room)); gained = true)
        tokens_add(&explorer->held, pickup->token);
    return gained;
}

struct walk {
    struct explorer *explorer;
    enum range range;
    bool (*wanted)(struct explorer *explorer, int32_t room);
    int32_t destination;
};

static bool is_passable(void *context, const struct exit *exit)
{
    const struct walk *walk = context;
    const struct explorer *explorer = walk->explorer;
    return tokens_have(&explorer->held, explorer_door_token(explorer, exit)) &&
           (walk->range == ANY_ROOM || explorer_is_behind(explorer, exit->to));
}

static bool is_wanted(void *context, int32_t room)
{
    const struct walk *walk = context;
    return walk->wanted ? walk->wanted(walk->explorer, room) : room == walk->destination;
}

static int32_t run(struct search *search, int32_t from, struct walk walk)
{
    struct explorer *explorer = walk.explorer;
    bool hindered = walk.range != ANY_ROOM || explorer->token_count > 1;
    struct search_terms terms = {
        .passable = hindered ? is_passable : NULL,
        .wanted = is_wanted,
        .context = &walk,
        .backwards = search == &explorer->behind,
    };
    int32_t found = search_rooms(search, explorer->stage->rooms, from, &terms);
    explorer->visits += search->reached_count;
    return found;
}

int32_t explorer_walk(struct explorer *explorer, int32_t from, enum range range,
                      bool (*wanted)(struct explorer *explorer, int32_t room))
{
    return run(&explorer->ahead, from, (struct walk){explorer, range, wanted, NO_ROOM});
}

bool explorer_walk_to(struct explorer *explorer, int32_t from, int32_t to)
{
    return run(&explorer->ahead, from, (struct walk){explorer, ANY_ROOM, NULL, to}) == to;
}

void explorer_look_back(struct explorer *explorer, int32_t to)
{
    run(&explorer->behind, to, (struct walk){explorer, ANY_ROOM, NULL, NO_ROOM});
}

static bool gather_in_passing(struct explorer *explorer, int32_t room)
{
    explorer_gather(explorer, room);
    return false;
}

void explorer_spread(struct explorer *explorer, int32_t from, enum range range)
{
    struct tokens before;
    do {
        before = explorer->held;
        if (range == ROOMS_BEHIND)
            explorer_look_back(explorer, from);
        explorer_walk(explorer, from, range, gather_in_passing);
    } while (explorer->token_count > 1 && !tokens_include(&before, &explorer->held));
}
