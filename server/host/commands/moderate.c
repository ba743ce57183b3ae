/* Dealing with one player: kick, mute, ban and teleport. */
#include <stdio.h>
#include <time.h>
#include <utlist.h>

#include "common/text.h"
#include "db/moderation.h"
#include "games/players.h"
#include "host/commands/commands.h"
#include "host/gate.h"

enum { USUAL_MUTE_MINUTES = 60, LONGEST_MINUTES = 100 * 365 * 24 * 60 };

/* Finds an account that the caller outranks, or says why not. */
static bool find_subject(struct call *call, const char *name, struct account *account)
{
    if (!db_account_find(call->session->host->db, name, account))
        event_tell(call->player, "Nobody is called \"%s\".", name);
    else if (account->role >= call->role)
        event_tell(call->player, "You can't do that to %s, whose role is %s.", account->name,
                   role_name(account->role));
    else
        return true;
    return false;
}

static void kick(struct call *call)
{
    struct account account;
    if (!find_subject(call, text_take_word(&call->arguments), &account))
        return;
    struct session *subject = session_of(sim_player(call->sim, account.name));
    if (!subject) {
        event_tell(call->player, "%s is not playing now.", account.name);
        return;
    }
    audit(call->session, "kick", account.name);
    account.token_hash[0] = '\0';
    db_account_update(call->session->host->db, &account);
    session_end(subject, "You have been kicked out by %s%s%s.", call->session->name,
                *call->arguments ? ": " : "", call->arguments);
    event_tell(call->player, "%s has been kicked out.", account.name);
}

static void set_muted(struct call *call)
{
    bool muting = call->command == &mute_command;
    struct account account;
    int64_t minutes = USUAL_MUTE_MINUTES;
    if (!find_subject(call, text_take_word(&call->arguments), &account))
        return;
    if (*call->arguments && !text_to_number(call->arguments, 1, LONGEST_MINUTES, &minutes)) {
        event_tell(call->player, "Like this: %s", call->command->syntax);
        return;
    }
    account.muted_until = muting ? time(NULL) + minutes * 60 : 0;
    db_account_update(call->session->host->db, &account);
    audit(call->session, call->command->name, account.name);
    char news[64] = "no longer muted";
    if (muting)
        snprintf(news, sizeof news, "muted for %d minute%s", (int)minutes, minutes == 1 ? "" : "s");
    event_tell(call->player, "%s is %s.", account.name, news);
    struct session *subject = session_of(sim_player(call->sim, account.name));
    if (subject) {
        subject->muted_until = account.muted_until;
        viewer_print(&subject->viewer, TONE_WARNING, "You are %s.", news);
    }
}

static void list_bans(struct call *call)
{
    size_t count = 0;
    struct ban *bans = db_ban_list(call->session->host->db, &count);
    struct buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_add_text(&text, text_list_separator(i, count));
        text_clean(&text, bans[i].target, strlen(bans[i].target));
    }
    event_tell(call->player, "Banned: %s.", count ? buffer_text(&text) : "nobody");
    buffer_free(&text);
    free(bans);
}

/* Banning an address must not lock out the caller, or anyone whom they could not ban by name. */
static bool may_ban_address(struct call *call, const char *address)
{
    struct session *session;
    DL_FOREACH (call->session->host->playing, session) {
        if (session->role >= call->role &&
            !strcmp(connection_address(session->connection), address)) {
            event_tell(call->player, "That would ban %s too.", session->name);
            return false;
        }
    }
    return true;
}

/* "address NAME" stands for the address that the player is connected from. */
static bool read_target(struct call *call, struct ban *ban)
{
    const char *typed = text_take_word(&call->arguments);
    struct account account;
    if (!strcasecmp(typed, "address") && *call->arguments) {
        typed = text_take_word(&call->arguments);
        const struct session *subject = session_of(sim_player(call->sim, typed));
        if (!subject) {
            event_tell(call->player, "Nobody called \"%s\" is playing now.", typed);
            return false;
        }
        typed = connection_address(subject->connection);
    }
    if (!ban_set_target(ban, typed)) {
        event_tell(call->player, "\"%s\" is neither a name nor an address.", typed);
        return false;
    }
    if (ban->kind == BAN_ADDRESS)
        return may_ban_address(call, ban->target);
    return find_subject(call, typed, &account) && ban_set_target(ban, account.name);
}

