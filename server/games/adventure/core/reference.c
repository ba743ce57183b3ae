#include "games/adventure/core/reference.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/core/scope.h"

struct finder {
    struct reference found;
    size_t capacity;
    const struct entity *player, *holder;
    const char *typed;
    int64_t id; /* or 0 */
    reach_test *test;
    bool several;
    /* Things of one kind tend to lie together, so the fit of the last kind is kept. */
    const struct kind *last_kind;
    enum fit last_fit;
    bool last_is_plural;
};

static enum fit fit_of(struct finder *finder, const struct entity *object)
{
    if (finder->id)
        return object->id == finder->id ? FIT_WHOLE : FIT_NONE;
    if (object->kind != finder->last_kind) {
        finder->last_kind = object->kind;
        finder->last_fit = names_fit_kind(finder->typed, object->kind, &finder->last_is_plural);
    }
    return finder->several && finder->last_fit == FIT_WHOLE ? FIT_HEAD : finder->last_fit;
}

static bool consider(void *context, struct entity *object)
{
    struct finder *finder = context;
    struct reference *found = &finder->found;
    enum fit fit = fit_of(finder, object);
    if (!fit || fit < found->fit || (finder->test && !finder->test(finder->holder, object)))
        return true;
    if (fit > found->fit) {
        found->count = 0;
        found->fit = fit;
        found->is_plural = true;
    }
    found->is_plural &= finder->last_is_plural;
    found->things =
        memory_grow(found->things, found->count, &finder->capacity, sizeof(struct entity *));
    found->things[found->count++] = object;
    return !finder->id;
}

static void find_scenery(struct reference *found, const struct entity *player, const char *typed)
{
    size_t count = 0;
    const struct scenery *all = scope_scenery(player, &count);
    for (size_t i = 0; i < count; i++) {
        enum fit fit = names_fit(typed, all[i].words);
        if (fit > found->scenery_fit) {
            found->scenery = &all[i];
            found->other_scenery = NULL;
            found->scenery_fit = fit;
        } else if (fit && fit == found->scenery_fit) {
            found->other_scenery = &all[i];
        }
    }
}

static struct reference find(struct finder finder)
{
    if (*finder.typed == '#')
        text_to_number(finder.typed + 1, 1, INT64_MAX, &finder.id);
    scope_each(finder.player, consider, &finder);
    return finder.found;
}

/* Of "2.key", "2nd key" or "second key"; else 0. `*rest` is what follows it. */
static size_t read_ordinal(const char *typed, const char **rest)
{
    static const char *const words[] = {"first", "second",  "third",  "fourth", "fifth",
                                        "sixth", "seventh", "eighth", "ninth",  "tenth"};
    *rest = word_after(typed);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (word_is_among(typed, words[i]))
            return i + 1;
    const char *end = typed + strspn(typed, "0123456789");
    if (*end == '.')
        *rest = end + 1;
    else if (!word_is_among(end, "st nd rd th"))
        return 0;
    return end == typed ? 0 : strtoul(typed, NULL, 10);
}

struct reference reference_find(const struct entity *player, const char *typed, reach_test *test,
                                const struct entity *holder, bool several)
{
    struct finder finder = {
        .player = player, .holder = holder, .typed = typed, .test = test, .several = several};
    struct reference found = find(finder);
    find_scenery(&found, player, typed);
    size_t ordinal = read_ordinal(typed, &finder.typed);
    /* A first aid kit is not the first of the aid kits. */
    if (!ordinal || found.fit >= FIT_WORDS || found.scenery_fit >= FIT_WORDS)
        return found;
    reference_free(&found);
    finder.several = true;
    found = find(finder);
    found.is_plural = false;
    if (ordinal <= found.count) {
        found.things[0] = found.things[ordinal - 1];
        found.count = 1;
    } else {
        found.too_few = found.count;
        found.count = 0;
    }
    return found;
}

void reference_free(struct reference *reference)
{
    free(reference->things);
    *reference = (struct reference){0};
}

bool reference_is_unclear(const struct reference *reference, const char *typed)
{
    for (size_t i = 1; i < reference->count; i++) {
        const struct kind *first = reference->things[0]->kind;
        const struct kind *other = reference->things[i]->kind;
        if (first == other || !strcmp(first->appearance.noun, other->appearance.noun))
            continue;
        /* What the game calls them all, and the world does not, means any one of them. */
        bool is_generic = first->behaviour == other->behaviour &&
                          !strcmp(first->behaviour->name, typed) &&
                          names_fit(typed, other->appearance.noun) < FIT_WORDS;
        if (!is_generic)
            return true;
    }
    return false;
}

bool reference_names_door(const struct rooms *rooms, const struct exit *exit, const char *typed)
{
    const struct door *door = exit_door(rooms, exit);
    if (!door || (!door->noun && !door->key))
        return false;
    struct buffer names = {0};
    buffer_format(&names, "door %s %s %s", door->noun ? door->noun : "", exit_name(rooms, exit),
                  exit_short_name(rooms, exit));
    bool fits = !*typed || names_fit(typed, buffer_text(&names)) >= FIT_START;
    buffer_free(&names);
    return fits;
}
