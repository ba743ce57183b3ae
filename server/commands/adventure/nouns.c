#include "commands/adventure/nouns.h"

#include "commands/match.h"
#include "common/memory.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/looking.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/scope.h"
#include "sim/wording.h"

bool is_kept_by(const struct entity *player, const struct entity *object)
{
    return holding_player(object) == player;
}

bool is_character(const struct entity *player, const struct entity *object)
{
    (void)player;
    return entity_category(object) == CATEGORY_CHARACTER;
}

enum fit noun_fit(const struct entity *player, const char *words, reach_test *test,
                  enum fit *scenery_fit)
{
    struct buffer typed = {0};
    names_normalise(&typed, words);
    struct reference found = reference_find(player, buffer_text(&typed), test, player, false);
    enum fit fit = found.fit;
    if (scenery_fit)
        *scenery_fit = found.scenery_fit;
    reference_free(&found);
    buffer_free(&typed);
    return fit;
}

bool names_something(const struct entity *player, const char *words)
{
    enum fit scenery_fit = FIT_NONE;
    return noun_fit(player, words, NULL, &scenery_fit) >= FIT_WORDS || scenery_fit >= FIT_WORDS;
}

/* A likely thing is meant, unless it is a mere guess and another fits better. */
static struct reference search(const struct entity *player, const char *typed,
                               const struct wanted *wanted, bool several)
{
    const struct entity *holder = wanted->holder ? wanted->holder : player;
    struct reference likely = reference_find(player, typed, wanted->likely, holder, several);
    if (!wanted->likely || likely.fit >= FIT_HEAD)
        return likely;
    struct reference any = reference_find(player, typed, NULL, NULL, several);
    if (any.fit <= likely.fit || (wanted->refusal && likely.fit >= FIT_START)) {
        reference_free(&any);
        return likely;
    }
    reference_free(&likely);
    if (wanted->refusal) {
        any.count = any.too_few = 0;
        any.fit = FIT_NONE;
    }
    return any;
}

static void offer_kind(struct call *call, const struct kind *kind)
{
    struct buffer names = {0};
    const char *aliases = kind->appearance.aliases;
    buffer_format(&names, "%s %s %s", kind->name, kind->appearance.noun, aliases ? aliases : "");
    context_offer(call->context, buffer_text(&names), kind->name);
    buffer_free(&names);
}

/* The question names the first few kinds, but any of them is an answer. */
static void ask_which_thing(struct call *call, const char *words, const struct reference *found)
{
    enum { MOST_NAMED = 10 };
    const struct kind *named[MOST_NAMED];
    struct marks offered = {0};
    size_t count = 0;
    context_ask(call->context, call->line, words);
    for (size_t i = 0; i < found->count; i++) {
        const struct kind *kind = found->things[i]->kind;
        if (marks_have(&offered, (int32_t)kind->index))
            continue;
        marks_add(&offered, (int32_t)kind->index);
        offer_kind(call, kind);
        if (count < MOST_NAMED)
            named[count++] = kind;
    }
    size_t others = offered.count - count;
    struct buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        if (i)
            buffer_add_text(&list, i + 1 == count && !others ? " or " : ", ");
        wording_kind(&list, named[i], DEFINITE);
    }
    if (others == 1)
        buffer_add_text(&list, " or one other");
    else if (others)
        buffer_format(&list, " or one of %zu others", others);
    call_fail(call, "Which do you mean, %s?", buffer_text(&list));
    buffer_free(&list);
    marks_free(&offered);
}

/* By the first of its words that the other lacks, and the words that were typed. */
static void add_scenery_name(struct buffer *out, const struct scenery *scenery,
                             const struct scenery *other, const char *typed)
{
    const char *word = scenery->words;
    while (*word && word_is_among(word, other->words))
        word = word_after(word);
    buffer_format(out, "the %.*s%s%s", (int)strcspn(word, " "), word, *word ? " " : "", typed);
}

static void ask_which_scenery(struct call *call, const char *words, const char *typed,
                              const struct reference *found)
{
    struct buffer list = {0};
    add_scenery_name(&list, found->scenery, found->other_scenery, typed);
    buffer_add_text(&list, " or ");
    add_scenery_name(&list, found->other_scenery, found->scenery, typed);
    context_ask(call->context, call->line, words);
    size_t count = 0;
    const struct scenery *all = scope_scenery(call->player, &count);
    for (size_t i = 0; i < count; i++)
        if (names_fit(typed, all[i].words) == found->scenery_fit)
            context_offer(call->context, all[i].words, all[i].words);
    call_fail(call, "Which do you mean, %s?", buffer_text(&list));
    buffer_free(&list);
}

/* "lion" is in "two stone lions". */
static bool is_mentioned(const char *typed, const char *text)
{
    struct buffer plural = {0};
    buffer_format(&plural, "%ss", typed);
    bool is_there =
        names_fit(typed, text) == FIT_WORDS || names_fit(buffer_text(&plural), text) == FIT_WORDS;
    buffer_free(&plural);
    return is_there;
}

