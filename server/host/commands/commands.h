/* The commands that concern sessions, accounts and the server rather than a game. */
#pragma once

#include "host/operations.h"

extern const struct command_set host_commands;

extern const struct command register_command;
extern const struct command save_command, saves_command, quit_command, password_command,
    ignore_command, unignore_command, screen_reader_command, colour_command, kick_command,
    mute_command, unmute_command, ban_command, unban_command, announce_command, teleport_command,
    pause_game_command, resume_game_command, speed_command, new_round_command, restore_command,
    reload_command, restart_command, scripts_command;
extern const struct command account_command, group_command, sign_up_command, guests_command,
    progress_command, mutes_command, audit_command, backup_command, backups_command;

extern const struct command reply_command, chat_command, channels_command, mail_command,
    mailbox_command, report_command, reports_command, motd_command, transcript_command,
    private_messages_command, paging_command;

/* In host/building/. */
extern const struct command dig_command, link_command, unlink_command, name_command,
    describe_command, scenery_command, door_command, make_command, set_command, unset_command,
    stock_command, unstock_command, flag_command, flags_command, rule_adding_command, rules_command,
    topic_command, edit_command, destroy_command, details_command, goto_command, try_command,
    trace_command, check_command, history_command, undo_command, redo_command, zones_command,
    zone_command, script_entry_command, review_command, approve_command;

/* False for somebody who is playing alone. */
bool command_has_company(const struct entity *player);
/* For a command that only sometimes speaks: mutes and charges its arguments as that command's. */
bool command_admit_as(struct call *call, const struct command *speech);
/* Shows words that were said earlier, with their age: mail if it has a `heading`, and otherwise a
 * line of a channel's history. */
void command_show_old_line(struct call *call, const char *speaker, enum role role, int64_t said_at,
                           const char *words, const char *heading);

void password_take_answer(struct session *session, const char *line);
/* False if `word` is neither "on" nor "off". */
bool display_choose_screen_reader(struct session *session, const char *word);
/* Runs an operation as the caller, and tells them the result. Fill in only the id and its
 * arguments. False if it was refused. */
bool command_operate(struct call *call, struct operation_call operation);
/* The same for one that only reads or writes a file. The line waits for it, and is run again. */
void command_list(struct call *call, enum operation_id id, const char *argument);
/* If the line has waited for a task, tells the caller its report, and is true. */
bool command_report_task(struct call *call);
/* Adds as much of the operation's table as suits a terminal. */
void command_add_table(struct buffer *out, struct operation_call *operation);
/* Takes one word, or several in quotation marks. */
const char *command_next_argument(struct call *call);
/* The text without the quotation marks round it, if it has them. */
const char *command_unquote(char *text);
/* "saves rename" and "saves delete". */
void command_manage_saves(struct call *call);
