/* A world's scripts, and what each declares when it is loaded. Like the rest of a world it never
 * changes, and holds no Lua state: each game runs the scripts again for itself. */
#pragma once

#include "games/adventure/core/plan.h"

enum { MOST_SCRIPTS = 1000, LONGEST_SCRIPT = 256 * 1024, MOST_HANDLERS_IN_SCRIPT = 500 };
enum { LONGEST_SCRIPT_NAME = 200 };

struct script {
    const char *name; /* its file's, as the manifest gives it */
    const char *text;
    int32_t zone;
    bool is_enclosed;               /* its zone is private or confined, so it acts only there */
    uint32_t digest;                /* of the text */
    const struct handler *handlers; /* in the order declared */
    size_t handler_count;
};

enum handler_type { HANDLER_COMMAND, HANDLER_INSTEAD, HANDLER_AFTER, HANDLER_EVERY, HANDLER_NAMED };

/* One of a script's functions, and what sets it off. */
struct handler {
    const struct script *script;
    enum handler_type type;
    /* The command, the verb or its own name. For `every`, one that outlasts edits of the rest. */
    const char *name;
    const char *syntax, *help; /* a command's; either may be NULL */
    const struct kind *kind;   /* or NULL */
    int32_t room;              /* or NO_ROOM */
    int64_t period;            /* in ticks */
    bool for_anyone;           /* characters' actions too */
    bool is_reserved;          /* a command that no world may override, or "kick" */
    int line;
};

struct scriptbook {
    const struct script *scripts;
    size_t script_count;
    const struct handler **handlers; /* by type, then by name, then in the order declared */
    size_t handler_count;
    const int32_t *rooms_by_key; /* NULL for a room file */
    size_t room_count;
};

/* How whoever runs the game hears of its scripts' faults. */
struct script_host {
    /* For the script's author: a few lines of clean text. */
    void (*report)(void *context, const struct script *script, const char *text);
    void *context;
};

/* `script` is an index. `line` is 0 if the fault has none. */
typedef void script_complaint(void *context, size_t script, int line, const char *cause);

/* A run of the book's `handlers`. */
struct handler_range {
    const struct handler *const *first, *const *end;
};

/* Those of that type and name; with a NULL name, all of the type. */
struct handler_range scriptbook_handlers(const struct scriptbook *book, enum handler_type type,
                                         const char *name);
/* For a rule's "call: NAME" or "call: NAME in FILE". `*count` is how many fit. `book` may be NULL.
 */
const struct handler *scriptbook_find_call(const struct scriptbook *book, const char *words,
                                           size_t *count);
/* These return NULL or NO_ROOM if there is none. */
const struct script *scriptbook_script(const struct scriptbook *book, const char *name);
const struct handler *script_handler(const struct script *script, enum handler_type type,
                                     const char *name);
int32_t scriptbook_room(const struct scriptbook *book, const struct rooms *rooms, const char *key);
/* The first that is not enclosed, or NULL. */
const struct script *plan_first_open_script(const struct plan *plan);
/* The first script that might help or hinder a win, going by the words in it; or NULL. */
const struct script *plan_decisive_script(const struct plan *plan);
/* Is the script a confined zone's, and the kind from beyond it? */
bool script_is_fenced_from(const struct script *script, const struct rooms *rooms,
                           const struct kind *kind);
/* An export writes a file of that name, so it must stay within the world's folder. */
bool script_name_is_good(const char *name);
