/* Which of a roster's pupils have accounts already. Two children must never share one, so a name
 * alone is not enough where their numbers or their groups differ. */
#include <jansson.h>
#include <stdlib.h>

#include "common/memory.h"
#include "operations/roster/internal.h"

struct matching {
    struct db *db;
    struct roster *roster;
    struct person *people;
    size_t count;
    bool *taken;
    json_t *by_name; /* from the key of a name to an array of indexes into `people` */
};

typedef bool match_test(struct matching *matching, const struct pupil *pupil,
                        const struct person *person);

static void file_under(json_t *index, const char *key, size_t person)
{
    if (!json_object_get(index, key))
        json_object_set_new_nocheck(index, key, json_array());
    json_array_append_new(json_object_get(index, key), json_integer((json_int_t)person));
}

static json_t *namesakes(const struct matching *matching, const struct pupil *pupil)
{
    char *key = real_name_key(pupil->real_name);
    json_t *found = json_object_get(matching->by_name, key);
    free(key);
    return found;
}

static bool has_same_key(struct matching *matching, const struct pupil *pupil,
                         const struct person *person)
{
    (void)matching;
    return *pupil->roster_key && !strcmp(pupil->roster_key, person->roster_key);
}

static bool has_no_other_key(struct matching *matching, const struct pupil *pupil,
                             const struct person *person)
{
    return !*pupil->roster_key || !*person->roster_key || has_same_key(matching, pupil, person);
}

static bool is_in_same_group(struct matching *matching, const struct pupil *pupil,
                             const struct person *person)
{
    return has_no_other_key(matching, pupil, person) &&
           db_group_has(matching->db, pupil->group, person->account);
}

static bool is_in_no_other_group(struct matching *matching, const struct pupil *pupil,
                                 const struct person *person)
{
    return has_no_other_key(matching, pupil, person) &&
           (!*pupil->group || !db_group_has(matching->db, NULL, person->account));
}

/* Namesakes that nothing tells apart are paired in order: the first row with the oldest account. */
static void match_by(struct matching *matching, match_test *test)
{
    for (size_t i = 0; i < matching->roster->count; i++) {
        struct pupil *pupil = &matching->roster->pupils[i];
        if (*pupil->account.name || pupil->account.id)
            continue;
        json_t *candidates = namesakes(matching, pupil);
        for (size_t j = 0; j < json_array_size(candidates) && !pupil->account.id; j++) {
            json_int_t index = json_integer_value(json_array_get(candidates, j));
            if (!matching->taken[index] && test(matching, pupil, &matching->people[index])) {
                matching->taken[index] = true;
                pupil->account.id = matching->people[index].account;
            }
        }
    }
}

/* Then these are the same people in a new group, such as a club or next year's class, and not
 * namesakes by chance. */
static bool most_names_are_known(const struct matching *matching)
{
    size_t known = 0;
    for (size_t i = 0; i < matching->roster->count; i++)
        known += namesakes(matching, &matching->roster->pupils[i]) != NULL;
    return known > 1 && 2 * known > matching->roster->count;
}

static int compare_ids(const void *key, const void *person)
{
    int64_t wanted = *(const int64_t *)key;
    int64_t id = ((const struct person *)person)->account;
    return (wanted > id) - (wanted < id);
}

static void match_logins(struct matching *matching)
{
    for (size_t i = 0; i < matching->roster->count; i++) {
        struct pupil *pupil = &matching->roster->pupils[i];
        struct account account;
        pupil->account.id = 0;
        if (!*pupil->account.name || !db_account_find(matching->db, pupil->account.name, &account))
            continue;
        pupil->account.id = account.id;
        if (!matching->count)
            continue;
        const struct person *person =
            bsearch(&account.id, matching->people, matching->count, sizeof *person, compare_ids);
        if (person)
            matching->taken[person - matching->people] = true;
    }
}

bool roster_match(struct db *db, struct roster *roster)
{
    struct matching matching = {.db = db, .roster = roster, .by_name = json_object()};
    matching.people = db_person_list(db, NULL, &matching.count);
    matching.taken = memory_new(matching.count + 1, sizeof *matching.taken);
    for (size_t i = 0; i < matching.count; i++) {
        char *key = real_name_key(matching.people[i].real_name);
        file_under(matching.by_name, key, i);
        free(key);
    }
    match_logins(&matching);
    match_by(&matching, has_same_key);
    match_by(&matching, is_in_same_group);
    match_by(&matching, is_in_no_other_group);
    if (most_names_are_known(&matching))
        match_by(&matching, has_no_other_key);
    json_decref(matching.by_name);
    free(matching.taken);
    free(matching.people);
    return !db_failed(db);
}
