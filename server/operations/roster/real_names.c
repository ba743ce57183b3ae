/* Real names, and the logins that are made from them. */
#include <ctype.h>
#include <iconv.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "common/memory.h"
#include "common/text.h"
#include "operations/names.h"
#include "operations/roster/internal.h"

char *real_name_key(const char *real_name)
{
    char *key = (char *)utf8proc_NFKC_Casefold((const uint8_t *)real_name);
    return key ? key : memory_copy_text(real_name);
}

/* Moves past it. A byte that is not UTF-8 is -1. */
static int32_t take_character(const char **text)
{
    int32_t character;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    *text += size > 0 ? size : 1;
    return character;
}

static bool has_letter(const char *text)
{
    while (*text)
        if (*utf8proc_category_string(take_character(&text)) == 'L')
            return true;
    return false;
}

/* The C library's tables spell Greek and Cyrillic in the locale "C", and letters such as ø and ß in
 * "C.UTF-8". Any other script comes out as question marks. */
static void transliterate(const char *text, char *ascii, size_t size)
{
    enum { FIRST_GREEK = 0x370, LAST_CYRILLIC = 0x52f };
    const char *rest = text;
    int32_t first = take_character(&rest);
    bool is_eastern = first >= FIRST_GREEK && first <= LAST_CYRILLIC;
    locale_t locale = newlocale(LC_CTYPE_MASK, is_eastern ? "C" : "C.UTF-8", NULL);
    locale_t before = uselocale(locale);
    iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
    size_t length = strlen(text);
    size_t room = size - 1;
    if ((intptr_t)converter != -1) {
        iconv(converter, (char **)&text, &length, &ascii, &room);
        iconv_close(converter);
    }
    *ascii = '\0';
    uselocale(before);
    if (locale)
        freelocale(locale);
}

/* Adds at most `most` letters and digits of the first word, with a capital. */
static void add_to_stem(struct buffer *stem, const char *name, size_t most)
{
    char ascii[4 * LOGIN_STEM_SIZE];
    struct buffer folded = {0};
    text_fold(&folded, name);
    transliterate(buffer_text(&folded), ascii, sizeof ascii);
    buffer_free(&folded);
    size_t start = stem->length;
    for (const char *at = ascii; *at && stem->length < start + most; at++) {
        if (*at == ' ' && stem->length > start)
            break;
        if (isalpha((unsigned char)*at) || (stem->length > start && isdigit((unsigned char)*at)))
            buffer_add_char(stem, (char)tolower((unsigned char)*at));
    }
    text_capitalise(stem, start);
}

/* "MaryS": everyone sees a login, so it gives away only an initial of the last name. */
static void make_stem(struct pupil *pupil, const char *first, const char *last)
{
    struct buffer stem = {0};
    add_to_stem(&stem, first, LOGIN_STEM_SIZE - 2);
    add_to_stem(&stem, last, 1);
    snprintf(pupil->stem, sizeof pupil->stem, "%s", stem.length > 1 ? buffer_text(&stem) : "");
    buffer_free(&stem);
}

/* Some rosters give a whole name beside one of its parts. */
static bool has_words_at(const char *whole, const char *part, bool at_end)
{
    size_t length = strlen(part);
    if (strlen(whole) <= length + 1)
        return false;
    if (!at_end)
        return !strncmp(whole, part, length) && strchr(" ,", whole[length]);
    const char *end = whole + strlen(whole) - length;
    return end[-1] == ' ' && !strcmp(end, part);
}

static const char *set_parts(struct pupil *pupil, const char *first, const char *last)
{
    struct buffer whole = {0};
    buffer_format(&whole, "%s %s", first, last);
    const char *fault = real_name_tidy(buffer_text(&whole), pupil->real_name);
    buffer_free(&whole);
    if (fault)
        return fault;
    if (!has_letter(pupil->real_name))
        return "a name needs a letter";
    if (*first)
        make_stem(pupil, first, last);
    else
        make_stem(pupil, last, "");
    return NULL;
}

static const char *set_whole(struct pupil *pupil, const char *name)
{
    char whole[REAL_NAME_SIZE];
    const char *fault = real_name_tidy(name, whole);
    if (fault)
        return fault;
    char *comma = strchr(whole, ',');
    if (comma) {
        const char *second = strchr(comma + 1, ',');
        if (second && strncmp(second, ", Jr", 4) != 0 && strncmp(second, ", II", 4) != 0)
            return "this could be one name or several: give each pupil a line";
        *comma = '\0';
        return set_parts(pupil, text_trim(comma + 1), whole);
    }
    char *space = strrchr(whole, ' ');
    if (!space)
        return set_parts(pupil, whole, "");
    *space = '\0';
    return set_parts(pupil, whole, space + 1);
}

static bool has_category(const char *text, const char *end, utf8proc_category_t category)
{
    while (text < end)
        if (utf8proc_category(take_character(&text)) == category)
            return true;
    return false;
}

/* The space before the given name in "LE GALL Anne", or NULL. "JJ Smith" has only initials. */
static const char *end_of_capitals(const char *name)
{
    const char *end = NULL;
    for (const char *space = name; (space = strchr(space + 1, ' '));) {
        if (has_category(name, space, UTF8PROC_CATEGORY_LL))
            break;
        end = space;
    }
    if (!end || end - name < 3 || memchr(name, '.', (size_t)(end - name)) ||
        !has_category(name, end, UTF8PROC_CATEGORY_LU) ||
        !has_category(end, end + strlen(end), UTF8PROC_CATEGORY_LL))
        return NULL;
    return end;
}

void pupil_reorder_stem(struct pupil *pupil, enum name_order order)
{
    const char *name = pupil->real_name;
    const char *space = end_of_capitals(name);
    if (!space && order == GIVEN_NAME_LAST)
        space = strrchr(name, ' ');
    else if (!space && order == GIVEN_NAME_SECOND)
        space = strchr(name, ' ');
    if (space)
        make_stem(pupil, space + 1, name);
}

const char *pupil_set_real_name(struct pupil *pupil, const char *first, const char *last)
{
    if (!*first || has_words_at(last, first, false) || has_words_at(last, first, true))
        return set_whole(pupil, last);
    if (!*last || has_words_at(first, last, false) || has_words_at(first, last, true))
        return set_whole(pupil, first);
    return set_parts(pupil, first, last);
}
