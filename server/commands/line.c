/* A line is parsed before the turn takes its lock, and so parsing changes nothing in the game:
 *
 *   1. take_first() cuts off the first command, at ";", "then" or a full stop.
 *   2. expand() spells out "again", and the answer to "Which do you mean?".
 *   3. restate() turns an idiom into the command that it stands for.
 *   4. If a rule of the world might want the line, it goes to `rule_command`. Otherwise
 *      find_command() tries a script's commands, the room's exits and the table, in that order.
 *
 * A builder's command skips the last two. Whether a rule does take the line can be known only under
 * the lock. So `rule_command` offers it to the `when` rules, and if none steps in, runs it as an
 * ordinary command and lets the `after` rules react. */
#include "commands/line.h"

#include <ctype.h>
#include <strings.h>

#include "commands/adventure/commands.h"
#include "commands/common.h"
#include "commands/scripted.h"
#include "common/text.h"
#include "games/adventure/core/offers.h"
#include "games/adventure/modules/rules/rules.h"
#include "games/typing.h"

static bool second_word_is_player(const struct call *call, const char *line)
{
    char name[LONGEST_PLAYER_NAME + 2] = "";
    const char *second = word_after(line);
    size_t length = strcspn(second, " ,:");
    if (length >= sizeof name)
        return false;
    memcpy(name, second, length);
    return sim_player(call->sim, name);
}

/* A world may use the verb, but never to keep a moderator from a player. */
static bool kicks_a_thing(const struct call *call, const char *line)
{
    return line_kicks(line) && (call->role < ROLE_MODERATOR || !second_word_is_player(call, line));
}

static bool is_scripted(const struct call *call, const char *line)
{
    const struct handler *handler = scripted_handler(call->player, line);
    return handler && (!handler->is_reserved || kicks_a_thing(call, line));
}

static bool starts_a_command(const struct call *call, const char *text)
{
    char word[sizeof call->table->words->text] = "";
    size_t length = strcspn(text, " .;");
    if (!length || length >= sizeof word)
        return false;
    memcpy(word, text, length);
    return command_peek(call, word) ||
           (in_adventure(call->player) &&
            (standard_exit_from_word(word) != NO_DIRECTION || exit_called(call->player, word) ||
             rules_know_verb(call->player, word)));
}

/* A full stop ends a command if another follows, or nothing does, as it does not in "look at Mr.
 * West". */
static const char *find_full_stop(const struct call *call, const char *line, const char *end)
{
    for (const char *word = line; word < end; word = word_after(word)) {
        const char *stop = word + strcspn(word, " ") - 1;
        const char *next = word_after(word);
        if (*stop == '.' && stop < end && isalpha((unsigned char)*word) &&
            !word_is_among(word, "mr. mrs. ms. dr. st. prof. rev. capt. col. no.") &&
            (!*next || starts_a_command(call, next)))
            return stop;
    }
    return NULL;
}

static bool is_the_worlds_own(const struct call *call, const char *line)
{
    return in_adventure(call->player) &&
           (names_own_exit(call->player, line) || is_scripted(call, line) ||
            rules_want_line(call->player, line, WITHOUT_CATCH_ALLS));
}

/* Takes the line's first command, which is all of it if that is free text. */
static void take_first(struct call *call, const char *line, struct buffer *first)
{
    const char *end = line_find_break(line, &call->rest);
    bool has_stop = strchr(line, '.');
    const struct command *command = *end || has_stop ? command_peek(call, line) : NULL;
    if ((command && command->free_text && !kicks_a_thing(call, line)) ||
        ((*end || has_stop) && is_scripted(call, line))) {
        end += strlen(end);
        call->rest = end;
    } else if (has_stop) {
        const char *stop = find_full_stop(call, line, end);
        if (stop && !is_the_worlds_own(call, line)) {
            end = stop;
            call->rest = word_after(stop);
        }
    }
    while (end > line && end[-1] == ' ')
        end--;
    buffer_add(first, line, (size_t)(end - line));
}

static bool is_again(const char *line)
{
    int first = tolower((unsigned char)*line);
    return (first == 'g' && !line[1]) || (first == 'a' && !strcasecmp(line, "again"));
}

