/* A class list: CSV with a column of names, and perhaps passwords and roles. */
#pragma once

#include "db/accounts.h"

enum { MOST_PUPILS = 10000 };

struct pupil {
    struct account account; /* its name and role */
    char password[TYPED_PASSWORD_SIZE];
    bool password_made;
    size_t line;
};

struct roster {
    struct pupil *pupils; /* for free() */
    size_t count, capacity;
};

/* `text` has a NUL after its `length`. Adds a line "LINE: the cause\n" for each fault. */
bool roster_read(const char *text, size_t length, struct roster *roster, struct buffer *faults);
