/* rookery-admin: looks after a game's database, with the server running or stopped. */
#include <errno.h>
#include <getopt.h>
#include <pwd.h>
#include <stdio.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/nearest.h"
#include "db/admin/admin.h"
#include "db/admin/operate.h"

/* In the order of --help. The first to fit is run, so "reports show" comes before "reports". */
static const struct admin_command *const commands[] = {
    &admin_init,
    &admin_list,
    &admin_show,
    &admin_diff,
    &admin_save,
    &admin_restore,
    &admin_reload,
    &admin_rename,
    &admin_delete,
    &admin_export,
    &admin_export_world,
    &admin_import,
    &admin_backup,
    &admin_backups,
    &admin_recover,
    &admin_check,
    &admin_status,
    &admin_sql,
    &admin_who,
    &admin_announce,
    &admin_pause,
    &admin_resume,
    &admin_speed,
    &admin_new_round,
    &admin_restart,
    &admin_teleport,
    &admin_account_list,
    &admin_account_add,
    &admin_account_reset,
    &admin_account_promote,
    &admin_account_rename,
    &admin_account_real_name,
    &admin_account_remove,
    &admin_account_erase,
    &admin_account_import,
    &admin_group_list,
    &admin_group_add,
    &admin_group_remove,
    &admin_group_rename,
    &admin_group_delete,
    &admin_group_reset,
    &admin_zones,
    &admin_zone_new,
    &admin_zone_group,
    &admin_zone_give,
    &admin_zone_take,
    &admin_zone_quota,
    &admin_zone_open,
    &admin_zone_close,
    &admin_zone_trust,
    &admin_zone_confine,
    &admin_zone_remove,
    &admin_history,
    &admin_review,
    &admin_approve,
    &admin_settings,
    &admin_sign_up,
    &admin_guests,
    &admin_kick,
    &admin_mutes,
    &admin_mute,
    &admin_unmute,
    &admin_bans,
    &admin_ban,
    &admin_unban,
    &admin_report_show,
    &admin_report_close,
    &admin_reports,
    &admin_channel_close,
    &admin_channels,
    &admin_motd,
    &admin_private_messages,
    &admin_transcript_show,
    &admin_transcript,
    &admin_audit,
    &admin_scores,
    &admin_progress,
};

static const struct option options[OPTION_COUNT + 1] = {
    [OPTION_DB] = {"db", required_argument, NULL, OPTION_DB},
    [OPTION_HELP] = {"help", no_argument, NULL, OPTION_HELP},
    [OPTION_VERSION] = {"version", no_argument, NULL, OPTION_VERSION},
    [OPTION_JSON] = {"json", no_argument, NULL, OPTION_JSON},
    [OPTION_CSV] = {"csv", no_argument, NULL, OPTION_CSV},
    [OPTION_ALL] = {"all", no_argument, NULL, OPTION_ALL},
    [OPTION_FORCE] = {"force", no_argument, NULL, OPTION_FORCE},
    [OPTION_DRY_RUN] = {"dry-run", no_argument, NULL, OPTION_DRY_RUN},
    [OPTION_WITH_WORLD] = {"with-world", no_argument, NULL, OPTION_WITH_WORLD},
    [OPTION_PREFER_FILES] = {"prefer-files", no_argument, NULL, OPTION_PREFER_FILES},
    [OPTION_ONLY_FILES] = {"only-files", no_argument, NULL, OPTION_ONLY_FILES},
    [OPTION_GENERATE] = {"generate", no_argument, NULL, OPTION_GENERATE},
    [OPTION_ROLE] = {"role", required_argument, NULL, OPTION_ROLE},
    [OPTION_FOR] = {"for", required_argument, NULL, OPTION_FOR},
    [OPTION_KEEP] = {"keep", required_argument, NULL, OPTION_KEEP},
    [OPTION_LAST] = {"last", required_argument, NULL, OPTION_LAST},
    [OPTION_GROUP] = {"group", required_argument, NULL, OPTION_GROUP},
    [OPTION_ENCODING] = {"encoding", required_argument, NULL, OPTION_ENCODING},
    [OPTION_SHEET] = {"sheet", required_argument, NULL, OPTION_SHEET},
};

