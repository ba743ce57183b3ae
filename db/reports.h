/* Lists for people to read. None holds a password's hash or a token. */
#pragma once

#include <jansson.h>

#include "db/db.h"

enum report {
    REPORT_SAVES,
    /* These five are of the save that the argument names. */
    REPORT_PLAYERS,
    REPORT_CHARACTERS,
    REPORT_THINGS,
    REPORT_FLAGS, /* those that are set */
    REPORT_QUESTS,
    /* These three are of the group that the argument names, or of everyone. */
    REPORT_ACCOUNTS,
    REPORT_WHO, /* those who are marked as present, which is true only while a server runs */
    REPORT_PROGRESS,
    REPORT_GROUPS,
    REPORT_CHANNELS, /* those that players have started */
    REPORT_MUTES,
    REPORT_BANS,
    REPORT_SETTINGS,
    REPORT_AUDIT,  /* the argument, if any, is how many of the latest */
    REPORT_SCORES, /* the argument, if any, is a game */
    REPORT_STATUS, /* the argument is NULL when no server is running */
};

struct table {
    json_t *columns; /* an array of names */
    json_t *rows;    /* an array of objects, whose values are numbers, clean text or null */
};

/* Free the table even after a failure. */
bool db_report(struct db *db, enum report report, const char *argument, struct table *table);
void table_free(struct table *table);
/* `text` as a value that is safe to show. */
json_t *table_text(const char *text);
/* A time, written as SQL writes them; "" if it is out of range. */
json_t *table_time(int64_t seconds);
/* "" for null. */
const char *row_text(const json_t *row, const char *column);
