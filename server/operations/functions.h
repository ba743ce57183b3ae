/* The operations that need only the database. Only table.c names them, so that nothing can reach
 * one without its permission check. */
#pragma once

#include "operations/operation.h"

operation_function operate_mute, operate_unmute, operate_ban, operate_unban;
operation_function operate_save, operate_restore, operate_reload, operate_rename_save,
    operate_delete_save;
operation_function operate_export, operate_import, operate_backup;
operation_function operate_add_account, operate_import_accounts, operate_reset_password,
    operate_promote, operate_remove_account;
operation_function operate_sign_up, operate_guests;
