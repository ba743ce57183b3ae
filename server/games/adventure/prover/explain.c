#include "games/adventure/prover/explain.h"

#include <stdlib.h>

#include "common/memory.h"

/* What is wanted, and by whom. */
struct need {
    enum { NEED_NOTHING, NEED_ROUTINE, NEED_ROOM, NEED_EXIT, NEED_CONDITION, NEED_LIGHT } type;
    int32_t index; /* of the routine or the room */
    const struct exit *exit;
    struct condition condition;
};

struct explainer {
    const struct bound *bound;
    const struct model *model;
    struct chain chain;
    struct finding place; /* of whoever has the need */
    struct buffer needer;
};

struct finding finding_at_routine(const struct routine *routine)
{
    if (routine->quest)
        return (struct finding){
            .file = routine->quest->file, .line = routine->quest->line, .room = NO_ROOM};
    return (struct finding){
        .file = routine->rule->file, .line = routine->rule->line, .room = NO_ROOM};
}

struct finding finding_at_win(const struct model *model)
{
    for (int32_t i = 0; i < model->routine_count; i++)
        if (effects_win(model->rooms, model->routines[i].effects))
            return finding_at_routine(&model->routines[i]);
    return (struct finding){.room = NO_ROOM};
}

void routine_add_name(const struct routine *routine, struct buffer *out)
{
    const struct rule *rule = routine->rule;
    if (!rule)
        buffer_format(out, "the quest \"%s\"", routine->quest->name);
    else if (rule->topic_of)
        buffer_format(out, "asking %s about \"%s\"", rule->topic_of->name, rule->topic);
    else if (rule->trigger == TRIGGER_EVERY)
        buffer_format(out, "the rule for every %d seconds", rule->period);
    else
        buffer_format(out, "the rule %s \"%s\"", rule->trigger == TRIGGER_WHEN ? "for" : "after",
                      rule->phrases[0].text);
}

void finding_tell(const struct listener *listener, struct finding finding, const char *format, ...)
{
    if (!listener)
        return;
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    finding.text = buffer_text(&text);
    listener->hear(listener->context, &finding);
    buffer_free(&text);
}

void chain_free(struct chain *chain)
{
    for (size_t i = 0; i < chain->count; i++)
        free((char *)chain->links[i].text);
}

/* A link that has been made before closes a circle, and so ends the chain. */
PRINTF_LIKE(3)
static struct need add_link(struct explainer *explainer, struct need next, const char *format, ...)
{
    struct chain *chain = &explainer->chain;
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < chain->count; i++) {
        if (strcmp(chain->links[i].text, buffer_text(&text)) != 0)
            continue;
        struct finding *last = &chain->links[chain->count - 1];
        buffer_clear(&text);
        buffer_format(&text, "%s; so it goes round in a circle", last->text);
        free((char *)last->text);
        last->text = buffer_text(&text);
        return (struct need){0};
    }
    /* The start of a long chain and its root say the most. */
    if (chain->count == MOST_LINKS) {
        free((char *)chain->links[MOST_LINKS / 2].text);
        memmove(&chain->links[MOST_LINKS / 2], &chain->links[MOST_LINKS / 2 + 1],
                (MOST_LINKS / 2 - 1) * sizeof *chain->links);
        chain->count--;
    }
    chain->links[chain->count] = explainer->place;
    chain->links[chain->count++].text = buffer_text(&text);
    return next;
}

static const struct need nothing;

static struct need need_of_kind(const struct kind *kind)
{
    return (struct need){NEED_CONDITION, .condition = {CONDITION_HAS, .kind = kind, .least = 1}};
}

static const char *needer(struct explainer *explainer)
{
    return buffer_text(&explainer->needer);
}

#define LABEL(room) ROOM_LABEL(explainer->model->rooms, room)

/* The first routine that cannot run, but would move the variable that way; or NONE. */
static int32_t find_writer(const struct explainer *explainer, int32_t variable, int direction)
{
    const struct model *model = explainer->model;
    for (int32_t i = 0; i < model->routine_count; i++) {
        const struct routine *routine = &model->routines[i];
        if (explainer->bound->ran_in[i] != NO_ROOM)
            continue;
        if (routine->quest && routine->quest->counter->index == variable && direction == MORE)
            return i;
        for (size_t j = 0; j < routine->effects->count; j++) {
            const struct effect *effect = &routine->effects->all[j];
            if (model_subject(model, effect->flag, effect->kind) == variable &&
                effect_moves(effect, direction))
                return i;
        }
    }
    return NONE;
}

