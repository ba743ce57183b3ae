#include "games/adventure/modules/rules/rules.h"

#include <inttypes.h>

#include "common/text.h"
#include "games/adventure/core/choices.h"
#include "games/adventure/core/looking.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/talking.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/rules/choice.h"
#include "games/adventure/modules/rules/effects.h"
#include "games/adventure/modules/rules/flags.h"
#include "games/adventure/modules/rules/phrase.h"
#include "games/adventure/modules/rules/quests.h"
#include "games/adventure/modules/rules/rule_index.h"
#include "games/adventure/modules/rules/state.h"
#include "games/names.h"
#include "games/players.h"
#include "games/typing.h"

/* A typed line, or else an action. */
struct deed {
    struct entity *player;
    struct typed_line *line;
    const struct action *action;
    int32_t room;
    struct entity *thing; /* the first that it names */
    enum catch_alls catch_alls;
};

static struct rule_search search_for(const struct sim *sim, struct rule_key key)
{
    struct rule_search search = {.rulebook = rulebook_of(sim)};
    rule_search_add(&search, key);
    return search;
}

/* The rules that the deed might set off. */
static struct rule_search search_deed(const struct deed *deed)
{
    const struct sim *sim = deed->player->sim;
    if (deed->line) {
        const char *words = typed_line_words(deed->line);
        return search_for(sim,
                          (struct rule_key){HEADING_LINE, words, word_after(words), deed->room});
    }
    const struct verb *verb = deed->action->verb;
    const char *kind = deed->action->thing ? deed->action->thing->kind->name : NULL;
    struct rule_search search =
        search_for(sim, (struct rule_key){HEADING_ACTION, verb->name, kind, deed->room});
    if (verb == &verb_go || verb == &verb_transport)
        rule_search_add(&search, (struct rule_key){HEADING_ENTER, .room = deed->player->cell});
    return search;
}

static bool names_scenery(const struct phrase *phrase)
{
    bool does = phrase->thing.scenery || phrase->target.scenery;
    for (size_t i = 0; i < phrase->term_count; i++)
        does |= phrase->terms[i].noun.scenery != NULL;
    return does;
}

/* A confined zone's rules have no say over a visitor's own things, and its
 * scenery is not what the rules beyond it mean. */
static bool is_fenced_off(const struct rule *rule, const struct phrase *phrase,
                          const struct deed *deed)
{
    const struct rooms *rooms = sim_rooms(deed->player->sim);
    const struct zone *zone = zone_of_room(rooms, deed->room);
    if (!zone->is_confined)
        return false;
    if (zone != &rooms->zones[rule->zone])
        return names_scenery(phrase);
    return deed->action && deed->action->thing && deed->action->thing->kind->zone != rule->zone;
}

static bool is_among_those_tried(const struct phrase *phrase, enum catch_alls catch_alls)
{
    if (phrase_is_catch_all(phrase))
        return catch_alls != WITHOUT_CATCH_ALLS;
    return catch_alls != ONLY_CATCH_ALLS;
}

static bool is_set_off(const struct rule *rule, enum trigger trigger, struct deed *deed)
{
    if (rule->trigger != trigger)
        return false;
    for (size_t i = 0; i < rule->phrase_count; i++) {
        const struct phrase *phrase = &rule->phrases[i];
        /* Entering belongs to the room that is come into, and all else to where it began. */
        int32_t room = phrase->form == PHRASE_ENTER ? deed->player->cell : deed->room;
        if ((phrase->form == PHRASE_WORDS) != (deed->line != NULL) || !rule_is_in_room(rule, room))
            continue;
        if (!is_among_those_tried(phrase, deed->catch_alls) || is_fenced_off(rule, phrase, deed))
            continue;
        if (deed->line ? phrase_matches_line(phrase, deed->player, deed->line, &deed->thing)
                       : phrase_matches_action(phrase, deed->action))
            return true;
    }
    return false;
}

static void trace(const struct rule *rule, struct entity *player, bool runs)
{
    if (player->sim->trace)
        player->sim->trace(player, rule, runs);
}

