/* Who is behind each account, and the groups that they are in. Only staff may be shown these. */
#pragma once

#include <jansson.h>

#include "db/accounts.h"

enum { REAL_NAME_SIZE = 201, GROUP_NAME_SIZE = 65, ROSTER_KEY_SIZE = 33 };

struct person {
    int64_t account;
    char name[DB_NAME_SIZE];
    enum role role;
    char real_name[REAL_NAME_SIZE];   /* or "" */
    char roster_key[ROSTER_KEY_SIZE]; /* or "" */
};

bool db_person_get(struct db *db, int64_t account, struct person *person);
/* A group's members, or with NULL everyone but guests. The oldest account comes first. */
struct person *db_person_list(struct db *db, const char *group, size_t *count);
/* An empty name removes it. An empty key leaves the one that is stored. */
bool db_real_name_set(struct db *db, int64_t account, const char *real_name, const char *key);

/* Refuses a group that has no members. */
bool db_group_exists(struct db *db, const char *group);
/* A new array of the names of the account's groups. */
json_t *db_groups_of(struct db *db, int64_t account);
/* Gives the name the letter case of the group that has it, if there is one. */
void db_group_match_case(struct db *db, char group[GROUP_NAME_SIZE]);
bool db_group_has(struct db *db, const char *group, int64_t account);
bool db_group_add(struct db *db, const char *group, int64_t account);
bool db_group_remove(struct db *db, const char *group, int64_t account);
bool db_group_rename(struct db *db, const char *group, const char *new_name);
/* Its members' accounts stay. */
bool db_group_delete(struct db *db, const char *group);
