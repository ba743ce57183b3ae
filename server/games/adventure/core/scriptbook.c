#include "games/adventure/core/scriptbook.h"

#include <ctype.h>
#include <strings.h>

#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/core/rulebook.h"

static int compare(const struct handler *handler, enum handler_type type, const char *name)
{
    if (handler->type != type || !name)
        return (int)handler->type - (int)type;
    return strcmp(handler->name, name);
}

struct handler_range scriptbook_handlers(const struct scriptbook *book, enum handler_type type,
                                         const char *name)
{
    size_t low = 0;
    for (size_t high = book->handler_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (compare(book->handlers[middle], type, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    size_t end = low;
    while (end < book->handler_count && !compare(book->handlers[end], type, name))
        end++;
    return (struct handler_range){book->handlers + low, book->handlers + end};
}

const struct handler *scriptbook_find_call(const struct scriptbook *book, const char *words,
                                           size_t *count)
{
    *count = 0;
    const char *in = script_name_is_good(words) ? strstr(words, " in ") : NULL;
    size_t length = in ? (size_t)(in - words) : strlen(words);
    char name[LONGEST_KEY + 1];
    if (!book || length >= sizeof name)
        return NULL;
    memcpy(name, words, length);
    name[length] = '\0';
    const struct handler *found = NULL;
    struct handler_range range = scriptbook_handlers(book, HANDLER_NAMED, name);
    for (; range.first < range.end; range.first++) {
        if (!in || !strcmp((*range.first)->script->name, in + strlen(" in "))) {
            found = *range.first;
            ++*count;
        }
    }
    return found;
}

const struct script *scriptbook_script(const struct scriptbook *book, const char *name)
{
    for (size_t i = 0; book && i < book->script_count; i++)
        if (!strcmp(book->scripts[i].name, name))
            return &book->scripts[i];
    return NULL;
}

const struct handler *script_handler(const struct script *script, enum handler_type type,
                                     const char *name)
{
    for (size_t i = 0; script && i < script->handler_count; i++)
        if (!compare(&script->handlers[i], type, name))
            return &script->handlers[i];
    return NULL;
}

int32_t scriptbook_room(const struct scriptbook *book, const struct rooms *rooms, const char *key)
{
    int64_t number;
    if (!book->rooms_by_key)
        return text_to_number(key, 1, rooms->count, &number) ? (int32_t)number - 1 : NO_ROOM;
    for (size_t low = 0, high = book->room_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = strcasecmp(room_details(rooms, book->rooms_by_key[middle])->key, key);
        if (!order)
            return book->rooms_by_key[middle];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return NO_ROOM;
}

static bool is_in_name(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || !is_in_name(at[-1])) && !is_in_name(at[strlen(word)]))
            return true;
    return false;
}

static bool could_decide(const struct script *script, const struct rulebook *rulebook)
{
    /* All that scripts have which changes more than vars and timers. */
    static const char *const deeds[] = {"instead", "win",  "go",      "step_toward", "wander",
                                        "take",    "drop", "give",    "move_to",     "make",
                                        "destroy", "set",  "set_door"};
    /* In brackets, any of those names, or a flag's, could be put together as the script runs. */
    if (strchr(script->text, '['))
        return true;
    for (size_t i = 0; i < COUNT_OF(deeds); i++)
        if (has_word(script->text, deeds[i]))
            return true;
    for (size_t i = 0; rulebook && i < rulebook->flag_count; i++)
        if (has_word(script->text, rulebook->flags[i].name))
            return true;
    return false;
}

const struct script *plan_first_open_script(const struct plan *plan)
{
    for (size_t i = 0; plan->scripts && i < plan->scripts->script_count; i++)
        if (!plan->scripts->scripts[i].is_enclosed)
            return &plan->scripts->scripts[i];
    return NULL;
}

const struct script *plan_decisive_script(const struct plan *plan)
{
    for (size_t i = 0; plan->scripts && i < plan->scripts->script_count; i++)
        if (!plan->scripts->scripts[i].is_enclosed &&
            could_decide(&plan->scripts->scripts[i], plan->rulebook))
            return &plan->scripts->scripts[i];
    return NULL;
}

bool script_is_fenced_from(const struct script *script, const struct rooms *rooms,
                           const struct kind *kind)
{
    return rooms->zones[script->zone].is_confined && kind->zone != script->zone;
}

bool script_name_is_good(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && !strcasecmp(dot, ".lua") && *name != '/' && !strstr(name, "../") &&
           strlen(name) <= LONGEST_SCRIPT_NAME;
}
