/* Other ways to put a line, for where the way that it was typed means nothing. */
#include <stdio.h>

#include "commands/adventure/commands.h"
#include "commands/table.h"
#include "common/memory.h"
#include "games/adventure/modules/rules/answers.h"
#include "games/adventure/modules/rules/rules.h"
#include "games/typing.h"

enum { MOST_FILLERS = 3, MOST_TAILS = 4, MOST_WORDS_TRIED = 8 };

bool is_a_name(const struct entity *player, const char *words)
{
    return names_something(player, words) || doors_called(player, words, NULL) ||
           exit_called(player, words);
}

static bool has_filler(const char *words)
{
    const char *last = strrchr(words, ' ');
    return last && (grammar_is_filler(words) || grammar_is_filler(last + 1));
}

/* The filler may be part of a name in a list, as in "down jacket and hat". */
static bool filler_is_named(const struct entity *player, const char *words)
{
    const char *pair = words;
    bool is_last = grammar_is_filler(strrchr(words, ' ') + 1);
    while (is_last && *word_after(word_after(pair)))
        pair = word_after(pair);
    char *name = memory_copy_text(pair);
    name[word_after(word_after(pair)) - pair] = '\0';
    bool is_named = names_something(player, name);
    free(name);
    return is_named;
}

char *noun_without_fillers(const struct entity *player, char *words)
{
    for (int i = 0; i < MOST_FILLERS && has_filler(words); i++) {
        if (is_a_name(player, words) || filler_is_named(player, words))
            break;
        char *rest = grammar_drop_filler(words);
        if (!rest)
            break;
        words = rest;
    }
    return words;
}

static void replace(struct buffer *line, const struct buffer *with)
{
    buffer_clear(line);
    buffer_add(line, with->data, with->length);
}

static bool is_wanted_exactly(const struct call *call, struct buffer *line)
{
    return rules_want_line(call->player, buffer_text(line), WITHOUT_CATCH_ALLS);
}

/* "pull down lever" and "pull lever down" are the same. */
static bool try_moving_particle(const struct call *call, const char *verb, const char *words,
                                struct buffer *out)
{
    const char *last = strrchr(words, ' ');
    buffer_clear(out);
    if (last && grammar_is_particle(last + 1))
        buffer_format(out, "%s%s %.*s", verb, last, (int)(last - words), words);
    else if (last && grammar_is_particle(words))
        buffer_format(out, "%s %s %.*s", verb, word_after(words), (int)strcspn(words, " "), words);
    return out->length && is_wanted_exactly(call, out);
}

/* Drops one filler at a time, so that the rule which has the most of the words is found first. If
 * one is, `line` is left as that rule wants it. */
static bool try_without_fillers(const struct call *call, struct buffer *line)
{
    char *verb = memory_copy_text(buffer_text(line));
    for (size_t end = strlen(verb); end && strchr(" .!?", verb[end - 1]);)
        verb[--end] = '\0';
    char *words = (char *)word_after(verb);
    verb[strcspn(verb, " ")] = '\0';
    struct buffer tried = {0};
    bool is_wanted = false;
    for (int i = 0; i < MOST_FILLERS && words && *words && !is_wanted; i++) {
        is_wanted = try_moving_particle(call, verb, words, &tried);
        if (is_wanted)
            break;
        /* "knock again" is knocking, but "climb down" is a step. */
        bool is_bare = !*word_after(words) && grammar_is_filler(words) &&
                       standard_exit_from_word(words) == NO_DIRECTION;
        words = is_bare ? words + strlen(words) : grammar_drop_filler(words);
        buffer_clear(&tried);
        buffer_format(&tried, "%s %s", verb, words ? words : "");
        is_wanted = words && is_wanted_exactly(call, &tried);
    }
    if (is_wanted)
        replace(line, &tried);
    buffer_free(&tried);
    free(verb);
    return is_wanted;
}

static bool try_as_it_is_or_nearly(const struct call *call, struct buffer *line)
{
    return is_wanted_exactly(call, line) || try_without_fillers(call, line);
}

/* A rule cannot know who is playing, so to it another player in the room is "friend". */
static bool call_players_friend(const struct call *call, const char *text, struct buffer *out)
{
    bool has_friend = false;
    buffer_add(out, text, strcspn(text, " "));
    for (const char *word = word_after(text); *word; word = word_after(word)) {
        char name[LONGEST_PLAYER_NAME + 2];
        size_t length = strcspn(word, " ,.!?'\xe2");
        snprintf(name, sizeof name, "%.*s", (int)length, word);
        const struct entity *other = sim_player(call->sim, name);
        bool is_friend =
            other && other != call->player && other->present && in_same_room(other, call->player);
        const char *kept = is_friend ? word + length : word;
        buffer_format(out, " %s%.*s", is_friend ? "friend" : "", (int)strcspn(kept, " "), kept);
        has_friend |= is_friend;
    }
    return has_friend;
}

/* The game makes its own sense of "put X in Y" and "take X from Y", so those keep every word. */
static bool can_be_shortened(const struct call *call)
{
    struct sentence sentence;
    sentence_read(&sentence, call->line);
    bool can = !word_is_among(sentence.verb, "take drop give put open close lock unlock use eat "
                                             "read talk ask wear remove look go");
    sentence_free(&sentence);
    return can;
}