static struct need link_to_writer(struct explainer *explainer, int32_t writer, const char *wanted)
{
    struct buffer name = {0};
    routine_add_name(&explainer->model->routines[writer], &name);
    struct need next = add_link(explainer, (struct need){NEED_ROUTINE, .index = writer},
                                "%s needs \"%s\", which depends on %s", needer(explainer), wanted,
                                buffer_text(&name));
    buffer_free(&name);
    return next;
}

static struct need explain_flag(struct explainer *explainer, const struct condition *condition)
{
    const struct flag *flag = condition->flag;
    const struct prospect *prospect = &explainer->bound->prospects[flag->index];
    bool must_rise = condition->negated ? !condition->least : prospect->most < condition->least;
    int32_t writer = find_writer(explainer, flag->index, must_rise);
    if (writer != NONE)
        return link_to_writer(explainer, writer, condition->text);
    if (flag->is_counter || flag_is_quest(flag))
        return add_link(explainer, nothing, "nothing makes \"%s\" true, which %s needs",
                        condition->text, needer(explainer));
    if (must_rise)
        return add_link(explainer, nothing, "nothing sets the flag \"%s\", which %s needs",
                        flag->name, needer(explainer));
    explainer->chain.root_is_terse = true;
    return add_link(explainer, nothing,
                    "nothing clears the flag \"%s\", which stands in the way of %s", flag->name,
                    needer(explainer));
}

/* Why an item cannot be had or reached; NEED_NOTHING if it can. */
static struct need explain_item(struct explainer *explainer, const struct item *item)
{
    const struct bound *bound = explainer->bound;
    const char *name = explainer->model->variables[item->variable].kind->name;
    if (item->room == HELD)
        return nothing;
    if (!bound_reaches(bound, item->room))
        return add_link(explainer, (struct need){NEED_ROOM, .index = item->room},
                        "%s needs \"%s\", which is out of reach in %s", needer(explainer), name,
                        LABEL(item->room));
    if (!bound_is_lit(bound, item->room))
        return add_link(explainer, (struct need){NEED_LIGHT, .index = item->room},
                        "%s needs \"%s\", which is in the dark in %s", needer(explainer), name,
                        LABEL(item->room));
    if (item->holder == NONE)
        return nothing;
    const struct kind *box =
        explainer->model->variables[state_items(bound->state)[item->holder].variable].kind;
    if (!kind_box_key(box) || bound_has(bound, kind_box_key(box)))
        return nothing;
    struct need next = add_link(explainer, need_of_kind(kind_box_key(box)),
                                "%s needs \"%s\", which is locked in \"%s\" in %s",
                                needer(explainer), name, box->name, LABEL(item->room));
    explainer->place = (struct finding){.room = item->room};
    buffer_clear(&explainer->needer);
    buffer_format(&explainer->needer, "opening \"%s\"", box->name);
    return next;
}

static struct need explain_kind(struct explainer *explainer, const struct condition *condition)
{
    const struct bound *bound = explainer->bound;
    const struct kind *kind = condition->kind;
    int32_t index = model_kind(explainer->model, kind);
    const struct quantity *variable = &explainer->model->variables[index];
    const struct prospect *prospect = &bound->prospects[index];
    if (condition->type != CONDITION_HERE && !variable->portable)
        return add_link(explainer, nothing, "%s needs \"%s\", which nobody can pick up",
                        needer(explainer), kind->name);
    for (int32_t i = 0; i < bound->state->item_count && !condition->negated; i++) {
        size_t links = explainer->chain.count;
        const struct item *item = &state_items(bound->state)[i];
        struct need next = item->variable == index ? explain_item(explainer, item) : nothing;
        if (next.type || links != explainer->chain.count)
            return next;
    }
    for (int32_t at = prospect->first_sighting; at != NONE && !condition->negated;
         at = bound->sightings[at].next) {
        struct item placed = {bound->sightings[at].room, index, NONE, 0};
        struct need next = explain_item(explainer, &placed);
        if (next.type)
            return next;
    }
    int32_t writer = find_writer(explainer, index, !condition->negated);
    if (writer != NONE)
        return link_to_writer(explainer, writer, condition->negated ? condition->text : kind->name);
    if (condition->negated || (condition->type == CONDITION_WEARING && prospect->most))
        return add_link(explainer, nothing, "nothing makes \"%s\" true, which %s needs",
                        condition->text, needer(explainer));
    if (prospect->most)
        return add_link(explainer, nothing, "%s needs %lld of \"%s\", and only %lld can be had",
                        needer(explainer), (long long)condition->least, kind->name,
                        (long long)prospect->most);
    if (prospect->is_seen)
        return add_link(explainer, nothing, "\"%s\" is never in the room where %s needs it",
                        kind->name, needer(explainer));
    if (variable->placed || variable->made)
        return add_link(explainer, nothing, "there is no \"%s\" left for %s", kind->name,
                        needer(explainer));
    return add_link(
        explainer, nothing,
        "\"%s\", which %s needs, is nowhere in the world, and no rule gives or places it",
        kind->name, needer(explainer));
}

