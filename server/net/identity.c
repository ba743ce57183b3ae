#include "net/identity.h"

#include <strings.h>

#include "common/telnet/telnet.h"
#include "common/text.h"

enum { MOST_ANSWERS = 3 };

/* How the names of real terminals begin. A MUD client gives its own name first, which is not here.
 */
static const char *const colour_terminals[] = {
    "alacritty", "ansi",   "contour", "cygwin", "eterm",  "foot",    "ghostty", "gnome",
    "iterm",     "kitty",  "konsole", "linux",  "mintty", "mlterm",  "nsterm",  "putty",
    "rxvt",      "screen", "st-",     "tmux",   "vte",    "wezterm", "xterm",   NULL,
};
static const char *const plain_terminals[] = {"vt1", "vt2", "vt3", "vt4", "vt510", "vt520", NULL};

static bool begins_with_any(const char *name, const char *const *beginnings)
{
    for (; *beginnings; beginnings++)
        if (strncasecmp(name, *beginnings, strlen(*beginnings)) == 0)
            return true;
    return false;
}

static bool has_colour(const char *name)
{
    if (strcasestr(name, "mono"))
        return false;
    return begins_with_any(name, colour_terminals) || strcasestr(name, "color") ||
           strcasestr(name, "ansi");
}

static void learn_bits(const struct identity *identity, int64_t bits, struct terminal *terminal)
{
    terminal->colour = bits & MTTS_ANSI;
    if (bits & MTTS_UTF8) /* CHARSET may have said so already */
        terminal->utf8 = true;
    terminal->screen_reader = bits & MTTS_SCREEN_READER;
    if (identity->is_rookery)
        terminal->full_screen = bits & MTTS_VT100;
    if (terminal->screen_reader || !(bits & (MTTS_ANSI | MTTS_VT100)))
        terminal->full_screen = false;
}

bool identity_learn(struct identity *identity, const char *answer, struct terminal *terminal)
{
    if (identity->answers == MOST_ANSWERS)
        return false;
    bool first = identity->answers++ == 0;
    terminal->named = true;
    int64_t bits;
    if (strncasecmp(answer, "MTTS ", 5) == 0 && text_to_number(answer + 5, 0, INT32_MAX, &bits)) {
        learn_bits(identity, bits, terminal);
        identity->answers = MOST_ANSWERS;
        return false;
    }
    terminal->colour = terminal->colour || has_colour(answer);
    if (first) {
        identity->is_rookery = strcasecmp(answer, "ROOKERY") == 0;
        identity->is_windows_telnet = strcasecmp(answer, "ANSI") == 0;
        terminal->full_screen =
            begins_with_any(answer, colour_terminals) || begins_with_any(answer, plain_terminals);
    }
    /* By RFC 1091 a client imitates the last type that it gave, and that one's third is a VT52. */
    if (identity->is_windows_telnet && strcasecmp(answer, "VT100") == 0)
        return false;
    return identity->answers < MOST_ANSWERS;
}
