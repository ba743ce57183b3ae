/* The operations on a whole roster. Each answers with the password sheet. */
#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"
#include "operations/functions.h"
#include "operations/names.h"
#include "operations/roster/internal.h"

static void start_sheet(struct operation_call *call)
{
    call->table = (struct table){
        json_pack("[ssssss]", "name", "role", "password", "result", "real_name", "group"),
        json_array()};
}

static json_t *text_or_nothing(const char *text)
{
    return *text ? table_text(text) : json_null();
}

static void add_to_sheet(struct operation_call *call, int64_t account, const char *password,
                         const char *group, const char *result)
{
    struct person person;
    if (!db_person_get(call->db, account, &person))
        return;
    json_array_append_new(
        call->table.rows,
        json_pack("{so ss so ss so so}", "name", table_text(person.name), "role",
                  role_name(person.role), "password", text_or_nothing(password), "result", result,
                  "real_name", text_or_nothing(person.real_name), "group", text_or_nothing(group)));
}

static bool is_free(struct db *db, const char *name)
{
    return !account_name_fault(name) && !account_name_impersonates(name, NULL) &&
           !db_account_find(db, name, &(struct account){0}) &&
           !db_ban_get(db, name, &(struct ban){0});
}

/* "MaryS", then "MaryS2". A name in a script that has no Latin spelling gets "Player1". `tried` has
 * the last number that each stem was given. */
static void make_login(struct db *db, json_t *tried, const char *stem, char name[DB_NAME_SIZE])
{
    enum { NUMBERS = 1000000 }; /* so that the longest stem still fits in a name */
    bool needs_number = !*stem || !is_free(db, stem);
    if (!*stem || account_name_impersonates(stem, NULL) || account_name_is_a_guests(stem))
        stem = "Player";
    snprintf(name, DB_NAME_SIZE, "%s", stem);
    if (!needs_number)
        return;
    unsigned number = (unsigned)json_integer_value(json_object_get(tried, stem));
    if (!number && strcmp(stem, "Player") != 0)
        number = 1;
    do
        snprintf(name, DB_NAME_SIZE, "%.14s%u", stem, ++number % NUMBERS);
    while (!is_free(db, name) && !db_failed(db));
    json_object_set_new(tried, stem, json_integer(number));
}

/* A login that the roster gives may be that of a pupil in another class. */
static bool is_somebody_else(struct db *db, const struct pupil *pupil)
{
    struct person person;
    if (!*pupil->real_name || !db_person_get(db, pupil->account.id, &person) || !*person.real_name)
        return false;
    if (pupil_is_respelt(pupil, &person))
        return false;
    char *theirs = real_name_key(person.real_name);
    char *ours = real_name_key(pupil->real_name);
    bool differs = strcmp(theirs, ours) != 0;
    free(theirs);
    free(ours);
    return differs;
}

static bool check_pupils(struct operation_call *call)
{
    for (size_t i = 0; i < call->roster->count; i++) {
        const struct pupil *pupil = &call->roster->pupils[i];
        const char *name = pupil->account.name;
        if (*name && account_name_fault(name))
            return db_refuse(call->db, "\"%s\" %s", name, account_name_fault(name));
        if (!pupil->account.id && !*pupil->account.password_hash)
            return db_refuse(call->db, "the accounts have changed meanwhile: import it again");
    }
    return true;
}

/* The second Ann is Ann2, and is known from then on by her real name. */
static void give_way_to_namesake(struct db *db, struct pupil *pupil)
{
    if (!db_account_find(db, pupil->account.name, &(struct account){0}))
        return;
    pupil_set_real_name(pupil, pupil->account.name, "");
    *pupil->account.name = '\0';
    pupil->has_one_word_name = false;
}

static bool needs_account(const struct pupil *pupil)
{
    return !pupil->account.id && !pupil->repeats;
}

/* Sets `added[i]` to the id of pupil i's new account, and returns how many there are. The logins
 * that the roster gives go first, so that none of them is made up for somebody else. */
