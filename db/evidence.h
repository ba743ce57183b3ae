/* Chat that is kept for staff: players' reports, and the transcript. */
#pragma once

#include "common/role.h"
#include "db/reports.h"

enum { MOST_OPEN_REPORTS_EACH = 20, LONGEST_REPORT = 1000 };

struct party {
    int64_t account; /* 0 for nobody */
    char name[DB_NAME_SIZE];
};

struct said {
    int64_t at;
    const char *channel, *words;
};

/* A member of staff. They may see what is about those whom they outrank, and an admin what is about
 * other admins, but nobody what is about themselves. */
struct staff_reader {
    const char *name;
    enum role role;
};

/* Returns its id, or 0. It starts with the mail that the reporter holds from the accused. */
int64_t db_report_open(struct db *db, const struct party *reporter, const struct party *accused,
                       const char *words);
bool db_report_add_line(struct db *db, int64_t report, struct said said);
/* Of the reports that are open to the reader: the one with that id, or with 0 those that are not
 * closed, or with -1 all. Free the table even after a failure. */
bool db_report_list(struct db *db, struct staff_reader reader, int64_t id, struct table *table);
bool db_report_lines(struct db *db, int64_t report, struct table *table);
/* Refuses one that is closed already. */
bool db_report_close(struct db *db, int64_t report, const char *closer, const char *outcome);

bool db_transcript_add(struct db *db, const struct party *speaker, const struct party *listener,
                       struct said said, int days);
/* The last `most` lines, or those by or to `name` if it is not "". */
bool db_transcript_read(struct db *db, struct staff_reader reader, const char *name, int64_t most,
                        struct table *table);
/* Brings forward the expiry of lines that were to be kept for longer. */
bool db_transcript_shorten(struct db *db, int days);

/* Lines of the transcript that are past their time, and reports that were closed a year ago. */
bool db_evidence_has_expired(struct db *db);
/* Deletes a batch of them, which is small enough not to hold up play. */
bool db_evidence_expire(struct db *db);
