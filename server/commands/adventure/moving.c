#include "commands/adventure/commands.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/rules/rules.h"

const struct exit *exit_called(const struct entity *player, const char *words)
{
    const struct exit *exit = room_exit_called(sim_rooms(player->sim), player->cell, words);
    return exit && exit_state(player, exit) != EXIT_HIDDEN ? exit : NULL;
}

bool names_own_exit(const struct entity *player, const char *line)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    const struct room *room = &rooms->all[player->cell];
    /* A room's exits are in order of name, the standard ones first, so its last one tells. */
    bool has_own_names = room[1].first_exit > room->first_exit &&
                         rooms->exits[room[1].first_exit - 1].name >= STANDARD_EXITS;
    const struct exit *exit = has_own_names ? exit_called(player, line) : NULL;
    return exit && exit->name >= STANDARD_EXITS;
}

/* Whatever a rule does in its place, the commands that follow were meant for the other room. */
bool take_step(struct call *call, const struct exit *exit, const char *name)
{
    if (!perform(call, (struct action){.verb = &verb_go, .exit = exit, .text = name}))
        call->failed = true;
    return !call->failed;
}

static bool step_towards(struct call *call, int32_t name)
{
    const struct rooms *rooms = sim_rooms(call->sim);
    return take_step(call, room_exit(rooms, call->player->cell, name), rooms->exit_names[name]);
}

static void move(struct call *call)
{
    int32_t name = standard_exit_from_word(call->command->name);
    const char *last = strrchr(call->arguments, ' ');
    if (standard_exit_from_word(last ? last + 1 : call->arguments) != NO_DIRECTION) {
        call_fail(call, "Put a semicolon between steps, as in \"e; n\".");
        return;
    }
    for (int steps = 0; steps < call->repeats; steps++)
        if (!step_towards(call, name))
            return;
}

bool step_by_name(struct call *call, const char *words)
{
    int32_t standard = standard_exit_from_word(words);
    const struct exit *exit = exit_called(call->player, words);
    struct buffer plain = {0};
    if (!exit && standard == NO_DIRECTION) {
        names_normalise(&plain, words);
        words = buffer_text(&plain);
        exit = exit_called(call->player, words);
    }
    bool is_way = true;
    if (standard != NO_DIRECTION)
        step_towards(call, standard);
    else if (exit || rules_watch_exit(call->player, words))
        take_step(call, exit, words);
    else
        is_way = false;
    buffer_free(&plain);
    return is_way;
}

/* The one exit whose name, door or far room the words fit; or NULL. */
static const struct exit *exit_described(const struct entity *player, const char *words)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    const struct exit *found = NULL;
    struct buffer typed = {0};
    size_t count = 0;
    names_normalise(&typed, words);
    EACH_EXIT (exit, rooms, player->cell) {
        if (exit_state(player, exit) != EXIT_HIDDEN &&
            (names_fit(buffer_text(&typed), exit_name(rooms, exit)) == FIT_WORDS ||
             names_fit(buffer_text(&typed), room_name(rooms, exit->to)) == FIT_WORDS ||
             reference_names_door(rooms, exit, buffer_text(&typed)))) {
            found = exit;
            count++;
        }
    }
    buffer_free(&typed);
    return count == 1 ? found : NULL;
}

bool step_by_description(struct call *call, const char *words)
{
    const char *meant = context_pronoun(call->context, words);
    if (meant && *meant)
        words = meant;
    if (step_by_name(call, words))
        return true;
    const struct exit *exit = exit_described(call->player, words);
    if (exit)
        take_step(call, exit, NULL);
    return exit;
}

void obey_enter(struct call *call, const struct sentence *sentence)
{
    const char *words = sentence->thing;
    struct named named = {0};
    if (*words &&
        (step_by_description(call, words) || !noun_find(call, words, &(struct wanted){0}, &named)))
        return;
    if (!*words || (named.scenery && exit_called(call->player, "in")))
        step_towards(call, IN);
    else
        call_fail(call, "You can't get into that.");
}

