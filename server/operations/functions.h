/* The operations that need only the database. Only table.c names them, so that nothing can reach
 * one without its permission check. */
#pragma once

#include "db/evidence.h"
#include "operations/operation.h"

operation_function operate_mute, operate_unmute, operate_ban, operate_unban;
operation_function operate_reports, operate_read_report, operate_close_report, operate_motd,
    operate_private_messages, operate_transcript, operate_read_transcript;
struct staff_reader actor_as_reader(const struct actor *actor);
operation_function operate_save, operate_restore, operate_reload, operate_rename_save,
    operate_delete_save;
operation_function operate_export, operate_export_world, operate_import, operate_backup;
operation_function operate_add_account, operate_import_accounts, operate_reset_password,
    operate_promote, operate_remove_account;
operation_function operate_sign_up, operate_guests;
