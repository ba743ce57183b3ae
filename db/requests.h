/* What SQL users and rookery-admin ask of the server. Look at start-up and after each outside
 * write, and answer in the transaction that does the work. */
#pragma once

#include "db/db.h"

enum { REQUEST_ARGUMENT_SIZE = 4096 };

/* Its texts are not yet cleaned. */
struct request {
    int64_t id;
    char action[DB_NAME_SIZE]; /* the name of an operation that the table's constraint allows */
    char argument[REQUEST_ARGUMENT_SIZE];
    char value[DB_TEXT_SIZE], reason[DB_TEXT_SIZE];
    char options[DB_TEXT_SIZE];
    char asked_by[DB_NAME_SIZE]; /* for the audit */
};

enum request_state { REQUEST_WAITING, REQUEST_SUCCEEDED, REQUEST_REFUSED };

/* The oldest that has no answer. */
bool db_request_next(struct db *db, struct request *request);
bool db_request_answer(struct db *db, int64_t id, bool succeeded, const char *result);

/* Sets the id. */
bool db_request_add(struct db *db, struct request *request);
/* Once it is answered, also adds the result, which may be any number of lines, to `result`. */
bool db_request_poll(struct db *db, int64_t id, enum request_state *state, struct buffer *result);
/* False if it has been answered. */
bool db_request_withdraw(struct db *db, int64_t id);
