/* Renaming and erasing a person, in every table that holds their name. A table whose rows go with a
 * removed account needs nothing here, only a line in db_account_remove(). */
#pragma once

#include "db/accounts.h"
#include "db/saves.h"

/* Their characters in every save, their scores, saves and bans follow. `new_name` must be free. */
bool db_account_rename(struct db *db, const struct account *account, const char *new_name);
/* For a save that has just been imported: characters whose accounts have been renamed since it was
 * exported take their new names. */
bool db_characters_follow_renames(struct db *db, int64_t save_id);

/* Below, an account whose id is 0 stands for what removed accounts of its name have left. */
bool db_person_has_data(struct db *db, const struct account *account);
bool db_person_has_built(struct db *db, const struct account *account);
/* The saves that they made. */
bool db_person_delete_saves(struct db *db, const struct account *account);
struct save *db_saves_with_character(struct db *db, const struct account *account, size_t *count);
/* All but saves and characters: the account, its scores and bans, the reports and the lines of the
 * transcript that concern it, and its names in the audit. */
bool db_person_erase(struct db *db, const struct account *account);
/* Inside a transaction. Between these two, whatever is deleted is overwritten with zeros. Unless it
 * is kept, all of it is undone. */
bool db_erasure_begin(struct db *db);
bool db_erasure_end(struct db *db, bool keep);
