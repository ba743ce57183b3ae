/* A best-first search. What can only help is done at once, so only real choices make branches; a
 * state whose bound has no win is dropped; and the deeds that the bound's win needs go first. */
#include "games/adventure/prover/search.h"

#include <stdlib.h>

#include "common/memory.h"

static bool arrive(struct player *player)
{
    /* Arriving is paid for apart, so that a search is not left with nothing. */
    struct model *model = player->model;
    int64_t effort = model->effort;
    model->effort = model_setup_effort(model);
    player->stepper.is_rationed = true;
    bool is_known = step_arrive(&player->stepper, player->first);
    player->stepper.is_rationed = false;
    if (!is_known && model->effort <= 0)
        player->stepper.gaps |= DOUBT_SIZE;
    model->effort = effort;
    player->first_waits = player->stepper.notes.waits;
    return is_known;
}

bool player_start(struct player *player, struct model *model, bool is_hopeful)
{
    *player = (struct player){.model = model, .first = state_first(model)};
    player->next = state_workspace(player->first);
    stepper_start(&player->stepper, model, player->first, is_hopeful);
    range_start(&player->range, &player->stepper, player->first);
    bound_start(&player->bound, model, player->first);
    return arrive(player);
}

bool player_set_pace(struct player *player, enum pace pace)
{
    free(player->first);
    player->first = state_first(player->model);
    player->stepper.pace = pace;
    return arrive(player);
}

void player_free(struct player *player)
{
    stepper_free(&player->stepper);
    range_free(&player->range);
    bound_free(&player->bound);
    free(player->moves.all);
    free(player->first);
    free(player->next);
}

/* The player must be able to walk there and back, and to be no worse off for it. */
static bool try_safely(struct player *player, const struct state *state, const struct deed *deed)
{
    const struct step_notes *notes = &player->stepper.notes;
    if (!range_has(&player->range, deed->room, REGION_HOME) ||
        !step(&player->stepper, state, deed, player->next))
        return false;
    if (player->next->has_won)
        return true;
    return notes->acted && notes->gained && !notes->is_risky && !notes->varies &&
           player->next->scene_count == state->scene_count &&
           range_has(&player->range, player->next->room, REGION_HOME) &&
           state_hash(player->next) != state_hash(state);
}

void player_do_safe_deeds(struct player *player, struct state *state, struct deeds *plan)
{
    range_find(&player->range, state);
    for (bool moved = true; moved && !state->has_won && player->model->effort > 0;) {
        moved = false;
        moves_list(&player->range, state, DEEDS_LIKELY_SAFE, &player->moves);
        for (size_t i = 0; i < player->moves.count && !state->has_won; i++) {
            if (!try_safely(player, state, &player->moves.all[i]))
                continue;
            state_copy(state, player->next);
            deeds_add(plan, player->moves.all[i]);
            range_find(&player->range, state);
            moved = true;
        }
    }
}

struct node {
    struct state *state;
    int32_t parent;
    size_t first_deed, deed_count; /* in the trail */
    unsigned doubts;
};

/* A deed that is yet to be followed up. */
struct branch {
    int32_t estimate, node;
    int32_t outcome;
    struct deed deed;
};

struct heap {
    struct branch *branches;
    size_t count, capacity;
};

struct seeker {
    struct player *player;
    struct state *state;
    struct node *nodes;
    size_t node_count, node_capacity;
    struct deeds trail;
    struct heap heaps[2]; /* the others, and the favoured */
    uint64_t *seen;
    size_t seen_count, seen_capacity;
    size_t state_bytes;
    bool avoids_drops; /* it puts nothing down without a reason */
    bool has_skipped;  /* for that reason */
    int32_t closest;   /* the node that came nearest to a win, or one just past it */
    int32_t closest_estimate;
};

static bool goes_before(const struct branch *one, const struct branch *other)
{
    if (one->estimate != other->estimate)
        return one->estimate < other->estimate;
    if (one->node != other->node)
        return one->node > other->node;
    return one->deed.order < other->deed.order;
}

static void heap_add(struct heap *heap, struct branch branch)
{
    heap->branches = memory_grow(heap->branches, heap->count, &heap->capacity, sizeof branch);
    size_t at = heap->count++;
    for (; at && goes_before(&branch, &heap->branches[(at - 1) / 2]); at = (at - 1) / 2)
        heap->branches[at] = heap->branches[(at - 1) / 2];
    heap->branches[at] = branch;
}

static struct branch heap_take(struct heap *heap)
{
    struct branch first = heap->branches[0];
    struct branch last = heap->branches[--heap->count];
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < heap->count; at = child) {
        child += child + 1 < heap->count &&
                 goes_before(&heap->branches[child + 1], &heap->branches[child]);
        if (!goes_before(&heap->branches[child], &last))
            break;
        heap->branches[at] = heap->branches[child];
    }
    heap->branches[at] = last;
    return first;
}

