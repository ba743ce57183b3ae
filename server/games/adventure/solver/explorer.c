#include "games/adventure/plan/explorer.h"

#include <stdlib.h>

#include "common/memory.h"

bool tokens_include(const struct tokens *tokens, const struct tokens *others)
{
    for (size_t i = 0; i < TOKEN_WORDS; i++)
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
    explorer->kinds[explorer->token_count] = kind;
    return explorer->token_count++;
}

static const struct kind *key_of_box(const struct kind *box)
{
    int parameter = behaviour_parameter(box->behaviour, "key");
    return parameter < 0 ? NULL : box->parameters[parameter].kind;
}

static void find_prizes(struct explorer *explorer, size_t count)
{
    size_t capacity = 0;
    for (size_t i = 0; i < count; i++) {
        int token = find_token(explorer, explorer->pieces[i].kind);
        if (token == NO_TOKEN)
            continue;
        explorer->prizes = memory_grow(explorer->prizes, explorer->prize_count, &capacity,
                                       sizeof *explorer->prizes);
        struct prize *prize = &explorer->prizes[explorer->prize_count++];
        *prize = (struct prize){.piece = (int32_t)i, .token = token};
        if (explorer_room(explorer, prize) != NO_CELL)
            explorer_place(explorer, prize);
    }
}

void explorer_start(struct explorer *explorer, const struct stage *stage,
                    const struct piece *pieces, size_t count)
{
    const struct plan *plan = plan_of(stage);
    *explorer = (struct explorer){
        .stage = stage,
        .pieces = pieces,
        .kinds = {[GOAL_TOKEN] = plan->goal},
        .token_count = 1,
        .lock_tokens = memory_new(plan->lock_count, sizeof(int)),
        .box_tokens = memory_new(count, sizeof(int)),
        .first_prizes = memory_new((size_t)grid_size(&stage->grid), sizeof(int32_t)),
    };
    for (size_t i = 0; i < plan->lock_count; i++)
        explorer->lock_tokens[i] = make_token(explorer, plan->locks[i].key);
    for (size_t i = 0; i < count; i++) {
        int32_t box = pieces[i].box;
        if (box >= 0)
            explorer->box_tokens[box] = make_token(explorer, key_of_box(pieces[box].kind));
    }
    find_prizes(explorer, count);
}

void explorer_free(struct explorer *explorer)
{
    search_free(&explorer->ahead);
    search_free(&explorer->behind);
    free(explorer->prizes);
    free(explorer->lock_tokens);
    free(explorer->box_tokens);
    free(explorer->first_prizes);
}

void explorer_place(struct explorer *explorer, const struct prize *prize)
{
    int32_t index = (int32_t)(prize - explorer->prizes);
    int32_t *first = &explorer->first_prizes[explorer_room(explorer, prize)];
    explorer->prizes[index].next = *first;
    *first = index + 1;
}

int32_t explorer_outermost(const struct explorer *explorer, int32_t piece)
{
    while (explorer->pieces[piece].box >= 0)
        piece = explorer->pieces[piece].box;
    return piece;
}

int32_t explorer_room(const struct explorer *explorer, const struct prize *prize)
{
    return explorer->pieces[explorer_outermost(explorer, prize->piece)].cell;
}

int explorer_door_token(const struct explorer *explorer, int32_t cell, enum direction direction)
{
    const struct plan *plan = plan_of(explorer->stage);
    const struct lock *lock = plan_lock(plan, cell, direction);
    return lock ? explorer->lock_tokens[lock - plan->locks] : NO_TOKEN;
}

int explorer_box_token(const struct explorer *explorer, const struct prize *prize)
{
    const struct piece *pieces = explorer->pieces;
    for (int32_t box = pieces[prize->piece].box; box >= 0; box = pieces[box].box)
        if (!tokens_have(&explorer->held, explorer->box_tokens[box]))
            return explorer->box_tokens[box];
    return NO_TOKEN;
}

bool explorer_wants(const struct explorer *explorer, const struct prize *prize)
{
    return !tokens_have(&explorer->held, prize->token) &&
           explorer_box_token(explorer, prize) == NO_TOKEN;
}

static const struct prize *wanted_prize(const struct explorer *explorer, int32_t cell)
{
    for (int32_t at = explorer->first_prizes[cell]; at; at = explorer->prizes[at - 1].next)
        if (explorer_wants(explorer, &explorer->prizes[at - 1]))
            return &explorer->prizes[at - 1];
    return NULL;
}

bool explorer_wants_from(const struct explorer *explorer, int32_t cell)
{
    return wanted_prize(explorer, cell);
}

bool explorer_gather(struct explorer *explorer, int32_t cell)
{
    bool gained = false;
    for (const struct prize *prize; (prize = wanted_prize(explorer, cell)); gained = true)
        tokens_add(&explorer->held, prize->token);
    return gained;
}

struct walk {
    struct explorer *explorer;
    enum range range;
    bool (*wanted)(struct explorer *explorer, int32_t cell);
    int32_t destination;
};

static bool is_passable(void *context, int32_t cell, enum direction direction)
{
    const struct walk *walk = context;
    const struct explorer *explorer = walk->explorer;
    return tokens_have(&explorer->held, explorer_door_token(explorer, cell, direction)) &&
           (walk->range == ANY_ROOM ||
            explorer_is_behind(explorer, grid_beside(&explorer->stage->grid, cell, direction)));
}

static bool is_wanted(void *context, int32_t cell)
{
    const struct walk *walk = context;
    return walk->wanted ? walk->wanted(walk->explorer, cell) : cell == walk->destination;
}

static int32_t run(struct search *search, int32_t from, struct walk walk)
{
    struct explorer *explorer = walk.explorer;
    bool hindered = walk.range != ANY_ROOM || plan_of(explorer->stage)->lock_count;
    struct search_terms terms = {
        .passable = hindered ? is_passable : NULL,
        .wanted = is_wanted,
        .context = &walk,
        .backwards = search == &explorer->behind,
    };
    int32_t found = search_run(search, &explorer->stage->grid, from, &terms);
    explorer->visits += search->reached_count;
    return found;
}

int32_t explorer_walk(struct explorer *explorer, int32_t from, enum range range,
                      bool (*wanted)(struct explorer *explorer, int32_t cell))
{
    return run(&explorer->ahead, from, (struct walk){explorer, range, wanted, NO_CELL});
}

bool explorer_walk_to(struct explorer *explorer, int32_t from, int32_t to)
{
    return run(&explorer->ahead, from, (struct walk){explorer, ANY_ROOM, NULL, to}) == to;
}

void explorer_look_back(struct explorer *explorer, int32_t to)
{
    run(&explorer->behind, to, (struct walk){explorer, ANY_ROOM, NULL, NO_CELL});
}

static bool gather_in_passing(struct explorer *explorer, int32_t cell)
{
    explorer_gather(explorer, cell);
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
