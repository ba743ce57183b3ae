#include "convert/scanner.h"

#include <ctype.h>
#include <iconv.h>
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "common/text.h"

#define BLANKS " \t\n\f\v"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define DOS_END_OF_FILE "\x1a"

void scanner_fault(struct scanner *scanner, size_t line, const char *format, ...)
{
    if (scanner->failed)
        return;
    struct buffer cause = {0};
    if (scanner->within)
        buffer_format(&cause, "in %s %d, ", scanner->within, scanner->vnum);
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&cause, format, arguments);
    va_end(arguments);
    if (scanner->long_name_line)
        buffer_format(&cause, "; is a ~ missing from line %zu?", scanner->long_name_line);
    report_fault(&scanner->model->report, (struct origin){scanner->source, line}, "%s",
                 buffer_text(&cause));
    buffer_free(&cause);
    scanner->failed = true;
    scanner->at += strlen(scanner->at);
}

struct origin scanner_origin(const struct scanner *scanner)
{
    return (struct origin){scanner->source, scanner->line};
}

static size_t count_lines(const char *text, const char *end)
{
    size_t count = 0;
    for (; (text = memchr(text, '\n', (size_t)(end - text))); text++)
        count++;
    return count;
}

/* Files come with CR LF, LF CR, or a CR alone. Returns the new length. */
static size_t plain_line_ends(char *text, size_t length)
{
    bool has_line_feeds = memchr(text, '\n', length);
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] != '\r')
            text[kept++] = text[i];
        else if (!has_line_feeds)
            text[kept++] = '\n';
    }
    text[kept] = '\0';
    return kept;
}

bool scanner_start(struct scanner *scanner, struct old_world *model, const char *name,
                   const char *bytes, size_t length, const char *encoding)
{
    enum { MOST_BYTES_IN_A_CHARACTER = 4 };
    struct source *source = old_world_own(model, memory_new(1, sizeof *source));
    source->name = old_world_own(model, memory_copy_text(name));
    size_t room = length * MOST_BYTES_IN_A_CHARACTER;
    char *text = memory_resize(NULL, room + 1, 1);
    char *out = text;
    char *in = (char *)bytes;
    iconv_t converter = iconv_open("UTF-8", encoding);
    bool is_whole = !length || iconv(converter, &in, &length, &out, &room) != (size_t)-1;
    iconv_close(converter);
    size_t kept = plain_line_ends(text, (size_t)(out - text));
    text = old_world_own(model, memory_resize(text, kept + 1, 1));
    *scanner = (struct scanner){.model = model, .source = source, .at = text, .line = 1};
    if (!is_whole || strlen(text) < kept)
        scanner_fault(scanner, 1 + count_lines(text, text + strlen(text)),
                      "this is not text in %s; name the files' encoding, as in --encoding %s",
                      encoding, is_whole ? "UTF-16" : "CP1252");
    if (!strncmp(scanner->at, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)))
        scanner->at += strlen(BYTE_ORDER_MARK);
    if (kept && text[kept - 1] == *DOS_END_OF_FILE)
        text[kept - 1] = '\0';
    return !scanner->failed;
}

static void advance(struct scanner *scanner, char *to)
{
    scanner->line += count_lines(scanner->at, to);
    scanner->at = to;
}

const char *scanner_peek(struct scanner *scanner)
{
    advance(scanner, scanner->at + strspn(scanner->at, BLANKS));
    return scanner->at;
}

const char *scanner_peek_past_comments(struct scanner *scanner)
{
    while (*scanner_peek(scanner) == '*')
        scanner_line(scanner);
    return scanner->at;
}

bool scanner_is_next(struct scanner *scanner, const char *word)
{
    const char *next = scanner_peek(scanner);
    return strcspn(next, BLANKS) == strlen(word) && !strncmp(next, word, strlen(word));
}

bool scanner_next_has_tilde(struct scanner *scanner)
{
    const char *next = scanner_peek(scanner);
    return next[strcspn(next, "~\n")] == '~';
}

