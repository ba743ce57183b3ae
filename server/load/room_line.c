#include "load/room_line.h"

#include "common/memory.h"

enum { LARGEST_NUMBER = 999999999, LISTS_IN_ROOM = 3, NO_BREAK_SPACE_LENGTH = 2 };

static const char no_break_space[] = "\xc2\xa0";

static size_t space_length(const char *text, const char *end)
{
    if (*text == ' ' || *text == '\t')
        return 1;
    bool no_break = end - text >= NO_BREAK_SPACE_LENGTH && text[0] == no_break_space[0] &&
                    text[1] == no_break_space[1];
    return no_break ? NO_BREAK_SPACE_LENGTH : 0;
}

static bool is_separator(char byte)
{
    return byte == ',' || byte == ';';
}

/* The length of the space that `text` to `end` ends with. */
static size_t last_space_length(const char *text, const char *end)
{
    for (size_t length = 1; length <= NO_BREAK_SPACE_LENGTH && end - length >= text; length++)
        if (space_length(end - length, end) == length)
            return length;
    return 0;
}

/* Returns true if the line had a comment. Spreadsheets pad short rows with separators. */
static bool trim(struct lines *lines)
{
    const char *text = lines->text;
    const char *end = text + lines->length;
    const char *hash = memchr(text, '#', lines->length);
    while (hash && hash > text && !last_space_length(text, hash))
        hash = memchr(hash + 1, '#', (size_t)(end - hash - 1));
    if (hash)
        end = hash;
    for (size_t cut = 1; cut && end > text; end -= cut)
        cut = is_separator(end[-1]) ? 1 : last_space_length(text, end);
    for (size_t cut = 1; cut && text < end; text += cut)
        cut = space_length(text, end);
    lines->text = text;
    lines->length = (size_t)(end - text);
    return hash;
}

bool room_line_next(struct lines *lines, enum skipping skipping)
{
    while (lines_next(lines)) {
        bool commented = trim(lines);
        if (lines->length || skipping == SKIP_NOTHING || (skipping == SKIP_COMMENTS && !commented))
            return true;
    }
    return false;
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool room_line_numbers(const struct lines *lines, struct numbers *numbers)
{
    const char *end = lines->text + lines->length;
    bool filled = false;
    numbers->count = 0;
    for (const char *at = lines->text; at < end;) {
        int64_t value = BLANK_NUMBER;
        if (is_digit(*at)) {
            for (value = 0; at < end && is_digit(*at) && value <= LARGEST_NUMBER; at++)
                value = value * 10 + (*at - '0');
        } else if (!is_separator(*at)) {
            size_t space = space_length(at, end);
            if (!space)
                return false;
            at += space;
            continue;
        } else {
            /* A separator ends the number before it. With none before it, it stands for a blank. */
            at++;
            if (filled) {
                filled = false;
                continue;
            }
        }
        if (value > LARGEST_NUMBER || numbers->count == MOST_NUMBERS_IN_LINE)
            return false;
        numbers->values[numbers->count++] = (int32_t)value;
        filled = value != BLANK_NUMBER;
    }
    return true;
}

enum fit { NO_FIT, BAD_DOORS, SOME_ROOM_FOLLOWS, NEXT_ROOM_FOLLOWS };

static bool are_rooms(const struct numbers *numbers, int32_t room_count)
{
    for (size_t i = 0; i < numbers->count; i++)
        if (!numbers->values[i] || numbers->values[i] > room_count)
            return false;
    return true;
}

static enum fit fit_of(struct lines lines, enum skipping skipping, int32_t room, int32_t room_count)
{
    struct numbers numbers;
    bool good_doors = true;
    for (int list = 0; list < LISTS_IN_ROOM; list++) {
        if (!room_line_next(&lines, skipping) || !room_line_numbers(&lines, &numbers))
            return NO_FIT;
        good_doors &= list > 0 || are_rooms(&numbers, room_count);
    }
    bool last = !room_line_next(&lines, SKIP_ALL_EMPTY);
    if (!last && (!room_line_numbers(&lines, &numbers) || numbers.count != 1))
        return NO_FIT;
    if (!good_doors)
        return BAD_DOORS;
    return last || numbers.values[0] == room + 1 ? NEXT_ROOM_FOLLOWS : SOME_ROOM_FOLLOWS;
}

/* True if each of the next three lines starts with a digit, as in nearly every room. */
static bool lists_are_plain(struct lines lines)
{
    for (int list = 0; list < LISTS_IN_ROOM; list++)
        if (!lines_next(&lines) || !is_digit(lines.text[0]))
            return false;
    return true;
}

enum skipping room_line_find_lists(struct lines *lines, int32_t room, int32_t room_count,
                                   struct lines *name)
{
    struct lines first = *lines;
    struct numbers numbers;
    bool any = room_line_next(&first, SKIP_ALL_EMPTY);
    bool surely_named = any && !room_line_numbers(&first, &numbers);
    if (surely_named && lists_are_plain(first)) {
        *lines = *name = first;
        return SKIP_NOTHING;
    }
    struct lines after_one = *lines;
    room_line_next(&after_one, SKIP_COMMENTS);
    /* The likeliest first: no name, then a name, then an empty line for a name. */
    const struct lines starts[] = {surely_named ? first : *lines, first, after_one};
    const struct lines *best = &starts[0];
    enum skipping best_skipping = SKIP_COMMENTS;
    enum fit best_fit = NO_FIT;
    for (enum skipping skipping = SKIP_COMMENTS; skipping < SKIPPING_COUNT; skipping++) {
        for (size_t i = 0; i < (surely_named ? 1 : COUNT_OF(starts)); i++) {
            enum fit fit = fit_of(starts[i], skipping, room, room_count);
            if (fit > best_fit) {
                best = &starts[i];
                best_skipping = skipping;
                best_fit = fit;
            }
        }
    }
    *name = any && best->number == first.number ? first : (struct lines){0};
    *lines = *best;
    return best_skipping;
}
