/* Who may do what, and to whom. */
#include "operations/functions.h"

const struct operation operations[OPERATION_COUNT] = {
    [OPERATION_KICK] = {"kick", ROLE_MODERATOR, .target = TARGET_ACCOUNT},
    [OPERATION_MUTE] = {"mute", ROLE_MODERATOR, TARGET_ACCOUNT, .run = operate_mute},
    [OPERATION_UNMUTE] = {"unmute", ROLE_MODERATOR, TARGET_ACCOUNT, .run = operate_unmute},
    [OPERATION_BAN] = {"ban", ROLE_MODERATOR, TARGET_BAN, .run = operate_ban},
    [OPERATION_UNBAN] = {"unban", ROLE_MODERATOR, TARGET_BAN, .run = operate_unban},
    [OPERATION_TELEPORT] = {"teleport", ROLE_MODERATOR, .target = TARGET_CHARACTER},
    [OPERATION_ANNOUNCE] = {"announce", ROLE_MODERATOR, .speech = true},
    [OPERATION_PAUSE] = {"pause", .role = ROLE_MODERATOR},
    [OPERATION_RESUME] = {"resume", .role = ROLE_MODERATOR},

    [OPERATION_SPEED] = {"speed", .role = ROLE_ADMIN},
    [OPERATION_NEW_ROUND] = {"newround", .role = ROLE_ADMIN},
    [OPERATION_RESTART] = {"restart", .role = ROLE_ADMIN},
    [OPERATION_RELOAD] = {"reload", ROLE_ADMIN, .options = "dry-run force", .by_server = true,
                          .copies_game = true, .run = operate_reload},

    [OPERATION_SAVE] = {"save", ROLE_ADMIN, .options = "force", .copies_game = true,
                        .run = operate_save},
    [OPERATION_RESTORE] = {"restore", ROLE_ADMIN, .options = "with-world", .by_server = true,
                           .copies_game = true, .run = operate_restore},
    [OPERATION_RENAME_SAVE] = {"rename", ROLE_ADMIN, .run = operate_rename_save},
    [OPERATION_DELETE_SAVE] = {"delete", ROLE_ADMIN, .run = operate_delete_save},
    [OPERATION_EXPORT] = {"export", ROLE_ADMIN, .options = "force", .uses_files = true,
                          .run = operate_export},
    [OPERATION_IMPORT] = {"import", ROLE_ADMIN, .options = "force", .uses_files = true,
                          .run = operate_import},
    [OPERATION_BACKUP] = {"backup", ROLE_ADMIN, .options = "force", .uses_files = true,
                          .run = operate_backup},

    [OPERATION_ADD_ACCOUNT] = {"add", ROLE_ADMIN, .run = operate_add_account},
    [OPERATION_IMPORT_ACCOUNTS] = {"import", ROLE_ADMIN, .run = operate_import_accounts},
    [OPERATION_RESET_PASSWORD] = {"reset", ROLE_ADMIN, TARGET_ACCOUNT,
                                  .run = operate_reset_password},
    [OPERATION_PROMOTE] = {"promote", ROLE_ADMIN, TARGET_ACCOUNT, .run = operate_promote},
    [OPERATION_REMOVE_ACCOUNT] = {"remove", ROLE_ADMIN, TARGET_ACCOUNT,
                                  .run = operate_remove_account},
    [OPERATION_SIGN_UP] = {"sign-up", ROLE_ADMIN, .run = operate_sign_up},
    [OPERATION_GUESTS] = {"guests", ROLE_ADMIN, .run = operate_guests},
};
