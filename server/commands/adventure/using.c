/* Using and opening things, and working doors. */
#include "games/adventure/core/using.h"

#include "commands/adventure/commands.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/scope.h"

static bool is_called(const struct entity *player, const struct exit *exit, const char *typed)
{
    return exit->door && exit_state(player, exit) != EXIT_HIDDEN &&
           reference_names_door(sim_rooms(player->sim), exit, typed);
}

size_t doors_called(const struct entity *player, const char *words, const struct exit **first)
{
    struct buffer typed = {0};
    size_t count = 0;
    names_normalise(&typed, words);
    EACH_EXIT (exit, sim_rooms(player->sim), player->cell) {
        if (!is_called(player, exit, buffer_text(&typed)))
            continue;
        if (first && !count)
            *first = exit;
        count++;
    }
    buffer_free(&typed);
    return count;
}

static void ask_which_door(struct call *call, const struct verb *verb, const char *words)
{
    const struct rooms *rooms = sim_rooms(call->sim);
    struct buffer names = {0};
    context_ask(call->context, call->line, words);
    EACH_EXIT (exit, rooms, call->player->cell) {
        if (!is_called(call->player, exit, ""))
            continue;
        const char *noun = exit_door(rooms, exit)->noun;
        buffer_clear(&names);
        buffer_format(&names, "%s %s", exit_name(rooms, exit), noun ? noun : "door");
        context_offer(call->context, buffer_text(&names), exit_name(rooms, exit));
    }
    buffer_free(&names);
    call_fail(call, "Which door? Name its exit too, as in \"%s north\".", verb->name);
}

/* False if the words mean no door, so that they may mean a thing. */
static bool work_door(struct call *call, const struct verb *verb, const char *words)
{
    struct entity *player = call->player;
    int32_t standard = standard_exit_from_word(words);
    struct action action = {.verb = verb, .exit = exit_called(player, words)};
    enum fit scenery_fit = FIT_NONE;
    enum fit fit = noun_fit(player, words, NULL, &scenery_fit);
    if (standard != NO_DIRECTION) {
        action.text = sim_rooms(call->sim)->exit_names[standard];
    } else if (!action.exit || !is_called(player, action.exit, "")) {
        size_t doors = fit < FIT_HEAD ? doors_called(player, words, &action.exit) : 0;
        if (doors > 1) {
            ask_which_door(call, verb, words);
            return true;
        }
        bool means_door = action.exit || !*words || strcasestr(words, "door");
        if (!doors && (!means_door || fit >= FIT_HEAD || scenery_fit == FIT_WORDS))
            return false;
    }
    perform(call, action);
    return true;
}

static bool is_shut(const struct entity *player, const struct entity *object)
{
    (void)player;
    return object_is_shut(object);
}

static bool is_open(const struct entity *player, const struct entity *object)
{
    (void)player;
    return object_hooks(object)->close && !object_is_shut(object);
}

static bool check_unlock(const struct action *action)
{
    return verb_open.check(action);
}

static void unlock(struct action *action)
{
    action_perform((struct action){.verb = &verb_open,
                                   .actor = action->actor,
                                   .thing = action->thing,
                                   .refused = action->refused});
}

static bool check_lock(const struct action *action)
{
    event_tell(action->actor, "You cannot lock that.");
    return false;
}

/* A thing is opened as it is unlocked, and never locked again, but a rule may step into either. */
static const struct verb verb_unlock = {
    .name = "unlock", .check = check_unlock, .carry_out = unlock};
static const struct verb verb_lock = {.name = "lock", .check = check_lock};

/* Any key that fits is used, so "with the key" can be left unread. */
static void open_named(struct call *call, const char *words, bool unlocks)
{
    struct entity *player = call->player;
    const struct verb *verb = unlocks ? &verb_unlock : &verb_open;
    struct entity *object = NULL;
    if (!*words && scope_is_lit(player))
        object = object_first(objects_beside(player), object_is_shut);
    if (object) {
        perform(call, (struct action){.verb = verb, .thing = object});
    } else if (!*words && !doors_called(player, words, NULL)) {
        narrate_deed(player, SAY_NOTHING_TO_OPEN, NULL);
        call->failed = true;
    } else if (!work_door(call, unlocks ? &verb_unlock_door : &verb_open_door, words)) {
        perform_on(call, verb, words, &(struct wanted){.likely = is_shut});
    }
}

void obey_open(struct call *call, const struct sentence *sentence)
{
    open_named(call, sentence->thing, !strcmp(sentence->verb, "unlock"));
}

void obey_close(struct call *call, const struct sentence *sentence)
{
    bool locks = !strcmp(sentence->verb, "lock");
    if (!work_door(call, locks ? &verb_lock_door : &verb_close_door, sentence->thing))
        perform_on(call, locks ? &verb_lock : &verb_close, sentence->thing,
                   &(struct wanted){.likely = is_open});
}

/* A key that is used on something unlocks it. Any other thing is just used. */
void obey_use(struct call *call, const struct sentence *sentence)
{
    struct named tool, target;
    if (offer_words(&verb_use, call->player, sentence->thing) ||
        !noun_find(call, sentence->thing, &(struct wanted){0}, &tool))
        return;
    const char *words = sentence->target;
    if (*words && tool.thing && kind_has(tool.thing->kind, TRAIT_KEY))
        open_named(call, words, true);
    else if (!*words || doors_called(call->player, words, NULL) ||
             noun_find(call, words, &(struct wanted){.players = true}, &target))
        perform(call,
                (struct action){.verb = &verb_use, .thing = tool.thing, .scenery = tool.scenery});
}

const struct command use_command = {
    .name = "use",
    .syntax = "use THING [on THING]",
    .help = "Do the obvious with something.",
    .group = "Things",
    .applies = in_adventure,
    .needs_arguments = true,
    .run = run_sentence,
};

const struct command open_command = {
    .name = "open",
    .aliases = "unlock",
    .syntax = "open [BOX | DOOR | EXIT]",
    .help = "Open a box or a door, or only 'unlock' a door. If it is locked, you must be carrying "
            "its key.",
    .group = "Things",
    .applies = in_adventure,
    .run = run_sentence,
};

const struct command close_command = {
    .name = "close",
    .aliases = "shut",
    .syntax = "close [BOX | DOOR | EXIT]",
    .help = "Close a box or a door. A closed door keeps out whoever is only wandering.",
    .group = "Things",
    .applies = in_adventure,
    .yields = true,
    .run = run_sentence,
};

const struct command lock_command = {
    .name = "lock",
    .syntax = "lock [DOOR | EXIT]",
    .help = "Lock a door. You must be carrying its key.",
    .group = "Things",
    .applies = in_adventure,
    .yields = true,
    .run = run_sentence,
};
