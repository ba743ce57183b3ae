#include "games/adventure/core/grammar.h"

#include <assert.h>
#include <ctype.h>
#include <stdbool.h>

#include "common/memory.h"
#include "common/text.h"
#include "games/names.h"
#include "games/typing.h"

/* A line that starts with one of `firsts` and goes on in this `shape` means `verb`. In a shape, "*"
 * is the thing, "+" is the target, and bars part the words that may stand in one place. Without a
 * shape, whatever follows is the thing. */
struct pattern {
    const char *verb, *firsts, *shape, *preposition;
};

#define TAKE "take get pick grab"
#define PUT "put place insert"
#define GIVE "give sell offer hand"
#define LOOK "look l examine x inspect"
#define TALK "talk speak"
#define GO "go walk run"

/* The first that fits is taken. */
static const struct pattern patterns[] = {
    {"say", "say answer", NULL, NULL},

    {"look under", LOOK, "under|beneath|underneath *", NULL},
    {"look behind", LOOK, "behind *", NULL},
    {"look", LOOK, "up|down|out|over|closely at|into|through|of *", NULL},
    {"look", LOOK, "out|over *", NULL},
    {"look", LOOK, "at|in|inside|into|on|through *", NULL},
    {"look", LOOK, "around", NULL},
    {"look", LOOK, NULL, NULL},

    {"remove", "take get", "off *", NULL},
    {"remove", "take get", "* off", NULL},
    {"stand", "get", "up", NULL},
    {"get out", "get", "out", NULL},
    {"enter", "get", "in|into|on|onto *", NULL},
    {"take", TAKE, "up *", NULL},
    {"take", TAKE, "* up", NULL},
    {"take", TAKE " remove", "* out|off of +", "from"},
    {"take", TAKE " remove", "* from|off +", "from"},
    {"take", TAKE, NULL, NULL},
    {"remove", "remove doff", NULL, NULL},
    {"put", PUT " drop", "* in|into|inside +", "in"},
    {"put", PUT " drop", "* on|onto|upon +", "on"},
    {"wear", "put", "on *", NULL},
    {"wear", "put", "* on", NULL},
    {"wear", "wear don", NULL, NULL},
    {"drop", "put", "down *", NULL},
    {"drop", "put", "* down", NULL},
    {"put", PUT, NULL, NULL},
    {"drop", "drop discard", NULL, NULL},
    {"surrender", "give", "up", NULL},
    {"give", GIVE, "to +", "to"},
    {"give", GIVE, "* to +", "to"},
    {"give", GIVE, NULL, NULL},

    {"use", "use", "* on|onto|with|in|into +", "on"},
    {"open", "open", "* with|using +", "with"},
    {"unlock", "unlock", "* with|using +", "with"},
    {"lock", "lock", "* with|using +", "with"},
    {"close", "close shut", NULL, NULL},

    {"ask", TALK, "to|with * about +", "about"},
    {"ask", "ask " TALK, "about +", "about"},
    {"ask", "ask tell " TALK, "* about +", "about"},
    {"ask", "ask", "* for +", "about"},
    {"talk", TALK, "to|with *", NULL},
    {"talk", "ask " TALK, NULL, NULL},

    {"enter", GO, "in|into|inside|through *", NULL},
    {"go", GO, "up|down|over|back|along|across to *", NULL},
    {"go", GO, "to|towards|toward *", NULL},
    {"go", GO, NULL, NULL},
    {"climb", "climb scale", "on|onto|into|through|over *", NULL},
    {"climb", "climb scale", NULL, NULL},
    {"wait", "wait z", NULL, NULL},
    {"inventory", "inventory inv i", NULL, NULL},

    {"turn on", "turn switch", "on *", NULL},
    {"turn on", "turn switch", "* on", NULL},
    {"turn off", "turn switch", "off *", NULL},
    {"turn off", "turn switch", "* off", NULL},
    {"turn", "turn rotate twist", NULL, NULL},
    {"pull", "pull tug yank", "on|at *", NULL},
    {"pull", "pull tug yank", NULL, NULL},
    {"push", "push press shove", "on *", NULL},
    {"push", "push press shove", NULL, NULL},
    {"move", "move shift slide", NULL, NULL},
    {"touch", "touch feel", NULL, NULL},
    {"rub", "rub polish wipe clean", NULL, NULL},
    {"pet", "pet pat stroke", NULL, NULL},
    {"hit", "hit strike punch", NULL, NULL},
    {"break", "break smash", NULL, NULL},
    {"cut", "cut slice chop", NULL, NULL},
    {"tie", "tie fasten attach", NULL, NULL},
    {"light", "light ignite kindle burn", NULL, NULL},
    {"throw", "throw toss hurl", NULL, NULL},
    {"drink", "drink sip", NULL, NULL},
    {"taste", "taste lick", NULL, NULL},
    {"smell", "smell sniff", NULL, NULL},
    {"jump", "jump leap hop", NULL, NULL},
    {"listen", "listen", "to|at *", NULL},
    {"knock", "knock", "on|at *", NULL},
    {"sit", "sit", "down on|in|at *", NULL},
    {"sit", "sit", "on|in|at *", NULL},
    {"sit", "sit", "down", NULL},
    {"stand", "stand", "up", NULL},
};

