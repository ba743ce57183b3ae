#include "commands/match.h"

#include "common/memory.h"
#include "common/nearest.h"
#include "common/text.h"
#include "sim/wording.h"

enum fit { FIT_NONE, FIT_TYPO, FIT_START, FIT_WORDS, FIT_WHOLE };

struct matcher {
    char *typed; /* folded, without its article */
    int64_t id;  /* or 0, unless that is "#" and a number */
    struct buffer folded, names;
    struct entity *best;
    const struct entity *rival; /* fits as well as the best, but is not alike */
    enum fit fit;
    const struct kind *last_kind; /* the alike come in runs, and only the first of one matters */
};

static char *without_article(char *words)
{
    static const char *const articles[] = {"the ", "a ", "an ", "some ", "my ", "that ", "this "};
    for (size_t i = 0; i < COUNT_OF(articles); i++)
        if (!strncmp(words, articles[i], strlen(articles[i])))
            return text_trim(words + strlen(articles[i]));
    return words;
}

/* How well one typed word fits any word of `names`. */
static enum fit word_fit(const char *word, const char *names, bool typos)
{
    size_t length = strlen(word);
    enum fit best = FIT_NONE;
    while (*(names += strspn(names, " "))) {
        size_t name_length = strcspn(names, " ");
        if (length <= name_length && !strncmp(names, word, length)) {
            if (length == name_length)
                return FIT_WORDS;
            best = FIT_START;
        } else if (typos && best == FIT_NONE) {
            char *name = strndup(names, name_length);
            struct nearest nearest = {.typed = word};
            if (name && nearest_offer(&nearest, name) && nearest_is_typo(&nearest))
                best = FIT_TYPO;
            free(name);
        }
        names += name_length;
    }
    return best;
}

/* Every typed word must fit some word of the names; the worst decides. */
static enum fit words_fit(const char *typed, const char *names, bool typos)
{
    char *copy = memory_copy_text(typed);
    enum fit worst = FIT_WORDS;
    for (char *rest = copy; *rest && worst;) {
        enum fit fit = word_fit(text_take_word(&rest), names, typos);
        worst = fit < worst ? fit : worst;
    }
    free(copy);
    return worst;
}

/* Adds a name to those that the entity answers to; true if it is just what was typed. */
static bool add_name(struct matcher *matcher, const char *name)
{
    if (!name)
        return false;
    buffer_add_char(&matcher->names, ' ');
    size_t start = matcher->names.length;
    text_fold(&matcher->names, name);
    return !strcmp(buffer_text(&matcher->names) + start, matcher->typed);
}

static enum fit kind_fit(struct matcher *matcher, const struct kind *kind)
{
    buffer_clear(&matcher->names);
    if (add_name(matcher, kind->name) || add_name(matcher, kind->appearance.noun))
        return FIT_WHOLE;
    add_name(matcher, kind->appearance.plural);
    add_name(matcher, kind->appearance.aliases);
    add_name(matcher, kind->behaviour->name);
    return words_fit(matcher->typed, buffer_text(&matcher->names), true);
}

/* No typos here: a slip must never send a secret or a gift to the wrong person. */
static enum fit player_fit(const struct matcher *matcher, const struct entity *player)
{
    size_t length = strlen(matcher->typed);
    if (strncasecmp(player->name, matcher->typed, length) != 0)
        return FIT_NONE;
    return player->name[length] ? FIT_START : FIT_WHOLE;
}

static bool are_alike(const struct entity *a, const struct entity *b)
{
    return !a->name && a->kind == b->kind;
}

static void consider(struct matcher *matcher, struct entity *entity)
{
    if (matcher->id) {
        if (entity->id == matcher->id)
            matcher->best = entity;
        return;
    }
    if (!entity->name && entity->kind == matcher->last_kind)
        return;
    matcher->last_kind = entity->kind;
    enum fit fit = entity->name ? player_fit(matcher, entity) : kind_fit(matcher, entity->kind);
    if (fit > matcher->fit) {
        matcher->best = entity;
        matcher->fit = fit;
        matcher->rival = NULL;
    } else if (fit && fit == matcher->fit && entity != matcher->best &&
               !are_alike(entity, matcher->best)) {
        /* "key" takes any key, whatever each is called. */
        bool generic = !entity->name && entity->kind->behaviour == matcher->best->kind->behaviour &&
                       !strcmp(entity->kind->behaviour->name, matcher->typed);
        if (!generic)
            matcher->rival = entity;
    }
}

