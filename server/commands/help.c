#include "commands/common.h"
#include "commands/scripted.h"
#include "commands/table.h"
#include "common/memory.h"
#include "common/nearest.h"

enum { MOST_COMMANDS = 192 };

/* The commands that the caller can use, one of each name, in the order declared. */
static size_t open_commands(const struct call *call, const struct command *open[MOST_COMMANDS])
{
    size_t count = 0;
    for (size_t i = 0; i < call->table->set_count; i++) {
        for (const struct command *const *each = call->table->sets[i]->commands; *each; each++) {
            bool wanted =
                count < MOST_COMMANDS && !(*each)->unlisted && command_is_open_to(*each, call);
            for (size_t j = 0; wanted && j < count; j++)
                wanted =
                    *open[j]->name != *(*each)->name || strcmp(open[j]->name, (*each)->name) != 0;
            if (wanted)
                open[count++] = *each;
        }
    }
    return count;
}

static bool is_in_play(const struct command_set *set, const struct call *call)
{
    const struct command *const *command = set->commands;
    while (*command && !command_is_open_to(*command, call))
        command++;
    return *command;
}

static void add_overview(struct buffer *out, const struct call *call)
{
    const struct command *open[MOST_COMMANDS];
    size_t count = open_commands(call, open);
    for (size_t first = 0; first < count; first++) {
        if (!open[first])
            continue;
        const char *group = open[first]->group;
        buffer_format(out, "%s: %s", group, open[first]->name);
        for (size_t i = first + 1; i < count; i++) {
            if (open[i] && !strcmp(open[i]->group, group)) {
                buffer_add_text(out, ", ");
                buffer_add_text(out, open[i]->name);
                open[i] = NULL;
            }
        }
        buffer_add_char(out, '\n');
    }
    scripted_list(out, call->player);
    const char *separator = "Topics: ";
    for (size_t i = 0; i < call->table->set_count; i++) {
        if (!is_in_play(call->table->sets[i], call))
            continue;
        for (const struct topic *topic = call->table->sets[i]->topics; topic && topic->name;
             topic++) {
            if (topic->applies && !topic->applies(call->player))
                continue;
            buffer_format(out, "%s%s", separator, topic->name);
            separator = ", ";
        }
    }
    buffer_add_text(out, "\nType \"help\" and any of these words for more.");
}

/* Prefers the command that works where the caller is. */
static const struct command *find_command(const struct call *call, const char *name)
{
    const struct command *found = NULL;
    for (size_t i = 0; i < call->table->word_count; i++) {
        const struct command_word *word = &call->table->words[i];
        if (strcasecmp(word->text, name) != 0)
            continue;
        if (command_is_open_to(word->command, call))
            return word->command;
        if (!found && !word->command->for_building)
            found = word->command;
    }
    return found;
}

/* Adds the help on the command and the topic of that name; false if there is neither. */
static bool add_help(struct buffer *out, const struct call *call, const char *name)
{
    if (scripted_help(out, call->player, name))
        return true;
    const struct command *command = find_command(call, name);
    if (command)
        buffer_format(out, "%s\n%s\n", command->syntax, command->help);
    if (command && (command->aliases || command->synonyms))
        buffer_format(out, "%s: %s%s%s\n",
                      command->is_family ? "Likewise" : "Other ways to type it",
                      command->aliases ? command->aliases : "",
                      command->aliases && command->synonyms ? " " : "",
                      command->synonyms ? command->synonyms : "");
    for (size_t i = 0; i < call->table->set_count; i++)
        for (const struct topic *topic = call->table->sets[i]->topics; topic && topic->name;
             topic++)
            if (!strcasecmp(topic->name, name))
                buffer_format(out, "%s\n", topic->text);
    return out->length > 0;
}

static void offer(struct nearest *nearest, const char **started, const char *name)
{
    if (nearest_starts_alike(nearest->typed, name))
        nearest_offer(nearest, name);
    if (!*started && !strncasecmp(name, nearest->typed, strlen(nearest->typed)))
        *started = name;
}

static void add_nearest_help(struct buffer *out, const struct call *call)
{
    struct nearest nearest = {.typed = call->arguments};
    const char *started = NULL;
    for (size_t i = 0; i < call->table->word_count; i++)
        if (call->table->words[i].command->role <= call->role)
            offer(&nearest, &started, call->table->words[i].text);
    for (size_t i = 0; i < call->table->set_count; i++)
        for (const struct topic *topic = call->table->sets[i]->topics; topic && topic->name;
             topic++)
            offer(&nearest, &started, topic->name);
    const char *meant = !started && nearest_is_typo(&nearest) ? nearest.best : started;
    if (meant)
        add_help(out, call, meant);
    else
        buffer_format(out, "There is no help on \"%s\". \"help\" alone lists what there is.",
                      call->arguments);
}

static void help(struct call *call)
{
    struct buffer text = {0};
    if (!*call->arguments)
        add_overview(&text, call);
    else if (!add_help(&text, call, call->arguments))
        add_nearest_help(&text, call);
    event_tell(call->player, "%s", buffer_text(&text));
    buffer_free(&text);
}

const struct command help_command = {
    .name = "help",
    .aliases = "? commands",
    .syntax = "help [COMMAND or TOPIC]",
    .help = "List what you can do here, or explain one command or topic.",
    .group = "Other",
    .reads_only = true,
    .run = help,
};
