/* Typed commands for getting about, testing, the history and zones. */
#include <stdio.h>
#include <strings.h>

#include "common/text.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/modules/zones.h"
#include "games/names.h"
#include "games/players.h"
#include "host/building/commands.h"
#include "host/commands/commands.h"

static void ask_by_name(struct call *call)
{
    if (!has_answered(call))
        ask_in_words(call, call->command->name);
}

const struct command undo_command = {
    .name = "undo",
    .syntax = "undo [NUMBER]",
    .help =
        "Take back your last change, or the one of that number in \"history\". It is refused if "
        "someone has since changed the same field.",
    BUILDING,
    .run = ask_by_name,
};

const struct command redo_command = {
    .name = "redo",
    .syntax = "redo [NUMBER]",
    .help = "Make again the change that you last took back.",
    BUILDING,
    .run = ask_by_name,
};

const struct command history_command = {
    .name = "history",
    .syntax = "history [COUNT]",
    .help = "List the latest changes to your zones, with who made each and when (in UTC).",
    BUILDING,
    .run = ask_by_name,
};

const struct command zones_command = {
    .name = "zones",
    .syntax = "zones",
    .help = "List your zones, and the links that wait for consent.",
    BUILDING,
    .run = ask_by_name,
};

const struct command review_command = {
    .name = "review",
    .syntax = "review [SCRIPT]",
    .help =
        "List your zones' scripts, or read one. One that waits comes with the code that approves "
        "it.",
    BUILDING,
    .run = ask_by_name,
};

const struct command approve_command = {
    .name = "approve",
    .syntax = "approve SCRIPT CODE",
    .help = "As an admin, let a builder's script run. \"review SCRIPT\" shows it, with its code.",
    BUILDING,
    .needs_arguments = true,
    .run = ask_by_name,
};

static void check(struct call *call)
{
    if (has_answered(call))
        return;
    json_t *asked = ask_zone(call, "check");
    set_text(asked, "zone", call->arguments);
    building_ask(call->session, asked);
}

const struct command check_command = {
    .name = "check",
    .syntax = "check [ZONE]",
    .help = "Ask the checker whether the world can be won, how, and what looks wrong. A private or "
            "confined zone is checked by itself.",
    BUILDING,
    .run = check,
};

static void change_zone(struct call *call)
{
    if (has_answered(call))
        return;
    char op[32];
    snprintf(op, sizeof op, "zone-%s", text_take_word(&call->arguments));
    enum operation_id id = operation_named(op);
    if (id == OPERATION_COUNT)
        call_refuse_syntax(call);
    else if (!*call->arguments && (id == OPERATION_ZONE_OPEN || id == OPERATION_ZONE_CLOSE))
        building_ask(call->session, ask_zone(call, op));
    else
        ask_in_words(call, op);
}

const struct command zone_command = {
    .name = "zone",
    .syntax = "zone open|close [ZONE]. For admins: zone new ZONE [BUILDER], zone group GROUP, zone "
              "give|take ZONE BUILDER, zone quota ZONE ROOMS, zone trust|confine|remove ZONE",
    .help =
        "Open your zone to players, or make it private again. A new zone is private, and "
        "confined: nothing in it reaches beyond it. \"zone group\" gives one to each member of a "
        "group.",
    BUILDING,
    .needs_arguments = true,
    .run = change_zone,
};

static bool has_opponent(const struct entity *player)
{
    EACH_MODULE (module, player->sim, opponent)
        if (module->opponent(player))
            return true;
    return false;
}

static bool is_free_to_move(struct call *call)
{
    if (session_is_testing(call->session))
        call_fail(call, "First end the try, by typing \"try\".");
    else if (call->role != ROLE_ADMIN && has_opponent(call->player))
        call_fail(call, "Not while someone here has to be dealt with.");
    else if (player_is_at_board(call->player))
        call_fail(call, "First leave this game.");
    return !call->failed;
}

static bool has_goal(const struct entity *player)
{
    const struct kind *goal = adventure_plan(player->sim)->goal;
    return goal && holding_find(player, goal);
}

