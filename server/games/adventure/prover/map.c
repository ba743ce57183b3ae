/* Collapses the rooms into regions, and picks out the sites. */
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/prover/deeds.h"

struct mapper {
    struct model *model;
    bool *featured; /* by room */
    bool *eventful; /* by exit */
    bool all_featured, all_eventful;
    int32_t *order; /* the rooms, each after all that a walk from it went on to */
    int32_t ordered;
    int64_t effort;
};

static void mark_entries(struct mapper *mapper, int32_t room)
{
    const struct rooms *rooms = mapper->model->rooms;
    for (int32_t at = rooms->first_entry[room]; at < rooms->first_entry[room + 1]; at++)
        mapper->eventful[rooms->entries[at]] = true;
}

static void mark_trigger_in(struct mapper *mapper, const struct trigger_phrase *trigger,
                            int32_t room)
{
    const struct rooms *rooms = mapper->model->rooms;
    if (trigger->verb == DEED_ENTER)
        mark_entries(mapper, room);
    EACH_EXIT (exit, rooms, room) {
        struct deed deed = {.verb = DEED_GO, .room = room, .exit = exit};
        if (trigger->verb == DEED_GO && deed_fits(mapper->model, &deed, trigger))
            mapper->eventful[exit - rooms->exits] = true;
    }
    if (trigger->phrase->exit && trigger->verb != DEED_GO)
        mapper->featured[room] = true;
}

static void mark_trigger(struct mapper *mapper, const struct trigger_phrase *trigger)
{
    const struct model *model = mapper->model;
    const struct rule *rule = model->routines[trigger->routine].rule;
    for (size_t i = 0; i < trigger->scenery_room_count; i++)
        mapper->featured[trigger->scenery_rooms[i]] = true;
    for (size_t i = 0; phrase_turns_a_key(trigger->phrase) && i < model->rooms->exit_count; i++)
        mapper->featured[model->rooms->exits[i].from] |= model->rooms->exits[i].door != 0;
    if (trigger->verb != DEED_ENTER && trigger->verb != DEED_GO && !trigger->phrase->exit)
        return;
    for (size_t i = 0; i < rule->room_count; i++)
        mark_trigger_in(mapper, trigger, rule->rooms[i]);
    if (rule->room_count)
        return;
    if (trigger->verb == DEED_ENTER) {
        mapper->all_eventful = true;
        return;
    }
    mapper->effort -= model->rooms->count + 2 * (int64_t)model->rooms->exit_count;
    if (mapper->effort <= 0)
        mapper->all_eventful = mapper->all_featured = true;
    for (int32_t room = 0; mapper->effort > 0 && room < model->rooms->count; room++)
        mark_trigger_in(mapper, trigger, room);
}

/* Returns true if some effect depends on where the player is. */
static bool mark_effects(struct mapper *mapper, const struct effects *effects)
{
    const struct model *model = mapper->model;
    bool is_local = false;
    for (size_t i = 0; i < effects->count; i++) {
        const struct effect *effect = &effects->all[i];
        bool names_room = effect->type == EFFECT_MOVE ||
                          (effect->type == EFFECT_PLACE && effect->room != NO_ROOM);
        if (names_room)
            mapper->featured[effect->room] = true;
        if (!model_tracks(model, effect->kind))
            continue;
        bool is_portable = model->variables[model_kind(model, effect->kind)].portable;
        is_local |= effect->type == EFFECT_REMOVE ||
                    (effect->type == EFFECT_PLACE && !names_room) ||
                    (effect->type == EFFECT_GIVE && !is_portable);
        if (kind_has(effect->kind, TRAIT_FOLLOWS) && effect->type == EFFECT_PLACE)
            mapper->all_eventful = true;
    }
    return is_local;
}

static void mark_routine(struct mapper *mapper, const struct routine *routine)
{
    const struct rule *rule = routine->rule;
    bool is_timer = rule && rule->trigger == TRIGGER_EVERY;
    bool is_anywhere = !rule || !rule->room_count;
    bool acts_here = mark_effects(mapper, routine->effects);
    bool asks_here = routine_asks(routine, CONDITION_HERE);
    mapper->all_featured |= is_anywhere && (acts_here || asks_here);
    mapper->all_featured |= acts_here && effects_include(routine->effects, EFFECT_WAIT);
    mapper->all_eventful |= !rule && asks_here;
    mapper->all_eventful |= is_timer && is_anywhere && (acts_here || asks_here);
    for (size_t i = 0; rule && i < rule->room_count; i++) {
        mapper->featured[rule->rooms[i]] = true;
        if (is_timer)
            mark_entries(mapper, rule->rooms[i]);
    }
}

