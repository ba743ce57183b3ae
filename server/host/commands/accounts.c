/* account, group, signup and guests. Passwords are always made up here, so none is ever typed. */
#include <stdio.h>
#include <strings.h>

#include "common/text.h"
#include "host/commands/commands.h"
#include "host/task.h"
#include "operations/names.h"
#include "operations/roster/roster.h"

/* The second word of a command. */
struct verb {
    const char *word;
    enum operation_id operation;
    int arguments;
    const char *syntax;
    void (*run)(struct call *call, enum operation_id id, const char *first, const char *second);
};

/* These commands start without the lock, since their lists need none. Taking it may load the game
 * again, or end the session. */
static bool lock_for(struct call *call)
{
    if (!session_lock(call->session) || call->session->closing)
        return false;
    call->player = call->session->viewer.player;
    call->sim = call->player->sim;
    return true;
}

static void list(struct call *call, enum operation_id id, const char *first, const char *second)
{
    (void)second;
    command_list(call, id, first);
}

static void operate(struct call *call, enum operation_id id, const char *first, const char *second)
{
    if (lock_for(call))
        command_operate(call,
                        (struct operation_call){.id = id, .argument = first, .value = second});
}

static void operate_on_member(struct call *call, enum operation_id id, const char *group,
                              const char *name)
{
    operate(call, id, name, group);
}

static void run_task(struct task *task)
{
    char *rest = buffer_text(&task->argument);
    const char *name = strsep(&rest, "\n");
    task_operate(task,
                 (struct operation_call){.id = task->operation, .argument = name, .value = rest});
}

static void operate_between_turns(struct call *call, enum operation_id id, const char *first,
                                  const char *second)
{
    if (command_report_task(call))
        return;
    struct task *task = task_begin(call->session);
    task->operation = id;
    task->prepare = run_task;
    /* Either may hold spaces, but no typed line holds a line break. */
    buffer_format(&task->argument, "%s\n%s", first, second);
}

static void hash_passwords(struct job *job)
{
    struct task *task = (struct task *)job;
    task->succeeded = roster_hash_passwords(&task->roster);
}

/* Makes up and hashes a password for each of the group, or for one account if `group` is NULL. */
static void begin_hashing(struct session *session, const char *group)
{
    struct task *task = task_begin(session);
    task->job.work = hash_passwords;
    task->worker = WORKER_LISTS;
    /* A group that is missing is refused by the operation. */
    if (group)
        roster_of_group(session->host->db, group, &task->roster);
    else
        roster_add(&task->roster);
}

/* The first time that a line is handled, this starts the hashing and returns NULL. The second time,
 * it takes the lock and returns the passwords, or NULL if either has failed. */
static struct roster *hashed_passwords(struct call *call, const char *group)
{
    struct task *task = call->session->task;
    if (!task) {
        begin_hashing(call->session, group);
        return NULL;
    }
    if (!task->succeeded) {
        call_fail(call, "You can't: " NO_MEMORY_TO_HASH ".");
        return NULL;
    }
    return lock_for(call) ? &task->roster : NULL;
}

static void set_password(struct call *call, enum operation_id id, const char *name,
                         const char *second)
{
    (void)second;
    if (id == OPERATION_ADD_ACCOUNT && account_name_fault(name)) {
        call_fail(call, "\"%s\" %s.", name, account_name_fault(name));
        return;
    }
    struct roster *roster = hashed_passwords(call, NULL);
    if (!roster)
        return;
    struct account *account = &roster->pupils->account;
    snprintf(account->name, sizeof account->name, "%s", name);
    struct operation_call operation = {
        .id = id, .argument = name, .value = account->password_hash, .account = account};
    if (command_operate(call, operation))
        event_tell(call->player, "Password: %s", roster->pupils->password);
}

static void reset_group(struct call *call, enum operation_id id, const char *group,
                        const char *second)
{
    (void)second;
    struct roster *roster = hashed_passwords(call, group);
    if (roster)
        command_operate(call,
                        (struct operation_call){.id = id, .argument = group, .roster = roster});
}

static const struct verb account_verbs[] = {
    {"list", OPERATION_LIST_ACCOUNTS, 0, "[GROUP]", list},
    {"add", OPERATION_ADD_ACCOUNT, 1, "NAME", set_password},
    {"reset", OPERATION_RESET_PASSWORD, 1, "NAME", set_password},
    {"promote", OPERATION_PROMOTE, 2, "NAME ROLE", operate},
    {"rename", OPERATION_RENAME_ACCOUNT, 2, "OLD NEW", operate_between_turns},
    {"real-name", OPERATION_SET_REAL_NAME, 2, "NAME WORDS", operate},
    {"remove", OPERATION_REMOVE_ACCOUNT, 1, "NAME", operate},
    {"erase", OPERATION_ERASE_ACCOUNT, 1, "NAME", operate_between_turns},
    {0},
};