static size_t add_accounts(struct db *db, struct roster *roster, int64_t *added)
{
    size_t count = 0;
    for (size_t i = 0; i < roster->count; i++) {
        struct pupil *pupil = &roster->pupils[i];
        if (!needs_account(pupil))
            continue;
        if (pupil->has_one_word_name)
            give_way_to_namesake(db, pupil);
        if (!*pupil->account.name)
            continue;
        struct account account = pupil->account;
        count += db_account_add(db, &account);
        added[i] = account.id;
    }
    json_t *tried = json_object();
    for (size_t i = 0; i < roster->count; i++) {
        const struct pupil *pupil = &roster->pupils[i];
        if (!needs_account(pupil) || *pupil->account.name)
            continue;
        struct account account = pupil->account;
        make_login(db, tried, pupil->stem, account.name);
        count += db_account_add(db, &account);
        added[i] = account.id;
    }
    json_decref(tried);
    return count;
}

/* Finding a group goes through every membership, so each is looked for only once. */
static void match_case_of_group(struct db *db, json_t *known, struct pupil *pupil)
{
    if (!json_object_get(known, pupil->group)) {
        char name[GROUP_NAME_SIZE];
        memcpy(name, pupil->group, sizeof name);
        db_group_match_case(db, name);
        json_object_set_new_nocheck(known, pupil->group, json_string_nocheck(name));
    }
    snprintf(pupil->group, sizeof pupil->group, "%s",
             json_string_value(json_object_get(known, pupil->group)));
}

static void enrol(struct operation_call *call, const struct pupil *pupil, int64_t added)
{
    int64_t account = added ? added : pupil->account.id;
    if (!added && is_somebody_else(call->db, pupil)) {
        add_to_sheet(call, account, "", "", "not added: the login is somebody else's");
        return;
    }
    if (*pupil->real_name)
        db_real_name_set(call->db, account, pupil->real_name, pupil->roster_key);
    if (*pupil->group)
        db_group_add(call->db, pupil->group, account);
    add_to_sheet(call, account, added && pupil->password_made ? pupil->password : "", pupil->group,
                 added ? "added" : "already there");
}

/* An account that exists keeps its password and role, so a longer roster can be imported again. */
bool operate_import_accounts(struct operation_call *call)
{
    struct roster *roster = call->roster;
    if (!roster)
        return db_refuse(call->db, "there is no roster");
    if (!roster_match(call->db, roster) || !check_pupils(call))
        return false;
    int64_t *added = memory_new(roster->count + 1, sizeof *added);
    size_t count = add_accounts(call->db, roster, added);
    buffer_format(&call->detail, "%zu account%s from %s", count, count == 1 ? "" : "s",
                  call->argument);
    start_sheet(call);
    json_t *groups = json_object();
    for (size_t i = 0; i < roster->count; i++) {
        struct pupil *pupil = &roster->pupils[i];
        if (pupil->repeats && !pupil->account.id)
            pupil->account.id = added[pupil->repeats - 1];
        match_case_of_group(call->db, groups, pupil);
        enrol(call, pupil, added[i]);
    }
    json_decref(groups);
    free(added);
    return !db_failed(call->db);
}

/* Staff are left out, so that a teacher who is in their own class is not locked out with it. */
bool operate_reset_group(struct operation_call *call)
{
    if (!call->roster)
        return db_refuse(call->db, "there is no roster");
    if (!db_group_exists(call->db, call->argument))
        return false;
    char group[GROUP_NAME_SIZE];
    snprintf(group, sizeof group, "%s", call->argument);
    db_group_match_case(call->db, group);
    start_sheet(call);
    for (size_t i = 0; i < call->roster->count; i++) {
        const struct pupil *pupil = &call->roster->pupils[i];
        struct account account;
        if (!db_account_get(call->db, pupil->account.id, &account) || role_is_staff(account.role) ||
            !db_group_has(call->db, group, account.id))
            continue;
        account_set_password(call->db, &account, pupil->account.password_hash);
        add_to_sheet(call, account.id, pupil->password, group, "reset");
    }
    call->concerns_many = true;
    size_t count = json_array_size(call->table.rows);
    buffer_format(&call->detail, "%zu account%s of %s", count, count == 1 ? "" : "s", group);
    return !db_failed(call->db);
}