static struct need explain_light(struct explainer *explainer, int32_t room)
{
    const struct model *model = explainer->model;
    explainer->place = (struct finding){.room = room};
    buffer_clear(&explainer->needer);
    buffer_format(&explainer->needer, "seeing in %s", LABEL(room));
    for (int32_t i = 0; i < model->variable_count; i++) {
        const struct quantity *variable = &model->variables[i];
        if (variable->is_light && variable->portable && (variable->placed || variable->made))
            return need_of_kind(variable->kind);
    }
    return add_link(explainer, nothing,
                    "%s is dark, and nothing that a player can carry has \"light: true\"",
                    LABEL(room));
}

static struct need blame_exit(struct explainer *explainer, const struct exit *exit)
{
    const struct rooms *rooms = explainer->model->rooms;
    const struct door *door = exit_door(rooms, exit);
    explainer->place = (struct finding){.exit = exit, .room = exit->from};
    buffer_clear(&explainer->needer);
    buffer_format(&explainer->needer, "the exit \"%s\" from %s", exit_name(rooms, exit),
                  LABEL(exit->from));
    const struct condition *obstacle =
        bound_obstacle(explainer->bound, door->conditions, exit->from);
    if (obstacle)
        return (struct need){NEED_CONDITION, .condition = *obstacle};
    return need_of_kind(door->key);
}

static int32_t find_mover(const struct model *model, const bool *leads_there)
{
    for (int32_t i = 0; i < model->routine_count; i++) {
        const struct effects *effects = model->routines[i].effects;
        for (size_t j = 0; j < effects->count; j++)
            if (effects->all[j].type == EFFECT_MOVE &&
                leads_there[model->region_of[effects->all[j].room]])
                return i;
    }
    return NONE;
}

/* Works back from the room to the nearest exit that stays shut. */
static struct need explain_room(struct explainer *explainer, int32_t room)
{
    const struct model *model = explainer->model;
    bool *leads_there = memory_new((size_t)model->region_count, sizeof *leads_there);
    int32_t *queue = memory_new((size_t)model->region_count, sizeof *queue);
    const struct exit *shut = NULL;
    queue[0] = model->region_of[room];
    leads_there[queue[0]] = true;
    for (int32_t at = 0, count = 1; at < count && !shut; at++) {
        for (int32_t i = model->first_edge_in[queue[at]]; i < model->first_edge_in[queue[at] + 1];
             i++) {
            const struct edge *edge = &model->edges[model->edges_in[i]];
            if (bound_reaches(explainer->bound, edge->exit->from)) {
                shut = edge->exit;
            } else if (!leads_there[edge->from]) {
                queue[count++] = edge->from;
                leads_there[edge->from] = true;
            }
        }
    }
    int32_t mover = find_mover(model, leads_there);
    free(leads_there);
    free(queue);
    if (shut)
        return (struct need){NEED_EXIT, .exit = shut};
    if (mover != NONE)
        return (struct need){NEED_ROUTINE, .index = mover};
    explainer->place = (struct finding){.room = room};
    return add_link(explainer, nothing, "no way leads from %s to %s",
                    LABEL(explainer->bound->state->room), LABEL(room));
}

static struct need explain_nouns(struct explainer *explainer, const struct trigger_phrase *trigger,
                                 int32_t room)
{
    const struct bound *bound = explainer->bound;
    const struct noun *noun;
    for (size_t at = 0; (noun = phrase_next_noun(trigger->phrase, &at));) {
        if (bound_reaches_noun(bound, trigger, *noun, room))
            continue;
        if (!noun->kind)
            return add_link(explainer, (struct need){NEED_LIGHT, .index = room},
                            "%s needs \"%s\", which is in the dark in %s", needer(explainer),
                            noun->scenery, LABEL(room));
        struct buffer reason = {0};
        if (explain_own_noun(explainer->model, trigger, *noun, &reason)) {
            add_link(explainer, nothing, "%s", buffer_text(&reason));
            buffer_free(&reason);
            return nothing;
        }
        struct need need = need_of_kind(noun->kind);
        if (!explainer->model->variables[model_kind(explainer->model, noun->kind)].portable)
            need.condition.type = CONDITION_HERE;
        return need;
    }
    return nothing;
}

