#include "commands/table.h"

#include <ctype.h>
#include <stdio.h>

#include "commands/adventure/commands.h"
#include "commands/common.h"
#include "common/memory.h"
#include "common/nearest.h"
#include "common/text.h"

enum { MOST_SUGGESTED = 6 };

static void add_words(struct command_table *table, size_t *capacity, const struct command *command,
                      const char *words)
{
    while (words && *(words += strspn(words, " "))) {
        int length = (int)strcspn(words, " ");
        table->words = memory_grow(table->words, table->word_count, capacity, sizeof *table->words);
        struct command_word *word = &table->words[table->word_count];
        *word = (struct command_word){.command = command, .order = table->word_count++};
        snprintf(word->text, sizeof word->text, "%.*s", length, words);
        words += length;
    }
}

/* Of commands that share a word, one for a particular place goes before one for everywhere. */
static int by_text(const void *left, const void *right)
{
    const struct command_word *a = left;
    const struct command_word *b = right;
    int order = strcmp(a->text, b->text);
    if (!order)
        order = !a->command->applies - !b->command->applies;
    return order ? order : (int)a->order - (int)b->order;
}

struct command_table *command_table_new(const struct command_set *extra)
{
    struct command_table *table = memory_new(1, sizeof *table);
    *table = (struct command_table){
        .sets = {&adventure_commands, &module_commands, &arcade_commands, &common_commands, extra},
        .set_count = extra ? 5 : 4,
    };
    size_t capacity = 0;
    table->words = memory_grow(NULL, 0, &capacity, sizeof *table->words);
    for (size_t i = 0; i < table->set_count; i++) {
        for (const struct command *const *each = table->sets[i]->commands; *each; each++) {
            size_t first = table->word_count;
            add_words(table, &capacity, *each, (*each)->name);
            add_words(table, &capacity, *each, (*each)->aliases);
            for (; first < table->word_count; first++)
                table->words[first].is_reserved = table->sets[i] == extra || *each == &help_command;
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
    if (table)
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

static void find_candidates(const struct call *call, const char *typed, struct candidates *found)
{
    const struct command_table *table = call->table;
    size_t length = strlen(typed);
    int letter = tolower((unsigned char)typed[0]);
    found->open_count = 0;
    found->closed = NULL;
    if (!length || letter >= (int)COUNT_OF(table->first_with))
        return;
    for (size_t i = table->first_with[letter]; i < table->word_count; i++) {
        const struct command_word *word = &table->words[i];
        if (word->text[0] != letter)
            break;
        if (strncasecmp(word->text, typed, length) != 0)
            continue;
        bool whole = !word->text[length];
        if (!command_is_open_to(word->command, call)) {
            found->closed = whole ? word : found->closed;
            continue;
        }
        if (whole) {
            found->open[0] = word;
            found->open_count = 1;
            return;
        }
        bool listed = word->command->in_full || (found->closed && length > 2);
        for (size_t j = 0; j < found->open_count; j++)
            listed |= !strcmp(found->open[j]->command->name, word->command->name) &&
                      (found->open[j]->command != word->command || !word->command->repeatable);
        if (!listed && found->open_count < MOST_SUGGESTED)
            found->open[found->open_count++] = word;
    }
}

static void refuse_closed(const struct call *call, const char *typed, const struct command *command)
{
    static const char *const holders[] = {
        [ROLE_PLAYER] = "players with an account, not guests",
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
    for (size_t i = 0; i < found->open_count; i++)
        buffer_format(&list, "%s%s",
                      !i                           ? ""
                      : i + 1 == found->open_count ? " or "
                                                   : ", ",
                      found->open[i]->text);
    event_tell(call->player, "\"%s\" could mean %s.", typed, buffer_text(&list));
    buffer_free(&list);
}

static void refuse_unknown(const struct call *call, const char *typed)
{
    struct nearest nearest = {.typed = typed};
    /* The first of equals wins, and the everyday commands are the likelier. */
    for (int in_full = 0; in_full < 2; in_full++) {
        for (size_t i = 0; i < call->table->word_count; i++) {
            const struct command_word *word = &call->table->words[i];
            if (word->command->in_full == in_full && word->text[1] &&
                command_is_open_to(word->command, call))
                nearest_offer(&nearest, word->text);
        }
    }
    event_tell(call->player,
               nearest_is_typo(&nearest)
                   ? "I don't know \"%s\". Did you mean \"%s\"?"
                   : "I don't know \"%s\". The nearest command is \"%s\"; \"help\" lists them all.",
               typed, nearest.best);
}

/* Cuts off the first word. A mark such as ' or : is a word by itself, as in 'hello. */
static char *take_verb(struct call *call, char *line, char mark[2])
{
    if (*line == '\'' || *line == '"' || *line == ':') {
        mark[0] = *line;
        call->arguments = text_trim(line + 1);
        return mark;
    }
    call->arguments = line;
    return text_take_word(&call->arguments);
}

static bool can_run(struct call *call, const char *typed, bool counted)
{
    if (counted && !call->command->repeatable)
        event_tell(call->player, "\"%s\": only steps take a count, as in \"3e\".", typed);
    else if (call->repeats < 1 || call->repeats > MOST_REPEATS)
        event_tell(call->player, "\"%s\": a count must be from 1 to %d.", typed, MOST_REPEATS);
    else if (call->command->needs_arguments && !*call->arguments)
        event_tell(call->player, "Like this: %s", call->command->syntax);
    else
        return true;
    return false;
}

/* No world can take these over: the host's own commands, and help. */
static bool is_reserved(const struct command_table *table, const char *line)
{
    size_t length = strcspn(line, " ");
    for (size_t i = 0; i < table->word_count; i++) {
        const struct command_word *word = &table->words[i];
        if (word->is_reserved && strlen(word->text) == length &&
            !strncasecmp(word->text, line, length))
            return true;
    }
    return false;
}

/* An exit with a name of the world's own comes before a command. */
static bool parse_exit(struct call *call, char *line)
{
    if (!in_adventure(call->player))
        return false;
    const struct rooms *rooms = sim_rooms(call->sim);
    const struct room *room = &rooms->all[call->player->cell];
    bool has_own_names = room[1].first_exit > room->first_exit &&
                         rooms->exits[room[1].first_exit - 1].name >= STANDARD_EXITS;
    const struct exit *exit = has_own_names ? exit_called(call->player, line) : NULL;
    if (!exit || exit->name < STANDARD_EXITS || is_reserved(call->table, line))
        return false;
    call->command = &go_command;
    call->word = go_command.name;
    call->arguments = line;
    call->repeats = 1;
    return true;
}

bool command_parse(struct call *call, char *line)
{
    char mark[2] = {0};
    line = text_trim(line);
    if (parse_exit(call, line))
        return true;
    char *typed = take_verb(call, line, mark);
    if (!*typed)
        return false;
    size_t digits = strspn(typed, "0123456789");
    call->repeats = digits ? (digits > 6 ? 0 : (int)strtol(typed, NULL, 10)) : 1;

    struct candidates found;
    find_candidates(call, typed + digits, &found);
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
