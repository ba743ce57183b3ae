#include "host/commands/commands.h"

#include "common/text.h"
#include "host/task.h"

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
            &register_command,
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
            &scripts_command,
            &mutes_command,
            &progress_command,
            &account_command,
            &group_command,
            &sign_up_command,
            &guests_command,
            &audit_command,
            &backup_command,
            &backups_command,
            &dig_command,
            &link_command,
            &unlink_command,
            &name_command,
            &describe_command,
            &scenery_command,
            &door_command,
            &make_command,
            &set_command,
            &unset_command,
            &stock_command,
            &unstock_command,
            &flag_command,
            &flags_command,
            &rule_adding_command,
            &rules_command,
            &topic_command,
            &edit_command,
            &destroy_command,
            &details_command,
            &goto_command,
            &try_command,
            &trace_command,
            &check_command,
            &history_command,
            &undo_command,
            &redo_command,
            &zones_command,
            &zone_command,
            &script_entry_command,
            &review_command,
            &approve_command,
            NULL,
        },
    .topics =
        (const struct topic[]){
            {"saving",
             "Everything is saved as it happens, so you can quit at any time and come "
             "back to where you were. Guests are kept for five minutes after a lost link, "
             "and not at all after \"quit\", unless they \"register\" first.",
             NULL},
            {0},
        },
};

bool command_has_company(const struct entity *player)
{
    const struct session *session = session_of(player);
    return session && !session->solo;
}

bool command_admit_as(struct call *call, const struct command *speech)
{
    const struct command *own = call->command;
    call->command = speech;
    call->failed = call->admit && !call->admit(call);
    call->command = own;
    return !call->failed;
}

bool command_operate(struct call *call, struct operation_call operation)
{
    operation.actor = session_actor(call->session);
    bool done = host_operate(call->session->host, &operation);
    if (!done)
        operation_make_sentence(&operation.reply);
    else if (operation.table.rows && !operation.reply.length)
        command_add_table(&operation.reply, &operation);
    if (operation.reply.length)
        event_tell(call->player, "%s", buffer_text(&operation.reply));
    operation_call_free(&operation);
    return done;
}

bool command_report_task(struct call *call)
{
    struct task *task = call->session->task;
    if (!task)
        return false;
    if (!task->succeeded)
        operation_make_sentence(&task->report);
    event_tell(call->player, "%s", buffer_text(&task->report));
    return true;
}

const char *command_next_argument(struct call *call)
{
    char *start = call->arguments;
    char *end = *start == '"' ? strchr(start + 1, '"') : NULL;
    if (!end)
        return text_take_word(&call->arguments);
    *end = '\0';
    call->arguments = text_trim(end + 1);
    return start + 1;
}

const char *command_unquote(char *text)
{
    size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return text;
    text[length - 1] = '\0';
    return text + 1;
}
