#include "commands/table.h"

#include <ctype.h>
#include <stdio.h>

#include "common/memory.h"
#include "common/nearest.h"
#include "common/text.h"
#include "games/typing.h"

enum { MOST_SUGGESTED = 6, SHORTEST_YIELDING_PREFIX = 3, LONGEST_COUNT = 6 };

static void add_words(struct command_table *table, size_t *capacity, const struct command *command,
                      const char *words, bool yields)
{
    while (words && *(words += strspn(words, " "))) {
        int length = (int)strcspn(words, " ");
        table->words = memory_grow(table->words, table->word_count, capacity, sizeof *table->words);
        struct command_word *word = &table->words[table->word_count];
        *word = (struct command_word){
            .command = command, .order = table->word_count++, .yields = yields};
        assert((size_t)length < sizeof word->text);
        snprintf(word->text, sizeof word->text, "%.*s", length, words);
        words += length;
    }
}

/* Of commands that share a word, a builder's goes first, and then one for a particular place. */
static int by_text(const void *left, const void *right)
{
    const struct command_word *a = left;
    const struct command_word *b = right;
    int order = strcmp(a->text, b->text);
    if (!order)
        order = b->command->for_building - a->command->for_building;
    if (!order)
        order = !a->command->applies - !b->command->applies;
    if (!order)
        order = b->command->overrides - a->command->overrides;
    return order ? order : (int)a->order - (int)b->order;
}

struct command_table *command_table_new(const struct command_set *extra)
{
    struct command_table *table = memory_new(1, sizeof *table);
    *table = (struct command_table){
        .sets = {&adventure_commands, &module_commands, &arcade_commands, &common_commands, extra},
        .set_count = extra ? 5 : 4,
        .scratch = memory_new(1, sizeof *table->scratch),
    };
    size_t capacity = 0;
    table->words = memory_grow(NULL, 0, &capacity, sizeof *table->words);
    for (size_t i = 0; i < table->set_count; i++) {
        for (const struct command *const *each = table->sets[i]->commands; *each; each++) {
            add_words(table, &capacity, *each, (*each)->name, (*each)->yields);
            add_words(table, &capacity, *each, (*each)->aliases, (*each)->yields);
            add_words(table, &capacity, *each, (*each)->synonyms, true);
        }
    }
    qsort(table->words, table->word_count, sizeof *table->words, by_text);
    for (size_t letter = 0, at = 0; letter < COUNT_OF(table->first_with); letter++) {
        while (at < table->word_count && (size_t)table->words[at].text[0] < letter)
            at++;
        table->first_with[letter] = at;
    }
    return table;
}

void command_table_free(struct command_table *table)
{
    if (!table)
        return;
    buffer_free(&table->scratch->line);
    buffer_free(&table->scratch->words);
    buffer_free(&table->scratch->spelt_out);
    context_free(&table->scratch->context);
    free(table->scratch);
    free(table->words);
    free(table);
}

bool command_is_open_to(const struct command *command, const struct call *call)
{
    return call->role >= command->role && (!command->applies || command->applies(call->player));
}

/* What a typed word could be. */
struct candidates {
    const struct command_word *open[MOST_SUGGESTED];
    size_t open_count;
    const struct command_word *closed; /* spelt in full, but not for this caller or this place */
};

/* A word that yields counts only while all the others do. A command is listed once, however many
 * of its names fit, unless it is repeatable: each name of that one is another direction. */
static void add_candidate(struct candidates *found, const struct command_word *word)
{
    if (found->open_count && found->open[0]->yields != word->yields) {
        if (word->yields)
            return;
        found->open_count = 0;
    }
    for (size_t i = 0; i < found->open_count; i++)
        if (!strcmp(found->open[i]->command->name, word->command->name) &&
            (found->open[i]->command != word->command || !word->command->repeatable))
            return;
    if (found->open_count < MOST_SUGGESTED)
        found->open[found->open_count++] = word;
}

/* Goes through the sorted words that start with what was typed. A whole word that is open to the
 * caller settles it. Otherwise those that a prefix may stand for are collected; but once three
 * letters or more spell a closed command in full, that is taken to be what was meant. */
static void find_candidates(const struct call *call, const char *typed, size_t length,
                            struct candidates *found)
{
    const struct command_table *table = call->table;
    int letter = tolower((unsigned char)typed[0]);
    found->open_count = 0;
    found->closed = NULL;
    if (!length || letter + 1 >= (int)COUNT_OF(table->first_with))
        return;
    const struct command_word *word = &table->words[table->first_with[letter]];
    const struct command_word *end = &table->words[table->first_with[letter + 1]];
    int second = length > 1 ? tolower((unsigned char)typed[1]) : 0;
    while (word < end && word->text[1] < second)
        word++;
    const char *overridden = NULL;
    for (; word < end; word++) {
        size_t same = 1;
        while (same < length && word->text[same] == tolower((unsigned char)typed[same]))
            same++;
        if (same < length)
            continue;
        bool whole = !word->text[length];
        if (word->command->for_building &&
            (call->is_play || !command_is_open_to(word->command, call)))
            continue;
        if (!command_is_open_to(word->command, call)) {
            found->closed = whole ? word : found->closed;
            continue;
        }
        if (whole) {
            found->open[0] = word;
            found->open_count = 1;
            return;
        }
        if (overridden && !strcmp(overridden, word->text))
            continue;
        if (word->command->overrides)
            overridden = word->text;
        if (!word->command->in_full && !(found->closed && length > 2) &&
            (!word->yields || length >= SHORTEST_YIELDING_PREFIX))
            add_candidate(found, word);
    }
}