/* Adds the sentence of the room's description that has the words. */
static bool find_mention(const struct entity *player, const char *typed, struct buffer *sentence)
{
    const char *text = looking_describe_room(player);
    if (strlen(typed) < 3 || word_is_among(typed, "and are but for from has its not the was with"))
        return false;
    while (text && *(text += strspn(text, " \n"))) {
        size_t length = strcspn(text, ".!?\n");
        length += strspn(text + length, ".!?\"')");
        buffer_clear(sentence);
        buffer_add(sentence, text, length);
        if (is_mentioned(typed, buffer_text(sentence)))
            return true;
        text += length;
    }
    buffer_clear(sentence);
    return is_mentioned(typed, room_name(sim_rooms(player->sim), player->cell));
}

static void explain_absence(struct call *call, const char *words, const char *typed,
                            const struct wanted *wanted)
{
    struct entity *player = call->player;
    struct buffer sentence = {0};
    call->failed = true;
    if (*typed == '#' && noun_fit(player, typed, NULL, NULL))
        event_tell(player, "You can't do that with it where it is.");
    else if (*typed == '#')
        event_tell(player, "That is no longer there.");
    else if (wanted->refusal)
        event_tell(player, "%s \"%s\".", wanted->refusal, words);
    else if (sim_player(call->sim, words) && match_player_quietly(player, words, false, NULL))
        event_tell(player, "You can't do that with a player.");
    else if (!scope_is_lit(player))
        narrate_deed(player, SAY_TOO_DARK, NULL);
    else if (!find_mention(player, typed, &sentence))
        event_tell(player, "You don't see \"%s\" here.", words);
    else if (wanted->only_looks)
        event_tell(player, "%s%sYou notice nothing more.", buffer_text(&sentence),
                   sentence.length ? " " : "");
    else
        narrate_deed(player, SAY_ONLY_SCENERY, NULL);
    buffer_free(&sentence);
}

/* A player's whole name beats any thing's, and the start of it beats a slip. */
static void consider_players(struct call *call, const char *words, struct reference *found)
{
    bool is_self = !*word_after(words) && word_is_among(words, "me myself self");
    bool is_guess = found->fit < FIT_START && found->scenery_fit < FIT_START;
    if (!is_self && !is_guess && !sim_player(call->sim, words))
        return;
    struct entity *rival = NULL;
    struct entity *player =
        is_self ? call->player : match_player_quietly(call->player, words, false, &rival);
    if (rival) {
        match_player(call->player, words, false);
        call->failed = true;
    } else if (player) {
        reference_free(found);
        *found = (struct reference){memory_new(1, sizeof(struct entity *)), 1, .fit = FIT_WHOLE};
        found->things[0] = player;
    }
}

static void settle(struct call *call, const char *words, const char *typed,
                   const struct wanted *wanted, bool several, struct reference *found)
{
    bool is_scenery = reference_prefers_scenery(found);
    if (is_scenery)
        found->count = 0;
    else
        found->scenery = NULL;
    if (is_scenery && found->other_scenery)
        ask_which_scenery(call, words, typed, found);
    else if (found->too_few)
        call_fail(call, "There %s only %zu of those here.", found->too_few == 1 ? "is" : "are",
                  found->too_few);
    else if (!is_scenery && !found->count)
        explain_absence(call, words, typed, wanted);
    else if (!several && !found->is_plural && reference_is_unclear(found, typed))
        ask_which_thing(call, words, found);
}

/* What lies in the open, or is in the hand, goes before its like in a bag or on a table. */
static void bring_nearest_first(struct reference *found)
{
    for (size_t i = 0; i < found->count; i++) {
        struct entity *thing = found->things[i];
        if (thing->holder && !thing->holder->name)
            continue;
        memmove(found->things + 1, found->things, i * sizeof(struct entity *));
        found->things[0] = thing;
        return;
    }
}

bool noun_look_up(struct call *call, const char *words, const struct wanted *wanted, bool several,
                  struct reference *found)
{
    const char *meant = context_pronoun(call->context, words);
    *found = (struct reference){0};
    if (meant && (!*meant || strchr(meant, ','))) {
        call_fail(call, *meant ? "One at a time: which of %s?" : "What do you mean by \"%s\"?",
                  words);
        return false;
    }
    struct buffer buffer = {0};
    names_normalise(&buffer, meant ? meant : words);
    char *typed = buffer_text(&buffer);
    char *last = strrchr(typed, ' ');
    if (last && word_is_among(last + 1, "one ones") && !noun_fit(call->player, typed, NULL, NULL))
        *last = '\0';
    *found = search(call->player, typed, wanted, several);
    if (wanted->players)
        consider_players(call, meant ? meant : words, found);
    if (!call->failed)
        settle(call, words, typed, wanted, several, found);
    bring_nearest_first(found);
    buffer_free(&buffer);
    return !call->failed;
}

void noun_remember(struct call *call, struct named named)
{
    if (named.thing)
        context_note_entity(call->context, named.thing);
    else
        context_note_scenery(call->context, named.scenery->words);
}

bool noun_find(struct call *call, const char *words, const struct wanted *wanted,
               struct named *named)
{
    struct reference found;
    if (noun_look_up(call, words, wanted, false, &found)) {
        *named = (struct named){found.count ? found.things[0] : NULL, found.scenery};
        noun_remember(call, *named);
    }
    reference_free(&found);
    return !call->failed;
}
