#include "host/commands/commands.h"

#include "common/text.h"

const struct command_set host_commands = {
    .commands =
        (const struct command *const[]){
            &reply_command,
            &chat_command,
            &channels_command,
            &mail_command,
            &mailbox_command,
            &report_command,
            &ignore_command,
            &unignore_command,
            &save_command,
            &saves_command,
            &password_command,
            &colour_command,
            &paging_command,
            &motd_command,
            &screen_reader_command,
            &quit_command,
            &kick_command,
            &mute_command,
            &unmute_command,
            &ban_command,
            &unban_command,
            &announce_command,
            &reports_command,
            &transcript_command,
            &private_messages_command,
            &teleport_command,
            &pause_game_command,
            &resume_game_command,
            &speed_command,
            &new_round_command,
            &restore_command,
            &reload_command,
            &restart_command,
            NULL,
        },
    .topics =
        (const struct topic[]){
            {"saving",
             "Everything is saved as it happens, so you can quit at any time and come "
             "back to where you were. Guests are kept for five minutes after a lost link, "
             "and not at all after \"quit\".",
             NULL},
            {0},
        },
};

void command_operate(struct call *call, struct operation_call operation)
{
    operation.actor = session_actor(call->session);
    if (!host_operate(call->session->host, &operation)) {
        struct buffer *refusal = &operation.reply;
        /* A refusal is worded to follow a colon. */
        text_capitalise(refusal, 0);
        if (refusal->length && refusal->data[refusal->length - 1] != '.')
            buffer_add_char(refusal, '.');
    }
    if (operation.reply.length)
        event_tell(call->player, "%s", buffer_text(&operation.reply));
    operation_call_free(&operation);
}
