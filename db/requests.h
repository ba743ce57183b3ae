/* What SQL users and rookery-admin ask of the server. Look at start-up and after each outside
 * write, and answer in the transaction that does the work. */
#pragma once

#include "db/db.h"

enum request_action { REQUEST_SAVE, REQUEST_RESTORE, REQUEST_ANNOUNCE, REQUEST_ACTION_COUNT };

struct request {
    int64_t id;
    enum request_action action;
    char argument[DB_TEXT_SIZE]; /* a save's name, or the words to announce, not yet cleaned */
    char asked_by[DB_NAME_SIZE]; /* for the audit */
    bool answered, succeeded;
    char result[DB_TEXT_SIZE];
};

const char *request_action_name(enum request_action action);

/* The oldest that has no answer. */
bool db_request_next(struct db *db, struct request *request);
bool db_request_answer(struct db *db, int64_t id, bool succeeded, const char *result);

/* Sets the id. */
bool db_request_add(struct db *db, struct request *request);
bool db_request_find(struct db *db, int64_t id, struct request *request);
/* False if it has been answered. */
bool db_request_withdraw(struct db *db, int64_t id);