static const struct verb group_verbs[] = {
    {"list", OPERATION_LIST_GROUPS, 0, "", list},
    {"add", OPERATION_ADD_TO_GROUP, 2, "GROUP NAME", operate_on_member},
    {"remove", OPERATION_REMOVE_FROM_GROUP, 2, "GROUP NAME", operate_on_member},
    {"rename", OPERATION_RENAME_GROUP, 2, "OLD NEW", operate},
    {"delete", OPERATION_DELETE_GROUP, 1, "GROUP", operate},
    {"reset", OPERATION_RESET_GROUP, 1, "GROUP", reset_group},
    {0},
};

static const struct verb saves_verbs[] = {
    {"rename", OPERATION_RENAME_SAVE, 2, "OLD NEW", operate},
    {"delete", OPERATION_DELETE_SAVE, 1, "SAVE", operate},
    {0},
};

static void run_verb(struct call *call, const struct verb *verb)
{
    const char *word = *call->arguments ? text_take_word(&call->arguments) : verb->word;
    while (verb->word && strcasecmp(word, verb->word) != 0)
        verb++;
    if (!verb->word) {
        call_refuse_syntax(call);
        return;
    }
    /* The operation checks this too, but only after the slow work. */
    enum role least = operations[verb->operation].role;
    if (call->role < least) {
        call_fail(call, "You can't: \"%s %s\" is only for %ss.", call->command->name, verb->word,
                  role_name(least));
        return;
    }
    const char *first = verb->arguments == 2 ? command_next_argument(call) : "";
    bool is_missing = verb->arguments && !*call->arguments;
    const char *last = command_unquote(call->arguments);
    if (is_missing)
        call_fail(call, "Like this: %s %s %s", call->command->name, verb->word, verb->syntax);
    else if (verb->arguments == 2)
        verb->run(call, verb->operation, first, last);
    else
        verb->run(call, verb->operation, last, "");
}

static void account(struct call *call)
{
    run_verb(call, account_verbs);
}

static void group(struct call *call)
{
    run_verb(call, group_verbs);
}

void command_manage_saves(struct call *call)
{
    run_verb(call, saves_verbs);
}

static void change_setting(struct call *call)
{
    const char *word = text_take_word(&call->arguments);
    struct operation_call operation = {.id = call->command == &guests_command ? OPERATION_GUESTS
                                                                              : OPERATION_SIGN_UP,
                                       .argument = word,
                                       .value = call->arguments};
    struct settings settings;
    if ((*word && !command_operate(call, operation)) ||
        !db_settings_read(call->session->host->db, &settings))
        return;
    const char *guests = settings.guests ? "on" : "off";
    if (settings.sign_up == SIGN_UP_CODE)
        event_tell(call->player, "Signing up needs the code %s. Guests are %s.", settings.join_code,
                   guests);
    else
        event_tell(call->player, "Sign-up is %s. Guests are %s.", sign_up_name(settings.sign_up),
                   guests);
}

const struct command account_command = {
    .name = "account",
    .aliases = "accounts",
    .free_text = true,
    .syntax = "account list|add|reset|promote|rename|real-name|remove|erase ...",
    .help = "List and change accounts. Moderators can \"account list [GROUP]\". For admins, \"add "
            "NAME\" and \"reset NAME\" make up a password, and there are \"promote NAME ROLE\", "
            "\"rename OLD NEW\" and \"real-name NAME WORDS\". \"remove NAME\" keeps their scores "
            "and saves, and \"erase NAME\" keeps nothing.",
    .group = "Moderating",
    .role = ROLE_MODERATOR,
    .reads_only = true,
    .in_full = true,
    .run = account,
};

const struct command group_command = {
    .name = "group",
    .aliases = "groups",
    .free_text = true,
    .syntax = "group list|add|remove|rename|delete|reset ...",
    .help =
        "List and change classes and clubs. Admins can \"group add GROUP NAME\", \"remove GROUP "
        "NAME\", \"rename OLD NEW\" and \"delete GROUP\". \"reset GROUP\" makes up new "
        "passwords for all but its staff. Put quotation marks round a name with spaces.",
    .group = "Moderating",
    .role = ROLE_MODERATOR,
    .reads_only = true,
    .in_full = true,
    .run = group,
};

const struct command sign_up_command = {
    .name = "signup",
    .aliases = "sign-up",
    .syntax = "signup [open | closed | code [CODE]]",
    .help = "Show or set who may make an account. A code is made up if you give none.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    .in_full = true,
    .run = change_setting,
};

const struct command guests_command = {
    .name = "guests",
    .syntax = "guests [on | off]",
    .help = "Show or set whether people may play without an account.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    .in_full = true,
    .run = change_setting,
};