static void ban(struct call *call)
{
    struct host *host = call->session->host;
    struct ban ban = {0};
    if (!*call->arguments) {
        list_bans(call);
        return;
    }
    if (!read_target(call, &ban))
        return;
    snprintf(ban.reason, sizeof ban.reason, "%.*s",
             (int)text_fit(call->arguments, strlen(call->arguments), 200), call->arguments);
    snprintf(ban.banned_by, sizeof ban.banned_by, "%s", call->session->name);
    db_ban_add(host->db, &ban);
    audit(call->session, "ban", ban.target);
    event_tell(call->player, "%s is banned.", ban.target);
    struct session *session;
    struct session *after;
    DL_FOREACH_SAFE (host->playing, session, after)
        if (!strcasecmp(ban.target, session->name) ||
            !strcmp(ban.target, connection_address(session->connection)))
            gate_expel_if_banned(session);
}

static void unban(struct call *call)
{
    struct ban ban;
    if (!ban_set_target(&ban, call->arguments) ||
        !db_ban_remove(call->session->host->db, ban.target)) {
        event_tell(call->player, "\"%s\" is not banned.", call->arguments);
        return;
    }
    audit(call->session, "unban", ban.target);
    event_tell(call->player, "%s is no longer banned.", ban.target);
}

static bool has_rooms(const struct entity *player)
{
    return player->sim->home && sim_rules(player->sim)->teleport;
}

/* A player's room, or a room by its key, number or name; else NO_ROOM. */
static int32_t find_room(const struct sim *sim, const char *words)
{
    const struct entity *player = sim_player(sim, words);
    return player ? player->cell : rooms_find(sim_rooms(sim), words);
}

static void teleport(struct call *call)
{
    struct entity *subject = call->player;
    int32_t cell = find_room(call->sim, call->arguments);
    if (cell == NO_ROOM) {
        subject = sim_player(call->sim, text_take_word(&call->arguments));
        if (!strncasecmp(call->arguments, "to ", 3))
            text_take_word(&call->arguments);
        cell = find_room(call->sim, call->arguments);
    }
    if (!subject || !subject->area || cell == NO_ROOM) {
        event_tell(call->player, "I can't find that player or room. Like this: %s",
                   call->command->syntax);
        return;
    }
    struct buffer detail = {0};
    buffer_format(&detail, "%s to %s", subject->name, room_name(sim_rooms(call->sim), cell));
    audit(call->session, "teleport", buffer_text(&detail));
    event_tell(call->player, "You teleport %s.", buffer_text(&detail));
    sim_rules(call->sim)->teleport(subject, cell);
    buffer_free(&detail);
}

#define MODERATING .group = "Moderating", .role = ROLE_MODERATOR, .in_full = true

const struct command kick_command = {
    .name = "kick",
    .syntax = "kick PLAYER [REASON]",
    .help = "Disconnect a player. They may log in again.",
    MODERATING,
    .needs_arguments = true,
    .run = kick,
};

const struct command mute_command = {
    .name = "mute",
    .syntax = "mute PLAYER [MINUTES]",
    .help = "Stop a player from speaking, for an hour unless you say.",
    MODERATING,
    .needs_arguments = true,
    .run = set_muted,
};

const struct command unmute_command = {
    .name = "unmute",
    .syntax = "unmute PLAYER",
    .help = "Let a player speak again.",
    MODERATING,
    .needs_arguments = true,
    .run = set_muted,
};

const struct command ban_command = {
    .name = "ban",
    .aliases = "bans",
    .syntax = "ban [PLAYER or ADDRESS] [REASON]",
    .help =
        "Keep an account or an address out. \"ban address PLAYER\" bans where they are connected "
        "from. Alone, it lists the bans.",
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
