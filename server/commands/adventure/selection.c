/* Naming several things at once: lists, counts, "all" and "except". */
#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "commands/adventure/nouns.h"
#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/scope.h"

/* Enough to fill a player's hands from a heap, some of which may be refused. */
enum { MOST_SELECTED = 2 * MOST_CARRIED };
/* Each name is held against everything within reach. */
enum { MOST_NAMES = 20 };

struct exception {
    const struct entity *thing;
    bool with_its_kind;
};

struct selector {
    struct call *call;
    const struct wanted *wanted;
    struct selection *selection;
    size_t names;
    struct exception *exceptions;
    size_t exception_count, exception_capacity;
};

static bool is_listed(const struct named *all, size_t count, struct named named)
{
    for (size_t i = 0; i < count; i++)
        if (all[i].thing == named.thing && all[i].scenery == named.scenery)
            return true;
    return false;
}

static bool is_excepted(const struct selector *selector, const struct entity *thing)
{
    for (size_t i = 0; thing && i < selector->exception_count; i++) {
        const struct exception *each = &selector->exceptions[i];
        if (each->thing == thing || (each->with_its_kind && each->thing->kind == thing->kind))
            return true;
    }
    return false;
}

static void exclude(struct selector *selector, const struct entity *thing, bool with_its_kind)
{
    selector->exceptions = memory_grow(selector->exceptions, selector->exception_count,
                                       &selector->exception_capacity, sizeof(struct exception));
    selector->exceptions[selector->exception_count++] = (struct exception){thing, with_its_kind};
}

/* False if it was not added. */
static bool add(struct selector *selector, struct named named)
{
    struct selection *selection = selector->selection;
    if (selection->count == MOST_SELECTED || is_listed(selection->all, selection->count, named) ||
        is_excepted(selector, named.thing))
        return false;
    selection->all =
        memory_grow(selection->all, selection->count, &selection->capacity, sizeof named);
    selection->all[selection->count++] = named;
    return true;
}

static bool add_to_all(void *context, struct entity *object)
{
    struct selector *selector = context;
    const struct wanted *wanted = selector->wanted;
    if (wanted->in_all(wanted->holder ? wanted->holder : selector->call->player, object))
        add(selector, (struct named){.thing = object});
    return selector->selection->count < MOST_SELECTED;
}

/* How many the first words ask for, which are then passed over: 0 if they do not say, and SIZE_MAX
 * for all. */
static size_t take_count(const char **words)
{
    static const char *const numbers[] = {"one",   "two",   "three", "four", "five",   "six",
                                          "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
    const char *text = *words;
    size_t count = 0;
    if (!strncasecmp(text, "all.", strlen("all."))) {
        *words += strlen("all.");
        return SIZE_MAX;
    }
    if (word_is_among(text, "all every everything both"))
        count = SIZE_MAX;
    else if (text[strspn(text, "0123456789")] == ' ')
        count = strtoul(text, NULL, 10);
    for (size_t i = 0; i < COUNT_OF(numbers) && *word_after(text); i++)
        if (word_is_among(text, numbers[i]))
            count = i + 1;
    if (count)
        *words = word_after(text);
    if (count && word_is_among(*words, "of"))
        *words = word_after(*words);
    return count;
}

static void select_item(struct selector *selector, const char *words)
{
    struct call *call = selector->call;
    const char *noun = words;
    size_t count = take_count(&noun);
    if (count && *noun && names_something(call->player, words)) {
        count = 0;
        noun = words;
    }
    if (count == SIZE_MAX && !*noun) {
        scope_each(call->player, add_to_all, selector);
        return;
    }
    struct reference found;
    if (noun_look_up(call, noun, selector->wanted, count > 1, &found)) {
        if (!count)
            count = found.is_plural ? SIZE_MAX : 1;
        if (found.scenery)
            add(selector, (struct named){.scenery = found.scenery});
        else if (count != SIZE_MAX && count > found.count)
            call_fail(call, "There %s only %zu of those here.", found.count == 1 ? "is" : "are",
                      found.count);
        for (size_t i = 0; i < found.count && count; i++)
            count -= add(selector, (struct named){.thing = found.things[i]});
    }
    reference_free(&found);
}

static void except_item(struct selector *selector, const char *words)
{
    struct reference found;
    struct wanted likely = {.likely = selector->wanted->likely, .holder = selector->wanted->holder};
    if (noun_look_up(selector->call, words, &likely, true, &found))
        for (size_t i = 0; i < found.count; i++)
            if (!is_excepted(selector, found.things[i]))
                exclude(selector, found.things[i], found.count > 1);
    reference_free(&found);
}

/* Cuts the text at the first of the words, and returns what follows; or NULL. */
static char *cut_at(char *text, const char *words)
{
    for (char *space = text; (space = strchr(space, ' ')); space++) {
        if (word_is_among(space + 1, words)) {
            *space = '\0';
            return (char *)word_after(space + 1);
        }
    }
    return NULL;
}

typedef void item_taker(struct selector *selector, const char *words);

/* Cuts up `list`. Salt and pepper may be one thing. */
static void each_item(struct selector *selector, char *list, item_taker *take)
{
    for (char *part; !selector->call->failed && (part = strsep(&list, ","));) {
        part = text_trim(part);
        if (word_is_among(part, "and"))
            part = (char *)word_after(part);
        while (part && *part && !selector->call->failed) {
            bool is_id = *part == '#' && !strchr(part, ' ');
            if (!is_id && ++selector->names > MOST_NAMES) {
                call_fail(selector->call, "A list may name at most %d things.", MOST_NAMES);
                return;
            }
            bool is_one =
                !strcasestr(part, " and ") || names_something(selector->call->player, part);
            char *next = is_one ? NULL : cut_at(part, "and");
            take(selector, text_trim(part));
            part = next;
        }
    }
}

static void remember(struct context *context, const struct selection *selection)
{
    if (selection->count == 1 && selection->all[0].scenery) {
        context_note_scenery(context, selection->all[0].scenery->words);
    } else if (selection->count == 1) {
        context_note_entity(context, selection->all[0].thing);
    } else if (selection->count) {
        buffer_clear(&context->them);
        for (size_t i = 0; i < selection->count; i++)
            if (selection->all[i].thing)
                buffer_format(&context->them, "#%" PRId64 ",", selection->all[i].thing->id);
    }
}

bool nouns_select(struct call *call, const char *words, const struct wanted *wanted,
                  struct selection *selection)
{
    struct selector selector = {.call = call, .wanted = wanted, .selection = selection};
    const char *meant = context_pronoun(call->context, words);
    char *list = memory_copy_text(meant && strchr(meant, ',') ? meant : words);
    char *exceptions = cut_at(list, "except but");
    *selection = (struct selection){0};
    if (exceptions && word_is_among(exceptions, "for"))
        exceptions = (char *)word_after(exceptions);
    if (exceptions && !*exceptions)
        call_fail(call, "Except what?");
    else if (exceptions)
        each_item(&selector, exceptions, except_item);
    each_item(&selector, list, select_item);
    if (call->failed)
        selection->count = 0;
    remember(call->context, selection);
    free(selector.exceptions);
    free(list);
    return !call->failed;
}
