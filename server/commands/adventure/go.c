#include <strings.h>

#include "commands/adventure/commands.h"
#include "common/nearest.h"
#include "common/text.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/core/walking.h"

enum { MOST_OBJECTS_RECALLED = 16 };

/* How well typed words fit a room's name, worst first. */
enum room_fit { NO_FIT, MISTYPED, FURNISHED, STARTS_A_WORD, WHOLE_WORDS, EXACT };

/* May the player use that door, to a room that they have explored? */
static bool door_is_familiar(void *player, const struct exit *exit)
{
    const struct entity *walker = player;
    return marks_have(&walker->marks, exit->to) && door_lets_through(player, exit);
}

static const char *after(const char *text, const char *start)
{
    size_t length = strlen(start);
    return strncasecmp(text, start, length) ? text : text + length;
}

/* Both are folded. Cuts up `name`. */
static enum room_fit fit_of(const char *typed, char *name)
{
    size_t length = strlen(typed);
    enum room_fit fit = NO_FIT;
    if (!strcmp(after(name, "the "), typed))
        return EXACT;
    for (const char *at = name; fit < WHOLE_WORDS && (at = strstr(at, typed)); at++)
        if (at == name || at[-1] == ' ')
            fit = !at[length] || at[length] == ' ' ? WHOLE_WORDS : STARTS_A_WORD;
    if (fit)
        return fit;
    struct nearest nearest = {.typed = typed};
    nearest_offer(&nearest, after(name, "the "));
    while (*name)
        nearest_offer(&nearest, text_take_word(&name));
    return nearest_is_sure_typo(&nearest) ? MISTYPED : NO_FIT;
}

struct destination {
    const char *typed;
    struct buffer name;
    int32_t cell;
    enum room_fit fit;
};

static enum room_fit fit_name(struct destination *destination, const char *name)
{
    buffer_clear(&destination->name);
    text_fold(&destination->name, name);
    return fit_of(destination->typed, buffer_text(&destination->name));
}

/* A room also answers to what is fixed in it. */
static enum room_fit fit_room(struct destination *destination, const struct sim *sim, int32_t cell)
{
    enum room_fit fit = fit_name(destination, room_name(sim_rooms(sim), cell));
    const struct entity *object = area_cell(sim->home, cell)->others;
    for (int seen = 0; object && seen < MOST_OBJECTS_RECALLED && fit < FURNISHED; seen++) {
        if (kind_is_fixed(object->kind) &&
            fit_name(destination, object->kind->appearance.noun) > MISTYPED)
            fit = FURNISHED;
        object = object->next;
    }
    return fit;
}

/* The nearest of the best fits. This room comes last: nobody in a hall means it by "go hall". */
static void choose_among_reached(struct destination *destination, const struct sim *sim)
{
    const struct search *search = &sim->search;
    for (int32_t i = 1; i <= search->reached_count && destination->fit < EXACT; i++) {
        int32_t cell = search->reached[i % search->reached_count];
        enum room_fit fit = fit_room(destination, sim, cell);
        if (fit > destination->fit) {
            destination->fit = fit;
            destination->cell = cell;
        }
    }
}

/* So that a room which is known but cut off is not called unknown. Of equals it takes the lowest,
 * because marks have no lasting order. */
static void choose_among_cut_off(struct destination *destination, const struct entity *player)
{
    enum room_fit to_beat = destination->fit;
    if (player->marks.count > MOST_ROOMS_SEARCHED)
        return;
    for (uint32_t i = 0; i < player->marks.count && to_beat < EXACT; i++) {
        int32_t cell = player->marks.values[i];
        if (search_distance(&player->sim->search, cell) >= 0)
            continue;
        enum room_fit fit = fit_room(destination, player->sim, cell);
        if (fit > destination->fit ||
            (fit > to_beat && fit == destination->fit && cell < destination->cell)) {
            destination->fit = fit;
            destination->cell = cell;
        }
    }
}

/* By their whole name, so that the start of a room's name never means a player. */
static const struct entity *friend_called(const struct entity *player, const char *name)
{
    const struct entity *friend = sim_player(player->sim, name);
    return friend && friend->present && friend->area == player->area ? friend : NULL;
}

/* Leaves the ways to the familiar rooms in the sim's search. */
static int32_t choose_room(struct entity *player, const char *words)
{
    struct sim *sim = player->sim;
    struct search_terms terms = {
        .passable = door_is_familiar, .context = player, .most_cells = MOST_ROOMS_SEARCHED};
    struct buffer folded = {0};
    text_fold(&folded, words);
    struct destination destination = {.typed = after(buffer_text(&folded), "the "),
                                      .cell = NO_CELL};
    search_rooms(&sim->search, sim_rooms(sim), player->cell, &terms);
    int64_t number;
    if (*words == '#' && text_to_number(words + 1, 1, INT32_MAX, &number)) {
        if (marks_have(&player->marks, (int32_t)number - 1))
            destination.cell = (int32_t)number - 1;
    } else if (!strcmp(destination.typed, "start") || !strcmp(destination.typed, "entrance")) {
        destination.cell = adventure_plan(sim)->entrance;
    } else if (*destination.typed) {
        choose_among_reached(&destination, sim);
        choose_among_cut_off(&destination, player);
        if (destination.fit <= MISTYPED && friend_called(player, words))
            destination.cell = NO_CELL;
    }
    buffer_free(&destination.name);
    buffer_free(&folded);
    return destination.cell;
}

