/* What rookery-admin's commands share. A new command is one descriptor, and one line in main.c. */
#pragma once

#include "operations/operation.h"

enum exit_status { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

enum admin_option {
    OPTION_DB,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_JSON,
    OPTION_CSV,
    OPTION_ALL,
    OPTION_FORCE,
    OPTION_DRY_RUN,
    OPTION_WITH_WORLD,
    OPTION_PREFER_FILES,
    OPTION_ONLY_FILES,
    OPTION_GENERATE,
    OPTION_ROLE,
    OPTION_FOR,
    OPTION_KEEP,
    OPTION_LAST,
    OPTION_GROUP,
    OPTION_ENCODING,
    OPTION_SHEET,
    OPTION_COUNT,
};

#define TAKES(option) (1U << OPTION_##option)
#define TAKES_FORMATS (TAKES(JSON) | TAKES(CSV))

struct admin {
    const struct admin_command *command;
    struct db *db;
    struct world_cache worlds;
    const char *options[OPTION_COUNT]; /* NULL if not given, and "" for one without a value */
    char **arguments;                  /* ends with NULL */
    char actor[DB_NAME_SIZE];          /* for the audit */
};

enum { ANY_NUMBER = 1 << 20 };

struct admin_command {
    const char *name; /* one word or two */
    const char *usage, *summary;
    int least, most; /* arguments */
    unsigned options;
    bool opens_database;         /* by itself; for the others it must exist, and is opened first */
    enum operation_id operation; /* for a `run` that several commands share */
    enum exit_status (*run)(struct admin *admin);
};

extern const struct admin_command admin_list, admin_show, admin_diff, admin_save, admin_restore,
    admin_rename, admin_delete, admin_export, admin_import, admin_backup, admin_check, admin_status,
    admin_sql, admin_announce, admin_account_list, admin_account_add, admin_account_reset,
    admin_account_promote, admin_account_remove, admin_account_import, admin_settings,
    admin_sign_up, admin_guests, admin_bans, admin_ban, admin_unban, admin_audit, admin_scores,
    admin_progress;
extern const struct admin_command admin_zones, admin_zone_new, admin_zone_group, admin_zone_give,
    admin_zone_take, admin_zone_quota, admin_zone_open, admin_zone_close, admin_zone_trust,
    admin_zone_confine, admin_zone_remove, admin_history, admin_review, admin_approve;
extern const struct admin_command admin_init, admin_reload, admin_recover, admin_export_world;
extern const struct admin_command admin_reports, admin_report_show, admin_report_close,
    admin_channel_close, admin_channels, admin_motd, admin_private_messages, admin_transcript,
    admin_transcript_show;
extern const struct admin_command admin_who, admin_kick, admin_mute, admin_unmute, admin_mutes,
    admin_teleport, admin_pause, admin_resume, admin_speed, admin_new_round, admin_restart,
    admin_backups, admin_account_rename, admin_account_real_name, admin_account_erase,
    admin_group_list, admin_group_add, admin_group_remove, admin_group_rename, admin_group_delete,
    admin_group_reset;

/* Sets `admin->db`, or says why it cannot. */
bool admin_open(struct admin *admin, enum db_access access);

/* Each prints one cleaned line. */
PRINTF_LIKE(1) enum exit_status admin_say(const char *format, ...);
PRINTF_LIKE(1) enum exit_status admin_fail(const char *format, ...);
PRINTF_LIKE(2) enum exit_status admin_misused(const struct admin *admin, const char *format, ...);
/* With the database's fault. */
enum exit_status admin_refused(const struct admin *admin);

/* The arguments from `first` on, with spaces between. False if they do not fit. */
bool admin_join_words(const struct admin *admin, size_t first, char words[DB_TEXT_SIZE]);
