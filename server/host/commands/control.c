/* Running the game as a whole: announce, pause, resume, speed, newround and restart. */
#include "db/saves.h"
#include "host/commands/commands.h"
#include "host/restart.h"

static void announce(struct call *call)
{
    audit(call->session, "announce", call->arguments);
    host_announce(call->session->host, TONE_WARNING, "Announcement from %s: %s",
                  call->session->name, call->arguments);
}

static void set_frozen(struct call *call)
{
    struct host *host = call->session->host;
    bool frozen = call->command == &pause_game_command;
    if (host->clock.frozen == frozen) {
        event_tell(call->player, "The game is %s.", frozen ? "paused already" : "not paused");
        return;
    }
    host->clock.frozen = frozen;
    audit(call->session, call->command->name, "");
    host_announce(host, TONE_WARNING,
                  frozen ? "%s has paused the game. You can still look and talk."
                         : "%s has resumed the game.",
                  call->session->name);
}

static void speed(struct call *call)
{
    struct host *host = call->session->host;
    if (!*call->arguments) {
        event_tell(call->player, "The speed is %g.", host->clock.speed);
    } else if (!clock_parse_speed(call->arguments, &host->clock.speed)) {
        event_tell(call->player, "The speed must be a number from 0 to %d.", TOP_SPEED);
    } else {
        clock_anchor(host);
        audit(call->session, "speed", call->arguments);
        host_announce(host, TONE_WARNING, "%s has set the game's speed to %g.", call->session->name,
                      host->clock.speed);
    }
}

static bool has_rounds(const struct entity *player)
{
    return sim_rules(player->sim)->new_round;
}

static void new_round(struct call *call)
{
    struct host *host = call->session->host;
    struct buffer kept = {0};
    if (store_flush(host->store, host->sim) && db_save_keep_live(host->db, "newround", &kept)) {
        audit(call->session, "newround", buffer_text(&kept));
        event_tell(call->player, "The round so far is kept as the save \"%s\".",
                   buffer_text(&kept));
        host_announce(host, TONE_WARNING, "%s has called a new round.", call->session->name);
        sim_rules(call->sim)->new_round(call->sim);
    } else {
        event_tell(call->player, "Nothing has changed: %s", store_fault(host->store));
    }
    buffer_free(&kept);
}

static void restart(struct call *call)
{
    audit(call->session, "restart", "");
    event_tell(call->player, "Trying the program on a copy of the game, then restarting.");
    restart_begin(call->session->host);
}

const struct command announce_command = {
    .name = "announce",
    .syntax = "announce WORDS",
    .help = "Tell everyone something that they cannot ignore.",
    .group = "Moderating",
    .role = ROLE_MODERATOR,
    .needs_arguments = true,
    .in_full = true,
    .run = announce,
};

const struct command pause_game_command = {
    .name = "pause",
    .aliases = "freeze",
    .syntax = "pause",
    .help = "Stop the clock and all play but looking and talking. At a board, say \"freeze\".",
    .group = "Moderating",
    .role = ROLE_MODERATOR,
    .in_full = true,
    .run = set_frozen,
};

const struct command resume_game_command = {
    .name = "resume",
    .aliases = "thaw",
    .syntax = "resume",
    .help = "End a pause. At a board, say \"thaw\".",
    .group = "Moderating",
    .role = ROLE_MODERATOR,
    .in_full = true,
    .run = set_frozen,
};

const struct command speed_command = {
    .name = "speed",
    .syntax = "speed [NUMBER]",
    .help = "Show or set how fast game time runs. 1 is normal, and 0 stops the clock.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    .in_full = true,
    .run = speed,
};

const struct command new_round_command = {
    .name = "newround",
    .syntax = "newround",
    .help = "Start a new round now. The old one is kept as a save first.",
    .group = "Admin",
    .applies = has_rounds,
    .role = ROLE_ADMIN,
    .in_full = true,
    .run = new_round,
};

const struct command restart_command = {
    .name = "restart",
    .aliases = "reboot",
    .syntax = "restart",
    .help = "Restart the server into the program now on disk. Telnet players stay connected.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    .in_full = true,
    .run = restart,
};
