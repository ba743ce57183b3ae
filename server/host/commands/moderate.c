/* Dealing with one player: kick, mute, ban and teleport. */
#include <time.h>

#include "common/duration.h"
#include "common/text.h"
#include "host/commands/commands.h"

static void kick(struct call *call)
{
    const char *name = text_take_word(&call->arguments);
    command_operate(call, (struct operation_call){
                              .id = OPERATION_KICK, .argument = name, .reason = call->arguments});
}

/* The rest of the line is a length of time, a reason, both or neither. */
static void operate_for_a_time(struct call *call, enum operation_id id, const char *target)
{
    struct operation_call operation = {.id = id, .argument = target, .reason = call->arguments};
    operation.seconds = duration_take(&operation.reason);
    if (operation.seconds == BAD_DURATION)
        event_tell(call->player, "You can't: " DURATION_RULE ". A reason starts with a word.");
    else
        command_operate(call, operation);
}

static void mute(struct call *call)
{
    const char *name = text_take_word(&call->arguments);
    operate_for_a_time(call, OPERATION_MUTE, name);
}

static void unmute(struct call *call)
{
    command_operate(call,
                    (struct operation_call){.id = OPERATION_UNMUTE, .argument = call->arguments});
}

static void list_bans(struct call *call)
{
    size_t count = 0;
    struct ban *bans = db_ban_list(call->session->host->db, &count);
    struct buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_add_text(&text, text_list_separator(i, count));
        text_clean(&text, bans[i].target, strlen(bans[i].target));
        if (bans[i].expires)
            buffer_format(&text, " (%s left)",
                          duration_describe(bans[i].expires - time(NULL)).text);
    }
    event_tell(call->player, "Banned: %s.", count ? buffer_text(&text) : "nobody");
    buffer_free(&text);
    free(bans);
}

static void ban(struct call *call)
{
    const char *target = text_take_word(&call->arguments);
    if (!*target) {
        list_bans(call);
        return;
    }
    if (!strcasecmp(target, "address") && *call->arguments) {
        const char *name = text_take_word(&call->arguments);
        const struct session *subject = session_of(sim_player(call->sim, name));
        if (!subject) {
            event_tell(call->player, "Nobody called \"%s\" is playing now.", name);
            return;
        }
        target = connection_address(subject->connection);
    }
    operate_for_a_time(call, OPERATION_BAN, target);
}

static void unban(struct call *call)
{
    command_operate(call,
                    (struct operation_call){.id = OPERATION_UNBAN, .argument = call->arguments});
}

static bool has_rooms(const struct entity *player)
{
    return player->sim->home && sim_rules(player->sim)->teleport;
}

static void teleport(struct call *call)
{
    const char *name = call->player->name;
    if (host_find_room(call->sim, call->arguments) == NO_CELL) {
        name = text_take_word(&call->arguments);
        if (!strncasecmp(call->arguments, "to ", 3))
            text_take_word(&call->arguments);
    }
    command_operate(call, (struct operation_call){.id = OPERATION_TELEPORT,
                                                  .argument = name,
                                                  .value = call->arguments});
}

#define MODERATING .group = "Moderating", .role = ROLE_MODERATOR, .in_full = true

const struct command kick_command = {
    .name = "kick",
    .free_text = true,
    .syntax = "kick PLAYER [REASON]",
    .help = "Disconnect a player. They may log in again.",
    MODERATING,
    .needs_arguments = true,
    .run = kick,
};

const struct command mute_command = {
    .name = "mute",
    .free_text = true,
    .syntax = "mute PLAYER [TIME] [REASON]",
    .help = "Stop a player from speaking, for an hour unless you say: 10m, 2h or 3d.",
    MODERATING,
    .needs_arguments = true,
    .run = mute,
};

const struct command unmute_command = {
    .name = "unmute",
    .syntax = "unmute PLAYER",
    .help = "Let a player speak again.",
    MODERATING,
    .needs_arguments = true,
    .run = unmute,
};

const struct command ban_command = {
    .name = "ban",
    .free_text = true,
    .aliases = "bans",
    .syntax = "ban [PLAYER or ADDRESS] [TIME] [REASON]",
    .help =
        "Keep out an account, an address, or a range such as 192.0.2.0/24. It is for good "
        "unless you give a time, such as 30m, 12h or 7d. \"ban address PLAYER\" bans where they "
        "are connected from. Alone, it lists the bans.",
    MODERATING,
    .run = ban,
};

const struct command unban_command = {
    .name = "unban",
    .syntax = "unban PLAYER or ADDRESS",
    .help = "Lift a ban.",
    MODERATING,
    .needs_arguments = true,
    .run = unban,
};

const struct command teleport_command = {
    .name = "teleport",
    .syntax = "teleport [PLAYER] ROOM",
    .help = "Move yourself or a player. ROOM is a room's number or name, or a player who is in it.",
    MODERATING,
    .applies = has_rooms,
    .needs_arguments = true,
    .run = teleport,
};