#define PARTICLES "down up on off out over away"
#define ADVERBS "again please gently firmly slowly quickly carefully"

bool grammar_is_particle(const char *word)
{
    return word_is_among(word, PARTICLES);
}

bool grammar_is_filler(const char *word)
{
    return word_is_among(word, PARTICLES " " ADVERBS " hard harder back around round");
}

char *grammar_drop_filler(char *words)
{
    char *last = strrchr(words, ' ');
    if (last && grammar_is_filler(last + 1)) {
        *last = '\0';
        return text_trim(words);
    }
    /* Before a noun, "hard" and "back" say which is meant. */
    if (last && word_is_among(words, PARTICLES " " ADVERBS))
        return (char *)word_after(words);
    return NULL;
}

/* Where the thing and the target start and end. */
struct slots {
    const char *start[2], *end[2];
};

static bool is_in_shape(const char *text, const char *shape)
{
    char choices[48] = "";
    size_t length = strcspn(shape, " ");
    assert(length < sizeof choices);
    memcpy(choices, shape, length);
    return word_is_among(text, choices);
}

/* A slot takes as few words as it can. */
// NOLINTNEXTLINE(misc-no-recursion): it goes one deeper for each word of a shape.
static bool fits(const char *text, const char *shape, struct slots *slots)
{
    if (!*shape || !*text)
        return !*shape && !*text;
    if (*shape != '*' && *shape != '+')
        return is_in_shape(text, shape) && fits(word_after(text), word_after(shape), slots);
    for (const char *end = text; *end;) {
        end = word_after(end);
        if (fits(end, word_after(shape), slots)) {
            slots->start[*shape == '+'] = text;
            slots->end[*shape == '+'] = end;
            return true;
        }
    }
    return false;
}

static const char *cut_slot(const struct slots *slots, int index)
{
    if (!slots->start[index])
        return "";
    if (*slots->end[index])
        ((char *)slots->end[index])[-1] = '\0';
    return text_trim((char *)slots->start[index]);
}

static char *tidy(struct buffer *text, const char *line)
{
    line += strspn(line, " ");
    size_t mark = line_speech_mark(line);
    if (mark)
        buffer_add_text(text, *line == ':' ? "emote " : "say ");
    buffer_add_text(text, line + mark);
    char *start = buffer_text(text);
    straighten_quotes(start);
    for (char *quote = start; (quote = strchr(quote, '"'));)
        *quote = ' ';
    size_t length = strlen(start);
    while (length && strchr(" .!?", start[length - 1]))
        start[--length] = '\0';
    return start;
}

void sentence_read(struct sentence *sentence, const char *line)
{
    *sentence = (struct sentence){.preposition = "", .target = ""};
    char *rest = tidy(&sentence->text, line);
    sentence->verb = text_take_word(&rest);
    sentence->thing = rest;
    int initial = tolower((unsigned char)*sentence->verb);
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        const struct pattern *pattern = &patterns[i];
        /* This rules out most patterns cheaply. */
        if (!strchr(pattern->firsts, initial))
            continue;
        struct slots slots = {0};
        if (!word_is_among(sentence->verb, pattern->firsts) ||
            (pattern->shape && !fits(rest, pattern->shape, &slots)))
            continue;
        sentence->verb = pattern->verb;
        if (pattern->preposition)
            sentence->preposition = pattern->preposition;
        if (pattern->shape) {
            sentence->thing = cut_slot(&slots, 0);
            sentence->target = cut_slot(&slots, 1);
        }
        return;
    }
}

void sentence_free(struct sentence *sentence)
{
    buffer_free(&sentence->text);
}
