/* Which of a roster's pupils have accounts already. Two children must never share one, so a name
 * alone is not enough where their numbers or their groups differ. */
#include <jansson.h>
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "operations/roster/internal.h"

struct candidate {
    json_t *groups;    /* their names */
    size_t classmates; /* the most of the roster's names that any one of those has */
    bool is_listed;    /* the roster has their name */
    bool is_taken;
};

struct matching {
    struct roster *roster;
    struct person *people;
    struct candidate *candidates; /* one for each of `people` */
    size_t count;
    /* Each is from a text to an array of indexes into `people`. */
    json_t *by_name, *by_name_or_login, *by_roster_key;
};

typedef bool match_test(const struct pupil *pupil, const struct person *person,
                        const struct candidate *candidate);
typedef json_t *match_search(const struct matching *matching, const struct pupil *pupil);

static void file_under(json_t *index, const char *text, size_t person)
{
    if (!*text)
        return;
    char *key = real_name_key(text);
    if (!json_object_get(index, key))
        json_object_set_new_nocheck(index, key, json_array());
    json_array_append_new(json_object_get(index, key), json_integer((json_int_t)person));
    free(key);
}

static json_t *look_up(const json_t *index, const char *text)
{
    char *key = real_name_key(text);
    json_t *found = json_object_get(index, key);
    free(key);
    return found;
}

static size_t person_at(const json_t *found, size_t place)
{
    return (size_t)json_integer_value(json_array_get(found, place));
}

static json_t *namesakes(const struct matching *matching, const struct pupil *pupil)
{
    if (pupil->has_one_word_name)
        return look_up(matching->by_name_or_login, pupil->account.name);
    return look_up(matching->by_name, pupil->real_name);
}

static json_t *holders_of_key(const struct matching *matching, const struct pupil *pupil)
{
    return look_up(matching->by_roster_key, pupil->roster_key);
}

static bool is_in(const struct candidate *candidate, const char *group)
{
    for (size_t i = 0; i < json_array_size(candidate->groups); i++)
        if (!strcasecmp(json_string_value(json_array_get(candidate->groups, i)), group))
            return true;
    return false;
}

static bool has_other_group(const struct candidate *candidate, const char *group)
{
    return json_array_size(candidate->groups) > (size_t)is_in(candidate, group);
}

static bool has_same_key(const struct pupil *pupil, const struct person *person,
                         const struct candidate *candidate)
{
    (void)candidate;
    return *pupil->roster_key && !strcmp(pupil->roster_key, person->roster_key);
}

static bool has_no_other_key(const struct pupil *pupil, const struct person *person,
                             const struct candidate *candidate)
{
    return !*pupil->roster_key || !*person->roster_key || has_same_key(pupil, person, candidate);
}

static bool is_in_same_group(const struct pupil *pupil, const struct person *person,
                             const struct candidate *candidate)
{
    return has_no_other_key(pupil, person, candidate) && is_in(candidate, pupil->group);
}

/* A pupil called Ann is not the teacher who logs in as Ann. */
static bool could_join_group(const struct pupil *pupil, const struct person *person,
                             const struct candidate *candidate)
{
    if (pupil->has_one_word_name && role_is_staff(person->role) &&
        !role_is_staff(pupil->account.role))
        return false;
    return has_no_other_key(pupil, person, candidate);
}

static bool is_in_no_other_group(const struct pupil *pupil, const struct person *person,
                                 const struct candidate *candidate)
{
    if (!*pupil->group)
        return has_no_other_key(pupil, person, candidate);
    return could_join_group(pupil, person, candidate) && !json_array_size(candidate->groups);
}

static bool share_first_or_last_word(const char *one, const char *other)
{
    const char *one_last = strrchr(one, ' ');
    const char *other_last = strrchr(other, ' ');
    if (!one_last || !other_last)
        return false;
    return !strcmp(one_last, other_last) || !strncmp(one, other, strcspn(one, " ") + 1);
}

/* Twins can share an address, but not a number. */
bool pupil_is_respelt(const struct pupil *pupil, const struct person *person)
{
    return !pupil->key_is_address && has_same_key(pupil, person, NULL) &&
           share_first_or_last_word(pupil->real_name, person->real_name);
}

static bool is_respelt_in_group(const struct pupil *pupil, const struct person *person,
                                const struct candidate *candidate)
{
    return !candidate->is_listed && is_in(candidate, pupil->group) &&
           pupil_is_respelt(pupil, person);
}

static bool has_fixed_login(const struct pupil *pupil)
{
    return *pupil->account.name && !pupil->has_one_word_name;
}

/* Of several who pass, it takes the one whose classmates are on the roster too. Namesakes that
 * nothing tells apart are paired in order: the first row with the oldest account. */
static void match_by(struct matching *matching, match_search *search, match_test *test)
{
    for (size_t i = 0; i < matching->roster->count; i++) {
        struct pupil *pupil = &matching->roster->pupils[i];
        if (has_fixed_login(pupil) || pupil->account.id || pupil->repeats)
            continue;
        const json_t *found = search(matching, pupil);
        struct candidate *best = NULL;
        for (size_t j = 0; j < json_array_size(found); j++) {
            const struct person *person = &matching->people[person_at(found, j)];
            struct candidate *candidate = &matching->candidates[person_at(found, j)];
            if (candidate->is_taken || (best && candidate->classmates <= best->classmates) ||
                !test(pupil, person, candidate))
                continue;
            best = candidate;
            pupil->account.id = person->account;
        }
        if (best)
            best->is_taken = true;
    }
}