static uint64_t *find_slot(uint64_t *table, size_t capacity, uint64_t hash)
{
    size_t at = hash & (capacity - 1);
    while (table[at] && table[at] != hash)
        at = (at + 1) & (capacity - 1);
    return &table[at];
}

/* Adds the hash to those seen. False if it was among them. */
static bool add_seen(struct seeker *seeker, uint64_t hash)
{
    if (seeker->seen_count >= seeker->seen_capacity / 2) {
        size_t capacity = seeker->seen_capacity ? 2 * seeker->seen_capacity : 256;
        uint64_t *table = memory_new(capacity, sizeof *table);
        for (size_t i = 0; i < seeker->seen_capacity; i++)
            *find_slot(table, capacity, seeker->seen[i]) = seeker->seen[i];
        free(seeker->seen);
        seeker->seen = table;
        seeker->seen_capacity = capacity;
    }
    hash += !hash;
    uint64_t *slot = find_slot(seeker->seen, seeker->seen_capacity, hash);
    if (*slot)
        return false;
    *slot = hash;
    seeker->seen_count++;
    return true;
}

static size_t bytes_used(const struct seeker *seeker)
{
    return seeker->state_bytes + seeker->node_capacity * sizeof(struct node) +
           seeker->trail.capacity * sizeof(struct deed) + seeker->seen_capacity * sizeof(uint64_t) +
           (seeker->heaps[0].capacity + seeker->heaps[1].capacity) * sizeof(struct branch);
}

static void add_branch(struct seeker *seeker, struct branch branch, uint64_t parent_hash)
{
    struct player *player = seeker->player;
    const struct state *next = player->next;
    uint64_t hash = state_hash(next);
    if (hash == parent_hash && range_has(&player->range, next->room, REGION_AHEAD))
        return;
    if (next->has_won)
        branch.estimate = -1;
    if (add_seen(seeker, hash_mix(hash, (uint64_t)player->model->region_of[next->room] * 2)))
        heap_add(&seeker->heaps[next->has_won || bound_favours(&player->bound, &branch.deed,
                                                               &player->stepper.notes)],
                 branch);
}

static bool is_needless_drop(const struct bound *bound, const struct deed *deed)
{
    return !deed->phrase && (deed->verb == DEED_DROP || deed->verb == DEED_PUT) &&
           !bound_favours(bound, deed, &(struct step_notes){0});
}

static void add_branches(struct seeker *seeker, struct branch branch)
{
    struct player *player = seeker->player;
    struct stepper *stepper = &player->stepper;
    uint64_t hash = state_hash(seeker->state);
    moves_list(&player->range, seeker->state, DEEDS_USEFUL, &player->moves);
    for (size_t i = 0; i < player->moves.count; i++) {
        if (player->model->effort <= 0)
            return;
        branch.deed = player->moves.all[i];
        if (seeker->avoids_drops && is_needless_drop(&player->bound, &branch.deed)) {
            seeker->has_skipped = true;
            continue;
        }
        if (!stepper->is_hopeful) {
            if (step(stepper, seeker->state, &branch.deed, player->next) && stepper->notes.acted)
                add_branch(seeker, branch, hash);
            continue;
        }
        for (branch.outcome = 0;
             step_outcome(stepper, seeker->state, &branch.deed, player->next, !branch.outcome);
             branch.outcome++) {
            if (branch.outcome == MOST_OUTCOMES) {
                stepper->gaps |= stepper->notes.doubts;
                break;
            }
            if (!stepper->notes.is_lost)
                add_branch(seeker, branch, hash);
        }
    }
}

/* Goes on from `seeker->state`, which the deeds from `node.first_deed` on have led to. */
static void expand(struct seeker *seeker, struct node node, int32_t parent_estimate)
{
    struct player *player = seeker->player;
    struct state *state = seeker->state;
    player_do_safe_deeds(player, state, &seeker->trail);
    node.deed_count = seeker->trail.count - node.first_deed;
    if (!state->has_won &&
        !add_seen(seeker, hash_mix(state_hash(state), (uint64_t)player->range.home * 2 + 1))) {
        seeker->trail.count = node.first_deed;
        return;
    }
    bound_find(&player->bound, state, false);
    bool is_closest = !player->bound.can_win && parent_estimate < seeker->closest_estimate;
    if (!player->bound.can_win && !is_closest) {
        seeker->trail.count = node.first_deed;
        return;
    }
    node.state = state_keep(state);
    seeker->state_bytes += state_size(state);
    seeker->nodes =
        memory_grow(seeker->nodes, seeker->node_count, &seeker->node_capacity, sizeof node);
    int32_t index = (int32_t)seeker->node_count++;
    seeker->nodes[index] = node;
    if (is_closest || state->has_won) {
        seeker->closest = index;
        seeker->closest_estimate = parent_estimate;
    } else {
        add_branches(seeker,
                     (struct branch){.estimate = bound_estimate(&player->bound), .node = index});
    }
}