const struct command *command_peek(const struct call *call, const char *line)
{
    struct candidates found;
    line += *line == '@' && call->role >= ROLE_BUILDER;
    if (line_speech_mark(line))
        find_candidates(call, *line == ':' ? ":" : "'", 1, &found);
    else
        find_candidates(call, line, strcspn(line, " ;"), &found);
    return found.open_count == 1 ? found.open[0]->command : NULL;
}

static void refuse_closed(const struct call *call, const char *typed, const struct command *command)
{
    static const char *const holders[] = {
        [ROLE_PLAYER] = "players with an account, not guests",
        [ROLE_BUILDER] = "builders",
        [ROLE_MODERATOR] = "moderators",
        [ROLE_ADMIN] = "admins",
    };
    if (call->role < command->role)
        event_tell(call->player, "You can't: \"%s\" is only for %s.", typed,
                   holders[command->role]);
    else
        event_tell(call->player, "You can't \"%s\" here. Type \"help\" for what you can do.",
                   typed);
}

static void refuse_unclear(const struct call *call, const char *typed,
                           const struct candidates *found)
{
    struct buffer list = {0};
    for (size_t i = 0; i < found->open_count; i++) {
        if (i)
            buffer_add_text(&list, i + 1 == found->open_count ? " or " : ", ");
        buffer_add_text(&list, found->open[i]->text);
    }
    event_tell(call->player, "\"%s\" could mean %s.", typed, buffer_text(&list));
    buffer_free(&list);
}

static void refuse_unknown(const struct call *call, const char *typed)
{
    struct nearest nearest = {.typed = typed};
    /* The first of equals wins, and the everyday commands are the likelier. */
    for (int rank = 0; rank < 3; rank++) {
        for (size_t i = 0; i < call->table->word_count; i++) {
            const struct command_word *word = &call->table->words[i];
            if ((word->command->in_full ? 2 : word->yields) == rank && word->text[1] &&
                command_is_open_to(word->command, call) && nearest_starts_alike(typed, word->text))
                nearest_offer(&nearest, word->text);
        }
    }
    if (nearest_is_typo(&nearest))
        event_tell(call->player, "I don't know \"%s\". Did you mean \"%s\"?", typed, nearest.best);
    else
        event_tell(call->player, "I don't know \"%s\". \"help\" lists the commands.", typed);
}

/* Cuts off the first word. Speech that opens with a quote may close with one too. */
static const char *take_verb(struct call *call, char *line)
{
    size_t mark = line_speech_mark(line);
    call->arguments = line + mark;
    if (!mark)
        return text_take_word(&call->arguments);
    if (*line != ':')
        line_drop_closing_quote(line);
    call->arguments = text_trim(call->arguments);
    return *line == ':' ? ":" : "'";
}

static bool can_run(struct call *call, const char *typed, bool counted)
{
    if (counted && !call->command->repeatable)
        event_tell(call->player, "\"%s\": only steps take a count, as in \"3e\".", typed);
    else if (call->repeats < 1 || call->repeats > MOST_REPEATS)
        event_tell(call->player, "\"%s\": a count must be from 1 to %d.", typed, MOST_REPEATS);
    else if (call->command->needs_arguments && !*call->arguments)
        call_refuse_syntax(call);
    else
        return true;
    return false;
}

bool command_find(struct call *call, char *line, bool (*otherwise)(struct call *call))
{
    const char *typed = take_verb(call, line);
    if (!*typed)
        return false;
    size_t digits = 0;
    while (isdigit((unsigned char)typed[digits]))
        digits++;
    call->repeats = 1;
    if (digits > LONGEST_COUNT)
        call->repeats = MOST_REPEATS + 1;
    else if (digits)
        call->repeats = (int)strtol(typed, NULL, 10);

    struct candidates found;
    size_t length = strlen(typed + digits);
    while (!*call->arguments && length > 1 && ispunct((unsigned char)typed[digits + length - 1]))
        length--;
    find_candidates(call, typed + digits, length, &found);
    bool is_whole = found.open_count == 1 && !found.open[0]->text[length];
    if (!is_whole && otherwise && otherwise(call))
        return true;
    if (found.open_count == 1) {
        call->command = found.open[0]->command;
        call->word = found.open[0]->text;
        return can_run(call, typed, digits > 0);
    }
    if (found.open_count)
        refuse_unclear(call, typed, &found);
    else if (found.closed)
        refuse_closed(call, typed, found.closed->command);
    else
        refuse_unknown(call, typed);
    return false;
}