static void walk_to(struct entity *player, int32_t room)
{
    struct route route = {0};
    struct buffer way = {0};
    search_route(&player->sim->search, room, &route);
    route_describe(player->sim, &route, &way);
    bool halted = false, refused = false;
    struct action step = {
        .verb = &verb_go, .actor = player, .halted = &halted, .refused = &refused};
    /* Whatever reacts to a step may put the walker somewhere else. */
    for (size_t i = 0; i < route.count && route.steps[i]->from == player->cell; i++) {
        step.exit = route.steps[i];
        step.in_passing = i + 1 < route.count;
        step.itinerary = i ? NULL : buffer_text(&way);
        bool moved = action_perform(step);
        /* The room that they were passing through is now the end of the walk. */
        if (refused && i)
            event_show_room(player);
        if (!moved || halted)
            break;
    }
    route_free(&route);
    buffer_free(&way);
}

static bool door_is_known(void *player, const struct exit *exit)
{
    const struct entity *walker = player;
    return marks_have(&walker->marks, exit->to) && door_conditions_hold(walker, exit);
}

/* Names the first lock on the way, if it is locks that cut the room off. */
static void explain_no_route(struct entity *player, int32_t room)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    struct search_terms terms = {.passable = door_is_known, .context = player};
    struct route route = {0};
    const struct exit *lock = NULL;
    route_to(player->sim, player->cell, room, terms, &route);
    for (size_t i = 0; i < route.count && !lock; i++)
        if (!door_lets_through(player, route.steps[i]))
            lock = route.steps[i];
    route_free(&route);
    narrate_text(player, SAY_NO_ROUTE, room_name(rooms, room));
    if (!lock)
        return;
    narrate(player->sim, SAY_WAY_LOCKED,
            (struct event){.actor = player,
                           .text = room_name(rooms, lock->from),
                           .direction = exit_name(rooms, lock)});
    narrate_naming(player, SAY_NEEDS_KEY, exit_key(rooms, lock));
}

/* As in `who`, a room of a private zone is not named. */
static void explain_absent_friend(struct call *call, const struct entity *friend)
{
    const struct rooms *rooms = sim_rooms(call->sim);
    if (zone_of_room(rooms, friend->cell)->is_private)
        call_fail(call, "%s is building, in a private zone.", friend->name);
    else
        call_fail(call, "%s is at %s, which is not on your map yet.", friend->name,
                  room_name(rooms, friend->cell));
}

void obey_go(struct call *call, const struct sentence *sentence)
{
    struct entity *player = call->player;
    const char *words = sentence->thing;
    if (step_by_name(call, words))
        return;
    if (word_is_among(words, "up down") && *word_after(words)) {
        obey_climb(call, sentence);
        return;
    }
    int32_t cell = choose_room(player, words);
    if (cell == NO_CELL && step_by_description(call, words))
        return;
    const struct entity *friend = cell == NO_CELL ? friend_called(player, words) : NULL;
    if (friend && !marks_have(&player->marks, friend->cell)) {
        explain_absent_friend(call, friend);
        return;
    }
    if (friend)
        cell = friend->cell;
    if (cell == NO_CELL)
        narrate_text(player, SAY_UNKNOWN_ROOM, words);
    else if (cell == player->cell)
        narrate_deed(player, SAY_ALREADY_THERE, NULL);
    else if (search_distance(&call->sim->search, cell) >= 0)
        walk_to(player, cell);
    else if (search_gave_up(call->sim))
        call_fail(call, "%s is too far off to find the way. Go somewhere nearer to it first.",
                  room_name(sim_rooms(call->sim), cell));
    else
        explain_no_route(player, cell);
    call->failed = player->cell != cell;
}

/* An exit's name may be anything, so it is tried before the grammar is. */
static void go(struct call *call)
{
    if (!step_by_name(call, call->arguments))
        run_sentence(call);
}

const struct command go_command = {
    .name = "go",
    .aliases = "walk",
    .synonyms = "run",
    .syntax = "go ROOM | EXIT",
    .help = "Take an exit, or walk to a room that you have explored or that is next door. Part of "
            "its name will do, or that of something fixed in it, or of a player who is there. 'go "
            "start' leads back to where you came in. You stop for whatever matters on the way.",
    .group = "Moving",
    .applies = in_adventure,
    .needs_arguments = true,
    .run = go,
};
