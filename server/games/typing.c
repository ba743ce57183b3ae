#include "games/typing.h"

#include <ctype.h>
#include <strings.h>

#include "common/memory.h"
#include "games/names.h"

/* A test keeps this in step with the host's commands. */
static const char reserved_words[] =
    "help ? commands quit logout report password passwd ignore unignore screenreader colour color"
    " register save saves restore reload restart reboot newround pause freeze resume thaw speed"
    " reports transcript private-messages announce kick mute unmute ban bans unban teleport";

bool line_is_reserved(const char *line)
{
    return word_is_among(line, reserved_words);
}

bool line_kicks(const char *line)
{
    return word_is_among(line, "kick") && *word_after(line);
}

size_t line_speech_mark(const char *line)
{
    static const char *const curly[] = {"‘", "’", "“", "”", "„"};
    if (*line == '\'' || *line == '"' || *line == ':')
        return 1;
    for (size_t i = 0; *line == *curly[0] && i < COUNT_OF(curly); i++)
        if (!strncmp(line, curly[i], strlen(curly[i])))
            return strlen(curly[i]);
    return 0;
}

void line_drop_closing_quote(char *line)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"},
                                           {"„", "“"},   {"”", "”"}, {"’", "’"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        size_t mark = strlen(pairs[i][0]);
        if (strncmp(line, pairs[i][0], mark) != 0)
            continue;
        /* An apostrophe within a word is no quote. */
        char *closing = line + mark;
        while ((closing = strstr(closing, pairs[i][1])) && isalpha((unsigned char)closing[mark]))
            closing += mark;
        if (closing && !closing[mark])
            *closing = '\0';
    }
}

static bool is_break(const char *at)
{
    if (*at == ';')
        return true;
    return *at == ' ' && tolower((unsigned char)at[1]) == 't' && word_is_among(at + 1, "then");
}

const char *line_find_break(const char *line, const char **next)
{
    const char *end = line;
    while (*end && !is_break(end))
        end++;
    *next = end;
    if (!*end)
        return end;
    const char *rest = end + strspn(end, "; ");
    while (*rest && word_is_among(rest, "then"))
        rest = word_after(rest);
    *next = rest;
    /* "take lamp, and then go north": the comma and the "and" belong to the break. */
    if (*end == ' ' && end - line > 4 && !strncasecmp(end - 4, " and", 4))
        end -= 4;
    if (*end == ' ' && end > line && end[-1] == ',')
        end--;
    return end;
}