static bool answers_question(const struct call *call, const char *line)
{
    line += *line == '-';
    return *line >= '0' && *line <= '9' && !line[strspn(line, "0123456789.,")] &&
           in_adventure(call->player) && offer_pending(call->player).is_question;
}

/* Some lines are short for others, by what came before. */
static void expand(struct call *call, struct buffer *line)
{
    struct context *context = call->context;
    const char *typed = buffer_text(line);
    struct buffer meant = {0};
    if (is_again(typed))
        buffer_add(&meant, context->last_line.data, context->last_line.length);
    else if (context->asked_line.length && !line_is_reserved(typed) && !line_speech_mark(typed))
        context_answer(context, typed, &meant);
    if (!meant.length && answers_question(call, typed))
        buffer_format(&meant, "answer %s", typed);
    if (meant.length) {
        buffer_clear(line);
        buffer_add(line, meant.data, meant.length);
    }
    buffer_free(&meant);
}

static bool is_in_confined_zone(const struct call *call)
{
    return in_adventure(call->player) &&
           zone_of_room(sim_rooms(call->sim), call->player->cell)->is_confined;
}

/* What is told to a player is theirs, whoever else in the room answers to the name. */
static bool is_private(const struct call *call)
{
    return word_is_among(call->line, "tell whisper") && second_word_is_player(call, call->line);
}

static void restate(struct call *call, struct buffer *line)
{
    struct buffer meant = {0};
    if (!in_adventure(call->player) || !strchr(call->line, ' ') || is_private(call) ||
        is_scripted(call, call->line) || !idiom_restate(call, &meant))
        return;
    buffer_clear(line);
    buffer_add_text(line, text_trim(buffer_text(&meant)));
    call->line = buffer_text(line);
    buffer_free(&meant);
}

static const char *line_for_rules(struct call *call)
{
    if (!in_adventure(call->player) || !adventure_plan(call->sim)->rulebook)
        return NULL;
    const char *line = line_as_rules_want_it(call);
    if (!line || is_private(call) || (line_is_reserved(line) && !kicks_a_thing(call, call->line)))
        return NULL;
    return line;
}

static bool choose(struct call *call, const struct command *command, char *arguments)
{
    call->command = command;
    call->word = command->name;
    call->arguments = arguments;
    call->repeats = 1;
    return true;
}

static char *copy_line(const struct call *call)
{
    struct buffer *words = &call->table->scratch->words;
    buffer_clear(words);
    buffer_add_text(words, call->line);
    return buffer_text(words);
}

/* The world's own words are never unknown, even where no rule takes them. */
static bool find_world_word(struct call *call)
{
    if (rules_watch_exit(call->player, call->line))
        return choose(call, &go_command, copy_line(call));
    if (rules_know_verb(call->player, call->line))
        return choose(call, &world_verb_command, copy_line(call));
    return false;
}

/* The line's meaning, rules aside. */
static bool find_command(struct call *call)
{
    char *line = copy_line(call);
    if (!in_adventure(call->player))
        return command_find(call, line, NULL);
    if (is_scripted(call, line))
        return choose(call, &scripted_command, line);
    if (names_own_exit(call->player, line) && !line_is_reserved(line))
        return choose(call, &go_command, line);
    if (strpbrk(line, " -") && standard_exit_from_word(line) != NO_DIRECTION)
        return choose(call, &go_command, line);
    if (line_kicks(line) && !second_word_is_player(call, line) &&
        is_a_name(call->player, word_after(line)))
        return choose(call, &world_verb_command, line);
    return command_find(call, line, find_world_word);
}

static bool is_admitted(struct call *call)
{
    if (call->admit && !call->admit(call))
        call->failed = true;
    return !call->failed;
}

static void run_chosen(struct call *call)
{
    const struct command *command = call->command;
    command->run(call);
    if (command == &say_command && !call->failed)
        scripted_hear(call);
}

static void note_scenery(struct call *call, const char *line)
{
    const struct scenery *scenery = scenery_after_verb(call->player, line);
    if (scenery)
        context_note_scenery(call->context, scenery->words);
}

/* True if the rules are to have their turn next. Speech that nobody may hear still sets them off,
 * or muting would make a game unwinnable. */