/* Runs the first `when` rule whose conditions hold; or failing that, gives the first refusal of
 * those that fit. False if there is neither, so that the deed goes ahead. */
static bool step_in(struct deed *deed, bool *refused)
{
    struct rule_search search = search_deed(deed);
    struct player_facts facts = facts_of(deed->player);
    struct rule_choice choice = {0};
    for (const struct rule *rule; !choice.runs && (rule = rule_search_next(&search));)
        if (is_set_off(rule, TRIGGER_WHEN, deed))
            trace(rule, deed->player, rule_choice_offer(&choice, rule, &facts.facts));
    if (choice.runs)
        effects_run(&choice.runs->effects, deed->player, deed->thing);
    else if (choice.refuses)
        effects_tell(deed->player, choice.refuses->refusal, deed->thing);
    if (refused && !choice.runs && choice.refuses)
        *refused = true;
    return choice.runs || choice.refuses;
}

/* False if it did neither. */
static bool run_or_refuse(const struct rule *rule, struct entity *player, struct entity *thing)
{
    bool holds = conditions_hold(&rule->conditions, player);
    trace(rule, player, holds);
    if (holds)
        effects_run(&rule->effects, player, thing);
    else if (rule->refusal)
        effects_tell(player, rule->refusal, thing);
    return holds || rule->refusal;
}

/* Runs each `after` rule that fits. True if any ran or refused. */
static bool react(struct deed deed)
{
    bool has_reacted = false;
    struct rule_search search = search_deed(&deed);
    for (const struct rule *rule; (rule = rule_search_next(&search));) {
        int32_t room = deed.player->cell;
        if (is_set_off(rule, TRIGGER_AFTER, &deed))
            has_reacted |= run_or_refuse(rule, deed.player, deed.thing);
        /* The rule has moved the player, so the rest are those for the new room. */
        if (deed.player->cell != room) {
            uint32_t passed = search.passed;
            search = search_deed(&deed);
            search.passed = passed;
        }
    }
    return has_reacted;
}

static struct deed deed_of(const struct action *action)
{
    return (struct deed){
        .player = action->actor, .action = action, .room = action->room, .thing = action->thing};
}

static bool instead(const struct action *action)
{
    if (!action->actor->name || action->verb == &verb_transport)
        return false;
    struct deed deed = deed_of(action);
    return step_in(&deed, action->refused);
}

static bool has_chance(const struct conditions *conditions)
{
    for (size_t i = 0; i < conditions->count; i++)
        if (conditions->all[i].type == CONDITION_CHANCE)
            return true;
    return false;
}

enum { MOST_TOPICS_NAMED = 100 };

/* Each open topic once, though several rules may answer it. Returns how many. */
static size_t find_topics(const struct entity *player, const struct entity *character,
                          const char *topics[MOST_TOPICS_NAMED])
{
    struct rule_search search = search_for(
        player->sim, (struct rule_key){HEADING_TOPIC, character->kind->name, .room = player->cell});
    size_t count = 0;
    for (const struct rule *rule;
         count < MOST_TOPICS_NAMED && (rule = rule_search_next(&search));) {
        if (rule->topic_of != character->kind || rule->is_secret || has_chance(&rule->conditions) ||
            !rule_is_in_room(rule, player->cell) || !conditions_hold(&rule->conditions, player))
            continue;
        size_t same = 0;
        while (same < count && strcmp(topics[same], rule->topic) != 0)
            same++;
        if (same == count)
            topics[count++] = rule->topic;
    }
    return count;
}

/* Names those that the character could be asked about now. */
static void list_topics(struct entity *player, struct entity *character)
{
    const char *topics[MOST_TOPICS_NAMED];
    size_t count = find_topics(player, character, topics);
    struct buffer list = {0};
    for (size_t i = 0; i < count; i++)
        buffer_format(&list, "%s%s", text_list_separator(i, count), topics[i]);
    if (count)
        rules_say(player, SAY_TOPICS,
                  (struct event){.thing = character, .text = buffer_text(&list)});
    buffer_free(&list);
}

