/* Everyday turns of speech that stand for a plainer command. */
#include <ctype.h>
#include <strings.h>

#include "commands/adventure/commands.h"
#include "common/memory.h"
#include "games/adventure/modules/rules/rules.h"

enum { MOST_WORDS_IN_NAME = 5 };

/* What follows `start`, if the line starts with those words; else NULL. */
static const char *after_words(const char *line, const char *start)
{
    size_t length = strlen(start);
    if (strncasecmp(line, start, length) != 0 || !strchr(" ,.!?", line[length]))
        return NULL;
    return line + length + strspn(line + length, " ,.!?");
}

/* The words, or what they stand for if they are a pronoun. */
static const char *spelt_out(const struct call *call, const char *words)
{
    const char *meant = context_pronoun(call->context, words);
    return meant ? meant : words;
}

static bool names_character(const struct call *call, const char *words)
{
    return noun_fit(call->player, spelt_out(call, words), is_character, NULL) >= FIT_WORDS;
}

/* The end of the longest name that the words start with, or NULL. People who are only described
 * are scenery, so that will do too. */
static const char *skip_listener(const struct call *call, const char *words)
{
    const char *found = NULL;
    const char *end = words;
    struct buffer name = {0};
    for (int i = 0; i < MOST_WORDS_IN_NAME && *end; i++) {
        buffer_format(&name, "%s%.*s", i ? " " : "", (int)strcspn(end, " "), end);
        end = word_after(end);
        enum fit scenery_fit = FIT_NONE;
        const char *meant = spelt_out(call, buffer_text(&name));
        if (noun_fit(call->player, meant, is_character, &scenery_fit) >= FIT_WORDS ||
            scenery_fit >= FIT_WORDS)
            found = end;
    }
    buffer_free(&name);
    return found;
}

/* "tell the cook that the soup is cold" is asking her about it. Where "her" was somebody in another
 * room, it is now whoever is here. */
static void restate_asking(const struct call *call, const char *words, struct buffer *out)
{
    const char *subject = skip_listener(call, words);
    int name_length = subject ? (int)(subject - words) : 0;
    if (!subject && word_is_among(words, "him her"))
        subject = word_after(words);
    if (!subject || !*subject)
        return;
    if (word_is_among(subject, "about for"))
        subject = word_after(subject);
    buffer_format(out, "ask %.*sabout %s", name_length, words, subject);
}

static void restate_greeting(const struct call *call, const char *words, struct buffer *out)
{
    if (!match_player_quietly(call->player, words, false, NULL) && names_character(call, words))
        buffer_format(out, "talk to %s", words);
}

/* "chat to the cook" is talking to her, where "chat to be fair, I won" is for the channel. Any one
 * word is taken for a name, so that a mistake is not broadcast. */
static void restate_chatting(const struct call *call, const char *words, struct buffer *out)
{
    const char *name = word_is_among(words, "the") ? word_after(words) : words;
    if (!*word_after(name) || skip_listener(call, words))
        buffer_format(out, "talk to %s", words);
}

/* "leave the lamp here" is dropping it, where "leave the hut" is not. */
static void restate_leaving(const struct call *call, const char *words, struct buffer *out)
{
    const char *end = words;
    while (*end && !word_is_among(end, "here here. there behind outside in on"))
        end = word_after(end);
    char *name = memory_copy_text(words);
    name[end - words - (*end && end > words)] = '\0';
    if (noun_fit(call->player, spelt_out(call, name), is_kept_by, NULL) >= FIT_WORDS)
        buffer_format(out, "drop %s %s", name, word_is_among(end, "in on") ? end : "");
    free(name);
}

/* Each has either the command that it stands for, or a way to work that out. */
static const struct idiom {
    const char *start, *command;
    void (*restate)(const struct call *call, const char *rest, struct buffer *out);
} idioms[] = {
    {"ask", .restate = restate_asking},
    {"tell", .restate = restate_asking},
    {"say hello to", .restate = restate_greeting},
    {"say hi to", .restate = restate_greeting},
    {"leave", .restate = restate_leaving},
    {"have a word with", .command = "talk to"},
    {"have a chat with", .command = "talk to"},
    {"chat with", .restate = restate_chatting},
    {"chat to", .restate = restate_chatting},
    {"have a look", .command = "look"},
    {"take a look", .command = "look"},
    {"what am i carrying", .command = "inventory"},
    {"what am i holding", .command = "inventory"},
    {"what do i have", .command = "inventory"},
    {"what have i got", .command = "inventory"},
};

static bool is_the_worlds(const struct call *call)
{
    return names_own_exit(call->player, call->line) ||
           rules_want_line(call->player, call->line, WITHOUT_CATCH_ALLS);
}

bool idiom_restate(const struct call *call, struct buffer *out)
{
    int first = tolower((unsigned char)*call->line);
    for (size_t i = 0; i < COUNT_OF(idioms); i++) {
        const struct idiom *idiom = &idioms[i];
        const char *rest = *idiom->start == first ? after_words(call->line, idiom->start) : NULL;
        if (!rest || is_the_worlds(call))
            continue;
        if (idiom->command)
            buffer_format(out, "%s %s", idiom->command, rest);
        else
            idiom->restate(call, rest, out);
        break;
    }
    return out->length;
}