static void consider_list(struct matcher *matcher, struct entity *list, enum category category)
{
    for (struct entity *entity = list; entity; entity = entity->next)
        if (entity_category(entity) == category)
            consider(matcher, entity);
}

static void consider_players(struct matcher *matcher, const struct entity *asker, unsigned scopes)
{
    bool anywhere = scopes & SCOPE_ALL_PLAYERS;
    struct entity *named = sim_player(asker->sim, matcher->typed);
    if (named && (anywhere || (named->area == asker->area && named->cell == asker->cell))) {
        if (named->present)
            consider(matcher, named);
    } else if (anywhere) {
        for (struct entity *player = NULL; (player = sim_next_present(asker->sim, player));)
            if (player != asker)
                consider(matcher, player);
    } else if (asker->area) {
        EACH_ENTITY (player, area_cell(asker->area, asker->cell)->players)
            if (player != asker)
                consider(matcher, player);
    }
}

static void search_scopes(struct matcher *matcher, struct entity *player, unsigned scopes)
{
    struct entity *others = player->area ? area_cell(player->area, player->cell)->others : NULL;
    if (scopes & SCOPE_HELD)
        consider_list(matcher, player->contents, CATEGORY_THING);
    if (scopes & SCOPE_ROOM_THINGS)
        consider_list(matcher, others, CATEGORY_THING);
    if (scopes & SCOPE_ROOM_CHARACTERS)
        consider_list(matcher, others, CATEGORY_CHARACTER);
    if (scopes & (SCOPE_ROOM_PLAYERS | SCOPE_ALL_PLAYERS))
        consider_players(matcher, player, scopes);
}

static void explain(const struct matcher *matcher, struct entity *player, const char *words,
                    unsigned scopes)
{
    if (matcher->rival) {
        struct buffer choice = {0};
        wording_name(&choice, matcher->best, DEFINITE);
        buffer_add_text(&choice, " or ");
        wording_name(&choice, matcher->rival, DEFINITE);
        event_tell(player, "Which do you mean, %s?", buffer_text(&choice));
        buffer_free(&choice);
    } else if (matcher->id) {
        event_tell(player, "That is no longer there.");
    } else if (scopes == SCOPE_HELD) {
        event_tell(player, "You aren't carrying \"%s\".", words);
    } else if (scopes & SCOPE_ALL_PLAYERS) {
        event_tell(player, "Nobody called \"%s\" is playing now.", words);
    } else {
        event_tell(player, "You don't see \"%s\" here.", words);
    }
}

static void start_matcher(struct matcher *matcher, const char *words)
{
    text_fold(&matcher->folded, words);
    matcher->typed = without_article(text_trim(buffer_text(&matcher->folded)));
    if (*matcher->typed == '#')
        text_to_number(matcher->typed + 1, 1, INT64_MAX, &matcher->id);
}

static void free_matcher(struct matcher *matcher)
{
    buffer_free(&matcher->folded);
    buffer_free(&matcher->names);
}

static struct entity *match(struct entity *player, const char *words, unsigned scopes, bool aloud)
{
    struct matcher matcher = {0};
    start_matcher(&matcher, words);
    if (*matcher.typed)
        search_scopes(&matcher, player, scopes);
    struct entity *found = matcher.rival ? NULL : matcher.best;
    if (!found && aloud)
        explain(&matcher, player, words, scopes);
    free_matcher(&matcher);
    return found;
}

bool match_kind(const char *words, const struct kind *kind)
{
    struct matcher matcher = {0};
    start_matcher(&matcher, words);
    bool fits = kind_fit(&matcher, kind);
    free_matcher(&matcher);
    return fits;
}

bool match_names(const char *words, const char *names)
{
    struct matcher matcher = {0};
    start_matcher(&matcher, words);
    add_name(&matcher, names);
    bool fits = words_fit(matcher.typed, buffer_text(&matcher.names), false);
    free_matcher(&matcher);
    return fits;
}

struct entity *match_entity(struct entity *player, const char *words, unsigned scopes)
{
    return match(player, words, scopes, true);
}

struct entity *match_quietly(struct entity *player, const char *words, unsigned scopes)
{
    return match(player, words, scopes, false);
}