static void follow(struct seeker *seeker, struct branch branch)
{
    struct stepper *stepper = &seeker->player->stepper;
    const struct node *parent = &seeker->nodes[branch.node];
    /* This step has been taken before, and must come out the same. */
    stepper->is_rationed = false;
    for (int i = 0; stepper->is_hopeful && i <= branch.outcome; i++)
        step_outcome(stepper, parent->state, &branch.deed, seeker->state, !i);
    if (!stepper->is_hopeful)
        step(stepper, parent->state, &branch.deed, seeker->state);
    stepper->is_rationed = true;
    struct node node = {.parent = branch.node,
                        .first_deed = seeker->trail.count,
                        .doubts = parent->doubts | stepper->notes.doubts};
    if (branch.deed.verb == DEED_TIMER)
        node.doubts |= DOUBT_TIMER;
    if (branch.deed.verb == DEED_EXPIRY)
        node.doubts |= DOUBT_LASTS;
    deeds_add(&seeker->trail, branch.deed);
    expand(seeker, node, branch.estimate);
}

static void add_plan(const struct seeker *seeker, struct deeds *plan)
{
    for (int32_t at = seeker->closest; at != NONE; at = seeker->nodes[at].parent)
        for (size_t i = seeker->nodes[at].deed_count; i-- > 0;)
            deeds_add(plan, seeker->trail.all[seeker->nodes[at].first_deed + i]);
    for (size_t i = 0; i < plan->count / 2; i++) {
        struct deed deed = plan->all[i];
        plan->all[i] = plan->all[plan->count - 1 - i];
        plan->all[plan->count - 1 - i] = deed;
    }
}

/* Leaves `*avoids_drops` set only if that has left some deed untried. */
static struct search_result seek(struct player *player, const struct state *from, int64_t floor,
                                 bool *avoids_drops)
{
    enum { FAVOURED_IN_A_ROW = 7 };
    struct seeker seeker = {.player = player,
                            .state = state_workspace(from),
                            .avoids_drops = *avoids_drops,
                            .closest = NONE,
                            .closest_estimate = INT32_MAX};
    struct search_result result = {.end = SEARCH_EXHAUSTED};
    for (int32_t i = 0; player->stepper.is_hopeful && i < player->model->variable_count; i++)
        if (player->model->variables[i].is_unaccounted && player->model->variables[i].tracked)
            state_lose_track(seeker.state, i, DOUBT_BUILT_IN);
    player->model->effort -= floor;
    player->stepper.is_rationed = true;
    expand(&seeker, (struct node){.parent = NONE}, INT32_MAX - 1);
    for (int turn = 1; !seeker.state->has_won; turn++) {
        if (player->model->effort <= 0 || bytes_used(&seeker) > MOST_SEARCH_BYTES) {
            result.end = SEARCH_GAVE_UP;
            break;
        }
        struct heap *heaps = seeker.heaps;
        if (!heaps[0].count && !heaps[1].count)
            break;
        bool favoured = heaps[1].count && (!heaps[0].count || turn % (FAVOURED_IN_A_ROW + 1));
        follow(&seeker, heap_take(&heaps[favoured]));
    }
    player->stepper.is_rationed = false;
    player->model->effort += floor;
    *avoids_drops = seeker.has_skipped;
    if (seeker.state->has_won)
        result.end = SEARCH_WON;
    if (seeker.closest != NONE) {
        add_plan(&seeker, &result.plan);
        result.stuck = state_keep(seeker.nodes[seeker.closest].state);
        result.doubts = seeker.nodes[seeker.closest].doubts;
    }
    for (size_t i = 0; i < seeker.node_count; i++)
        free(seeker.nodes[i].state);
    void *blocks[] = {seeker.state,
                      seeker.nodes,
                      seeker.trail.all,
                      seeker.seen,
                      seeker.heaps[0].branches,
                      seeker.heaps[1].branches};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
    return result;
}

/* Things can be put down in so many places that it pays to try without that first. */
struct search_result search_for_win(struct player *player, const struct state *from, int64_t floor)
{
    bool avoids_drops = true;
    struct search_result result =
        seek(player, from, floor + (player->model->effort - floor) / 3, &avoids_drops);
    if (result.end == SEARCH_WON || (result.end == SEARCH_EXHAUSTED && !avoids_drops))
        return result;
    search_result_free(&result);
    avoids_drops = false;
    return seek(player, from, floor, &avoids_drops);
}

void search_result_free(struct search_result *result)
{
    free(result->plan.all);
    free(result->stuck);
}