/* Takes all up to `end`, and puts a terminator in place of the character there. */
static char *take_until(struct scanner *scanner, char *end)
{
    char *start = scanner->at;
    advance(scanner, end + (*end != '\0'));
    *end = '\0';
    return start;
}

char *scanner_line(struct scanner *scanner)
{
    scanner_peek(scanner);
    return text_trim(take_until(scanner, strchrnul(scanner->at, '\n')));
}

static bool ends_line(const char *text)
{
    text += strspn(text, " \t");
    return !*text || *text == '\n';
}

/* A text that has lost its ~ runs on to the next one, which is often that of the first line of the
 * next record or extra description. Unnoticed, that would merge the two. */
static bool has_run_on(const char *text)
{
    const char *end = strrchr(text, '\n');
    if (!end || ends_line(end + 1))
        return false;
    const char *line = end;
    while (line > text && line[-1] != '\n')
        line--;
    size_t digits = strspn(line + 1, "-0123456789");
    bool is_start = (*line == '#' && digits) || (*line == 'E' && !digits);
    return is_start && ends_line(line + 1 + digits);
}

char *scanner_text(struct scanner *scanner, const char *what)
{
    /* The first line keeps its indentation, which tells a drawing from prose. */
    char *start = scanner->at + strspn(scanner->at, BLANKS);
    while (start > scanner->at && start[-1] != '\n')
        start--;
    advance(scanner, start);
    char *tilde = strchr(scanner->at, '~');
    while (tilde && !scanner->is_merc && !ends_line(tilde + 1))
        tilde = strchr(tilde + 1, '~');
    size_t line = scanner->line;
    if (tilde) {
        char *text = take_until(scanner, tilde);
        if (has_run_on(text))
            scanner_fault(scanner, line, "the ~ that should close %s is missing", what);
        return text;
    }
    scanner_fault(scanner, scanner->line, "the file ends before the ~ that should close %s", what);
    return scanner->at;
}

char *scanner_short_text(struct scanner *scanner, const char *what)
{
    scanner_peek(scanner);
    size_t line = scanner->line;
    char *text = scanner_text(scanner, what);
    if (!scanner->long_name_line && strchr(text_trim(text), '\n'))
        scanner->long_name_line = line;
    return text;
}

static void split(char *line, struct fields *fields)
{
    while (fields->count < MOST_FIELDS && *(line += strspn(line, BLANKS))) {
        char *end = line + strcspn(line, BLANKS);
        char *closing = *line == '\'' || *line == '"' ? strchr(line + 1, *line) : NULL;
        if (closing) {
            line++;
            end = closing;
        }
        fields->words[fields->count++] = line;
        line = end + (*end != '\0');
        *end = '\0';
    }
}

struct fields scanner_fields(struct scanner *scanner, size_t least, const char *what)
{
    scanner_peek(scanner);
    struct fields fields = {.line = scanner->line, .what = what};
    for (size_t i = 0; i < MOST_FIELDS; i++)
        fields.words[i] = "";
    if (!*scanner->at)
        scanner_fault(scanner, fields.line, "the file ends before %s", what);
    split(scanner_line(scanner), &fields);
    /* Merc reads word by word, so a few areas break their lines anywhere. */
    while (scanner->is_merc && fields.count < least &&
           (isdigit((unsigned char)*scanner_peek(scanner)) || *scanner->at == '-'))
        split(scanner_line(scanner), &fields);
    if (fields.count < least)
        scanner_fault(scanner, fields.line,
                      "%s should be %zu values, but this line has %zu, from \"%.40s\"", what, least,
                      fields.count, fields.words[0]);
    return fields;
}

void scanner_skip_extra_line(struct scanner *scanner)
{
    /* Each record has at least so many, and no fork adds as many to one. */
    enum { TEXTS_IN_A_RECORD = 4 };
    scanner->skipped_texts += scanner_next_has_tilde(scanner);
    if (scanner->within && scanner->skipped_texts == TEXTS_IN_A_RECORD)
        scanner_fault(scanner, scanner->line,
                      "there are texts left over, as if the next one had lost its line with #");
    if (scanner->within && scanner->long_name_line)
        scanner_fault(scanner, scanner->line, "this line is left over");
    if (*scanner_line(scanner) != '*')
        report_count(&scanner->model->report, LOST_EXTRA_LINES, 1);
}