void obey_climb(struct call *call, const struct sentence *sentence)
{
    const char *words = sentence->thing;
    bool is_down = exit_called(call->player, "down") && !exit_called(call->player, "up");
    if (word_is_among(words, "up down")) {
        is_down = word_is_among(words, "down");
        words = word_after(words);
    }
    if (*words && step_by_description(call, words))
        return;
    const char *last = strrchr(words, ' ');
    struct named named;
    if (!*words ||
        word_is_among(last ? last + 1 : words, "stair stairs staircase stairway steps ladder rope"))
        step_towards(call, is_down ? DOWN : UP);
    else if (noun_find(call, words, &(struct wanted){0}, &named))
        call_fail(call, "You would gain nothing by climbing that.");
}

void obey_get_out(struct call *call, const struct sentence *sentence)
{
    (void)sentence;
    step_towards(call, OUT);
}

static void walk_out(struct action *action)
{
    walk(action->actor, room_exit(sim_rooms(action->actor->sim), action->actor->cell, OUT));
}

/* It is a verb of its own so that a rule can step into "leave". */
static void go_out(struct call *call)
{
    static const struct verb verb_go_out = {.name = "leave", .carry_out = walk_out};
    int32_t room = call->player->cell;
    perform(call, (struct action){.verb = &verb_go_out});
    call->failed = call->player->cell == room;
}

void obey_surrender(struct call *call, const struct sentence *sentence)
{
    (void)sentence;
    perform(call, (struct action){.verb = &verb_give_up});
}

static void surrender(struct call *call)
{
    obey_surrender(call, NULL);
}

static bool has_no_goal(const struct entity *player)
{
    return in_adventure(player) && !adventure_plan(player->sim)->goal;
}

const struct command enter_command = {
    .name = "enter",
    .aliases = "climb scale",
    .syntax = "enter PLACE, climb THING",
    .help = "Take the exit that leads in, up or down there, as in 'enter hut' or 'climb stairs'.",
    .group = "Moving",
    .applies = in_adventure,
    .yields = true,
    .is_family = true,
    .run = run_sentence,
};

const struct command go_out_command = {
    .name = "leave",
    .syntax = "leave",
    .help = "Take the exit that leads out.",
    .group = "Moving",
    .applies = has_no_goal,
    .yields = true,
    .run = go_out,
};

const struct command surrender_command = {
    .name = "surrender",
    .aliases = "giveup",
    .syntax = "surrender",
    .help = "Give up, and start again where you came in. 'give up' does the same. You keep your "
            "map, but where the game is played in rounds you drop everything.",
    .group = "Mission",
    .applies = in_adventure,
    .in_full = true,
    .run = surrender,
};

/* All but north, east, south and west yield, so that "nor" is north and not northeast. */
#define WALK_COMMAND(word, short_form, minor)                                                      \
    {                                                                                              \
        .name = (word), .aliases = (short_form), .syntax = (word),                                 \
        .help = "Walk " word ". Put a number first to go further, as in 3" word                    \
                ". A locked door opens if you carry its key.",                                     \
        .group = "Moving", .applies = in_adventure, .repeatable = true, .yields = (minor),         \
        .run = move,                                                                               \
    }

const struct command north_command = WALK_COMMAND("north", "n", false);
const struct command east_command = WALK_COMMAND("east", "e", false);
const struct command south_command = WALK_COMMAND("south", "s", false);
const struct command west_command = WALK_COMMAND("west", "w", false);
const struct command northeast_command = WALK_COMMAND("northeast", "ne", true);
const struct command southeast_command = WALK_COMMAND("southeast", "se", true);
const struct command southwest_command = WALK_COMMAND("southwest", "sw", true);
const struct command northwest_command = WALK_COMMAND("northwest", "nw", true);
const struct command up_command = WALK_COMMAND("up", "u", true);
const struct command down_command = WALK_COMMAND("down", "d", true);
const struct command in_command = WALK_COMMAND("in", NULL, true);
const struct command out_command = WALK_COMMAND("out", NULL, true);