/* Then these are the same people in a new group, such as a club or next year's class, and not
 * namesakes by chance. A class that is imported again for a late pupil does not count. */
static bool most_come_from_other_groups(const struct matching *matching)
{
    size_t known = 0;
    for (size_t i = 0; i < matching->roster->count; i++) {
        const struct pupil *pupil = &matching->roster->pupils[i];
        const json_t *found = namesakes(matching, pupil);
        bool is_known = false;
        for (size_t j = 0; j < json_array_size(found) && !is_known; j++) {
            const struct candidate *candidate = &matching->candidates[person_at(found, j)];
            if (!pupil->account.id ||
                pupil->account.id == matching->people[person_at(found, j)].account)
                is_known = has_other_group(candidate, pupil->group);
        }
        known += is_known;
    }
    return known > 1 && 2 * known > matching->roster->count;
}

static int compare_ids(const void *key, const void *person)
{
    int64_t wanted = *(const int64_t *)key;
    int64_t id = ((const struct person *)person)->account;
    return (wanted > id) - (wanted < id);
}

static void match_logins(struct db *db, struct matching *matching)
{
    for (size_t i = 0; i < matching->roster->count; i++) {
        struct pupil *pupil = &matching->roster->pupils[i];
        struct account account;
        pupil->account.id = 0;
        if (!has_fixed_login(pupil) || !db_account_find(db, pupil->account.name, &account))
            continue;
        pupil->account.id = account.id;
        if (!matching->count)
            continue;
        const struct person *person =
            bsearch(&account.id, matching->people, matching->count, sizeof *person, compare_ids);
        if (person)
            matching->candidates[person - matching->people].is_taken = true;
    }
}

static void index_people(struct matching *matching)
{
    for (size_t i = 0; i < matching->count; i++) {
        const struct person *person = &matching->people[i];
        file_under(matching->by_name, person->real_name, i);
        file_under(matching->by_name_or_login, person->real_name, i);
        file_under(matching->by_name_or_login, person->name, i);
        file_under(matching->by_roster_key, person->roster_key, i);
    }
}

/* Reads the groups of everyone whom a row could mean, and counts those people in `listed`. */
static void read_groups(struct db *db, struct matching *matching, const json_t *found,
                        json_t *listed)
{
    for (size_t i = 0; i < json_array_size(found); i++) {
        struct candidate *candidate = &matching->candidates[person_at(found, i)];
        if (candidate->groups)
            continue;
        candidate->groups = db_groups_of(db, matching->people[person_at(found, i)].account);
        candidate->is_listed = listed;
        for (size_t j = 0; listed && j < json_array_size(candidate->groups); j++)
            file_under(listed, json_string_value(json_array_get(candidate->groups, j)), 0);
    }
}

static void count_classmates(struct db *db, struct matching *matching)
{
    const struct roster *roster = matching->roster;
    json_t *listed = json_object();
    for (size_t i = 0; i < roster->count; i++)
        read_groups(db, matching, namesakes(matching, &roster->pupils[i]), listed);
    for (size_t i = 0; i < roster->count; i++)
        read_groups(db, matching, holders_of_key(matching, &roster->pupils[i]), NULL);
    for (size_t i = 0; i < matching->count; i++) {
        struct candidate *candidate = &matching->candidates[i];
        for (size_t j = 0; j < json_array_size(candidate->groups); j++) {
            const char *group = json_string_value(json_array_get(candidate->groups, j));
            size_t classmates = json_array_size(look_up(listed, group));
            if (classmates > candidate->classmates)
                candidate->classmates = classmates;
        }
    }
    json_decref(listed);
}

bool roster_match(struct db *db, struct roster *roster)
{
    struct matching matching = {.roster = roster,
                                .by_name = json_object(),
                                .by_name_or_login = json_object(),
                                .by_roster_key = json_object()};
    matching.people = db_person_list(db, NULL, &matching.count);
    matching.candidates = memory_new(matching.count + 1, sizeof *matching.candidates);
    index_people(&matching);
    count_classmates(db, &matching);
    match_logins(db, &matching);
    match_by(&matching, namesakes, has_same_key);
    match_by(&matching, namesakes, is_in_same_group);
    match_by(&matching, holders_of_key, is_respelt_in_group);
    match_by(&matching, namesakes, is_in_no_other_group);
    if (most_come_from_other_groups(&matching))
        match_by(&matching, namesakes, could_join_group);
    for (struct pupil *pupil = roster->pupils; pupil < roster->pupils + roster->count; pupil++)
        if (pupil->repeats)
            pupil->account.id = roster->pupils[pupil->repeats - 1].account.id;
    for (size_t i = 0; i < matching.count; i++)
        json_decref(matching.candidates[i].groups);
    json_decref(matching.by_name);
    json_decref(matching.by_name_or_login);
    json_decref(matching.by_roster_key);
    free(matching.candidates);
    free(matching.people);
    return !db_failed(db);
}