static void after(const struct action *action)
{
    struct entity *player = action->actor;
    bool only_looks = action->verb == &verb_examine || action->verb == &verb_read;
    if (!player->name || (only_looks && !rules_watch_verb(player, action->verb)))
        return;
    if (action->verb == &verb_talk && entity_category(action->thing) == CATEGORY_CHARACTER)
        list_topics(player, action->thing);
    if (action->verb != &verb_other)
        react(deed_of(action));
    quests_update(player);
}

/* This spares "look" and "north" from being read at all, unless some phrase is a single word. */
static bool may_be_phrase(const struct rulebook *rulebook, const char *line)
{
    return strchr(line, ' ') || line_speech_mark(line) ||
           rule_index_has_single_words(rulebook->index);
}

bool rules_want_line(const struct entity *player, const char *line, enum catch_alls catch_alls)
{
    const struct rulebook *rulebook = rulebook_of(player->sim);
    if (!rulebook->rule_count || !may_be_phrase(rulebook, line))
        return false;
    struct typed_line typed = {.text = line};
    struct deed deed = {.player = (struct entity *)player, .line = &typed, .room = player->cell};
    deed.catch_alls = catch_alls;
    bool is_wanted = false;
    struct rule_search search = search_deed(&deed);
    for (const struct rule *rule; !is_wanted && (rule = rule_search_next(&search));)
        is_wanted = is_set_off(rule, rule->trigger, &deed);
    typed_line_free(&typed);
    return is_wanted;
}

bool rules_know_verb(const struct entity *player, const char *line)
{
    if (!rulebook_of(player->sim)->rule_count)
        return false;
    struct typed_line typed = {.text = line};
    struct rule_search search =
        search_for(player->sim,
                   (struct rule_key){HEADING_LINE_VERB, typed_line_words(&typed), .room = NO_ROOM});
    bool is_known = false;
    for (const struct rule *rule; !is_known && (rule = rule_search_next(&search));)
        for (size_t i = 0; i < rule->phrase_count && zone_reaches(rule->zone, player); i++)
            is_known |= phrase_shares_verb(&rule->phrases[i], &typed);
    typed_line_free(&typed);
    return is_known;
}

bool rules_watch_exit(const struct entity *player, const char *name)
{
    struct action step = {.verb = &verb_go, .actor = (struct entity *)player, .text = name};
    struct deed deed = {.player = step.actor, .action = &step, .room = player->cell};
    struct rule_search search = search_deed(&deed);
    for (const struct rule *rule; (rule = rule_search_next(&search));)
        if (is_set_off(rule, TRIGGER_WHEN, &deed))
            return true;
    return false;
}

bool rules_watch_verb(const struct entity *player, const struct verb *verb)
{
    struct rule_search search = search_for(
        player->sim, (struct rule_key){HEADING_ACTION_VERB, verb->name, .room = player->cell});
    for (const struct rule *rule; (rule = rule_search_next(&search));) {
        for (size_t j = 0; j < rule->phrase_count; j++)
            if (rule->phrases[j].form == PHRASE_ACTION &&
                !strcmp(rule->phrases[j].verb, verb->name) && rule_is_in_room(rule, player->cell))
                return true;
    }
    return false;
}

bool rules_take_line(struct entity *player, const char *line, struct entity **named, bool *refused)
{
    struct typed_line typed = {.text = line};
    action_begin_group(player->sim);
    struct deed deed = {
        .player = player, .line = &typed, .room = player->cell, .catch_alls = WITHOUT_CATCH_ALLS};
    bool is_taken = step_in(&deed, refused);
    deed.catch_alls = ONLY_CATCH_ALLS;
    if (!is_taken)
        is_taken = step_in(&deed, refused);
    *named = deed.thing;
    action_end_group(player);
    typed_line_free(&typed);
    return is_taken;
}