static bool run_as_command(struct call *call)
{
    if (!find_command(call)) {
        call->failed = true;
        return false;
    }
    call->is_followed_by_rules = true;
    if (is_admitted(call))
        run_chosen(call);
    return (!call->failed || call->command->speech) && !call->postponed &&
           in_adventure(call->player);
}

static void offer_to_rules(struct call *call)
{
    const char *line = call->arguments;
    struct entity *named = NULL;
    /* A sentence with an answer in it may be meant for the others too, so they hear it first. */
    bool is_said_first = line != call->line && command_peek(call, call->line) == &say_command;
    if (is_said_first && !run_as_command(call))
        return;
    if (rules_take_line(call->player, line, &named, &call->failed)) {
        if (named)
            context_note_entity(call->context, named);
        else if (in_adventure(call->player))
            note_scenery(call, line);
        return;
    }
    if (!is_said_first && !run_as_command(call))
        return;
    if (!rules_after_line(call->player, line) && call->idle_reply)
        event_tell(call->player, "%s", call->idle_reply);
}

static const struct command rule_command = {.name = "", .run = offer_to_rules};

/* What no rule or script of a confined zone may take: the one sure way out, and whatever is said
 * to people beyond the room. */
static bool is_kept_from_zone(const struct call *call)
{
    if (!strcasecmp(call->line, "give up"))
        return true;
    return word_is_among(call->line, "mail reply chat channel") && command_peek(call, call->line);
}

static bool find_meaning(struct call *call, struct buffer *line)
{
    call->is_play = true;
    if (is_in_confined_zone(call) && is_kept_from_zone(call))
        return command_find(call, copy_line(call), NULL);
    restate(call, line);
    const char *for_rules = line_for_rules(call);
    if (for_rules)
        return choose(call, &rule_command, (char *)for_rules);
    return find_command(call);
}

/* True if it is to go straight to a builder's command, from which any "@" is then cut. */
static bool is_for_building(struct call *call, struct buffer *line)
{
    const struct command *command = command_peek(call, buffer_text(line));
    if (*line->data == '@' && command && command->for_building) {
        buffer_drop_front(line, 1);
        return true;
    }
    if (!command || !command->for_building)
        return false;
    /* No rule of a confined zone may take these two. Otherwise a pupil's rule could answer the
     * teacher's "zone" command, and claim that the zone had been closed. */
    if (is_in_confined_zone(call) && word_is_among(line->data, "zone goto"))
        return true;
    return !is_the_worlds_own(call, line->data);
}

bool command_parse(struct call *call, const char *line)
{
    struct buffer *first = &call->table->scratch->line;
    if (!call->context)
        call->context = &call->table->scratch->context;
    while (*line == ' ' || *line == ';')
        line++;
    buffer_clear(first);
    take_first(call, line, first);
    bool is_building = call->role >= ROLE_BUILDER && is_for_building(call, first);
    if (!is_building) {
        expand(call, first);
        is_building = call->role >= ROLE_BUILDER && is_for_building(call, first);
    }
    call->line = buffer_text(first);
    if (!*call->line)
        return false;
    bool is_found =
        is_building ? command_find(call, copy_line(call), NULL) : find_meaning(call, first);
    if (!is_found)
        return false;
    const struct command *command = call->command;
    call->reads_only = command->reads_only && !(command->is_watched && command->is_watched(call)) &&
                       !scripted_watch(call);
    return true;
}

void command_run(struct call *call)
{
    struct context *context = call->context;
    if (call->command != &rule_command && !is_admitted(call))
        return;
    buffer_clear(&context->asked_line);
    buffer_clear(&context->last_line);
    run_chosen(call);
    /* The host's own free text may be a password, and none of it is worth repeating. */
    bool is_secret = call->command->free_text && !call->command->audience;
    if (!is_secret && !is_again(call->line))
        buffer_add_text(&context->last_line, call->line);
}

void command_type(struct call call, const char *line)
{
    while (*line) {
        struct call part = call;
        if (!command_parse(&part, line))
            return;
        bool was_read_only = call.sim->read_only;
        call.sim->read_only = part.reads_only;
        uint64_t random = call.sim->random.state;
        command_run(&part);
        assert(!part.reads_only || call.sim->random.state == random);
        call.sim->read_only = was_read_only;
        line = part.failed ? "" : part.rest;
    }
}