static void mark_objects(struct mapper *mapper)
{
    const struct model *model = mapper->model;
    for (size_t i = 0; i < model->problem->object_count; i++) {
        const struct dealt *object = &model->problem->objects[i];
        if (!model_tracks(model, object->kind) || object->room == NO_ROOM)
            continue;
        mapper->featured[object->room] = true;
        if (kind_has(object->kind, TRAIT_FOLLOWS))
            mark_entries(mapper, object->room);
    }
    for (int32_t i = 0; i < model->variable_count; i++) {
        const struct quantity *variable = &model->variables[i];
        if (!variable->kind || !variable->tracked)
            continue;
        const struct habits *habits = rulebook_habits(model->rulebook, variable->kind);
        for (size_t j = 0; habits && j < habits->room_count; j++)
            mapper->featured[habits->rooms[j]] = true;
        mapper->all_eventful |= variable->follows && !variable->unplaced;
        mapper->all_eventful |=
            kind_has(variable->kind, TRAIT_FOLLOWS) && variable_is_delicate(variable);
    }
}

static void mark(struct mapper *mapper)
{
    const struct model *model = mapper->model;
    const struct rooms *rooms = model->rooms;
    mapper->featured[model->plan->entrance] = mapper->featured[model->problem->room] = true;
    for (int32_t i = 0; i < model->routine_count; i++)
        if (model->routines[i].active)
            mark_routine(mapper, &model->routines[i]);
    for (size_t i = 0; i < model->trigger_count; i++)
        mark_trigger(mapper, &model->triggers[i]);
    mark_objects(mapper);
    for (int32_t room = 0; room < rooms->count; room++)
        mapper->featured[room] |= mapper->all_featured || room_details(rooms, room)->dark;
    for (size_t i = 0; i < rooms->exit_count; i++) {
        int32_t door = rooms->exits[i].door;
        mapper->eventful[i] |= mapper->all_eventful || (door && model->locks[door - 1] != NONE);
    }
}

static bool is_plain(const struct mapper *mapper, const struct exit *exit)
{
    const struct rooms *rooms = mapper->model->rooms;
    if (mapper->eventful[exit - rooms->exits])
        return false;
    return !exit->door || (!exit_door(rooms, exit)->conditions && !exit_starts_locked(rooms, exit));
}

/* The first half of Kosaraju's algorithm for strongly connected components. */
static void order_rooms(struct mapper *mapper)
{
    const struct rooms *rooms = mapper->model->rooms;
    int32_t *stack = memory_new((size_t)rooms->count, sizeof *stack);
    int32_t *next = memory_new((size_t)rooms->count, sizeof *next); /* 0, or 1 + an exit's index */
    for (int32_t root = rooms->count; root-- > 0;) {
        int32_t depth = 0;
        if (!next[root] && room_exists(rooms, root)) {
            next[root] = rooms->all[root].first_exit + 1;
            stack[depth++] = root;
        }
        while (depth) {
            int32_t room = stack[depth - 1];
            if (next[room] > rooms->all[room + 1].first_exit) {
                mapper->order[mapper->ordered++] = stack[--depth];
                continue;
            }
            const struct exit *exit = &rooms->exits[next[room]++ - 1];
            if (!next[exit->to] && is_plain(mapper, exit)) {
                next[exit->to] = rooms->all[exit->to].first_exit + 1;
                stack[depth++] = exit->to;
            }
        }
    }
    free(stack);
    free(next);
}

/* The second half: all that leads to a room, and is in no region yet, is in its region. */
static void find_regions(struct mapper *mapper)
{
    struct model *model = mapper->model;
    const struct rooms *rooms = model->rooms;
    int32_t *stack = memory_new((size_t)rooms->count, sizeof *stack);
    for (int32_t i = mapper->ordered; i-- > 0;) {
        int32_t root = mapper->order[i];
        if (model->region_of[root] != NONE)
            continue;
        stack[0] = root;
        model->region_of[root] = model->region_count++;
        for (int32_t depth = 1; depth;) {
            int32_t room = stack[--depth];
            for (int32_t at = rooms->first_entry[room]; at < rooms->first_entry[room + 1]; at++) {
                const struct exit *exit = &rooms->exits[rooms->entries[at]];
                if (model->region_of[exit->from] == NONE && is_plain(mapper, exit)) {
                    stack[depth++] = exit->from;
                    model->region_of[exit->from] = model->region_of[root];
                }
            }
        }
    }
    free(stack);
}

