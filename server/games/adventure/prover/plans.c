/* Makes a list of deeds short, and writes it out as a walkthrough. */
#include <assert.h>
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/prover/search.h"
#include "sim/search.h"

static bool replay_one(struct player *player, struct state *state, const struct deed *deed)
{
    const int32_t *region_of = player->model->region_of;
    if (region_of[deed->room] != region_of[state->room]) {
        range_find(&player->range, state);
        if (!range_has(&player->range, deed->room, REGION_AHEAD))
            return false;
    }
    if (!step(&player->stepper, state, deed, player->next) || !player->stepper.notes.acted)
        return false;
    state_copy(state, player->next);
    return true;
}

bool plan_replay(struct player *player, struct state *state, const struct deed *deeds, size_t count)
{
    for (size_t i = 0; i < count && !state->has_won; i++)
        if (!replay_one(player, state, &deeds[i]))
            return false;
    return true;
}

struct trial {
    struct player *player;
    const struct state *before; /* the first deed that is left out */
    struct state *state;
    state_test *test;
    void *context;
};

static void remove_deed(struct deeds *plan, size_t index)
{
    if (index < plan->count)
        memmove(&plan->all[index], &plan->all[index + 1],
                (--plan->count - index) * sizeof *plan->all);
}

/* Removes both deeds if the plan does as well without them. `second` may be past the end. */
static bool leave_out(const struct trial *trial, struct deeds *plan, size_t first, size_t second)
{
    if (trial->player->model->effort <= 0)
        return false;
    state_copy(trial->state, trial->before);
    for (size_t i = first + 1; i < plan->count; i++)
        if (i != second && !plan_replay(trial->player, trial->state, &plan->all[i], 1))
            return false;
    if (!trial->test(trial->context, trial->state))
        return false;
    remove_deed(plan, second);
    remove_deed(plan, first);
    return true;
}

/* From the end backwards, so that what was done only for a later deed goes along with that. */
void plan_trim(struct player *player, struct deeds *plan, state_test *test, void *context)
{
    size_t count = plan->count;
    if (count * state_size(player->first) > MOST_SEARCH_BYTES)
        return;
    struct state **before = memory_new(count, sizeof *before);
    struct state *state = state_workspace(player->first);
    for (size_t i = 0; i < count; i++) {
        before[i] = state_keep(state);
        replay_one(player, state, &plan->all[i]);
    }
    for (size_t i = count; i-- > 0;) {
        /* Putting a thing down and picking it up again can only go together. */
        size_t partner = i + 1;
        while (partner < plan->count && plan->all[partner].thing.kind != plan->all[i].thing.kind)
            partner++;
        struct trial trial = {player, before[i], state, test, context};
        if (!leave_out(&trial, plan, i, plan->count) && plan->all[i].thing.kind &&
            partner < plan->count)
            leave_out(&trial, plan, i, partner);
        free(before[i]);
    }
    free(before);
    free(state);
}

void plan_save_walking(struct player *player, struct deeds *plan, state_test *test, void *context)
{
    struct state *before = state_workspace(player->first);
    struct state *state = state_workspace(player->first);
    for (size_t i = 0; i < plan->count && player->model->effort > 0; i++) {
        struct deed *deed = &plan->all[i];
        int32_t room = deed->room;
        if (!deed->exit && room != before->room) {
            deed->room = before->room;
            state_copy(state, before);
            if (!plan_replay(player, state, deed, plan->count - i) || !test(context, state))
                deed->room = room;
        }
        replay_one(player, before, deed);
    }
    free(before);
    free(state);
}

struct walk {
    const struct player *player;
    int32_t destination;
};

static bool is_quiet(void *context, const struct exit *exit)
{
    const struct player *player = ((const struct walk *)context)->player;
    int32_t edge = player->model->edge_of[exit - player->model->rooms->exits];
    return edge == NONE || player->range.passages[edge] == PASSAGE_QUIET;
}

static bool is_destination(void *context, int32_t room)
{
    return room == ((const struct walk *)context)->destination;
}

