/* Running the game as a whole: announce, pause, resume, speed, newround and restart. */
#include "host/commands/commands.h"
#include "host/task.h"

static void announce(struct call *call)
{
    command_operate(call,
                    (struct operation_call){.id = OPERATION_ANNOUNCE, .argument = call->arguments});
}

static void pause_game(struct call *call)
{
    command_operate(call, (struct operation_call){.id = OPERATION_PAUSE});
}

static void resume_game(struct call *call)
{
    command_operate(call, (struct operation_call){.id = OPERATION_RESUME});
}

static void speed(struct call *call)
{
    if (*call->arguments)
        command_operate(
            call, (struct operation_call){.id = OPERATION_SPEED, .argument = call->arguments});
    else
        event_tell(call->player, "The speed is %g.", call->session->host->clock.speed);
}

static bool has_rounds(const struct entity *player)
{
    return host_has_rounds(player->sim);
}

static void begin_round(struct task *task)
{
    task_operate(task, (struct operation_call){.id = OPERATION_NEW_ROUND});
}

static void new_round(struct call *call)
{
    if (command_report_task(call))
        return;
    struct task *task = task_begin(call->session);
    task->saves_game = true;
    task->prepare = begin_round;
}

static void restart(struct call *call)
{
    command_operate(call, (struct operation_call){.id = OPERATION_RESTART});
}

const struct command announce_command = {
    .name = "announce",
    .free_text = true,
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
    .run = pause_game,
};

const struct command resume_game_command = {
    .name = "resume",
    .aliases = "thaw",
    .syntax = "resume",
    .help = "End a pause. At a board, say \"thaw\".",
    .group = "Moderating",
    .role = ROLE_MODERATOR,
    .in_full = true,
    .run = resume_game,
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