static bool is_edge(const struct mapper *mapper, const struct exit *exit)
{
    const int32_t *region_of = mapper->model->region_of;
    return region_of[exit->from] != region_of[exit->to] || !is_plain(mapper, exit);
}

/* A counting sort: each region's entry starts as the end of its edges, and ends as their start. */
static void find_edges(struct mapper *mapper)
{
    struct model *model = mapper->model;
    const struct rooms *rooms = model->rooms;
    int32_t *first = model->first_edge = memory_new((size_t)model->region_count + 1, sizeof *first);
    int32_t *first_in = model->first_edge_in =
        memory_new((size_t)model->region_count + 1, sizeof *first);
    for (size_t i = 0; i < rooms->exit_count; i++) {
        const struct exit *exit = &rooms->exits[i];
        first[model->region_of[exit->from]] += is_edge(mapper, exit);
        first_in[model->region_of[exit->to]] += is_edge(mapper, exit);
    }
    for (int32_t region = 1; region <= model->region_count; region++) {
        first[region] += first[region - 1];
        first_in[region] += first_in[region - 1];
    }
    model->edge_count = first[model->region_count];
    model->edges = memory_new((size_t)model->edge_count, sizeof *model->edges);
    model->edges_in = memory_new((size_t)model->edge_count, sizeof *model->edges_in);
    for (size_t i = rooms->exit_count; i-- > 0;) {
        const struct exit *exit = &rooms->exits[i];
        if (!is_edge(mapper, exit))
            continue;
        struct edge edge = {exit, model->region_of[exit->from], model->region_of[exit->to],
                            mapper->eventful[i]};
        model->edge_of[i] = --first[edge.from];
        model->edges[model->edge_of[i]] = edge;
        model->edges_in[--first_in[edge.to]] = model->edge_of[i];
    }
}

/* Sites are numbered along a walk, so that those near in number are near on the map. A region also
 * gets one room with nothing special about it, if it has any. */
static void find_sites(struct mapper *mapper)
{
    struct model *model = mapper->model;
    bool *has_spare = memory_new((size_t)model->region_count, sizeof *has_spare);
    size_t capacity = 0;
    for (int32_t i = mapper->ordered; i-- > 0;) {
        int32_t room = mapper->order[i];
        int32_t region = model->region_of[room];
        bool is_site = mapper->featured[room] || !has_spare[region];
        has_spare[region] |= !mapper->featured[room];
        EACH_EXIT (exit, model->rooms, room)
            is_site |= is_edge(mapper, exit);
        const struct rooms *rooms = model->rooms;
        for (int32_t at = rooms->first_entry[room]; at < rooms->first_entry[room + 1]; at++)
            is_site |= model->edge_of[rooms->entries[at]] != NONE;
        if (!is_site)
            continue;
        model->sites =
            memory_grow(model->sites, (size_t)model->site_count, &capacity, sizeof *model->sites);
        model->site_of[room] = model->site_count;
        model->sites[model->site_count++] = (struct site){room, region};
    }
    free(has_spare);
}

static int32_t *new_indexes(size_t count)
{
    int32_t *indexes = memory_new(count, sizeof *indexes);
    for (size_t i = 0; i < count; i++)
        indexes[i] = NONE;
    return indexes;
}

void model_map(struct model *model)
{
    size_t room_count = (size_t)model->rooms->count;
    struct mapper mapper = {.model = model,
                            .effort = model_setup_effort(model),
                            .featured = memory_new(room_count, sizeof(bool)),
                            .eventful = memory_new(model->rooms->exit_count, sizeof(bool)),
                            .order = memory_new(room_count, sizeof(int32_t))};
    model->region_of = new_indexes(room_count);
    model->site_of = new_indexes(room_count);
    model->edge_of = new_indexes(model->rooms->exit_count);
    mark(&mapper);
    order_rooms(&mapper);
    find_regions(&mapper);
    find_edges(&mapper);
    find_sites(&mapper);
    free(mapper.featured);
    free(mapper.eventful);
    free(mapper.order);
}
