#include "convert/prose.h"

#include <ctype.h>

#include "common/memory.h"
#include "common/text.h"
#include "load/manifest/rules/rules.h"

/* A colour code is a mark and one more character. */
static const struct colour_scheme {
    const char *mark, *codes;
    const char *resets; /* the codes that end a colour */
} schemes[] = {
    {"@", "nrgybmcwdkaoplRGYBMCWDKAOPLNu0123456789", "n"},
    {"\t", "nrgybmcwdkaoplRGYBMCWDKAOPL", "n"},
    {"{", "xrgybmcwdXRGYBMCWD0123456789*", "xX"},
    {"&", "nxrgybmcwkpozdNXRGYBMCWKPOZDL0123456789", "nx0"},
    {"/c", "rgybmcwlRGYBMCWL0", "0"},
    {"\\c", "nrgybmcwlRGYBMCWL0", "n0"},
    {"`", "xrgybmcwkXRGYBMCWK", "x"},
};

static bool is_letter_or_digit(char character)
{
    return isalnum((unsigned char)character);
}

/* The code at `at`, or 0. */
static char code_at(const char *at, const struct colour_scheme *scheme)
{
    size_t length = strlen(scheme->mark);
    if (strncmp(at, scheme->mark, length) != 0 || !strchr(scheme->codes, at[length]))
        return 0;
    return at[length];
}

/* The marks are also in addresses, in "AD&D", in `quotes' and in {braces}. So a text is coloured
 * only if it ends a colour, or has a code where no such use would put one. */
static bool is_coloured(const char *text, const struct colour_scheme *scheme)
{
    char mark = *scheme->mark;
    bool may_be_plain = mark == '\t' || mark == '`' || (mark == '{' && strchr(text, '}'));
    for (const char *at = text; (at = strchr(at, mark)); at++) {
        /* Where @ is a code's mark, an address has two. */
        if (at > text && is_letter_or_digit(at[-1]) && !strncmp(at, "@@", 2) &&
            is_letter_or_digit(at[2]))
            return true;
        char code = code_at(at, scheme);
        if (!code)
            continue;
        char after = at[strlen(scheme->mark) + 1];
        if (strchr(scheme->resets, code) && !islower((unsigned char)after))
            return true;
        if (!may_be_plain && (at == text || !is_letter_or_digit(at[-1])))
            return true;
    }
    return false;
}

static void strip_codes(struct report *report, char *text, const struct colour_scheme *scheme)
{
    char mark = *scheme->mark;
    char *kept = text;
    for (const char *at = text; *at;) {
        if (code_at(at, scheme)) {
            at += strlen(scheme->mark) + 1;
            report_count(report, LOST_COLOURS, 1);
        } else {
            *kept++ = *at;
            at += 1 + (at[0] == mark && at[1] == mark && mark != '\t' && mark != '/');
        }
    }
    *kept = '\0';
}

static char *plain_lines(struct report *report, const char *text, struct buffer *out)
{
    struct buffer copy = {0};
    buffer_add_text(&copy, text);
    char *plain = buffer_text(&copy);
    for (size_t i = 0; i < COUNT_OF(schemes); i++)
        if (is_coloured(plain, &schemes[i]))
            strip_codes(report, plain, &schemes[i]);
    for (char *space = plain; (space = strstr(space, "\xc2\xa0"));)
        space[0] = space[1] = ' ';
    buffer_clear(out);
    text_clean_lines(out, plain);
    buffer_free(&copy);
    return buffer_text(out);
}

static void add_with_single_spaces(struct buffer *out, const char *text)
{
    for (bool is_first = true; *(text += strspn(text, " \n")); is_first = false) {
        size_t length = strcspn(text, " \n");
        if (!is_first)
            buffer_add_char(out, ' ');
        buffer_add(out, text, length);
        text += length;
    }
}

/* Between words, if it can. */
static char *cut_to_fit(struct report *report, struct buffer *text, size_t most)
{
    if (text->length > most) {
        report_count(report, LOST_TEXT, 1);
        const char *space = memrchr(text->data, ' ', most + 1);
        size_t words = space ? (size_t)(space - text->data) : 0;
        text->length = words > most / 2 ? words : text_cut(buffer_text(text), most);
    }
    return buffer_text(text);
}

char *prose_line(struct report *report, const char *text, size_t most, struct buffer *out)
{
    struct buffer plain = {0};
    buffer_clear(out);
    add_with_single_spaces(out, plain_lines(report, text, &plain));
    buffer_free(&plain);
    return cut_to_fit(report, out, most);
}

