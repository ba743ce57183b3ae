/* Getting a roster ready for an operation. Hashing is slow, so it is done before the lock. */
#include <sodium.h>
#include <stdlib.h>

#include "common/memory.h"
#include "operations/names.h"
#include "operations/roster/internal.h"

struct pupil *roster_add(struct roster *roster)
{
    roster->pupils =
        memory_grow(roster->pupils, roster->count, &roster->capacity, sizeof *roster->pupils);
    struct pupil *pupil = &roster->pupils[roster->count++];
    *pupil = (struct pupil){.account.role = ROLE_PLAYER};
    return pupil;
}

void roster_free(struct roster *roster)
{
    if (roster->pupils)
        sodium_memzero(roster->pupils, roster->count * sizeof *roster->pupils);
    free(roster->pupils);
    *roster = (struct roster){0};
}

bool pupil_hash_password(struct pupil *pupil)
{
    pupil->password_made = !*pupil->password;
    if (pupil->password_made)
        password_make(pupil->password);
    return password_hash(pupil->password, pupil->account.password_hash);
}

bool roster_hash_passwords(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++)
        if (!pupil_hash_password(&roster->pupils[i]))
            return false;
    return true;
}

bool roster_place(struct db *db, struct roster *roster, const char *group)
{
    for (size_t i = 0; group && i < roster->count; i++) {
        const char *fault = group_name_tidy(group, roster->pupils[i].group);
        if (fault)
            return db_refuse(db, "%s", fault);
    }
    return roster_match(db, roster);
}

bool roster_prepare(struct db *db, struct roster *roster, const char *group)
{
    if (!roster_place(db, roster, group))
        return false;
    for (size_t i = 0; i < roster->count; i++)
        if (!roster->pupils[i].account.id && !pupil_hash_password(&roster->pupils[i]))
            return db_refuse(db, NO_MEMORY_TO_HASH);
    return true;
}

bool roster_of_group(struct db *db, const char *typed, struct roster *roster)
{
    char group[GROUP_NAME_SIZE];
    const char *fault = group_name_tidy(typed, group);
    if (fault)
        return db_refuse(db, "%s", fault);
    if (!db_group_exists(db, group))
        return false;
    size_t count = 0;
    struct person *members = db_person_list(db, group, &count);
    for (size_t i = 0; i < count; i++)
        if (!role_is_staff(members[i].role))
            roster_add(roster)->account.id = members[i].account;
    free(members);
    return !db_failed(db);
}