bool rules_after_line(struct entity *player, const char *line)
{
    struct typed_line typed = {.text = line};
    action_begin_group(player->sim);
    bool has_reacted = react((struct deed){.player = player, .line = &typed, .room = player->cell});
    action_end_group(player);
    typed_line_free(&typed);
    return has_reacted;
}

/* Only what is in plain view: no rule's own words are offered, or they would give it away. */
static void offer_actions(const struct entity *player, const struct entity *subject,
                          struct choices *actions)
{
    if (!subject) {
        if (rulebook_of(player->sim)->quest_count)
            choices_add(actions, "Hint", "hint");
        return;
    }
    const char *topics[MOST_TOPICS_NAMED];
    size_t count = find_topics(player, subject, topics);
    for (size_t i = 0; i < count && actions->count + 1 < MOST_CHOICES; i++) {
        struct buffer label = {0};
        buffer_format(&label, "Ask about %s", topics[i]);
        choices_add(actions, buffer_text(&label), "ask #%" PRId64 " about %s", subject->id,
                    topics[i]);
        buffer_free(&label);
    }
}

static void pass_time(struct action *action)
{
    rules_say(action->actor, SAY_TIME_PASSES, (struct event){0});
    scenes_hurry(action->actor);
}

const struct verb verb_wait = {.name = "wait", .carry_out = pass_time};

/* Sets the clock for the next tick at which some `every` rule is due. */
static void set_clock(struct sim *sim)
{
    struct rule_search search = search_for(sim, (struct rule_key){HEADING_EVERY, .room = NO_ROOM});
    int64_t soonest = 0;
    for (const struct rule *rule; (rule = rule_search_next(&search));) {
        int64_t period = seconds(rule->period);
        if (rule->trigger == TRIGGER_EVERY && (!soonest || period - sim->tick % period < soonest))
            soonest = period - sim->tick % period;
    }
    if (soonest)
        entity_think_in(rules_clock(sim), soonest);
}

static void run_every_rules(struct entity *clock)
{
    struct sim *sim = clock->sim;
    struct rule_search search = search_for(sim, (struct rule_key){HEADING_EVERY, .room = NO_ROOM});
    set_clock(sim);
    for (const struct rule *rule; !play_is_paused(sim) && (rule = rule_search_next(&search));) {
        if (rule->trigger != TRIGGER_EVERY || sim->tick % seconds(rule->period))
            continue;
        for (struct entity *player = NULL; (player = sim_next_present(sim, player));)
            if (!player_is_at_board(player) && rule_is_in_room(rule, player->cell))
                run_or_refuse(rule, player, NULL);
    }
}

static const struct behaviour clock_behaviour = {.name = RULES_CLOCK, .think = run_every_rules};

static void renew(struct sim *sim)
{
    flags_clear_all(sim->home);
    set_clock(sim);
}

static void join(struct entity *player)
{
    EACH_ENTITY (held, player->contents)
        if (is_scene(held))
            entity_destroy(held);
    flags_clear_all(player);
    rules_forget_win(player);
}

static void catch_up(struct entity *player)
{
    set_clock(player->sim);
    scenes_resume(player);
    /* An empty action, so that quests catch up with whatever has changed meanwhile. */
    action_begin_group(player->sim);
    action_end_group(player);
}

/* In a world of puzzles, the story says what there is to do. */
static bool story_is_mission(struct entity *player)
{
    const struct plan *plan = adventure_plan(player->sim);
    return plan->story && !plan->goal;
}

const struct module rules_module = {
    .name = "rules",
    .behaviours = BEHAVIOURS(&clock_behaviour, &flag_timer_behaviour, &scene_behaviour),
    .extensions = EXTENSIONS(&rules_area_extension, &rules_player_extension),
    .knows_scenery = true,
    .instead = instead,
    .after = after,
    .offer_actions = offer_actions,
    .mission = story_is_mission,
    .renew = renew,
    .join = join,
    .catch_up = catch_up,
    .won = flags_release,
    .depart = flags_release,
    .remove = scenes_end,
};