static struct need explain_rule(struct explainer *explainer, int32_t index)
{
    const struct model *model = explainer->model;
    const struct bound *bound = explainer->bound;
    const struct rule *rule = model->routines[index].rule;
    const struct trigger_phrase *trigger = NULL;
    for (size_t i = 0; i < model->trigger_count && !trigger; i++)
        if (model->triggers[i].routine == index && !trigger_is_futile(&model->triggers[i]))
            trigger = &model->triggers[i];
    size_t count = rule->room_count;
    const int32_t *rooms = trigger ? trigger_rooms(model, trigger, &count) : rule->rooms;
    if (trigger && rooms && !count)
        return add_link(explainer, nothing, "%s names scenery that is in none of its rooms",
                        needer(explainer));
    if (!rooms)
        count = 0;
    int32_t room = count ? NO_ROOM : bound->state->room;
    for (size_t i = 0; i < count; i++)
        if (bound_reaches(bound, rooms[i]))
            room = rooms[i];
    if (count && room == NO_ROOM)
        return add_link(explainer, (struct need){NEED_ROOM, .index = rooms[0]},
                        "%s is for %s, which is out of reach", needer(explainer), LABEL(rooms[0]));
    const struct condition *obstacle = bound_obstacle(bound, &rule->conditions, NO_ROOM);
    size_t links = explainer->chain.count;
    struct need next = trigger && !obstacle ? explain_nouns(explainer, trigger, room) : nothing;
    if (next.type || links != explainer->chain.count)
        return next;
    if (!obstacle)
        obstacle = bound_obstacle(bound, &rule->conditions, room);
    if (obstacle)
        return (struct need){NEED_CONDITION, .condition = *obstacle};
    return add_link(explainer, nothing, "what %s needs is never all in one room",
                    needer(explainer));
}

static struct need blame_routine(struct explainer *explainer, int32_t index)
{
    const struct routine *routine = &explainer->model->routines[index];
    const struct quest *quest = routine->quest;
    explainer->place = finding_at_routine(routine);
    buffer_clear(&explainer->needer);
    routine_add_name(routine, &explainer->needer);
    struct buffer reason = {0};
    if (explain_futility(explainer->model, index, &reason)) {
        add_link(explainer, nothing, "%s can never run: %s", needer(explainer),
                 buffer_text(&reason));
        buffer_free(&reason);
        return nothing;
    }
    if (!quest)
        return explain_rule(explainer, index);
    const struct condition *obstacle = NULL;
    if (!explainer->bound->prospects[quest->counter->index].most)
        obstacle = bound_obstacle(explainer->bound, &quest->begins, NO_ROOM);
    if (!obstacle)
        obstacle =
            bound_obstacle(explainer->bound, &quest->steps[quest->step_count - 1].done, NO_ROOM);
    if (obstacle)
        return (struct need){NEED_CONDITION, .condition = *obstacle};
    return add_link(explainer, nothing, "%s is over, and gives its reward only once",
                    needer(explainer));
}

static struct need explain_need(struct explainer *explainer, struct need need)
{
    switch (need.type) {
    case NEED_ROUTINE:
        return blame_routine(explainer, need.index);
    case NEED_ROOM:
        return explain_room(explainer, need.index);
    case NEED_EXIT:
        return blame_exit(explainer, need.exit);
    case NEED_LIGHT:
        return explain_light(explainer, need.index);
    default:
        if (need.condition.flag)
            return explain_flag(explainer, &need.condition);
        if (need.condition.kind)
            return explain_kind(explainer, &need.condition);
        return add_link(explainer, nothing, "\"%s\" never holds, which %s needs",
                        need.condition.text, needer(explainer));
    }
}

static struct chain explain(const struct bound *bound, struct need need)
{
    enum { MOST_NEEDS = 2000 };
    struct explainer explainer = {
        .bound = bound, .model = bound->model, .place = {.room = NO_ROOM}};
    buffer_add_text(&explainer.needer, "winning");
    for (int i = 0; i < MOST_NEEDS && need.type; i++)
        need = explain_need(&explainer, need);
    buffer_free(&explainer.needer);
    return explainer.chain;
}

struct chain explain_routine(const struct bound *bound, int32_t routine)
{
    return explain(bound, (struct need){NEED_ROUTINE, .index = routine});
}

struct chain explain_exit(const struct bound *bound, const struct exit *exit)
{
    return explain(bound, (struct need){NEED_EXIT, .exit = exit});
}

struct chain explain_no_win(const struct bound *bound)
{
    const struct model *model = bound->model;
    const struct plan *plan = model->plan;
    if (plan->goal && bound_has(bound, plan->goal))
        return explain(bound, (struct need){NEED_ROOM, .index = plan->entrance});
    if (plan->goal)
        return explain(bound, need_of_kind(plan->goal));
    int32_t winner = 0;
    while (!effects_win(model->rooms, model->routines[winner].effects))
        winner++;
    return explain_routine(bound, winner);
}