/* "accuse the doctor of murder" is "accuse the doctor", but "jump off the cliff" is not "jump". The
 * longest is tried first. A catch-all that reaches into the tail, as "turn dial to *" does, keeps
 * the line. */
static bool try_without_tail(const struct call *call, struct buffer *line)
{
    const char *text = buffer_text(line);
    const char *tails[MOST_TAILS];
    size_t count = 0;
    const char *second = word_after(text);
    for (const char *word = second; *word && count < MOST_TAILS; word = word_after(word))
        if (word_is_among(word, "with using") ||
            (word != second && word_is_among(word, "of for to at on in from because so until")))
            tails[count++] = word;
    struct buffer tried = {0};
    bool is_wanted = false;
    while (count-- && !is_wanted) {
        buffer_clear(&tried);
        buffer_add(&tried, text, (size_t)(tails[count] - text) - 1);
        if (rules_want_line(call->player, text, ONLY_CATCH_ALLS) &&
            !rules_want_line(call->player, buffer_text(&tried), ONLY_CATCH_ALLS))
            break;
        is_wanted = try_as_it_is_or_nearly(call, &tried);
    }
    if (is_wanted)
        replace(line, &tried);
    buffer_free(&tried);
    return is_wanted;
}

/* A door is no noun to a phrase, only words. So "kick the oak door" is tried with the door's whole
 * noun and then with less and less of it, down to "kick door". */
static bool try_door_nouns(const struct call *call, struct buffer *line)
{
    struct sentence sentence;
    const struct exit *exit;
    const char *noun = NULL;
    sentence_read(&sentence, buffer_text(line));
    if (*sentence.thing && !exit_called(call->player, sentence.thing) &&
        !names_something(call->player, sentence.thing) &&
        doors_called(call->player, sentence.thing, &exit) == 1)
        noun = exit_door(sim_rooms(call->sim), exit)->noun;
    struct buffer tried = {0};
    bool is_wanted = false;
    for (; noun && *noun && !is_wanted; noun = word_after(noun)) {
        buffer_clear(&tried);
        buffer_format(&tried, "%s %s", sentence.verb, noun);
        is_wanted = is_wanted_exactly(call, &tried);
    }
    if (is_wanted)
        replace(line, &tried);
    buffer_free(&tried);
    sentence_free(&sentence);
    return is_wanted;
}

/* If a rule wants it so, `line` is left as that rule wants it. */
static bool try_loosely(const struct call *call, struct buffer *line)
{
    struct buffer loose = {0};
    bool has_friend = call_players_friend(call, buffer_text(line), &loose);
    bool is_wanted = (has_friend && try_as_it_is_or_nearly(call, &loose)) ||
                     (can_be_shortened(call) &&
                      (try_door_nouns(call, &loose) || try_without_tail(call, &loose)));
    if (is_wanted)
        replace(line, &loose);
    buffer_free(&loose);
    return is_wanted;
}

static bool is_literal(const struct call *call)
{
    const struct command *command = command_peek(call, call->line);
    return (command && command->free_text && !line_kicks(call->line)) ||
           word_is_among(call->line, "answer") || names_own_exit(call->player, call->line);
}

/* A catch-all is for wrong guesses, so it comes after every way to read the line as a right one. */
const char *line_as_rules_want_it(struct call *call)
{
    const struct entity *player = call->player;
    const char *as_typed = rules_want_line(player, call->line, WITH_CATCH_ALLS) ? call->line : NULL;
    if (!strchr(call->line, ' ') ||
        (as_typed && rules_want_line(player, as_typed, WITHOUT_CATCH_ALLS)))
        return as_typed;
    if (is_literal(call)) {
        const char *answer = answer_within(player, call->line);
        return answer ? answer : as_typed;
    }
    struct buffer *line = &call->table->scratch->spelt_out;
    buffer_clear(line);
    bool has_pronoun = context_spell_out(call->context, call->line, line);
    if ((has_pronoun && is_wanted_exactly(call, line)) || try_without_fillers(call, line) ||
        try_loosely(call, line))
        return buffer_text(line);
    if (!as_typed && has_pronoun && rules_want_line(player, buffer_text(line), WITH_CATCH_ALLS))
        return buffer_text(line);
    return as_typed;
}

const struct scenery *scenery_after_verb(const struct entity *player, const char *line)
{
    struct sentence sentence;
    struct buffer words = {0};
    const struct scenery *scenery = NULL;
    sentence_read(&sentence, line);
    if (strcmp(sentence.verb, "say") != 0)
        names_normalise(&words, sentence.thing);
    char *name = buffer_text(&words);
    for (int tries = 0; tries < MOST_WORDS_TRIED && *name && !scenery; tries++) {
        struct reference found = reference_find(player, name, NULL, NULL, false);
        if (found.scenery_fit == FIT_WORDS && !found.other_scenery)
            scenery = found.scenery;
        reference_free(&found);
        char *space = strrchr(name, ' ');
        *(space ? space : name) = '\0';
    }
    buffer_free(&words);
    sentence_free(&sentence);
    return scenery;
}
