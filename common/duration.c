#include "common/duration.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/memory.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, YEAR = 365 * DAY, MOST_YEARS = 100 };

static const struct {
    const char *name;
    int seconds;
} spellings[] = {
    {"s", 1},        {"sec", 1},         {"second", 1},    {"m", MINUTE},
    {"min", MINUTE}, {"minute", MINUTE}, {"h", HOUR},      {"hr", HOUR},
    {"hour", HOUR},  {"d", DAY},         {"day", DAY},     {"w", 7 * DAY},
    {"wk", 7 * DAY}, {"week", 7 * DAY},  {"mo", 30 * DAY}, {"month", 30 * DAY},
    {"y", YEAR},     {"yr", YEAR},       {"year", YEAR},
};

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " ");
}

/* In seconds, or 0. Any name longer than a letter may be plural. */
static int unit_named(const char *word, size_t length)
{
    if (length > 2 && tolower((unsigned char)word[length - 1]) == 's')
        length--;
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (strlen(spellings[i].name) == length && !strncasecmp(word, spellings[i].name, length))
            return spellings[i].seconds;
    return 0;
}

/* Adds a number and its unit to `*seconds`, and returns where they end; or NULL. */
static const char *read_part(const char *text, int unit_if_last, double *seconds)
{
    char digits[24];
    size_t length = strspn(text, "-0123456789.");
    snprintf(digits, sizeof digits, "%.*s", (int)length, text);
    char *end;
    double count = strtod(digits, &end);
    if (end == digits || *end)
        return NULL;
    const char *word = skip_spaces(text + length);
    length = 0;
    while (isalpha((unsigned char)word[length]))
        length++;
    int unit = *word ? unit_named(word, length) : unit_if_last;
    if (!unit || !(strchr(" ,:", word[length]) || isdigit((unsigned char)word[length])))
        return NULL;
    *seconds += count * unit;
    return word + length;
}

/* 0 unless the word is a small number. */
static int number_named(const char *word, size_t length)
{
    static const char *const numbers[] = {"a",    "an",   "one",    "two",   "three",
                                          "four", "five", "six",    "seven", "eight",
                                          "nine", "ten",  "eleven", "twelve"};
    for (int i = 0; i < (int)COUNT_OF(numbers); i++)
        if (strlen(numbers[i]) == length && !strncasecmp(numbers[i], word, length))
            return i < 2 ? 1 : i - 1;
    return 0;
}

/* As read_part(), for "two hours" or "half a day". "A second" is more likely to be an offence. */
static const char *read_part_in_words(const char *text, double *seconds)
{
    bool is_half = !strncasecmp(text, "half a", strlen("half a"));
    if (is_half)
        text += strlen("half ");
    size_t length = strcspn(text, " ");
    int number = number_named(text, length);
    const char *word = skip_spaces(text + length);
    length = strcspn(word, " ,:");
    bool has_full_stop = length && word[length - 1] == '.';
    int unit = number ? unit_named(word, length - has_full_stop) : 0;
    if (unit < MINUTE)
        return NULL;
    *seconds += (is_half ? 0.5 : number) * unit;
    return word + length;
}

int64_t duration_take(const char **text)
{
    const char *at = skip_spaces(*text);
    bool has_for = !strncasecmp(at, "for ", 4);
    if (has_for)
        at = skip_spaces(at + 4);
    double seconds = 0;
    bool starts_with_number = isdigit((unsigned char)*at);
    bool is_in_words = isalpha((unsigned char)*at);
    if (is_in_words)
        at = read_part_in_words(at, &seconds);
    else
        at = read_part(at, MINUTE, &seconds);
    /* A reason may start "two days ago". */
    if (at && !has_for && is_in_words && isalpha((unsigned char)*skip_spaces(at)))
        return NO_DURATION;
    /* Taken for other words, "30 spam" or "1dd spam" would make a ban last for good. */
    if (!at)
        return starts_with_number ? BAD_DURATION : NO_DURATION;
    for (const char *next; (next = read_part(skip_spaces(at), 0, &seconds));)
        at = next;
    *text = at + strspn(at, " ,:");
    if (isdigit((unsigned char)*at) || seconds < 1 || seconds > (double)MOST_YEARS * YEAR)
        return BAD_DURATION;
    return (int64_t)seconds;
}

struct duration_text duration_describe(int64_t seconds)
{
    static const struct {
        const char *name;
        int64_t seconds;
    } units[] = {{"year", YEAR}, {"day", DAY}, {"hour", HOUR}, {"minute", MINUTE}, {"second", 1}};
    size_t largest = 0;
    while (largest + 2 < COUNT_OF(units) && seconds < units[largest].seconds)
        largest++;
    int64_t step = units[largest + 1].seconds;
    seconds = (seconds + step / 2) / step * step;

    struct duration_text words = {"0 seconds"};
    size_t length = 0;
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        int64_t count = seconds / units[i].seconds;
        seconds %= units[i].seconds;
        if (count > 0)
            length += (size_t)snprintf(words.text + length, sizeof words.text - length,
                                       "%s%" PRId64 " %s%s", length ? " " : "", count,
                                       units[i].name, count == 1 ? "" : "s");
    }
    return words;
}