/* Part of a drawing, a table or a centred sign, whose spaces matter. */
static bool is_drawn(const char *line)
{
    enum { DEEPEST_INDENT_OF_PROSE = 6 };
    size_t indent = strspn(line, " ");
    size_t marks = 0;
    const char *words = line + indent;
    for (const char *at = words; *at; at++) {
        marks += strchr("|_-=+*/\\#<>[]^~", *at) != NULL;
        if (at[0] == ' ' && at[1] == ' ' && at[2] == ' ' && !strchr(".!?\"'", at[-1]) &&
            at[-1] != ' ')
            return true;
    }
    return *words &&
           (indent > DEEPEST_INDENT_OF_PROSE || marks * 3 > strlen(words) || *words == '|');
}

/* Was the break between them made only because the line was full? */
static bool runs_on(const char *line, const char *next)
{
    enum { FULL_LINE = 62, SHORTEST_WRAPPED_LINE = 30 };
    size_t length = strlen(line);
    if (!length || !*next)
        return false;
    const char *word = next + strspn(next, " ");
    bool is_mid_sentence = islower((unsigned char)*word) && !strchr(".!?:", line[length - 1]);
    if (is_mid_sentence && length >= SHORTEST_WRAPPED_LINE)
        return true;
    return word - next < 2 && length + 1 + strcspn(word, " ") >= FULL_LINE &&
           line[length - 1] != ':';
}

static char *take_line(char **rest)
{
    char *line = strsep(rest, "\n");
    for (size_t length = line ? strlen(line) : 0; length && line[length - 1] == ' ';)
        line[--length] = '\0';
    return line;
}

json_t *prose_paragraphs(struct report *report, const char *text)
{
    if (!*text)
        return NULL;
    struct buffer plain = {0};
    struct buffer out = {0};
    char *rest = plain_lines(report, text, &plain);
    const char *last = "";
    bool last_is_drawn = false;
    bool after_blank = false;
    for (const char *line; (line = take_line(&rest));) {
        if (!*line) {
            after_blank = true;
            continue;
        }
        bool drawn = is_drawn(line);
        if (out.length && after_blank)
            buffer_add_text(&out, "\n\n");
        else if (out.length)
            buffer_add_char(&out, !drawn && !last_is_drawn && runs_on(last, line) ? ' ' : '\n');
        if (drawn)
            buffer_add_text(&out, line);
        else
            add_with_single_spaces(&out, line);
        last = line;
        last_is_drawn = drawn;
        after_blank = false;
    }
    json_t *result = out.length ? json_string(cut_to_fit(report, &out, LONGEST_TEXT)) : NULL;
    buffer_free(&plain);
    buffer_free(&out);
    return result;
}

bool prose_has_word(const char *words, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = words; length && (at = strcasestr(at, word)); at++)
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

char *prose_keywords(struct report *report, const char *text, const char *known, struct buffer *out)
{
    struct buffer line = {0};
    char *rest = prose_line(report, text, LONGEST_PHRASE, &line);
    for (char *at = rest; *at; at++)
        *at = (char)(strchr(",\"", *at) ? ' ' : tolower((unsigned char)*at));
    buffer_clear(out);
    for (rest = text_trim(rest); *rest;) {
        char *word = text_take_word(&rest);
        word += strspn(word, "'");
        for (size_t length = strlen(word); length && word[length - 1] == '\'';)
            word[--length] = '\0';
        bool is_new =
            !prose_has_word(buffer_text(out), word) && !(known && prose_has_word(known, word));
        if (*word && is_new && !prose_has_word("a an the some null ~", word))
            buffer_format(out, "%s%s", out->length ? " " : "", word);
    }
    buffer_free(&line);
    return buffer_text(out);
}

void prose_slug(const char *text, char gap, size_t most, struct buffer *out)
{
    struct buffer folded = {0};
    text_fold(&folded, text);
    size_t start = out->length;
    size_t whole = start; /* the end of the last whole word */
    bool after_gap = false;
    for (const char *at = buffer_text(&folded); *at; at++) {
        if (!is_letter_or_digit(*at)) {
            after_gap |= *at != '\'' && out->length > start;
            continue;
        }
        if (after_gap) {
            whole = out->length;
            buffer_add_char(out, gap);
        }
        after_gap = false;
        buffer_add_char(out, *at);
        if (out->length - start > most) {
            out->length = whole > start ? whole : start + most;
            break;
        }
    }
    buffer_free(&folded);
}