/* The route is for route_free(). */
static struct route find_walk(struct player *player, struct search *search,
                              const struct state *state, int32_t to)
{
    struct walk walk = {player, to};
    struct search_terms terms = {.passable = is_quiet, .wanted = is_destination, .context = &walk};
    struct route route = {0};
    range_find(&player->range, state);
    int32_t found = search_rooms(search, player->model->rooms, state->room, &terms);
    assert(found == to);
    search_route(search, found, &route);
    return route;
}

void plan_spell_out(struct player *player, const struct deeds *plan, struct deeds *commands)
{
    struct state *state = state_workspace(player->first);
    struct search search = {0};
    for (size_t i = 0; i < plan->count && !state->has_won; i++) {
        struct deed deed = plan->all[i];
        struct route route = find_walk(player, &search, state, deed.room);
        deed.order = (int32_t)i;
        for (size_t j = 0; j < route.count; j++)
            deeds_add(commands, (struct deed){.verb = DEED_GO,
                                              .room = route.steps[j]->from,
                                              .exit = route.steps[j],
                                              .order = deed.order});
        route_free(&route);
        deeds_add(commands, deed);
        replay_one(player, state, &deed);
    }
    search_free(&search);
    free(state);
}

static void write_walk(struct player *player, struct search *search, const struct state *state,
                       int32_t to, struct buffer *lines)
{
    if (to == state->room)
        return;
    struct route route = find_walk(player, search, state, to);
    for (size_t i = 0; i < route.count; i++)
        buffer_format(lines, "%s\n", exit_name(player->model->rooms, route.steps[i]));
    route_free(&route);
}

static void write_waits(int count, struct buffer *lines)
{
    for (int i = 0; i < count; i++)
        buffer_add_text(lines, "wait\n");
}

/* Is there one of the kind on the floor too, which a plain "take" would go for? */
static bool needs_source(const struct model *model, const struct state *state,
                         const struct deed *deed)
{
    int32_t variable = model_kind(model, deed->thing.kind);
    return state_count(state, variable, deed->room) + state_count(state, variable, HELD) > 1;
}

void plan_write(struct player *player, const struct deeds *plan, struct buffer *lines)
{
    struct state *state = state_workspace(player->first);
    struct search search = {0};
    write_waits(player->first_waits, lines);
    for (size_t i = 0; i < plan->count && !state->has_won; i++) {
        struct deed shown = plan->all[i];
        write_walk(player, &search, state, shown.room, lines);
        if (shown.from && !needs_source(player->model, state, &shown))
            shown.from = NULL;
        bool is_done = replay_one(player, state, &plan->all[i]);
        assert(is_done);
        for (int repeat = 0; repeat < player->stepper.notes.repeats; repeat++) {
            deed_add_line(player->model, &shown, lines);
            buffer_add_char(lines, '\n');
        }
        write_waits(player->stepper.notes.waits, lines);
    }
    search_free(&search);
    free(state);
}

/* Many of one line in a row become one, with their number. */
static void fold_repeats(const char *lines, struct buffer *out)
{
    enum { MOST_SPELT_OUT = 3 };
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        size_t count = 1;
        while (!strncmp(lines, lines + count * (length + 1), length + 1))
            count++;
        buffer_add(out, lines, length);
        if (count > MOST_SPELT_OUT)
            buffer_format(out, " (%zu times)", count);
        else
            count = 1;
        buffer_add_char(out, '\n');
        lines += count * (length + 1);
    }
}

void add_steps(struct buffer *lines, struct buffer *out)
{
    enum { LONGEST = 500 };
    struct buffer steps = {0};
    fold_repeats(buffer_text(lines), &steps);
    const char *at = buffer_text(&steps);
    if (steps.length > LONGEST) {
        at = strchr(at + steps.length - LONGEST, '\n') + 1;
        buffer_add_text(out, "...; ");
    }
    for (; *at; at++) {
        if (*at != '\n')
            buffer_add_char(out, *at);
        else if (at[1])
            buffer_add_text(out, "; ");
    }
    buffer_free(&steps);
}