/* A room, or a zone's entrance, where the caller may build. If there is none, the call fails. */
static int32_t find_own_room(struct call *call, const char *name)
{
    const struct rooms *rooms = sim_rooms(call->sim);
    int32_t room = rooms_find(rooms, name);
    for (size_t zone = 0; room == NO_ROOM && zone < rooms->zone_count; zone++)
        if (!strcasecmp(rooms->zones[zone].name, name))
            room = build_zone_entrance(call->sim->world, (int32_t)zone);
    if (room != NO_ROOM && building_may_edit(call->session, room_details(rooms, room)->zone))
        return room;
    call_fail(call, "No zone of yours has a room called \"%s\".", name);
    return NO_ROOM;
}

static void go_to(struct call *call)
{
    if (!is_free_to_move(call))
        return;
    const struct rooms *rooms = sim_rooms(call->sim);
    if (!strcasecmp(call->arguments, "back")) {
        if (zone_is_enclosed(zone_of_room(rooms, call->player->cell)))
            zones_go_back(call->player);
        else
            call_fail(call, "That is only for leaving a private or confined zone.");
        return;
    }
    int32_t room = find_own_room(call, call->arguments);
    if (room == NO_ROOM)
        return;
    bool is_admin = call->role == ROLE_ADMIN;
    if (!is_admin && has_goal(call->player) && zone_is_enclosed(zone_of_room(rooms, room)))
        call_fail(call, "You can't take what everyone is looking for with you.");
    else
        zones_jump(call->player, room, !is_admin);
}

static bool always(const struct call *call)
{
    (void)call;
    return true;
}

const struct command goto_command = {
    .name = "goto",
    .syntax = "goto ROOM | ZONE | back",
    .help = "Jump to a room of one of your zones. From a private or confined zone, \"goto back\" "
            "returns you to where you were.",
    BUILDING,
    .needs_arguments = true,
    .is_watched = always,
    .run = go_to,
};

static void begin_try(struct session *session, int32_t room)
{
    viewer_print(&session->viewer, TONE_GOOD,
                 "You are trying a copy of the world, alone, as a new player. Nothing is kept. Put "
                 "@ before a building command, and type \"try\" again to stop.");
    playtest_begin(session, room);
}

static void try_from(struct call *call, const char *name)
{
    if (!session_is_testing(call->session) && !is_free_to_move(call))
        return;
    int32_t room = find_own_room(call, name);
    if (room != NO_ROOM)
        begin_try(call->session, room);
}

static void try_world(struct call *call)
{
    struct session *session = call->session;
    if (word_is_among(call->arguments, "from") && *word_after(call->arguments)) {
        try_from(call, word_after(call->arguments));
        return;
    }
    if (session_is_testing(session)) {
        viewer_print(&session->viewer, TONE_GOOD, "The try is over, and you are yourself again.");
        playtest_end(session);
        return;
    }
    const struct rooms *rooms = sim_rooms(call->sim);
    int32_t zone = room_details(rooms, call->player->cell)->zone;
    if (!has_at_most_one_of(call, "here") || !is_free_to_move(call))
        return;
    if (!building_may_edit(session, zone)) {
        call_fail(call, "You can try the world only from a zone of your own.");
        return;
    }
    int32_t room = NO_ROOM;
    if (!strcasecmp(call->arguments, "here"))
        room = call->player->cell;
    else if (zone_is_enclosed(&rooms->zones[zone]))
        room = build_zone_entrance(call->sim->world, zone);
    begin_try(session, room);
}

const struct command try_command = {
    .name = "try",
    .syntax = "try [here | from ROOM]",
    .help =
        "Play a copy of the world as a new player would: from the start, from this room, or from "
        "any room of your zones. Your own character is left as it is. Type \"try\" again to stop.",
    BUILDING,
    .is_watched = always,
    .run = try_world,
};

static void toggle_trace(struct call *call)
{
    if (!has_at_most_one_of(call, "on off"))
        return;
    struct workbench *bench = workbench_of(call->session);
    bench->traces = *call->arguments ? !strcasecmp(call->arguments, "on") : !bench->traces;
    viewer_print(&call->session->viewer, TONE_PLAIN, "%s",
                 bench->traces ? "You will be told which of your rules run, and why others do not."
                               : "The trace is off.");
}

const struct command trace_command = {
    .name = "trace",
    .syntax = "trace [on | off]",
    .help =
        "Be told which of your zones' rules you set off as you play, and why others do not run.",
    BUILDING,
    .run = toggle_trace,
};