/* False unless it is a number, or several with bars between. */
static bool parse_number(const char *word, int64_t *sum)
{
    *sum = 0;
    for (char *end;; word = end + 1) {
        int64_t term = strtoll(word, &end, 10);
        if (end == word)
            return false;
        *sum = (int64_t)((uint64_t)*sum + (uint64_t)term);
        if (*end != '|')
            return !*end;
    }
}

bool word_is_number(const char *word)
{
    return parse_number(word, &(int64_t){0});
}

bool scanner_record(struct scanner *scanner, const char *what, struct record *record)
{
    scanner->within = NULL;
    scanner->long_name_line = scanner->skipped_texts = 0;
    scanner_peek_past_comments(scanner);
    *record = (struct record){.zone = scanner->zone, .origin = scanner_origin(scanner)};
    char *line = scanner_line(scanner);
    if (!scanner->is_merc && *line == '$')
        return false;
    int64_t vnum = 0;
    line[strcspn(line, "~")] = '\0';
    char *rest = line + (*line == '#');
    rest += strspn(rest, BLANKS);
    rest[strcspn(rest, BLANKS)] = '\0';
    if (!*line)
        scanner_fault(scanner, record->origin.line,
                      "the file ends without the %s that should follow the last %s",
                      scanner->is_merc ? "#0" : "$", what);
    else if (*line != '#' || !text_to_number(rest, -INT32_MAX, INT32_MAX, &vnum))
        scanner_fault(scanner, record->origin.line,
                      "a %s should start here with # and its number, not \"%.40s\"", what, line);
    if (scanner->failed || (scanner->is_merc && !vnum))
        return false;
    /* Older Circle files close with a record that is no more than a number. */
    if (!scanner->is_merc && (scanner_is_next(scanner, "$~") || scanner_is_next(scanner, "$")))
        return false;
    scanner->within = what;
    scanner->vnum = record->vnum = (int32_t)vnum;
    return true;
}

bool scanner_record_is_over(struct scanner *scanner)
{
    char next = *scanner_peek(scanner);
    return !next || next == '#' || next == '$';
}

static void refuse_field(struct scanner *scanner, const struct fields *fields, size_t index,
                         const char *form)
{
    const char *word = fields->words[index];
    scanner_fault(scanner, fields->line, "value %zu of %s should be %s, not \"%.40s\"%s", index + 1,
                  fields->what, form, word,
                  strchr(word, '~')
                      ? "; a ~ is out of place, or this is a dialect that Rookery does not read"
                      : "");
}

int32_t field_number(struct scanner *scanner, const struct fields *fields, size_t index)
{
    int64_t number;
    if (parse_number(fields->words[index], &number))
        return (int32_t)MAX(-INT32_MAX, MIN(number, INT32_MAX));
    refuse_field(scanner, fields, index, "a number");
    return 0;
}

uint64_t field_flags(struct scanner *scanner, const struct fields *fields, size_t index)
{
    enum { LETTERS = 26 };
    uint64_t flags = 0;
    const char *at = fields->words[index];
    while (*at) {
        char *end;
        uint64_t number = (uint64_t)strtoll(at, &end, 10);
        if (end != at) {
            flags |= number;
            at = end;
        } else if (isalpha((unsigned char)*at)) {
            bool is_low = (isupper((unsigned char)*at) != 0) == scanner->is_merc;
            flags |= UINT64_C(1) << (tolower(*at++) - 'a' + (is_low ? 0 : LETTERS));
        } else if (*at == '|') {
            at++;
        } else {
            refuse_field(scanner, fields, index, "flags, as a number or letters");
            return 0;
        }
    }
    return flags;
}

void field_dice(struct scanner *scanner, const struct fields *fields, size_t index)
{
    const char *word = fields->words[index];
    size_t digits = strspn(word, "-0123456789");
    if (!digits || tolower((unsigned char)word[digits]) != 'd')
        refuse_field(scanner, fields, index, "dice, such as 2d8+18");
}
