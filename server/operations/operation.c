/* The one permission check, and the audit. */
#include "operations/operation.h"

#include <assert.h>
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "common/text.h"
#include "db/prune.h"
#include "operations/functions.h"
#include "operations/names.h"

enum { LONGEST_REASON = 1000 };

enum operation_id operation_named(const char *name)
{
    enum operation_id id = 0;
    while (id < OPERATION_COUNT && strcmp(operations[id].name, name) != 0)
        id++;
    return id;
}

static bool has_word(const char *words, const char *word)
{
    while (words && *(words += strspn(words, " "))) {
        size_t length = strcspn(words, " ");
        if (length == strlen(word) && !strncmp(words, word, length))
            return true;
        words += length;
    }
    return false;
}

bool operation_has_option(const struct operation_call *call, const char *option)
{
    return has_word(call->options, option);
}

static bool check_options(const struct operation_call *call)
{
    const struct operation *operation = &operations[call->id];
    char *copy = memory_copy_text(call->options);
    bool known = true;
    for (char *rest = text_trim(copy); known && *rest;) {
        const char *option = text_take_word(&rest);
        if (!has_word(operation->options, option))
            known = db_refuse(call->db, "%s has no option \"%s\"", operation->name, option);
    }
    free(copy);
    return known;
}

enum role actor_role(const struct actor *actor)
{
    return actor->is_local ? ROLE_ADMIN : actor->role;
}

struct staff_reader actor_as_reader(const struct actor *actor)
{
    return (struct staff_reader){actor->name, actor_role(actor)};
}

static bool outranks(const struct actor *actor, const struct account *account)
{
    return actor->is_local || actor->role > account->role;
}

static bool check_address(struct operation_call *call)
{
    struct account user;
    if (!db_address_highest_user(call->db, call->address, &user) || outranks(&call->actor, &user))
        return true;
    if (call->id == OPERATION_BAN)
        return db_refuse(call->db, "that would ban %s too", user.name);
    return db_refuse(call->db, "you can't do that to an address of %s, whose role is %s", user.name,
                     role_name(user.role));
}

static bool check_target(struct operation_call *call, enum operation_target target)
{
    if (target == TARGET_NOBODY)
        return true;
    if (target == TARGET_GROUP) {
        if (call->argument != call->group && !group_name_tidy(call->argument, call->group))
            call->argument = call->group;
        return true;
    }
    if (target == TARGET_BAN && ban_spell_address(call->argument, call->address))
        return check_address(call);
    if (!db_account_find(call->db, call->argument, &call->subject)) {
        bool needs_account = target == TARGET_ACCOUNT || target == TARGET_ANY_ACCOUNT;
        return !needs_account && !db_failed(call->db);
    }
    if (target == TARGET_ANY_ACCOUNT)
        return true;
    if (target == TARGET_CHARACTER && !strcasecmp(call->subject.name, call->actor.name))
        return true;
    if (outranks(&call->actor, &call->subject))
        return true;
    return db_refuse(call->db, "you can't do that to %s, whose role is %s", call->subject.name,
                     role_name(call->subject.role));
}

static bool check_permission(struct operation_call *call)
{
    const struct operation *operation = &operations[call->id];
    if (actor_role(&call->actor) < operation->role)
        return db_refuse(call->db, "you can't: \"%s\" is only for %ss", operation->name,
                         role_name(operation->role));
    if (call->actor.muted && operation->speech)
        return db_refuse(call->db, "you have been muted, so nobody hears you");
    /* A reason is shown to whoever is put out, so it is speech too. */
    if (call->actor.muted && *call->reason)
        return db_refuse(call->db, "you have been muted, so you can't give a reason");
    return check_target(call, operation->target);
}

static void fill_in_texts(struct operation_call *call)
{
    const char **texts[] = {&call->argument, &call->value, &call->reason, &call->options};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (!*texts[i])
            *texts[i] = "";
}

static bool audit(struct operation_call *call)
{
    if (*call->reason)
        buffer_format(&call->detail, ": %s", call->reason);
    return db_audit(call->db, call->actor.name, operations[call->id].name, "%s",
                    buffer_text(&call->detail));
}

/* Its file is there by now, so a busy or full database is no reason to report a failure. */
static void audit_afterwards(struct operation_call *call)
{
    if (db_is_read_only(call->db) || (db_begin(call->db) && audit(call) && db_commit(call->db)))
        return;
    db_rollback(call->db);
    buffer_format(&call->reply, "\nThis is not in the audit: %s.", db_fault(call->db));
}

bool operation_is_allowed(struct operation_call *call)
{
    fill_in_texts(call);
    return check_permission(call);
}

void operation_make_sentence(struct buffer *refusal)
{
    text_capitalise(refusal, 0);
    if (refusal->length && !strchr(".?", refusal->data[refusal->length - 1]))
        buffer_add_char(refusal, '.');
}

bool operation_run(struct operation_call *call)
{
    assert(call->id < OPERATION_COUNT);
    const struct operation *operation = &operations[call->id];
    assert(operation->reads || db_in_transaction(call->db) != operation->uses_files);
    if (!operation_is_allowed(call) || !check_options(call))
        return false;
    if (strlen(call->reason) > LONGEST_REASON)
        return db_refuse(call->db, "a reason is at most %d bytes", LONGEST_REASON);
    operation_function *run = operation->run;
    if (!run && !call->server)
        return db_refuse(call->db, "%s needs the server, which is not running", operation->name);
    if (!run)
        run = call->server->functions[call->id];
    assert(run);
    if (!run(call))
        return false;
    if (operation->reads)
        return true;
    if (!db_in_transaction(call->db)) {
        audit_afterwards(call);
        return true;
    }
    if (call->changed_nothing)
        return true;
    if (operation->copies_game || operation->saves_game)
        db_prune_saves(call->db);
    return audit(call);
}

void operation_call_free(struct operation_call *call)
{
    buffer_free(&call->reply);
    buffer_free(&call->detail);
    table_free(&call->table);
}
