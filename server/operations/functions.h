/* The operations that need only the database. Only table.c names them, so that nothing can reach
 * one without its permission check. */
#pragma once

#include "db/evidence.h"
#include "operations/operation.h"

operation_function operate_mute, operate_unmute, operate_ban, operate_unban;
operation_function operate_reports, operate_read_report, operate_close_report,
    operate_close_channel, operate_motd, operate_private_messages, operate_transcript,
    operate_read_transcript;
operation_function operate_save, operate_restore, operate_reload, operate_rename_save,
    operate_delete_save;
operation_function operate_export, operate_export_world, operate_import, operate_backup;
operation_function operate_add_account, operate_import_accounts, operate_reset_password,
    operate_promote, operate_remove_account;
operation_function operate_build;
operation_function operate_sign_up, operate_guests;
operation_function operate_pause, operate_resume;
operation_function operate_rename_account, operate_erase_account, operate_set_real_name;
operation_function operate_add_to_group, operate_remove_from_group, operate_rename_group,
    operate_delete_group, operate_reset_group;
operation_function operate_who, operate_list_accounts, operate_progress, operate_list_groups,
    operate_list_channels, operate_list_mutes, operate_list_bans, operate_list_scores,
    operate_list_saves, operate_diff, operate_list_settings, operate_list_audit, operate_status,
    operate_list_backups;

/* What several of them share. */
/* A user of the host machine counts as an admin. */
enum role actor_role(const struct actor *actor);
struct staff_reader actor_as_reader(const struct actor *actor);
bool check_not_guest(struct operation_call *call);
bool account_set_password(struct db *db, struct account *account, const char *hash);
/* Brings `live` up to date, before it is copied or edited in the database. */
bool operation_flush(const struct operation_call *call);
/* After that: a server must load it again, and tell the players `news` unless that is "". */
void operation_note_replaced(struct operation_call *call, const char *news);