static enum exit_status print_help(void)
{
    enum { USAGE_WIDTH = 38 };
    puts("Usage: rookery-admin [--db FILE] COMMAND\n"
         "Looks after a Rookery database, with the server running or stopped.\n\nCommands:");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        printf("  %s %-*s %s\n", commands[i]->name, USAGE_WIDTH - (int)strlen(commands[i]->name),
               commands[i]->usage, commands[i]->summary);
    puts("\nOptions:\n"
         "  --db FILE   the database (default rookery.db)\n"
         "  --json      print a list as JSON\n"
         "  --csv       print a list as CSV that is safe to open in a spreadsheet\n"
         "  --force     replace an existing file, or another's save; or remove most of a world\n"
         "  --generate  make a password up without asking\n"
         "  --group G   list only that group; or put a roster's pupils in it\n"
         "  --sheet F   also add the passwords that are made up to this CSV file\n"
         "  --encoding  of a roster that is not UTF-8, such as windows-1252\n"
         "  --help, --version\n\n"
         "The game in progress is the save named live.\n"
         "A ROLE is player, builder, moderator or admin.\n"
         "A password is asked for, or read from standard input; if it is empty, one is made up.\n"
         "Exit status: 0 done, 1 failed, 2 wrong usage.");
    return EXIT_DONE;
}

/* How many of `words` spell the command's name, or 0. */
static int words_of(const struct admin_command *command, char *const *words)
{
    size_t length = strcspn(command->name, " ");
    if (strlen(words[0]) != length || strncmp(words[0], command->name, length) != 0)
        return 0;
    if (!command->name[length])
        return 1;
    return words[1] && !strcmp(words[1], command->name + length + 1) ? 2 : 0;
}

/* Lists the words that may follow `word` in a command's name, and returns how many there are. */
static size_t list_second_words(const char *word, struct buffer *list)
{
    const char *found[COUNT_OF(commands)];
    size_t count = 0;
    size_t length = strlen(word);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (!strncmp(commands[i]->name, word, length) && commands[i]->name[length] == ' ')
            found[count++] = commands[i]->name + length + 1;
    for (size_t i = 0; i < count; i++) {
        if (i)
            buffer_add_text(list, i + 1 == count ? " or " : ", ");
        buffer_add_text(list, found[i]);
    }
    return count;
}

static enum exit_status refuse_command(const struct admin *admin, const char *word)
{
    struct buffer choices = {0};
    bool has_choices = list_second_words(word, &choices) > 1;
    if (has_choices)
        admin_misused(admin, "%s takes %s", word, buffer_text(&choices));
    buffer_free(&choices);
    if (has_choices)
        return EXIT_USAGE;
    struct nearest nearest = {.typed = word};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        nearest_offer(&nearest, commands[i]->name);
    if (nearest_is_typo(&nearest))
        return admin_misused(admin, "unknown command \"%s\": did you mean %s?", word, nearest.best);
    return admin_misused(admin, "unknown command \"%s\"", word);
}

static enum exit_status check_usage(const struct admin *admin)
{
    const struct admin_command *command = admin->command;
    int count = 0;
    while (admin->arguments[count])
        count++;
    if (count < command->least || count > command->most)
        return admin_misused(admin, "too %s arguments", count < command->least ? "few" : "many");
    for (int i = OPTION_JSON; i < OPTION_COUNT; i++)
        if (admin->options[i] && !(command->options >> i & 1))
            return admin_misused(admin, "%s does not take --%s", command->name, options[i].name);
    if (admin->options[OPTION_JSON] && admin->options[OPTION_CSV])
        return admin_misused(admin, "choose one of --json and --csv");
    return EXIT_DONE;
}

static enum exit_status run(struct admin *admin)
{
    /* The brackets keep it apart from any player's name. */
    const struct passwd *user = getpwuid(getuid());
    snprintf(admin->actor, sizeof admin->actor, "(%.20s)", user ? user->pw_name : "admin");
    enum exit_status status = EXIT_FAILED;
    if (admin->command->opens_database || admin_open(admin, DB_EXISTING))
        status = admin->command->run(admin);
    world_cache_free(&admin->worlds);
    db_close(admin->db);
    if (fflush(stdout) || ferror(stdout))
        status = admin_fail("the output could not be written: %s", strerror(errno));
    admin_end_if_interrupted();
    return status;
}

static enum exit_status dispatch(struct admin *admin, char **words)
{
    if (!*words)
        return admin_misused(admin, "no command was given");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        int length = words_of(commands[i], words);
        if (!length)
            continue;
        admin->command = commands[i];
        admin->arguments = words + length;
        return check_usage(admin) == EXIT_DONE ? run(admin) : EXIT_USAGE;
    }
    return refuse_command(admin, *words);
}

int main(int argc, char **argv)
{
    struct admin admin = {.options[OPTION_DB] = "rookery.db"};
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (option >= OPTION_COUNT)
            return admin_misused(&admin, "an option is wrong");
        admin.options[option] = optarg ? optarg : "";
    }
    if (admin.options[OPTION_HELP])
        return print_help();
    if (admin.options[OPTION_VERSION])
        return admin_say("rookery-admin %s", ROOKERY_VERSION);
    return dispatch(&admin, argv + optind);
}
