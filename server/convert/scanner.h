/* Reads the lines, texts and numbers that all area files are made of. After the first fault, every
 * call returns something empty and harmless, so a reader need only check in its loops. */
#pragma once

#include "convert/old_world.h"

enum { LARGEST_AREA_FILE = 64 << 20, MOST_FIELDS = 16 };

struct scanner {
    struct old_world *model;
    const struct source *source;
    char *at;
    size_t line;
    size_t zone;
    bool is_merc; /* else Circle: they end texts, and letter their flags, differently */
    bool failed;
    const char *within; /* "room", while one is being read; else NULL */
    int32_t vnum;
    size_t long_name_line; /* of a name in it that has several lines, which is suspect; or 0 */
    size_t skipped_texts;
};

/* The words of one line. Those past `count` are "". */
struct fields {
    const char *words[MOST_FIELDS];
    size_t count;
    size_t line;
    const char *what;
};

/* Decodes the bytes into a copy that the model owns. False after a fault. */
bool scanner_start(struct scanner *scanner, struct old_world *model, const char *name,
                   const char *bytes, size_t length, const char *encoding);

PRINTF_LIKE(3) void scanner_fault(struct scanner *scanner, size_t line, const char *format, ...);
struct origin scanner_origin(const struct scanner *scanner);

/* Skips blank space, and returns the rest of the file without taking it: "" at the end. */
const char *scanner_peek(struct scanner *scanner);
/* The same, but it skips comment lines too. */
const char *scanner_peek_past_comments(struct scanner *scanner);
/* Is the next word just that? */
bool scanner_is_next(struct scanner *scanner, const char *word);
/* Does the next line that is not blank have a tilde in it? */
bool scanner_next_has_tilde(struct scanner *scanner);
/* Takes the next line that is not blank, trimmed. */
char *scanner_line(struct scanner *scanner);
/* Takes a text up to its tilde. `what` is for a fault: "its name". */
char *scanner_text(struct scanner *scanner, const char *what);
/* The same, for one that is usually a single line. */
char *scanner_short_text(struct scanner *scanner, const char *what);
/* Takes a line of at least so many words. Quotes hold a word together. */
struct fields scanner_fields(struct scanner *scanner, size_t least, const char *what);
/* Takes a line that this reader has no use for, and counts it. */
void scanner_skip_extra_line(struct scanner *scanner);

/* Takes "#3001", and starts a record. False at the mark that ends the list, or after a fault. */
bool scanner_record(struct scanner *scanner, const char *what, struct record *record);
/* Has the record run out, at the next "#" or the end? */
bool scanner_record_is_over(struct scanner *scanner);

/* Each has a fault if the word is not of that form. A number may be a sum: 4|8. */
int32_t field_number(struct scanner *scanner, const struct fields *fields, size_t index);
/* A number, a sum or letters. */
uint64_t field_flags(struct scanner *scanner, const struct fields *fields, size_t index);
/* Checks that it is as in 2d8+18. */
void field_dice(struct scanner *scanner, const struct fields *fields, size_t index);
bool word_is_number(const char *word);

static inline bool has_bit(uint64_t flags, int bit)
{
    return flags >> bit & 1;
}
