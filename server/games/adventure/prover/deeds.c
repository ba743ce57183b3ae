#include "games/adventure/prover/deeds.h"

#include <strings.h>

#include "common/memory.h"
#include "games/adventure/core/reference.h"

static const char *const verb_names[DEED_OTHER] = {
    [DEED_WORDS] = "",        [DEED_ENTER] = "",      [DEED_GO] = "go",
    [DEED_TAKE] = "take",     [DEED_DROP] = "drop",   [DEED_PUT] = "put",
    [DEED_GIVE] = "give",     [DEED_WEAR] = "wear",   [DEED_TAKE_OFF] = "remove",
    [DEED_OPEN] = "open",     [DEED_CLOSE] = "close", [DEED_LOCK] = "lock",
    [DEED_UNLOCK] = "unlock", [DEED_LOOK] = "look",   [DEED_READ] = "read",
    [DEED_TALK] = "talk",     [DEED_USE] = "use",     [DEED_EAT] = "eat",
    [DEED_WAIT] = "wait",     [DEED_LEAVE] = "leave",
};

static bool is_noun(struct noun noun)
{
    return noun.kind || noun.scenery;
}

const struct noun *phrase_next_noun(const struct phrase *phrase, size_t *at)
{
    size_t count = phrase->form == PHRASE_WORDS ? phrase->term_count : 2;
    while (*at < count) {
        size_t index = (*at)++;
        const struct noun *noun = index ? &phrase->target : &phrase->thing;
        if (phrase->form == PHRASE_WORDS)
            noun = &phrase->terms[index].noun;
        if (is_noun(*noun))
            return noun;
    }
    return NULL;
}

/* Where the subject of "ask butler about the will" starts; for any other phrase, its end. */
static size_t subject_start(const struct phrase *phrase)
{
    for (size_t i = 1; i < phrase->term_count && strcmp(phrase->terms[0].word, "say") != 0; i++)
        if (phrase->terms[i].word && !strcmp(phrase->terms[i].word, "about"))
            return i + 1;
    return phrase->term_count;
}

static uint32_t key_of_words(const struct phrase *phrase)
{
    uint32_t key = 0;
    for (size_t i = 0, end = subject_start(phrase); i < end; i++)
        for (const char *at = phrase->terms[i].word; at && *at; at++)
            key = key * 31 + (unsigned char)*at;
    return key | UINT32_C(1) << 31;
}

uint32_t deed_key(const struct deed *deed)
{
    return deed->verb == DEED_WORDS ? key_of_words(deed->phrase) : deed->verb;
}

/* Matching names is slow, and the same few are asked about over and over. This is where the answer
 * is kept; it may hold another. */
static struct name_match *cached_match(const struct model *model, const char *words,
                                       const void *subject)
{
    uint64_t hash = ((uintptr_t)words * 31 + (uintptr_t)subject) * UINT64_C(0x9e3779b97f4a7c15);
    return &model->name_matches[(hash >> 40) % NAME_MATCHES];
}

/* Does the scenery, or else the exit's door, answer to the words? */
static bool answers_to(const struct model *model, const char *words, const struct scenery *scenery,
                       const struct exit *exit)
{
    const void *subject = scenery ? (const void *)scenery : exit;
    struct name_match *match = cached_match(model, words, subject);
    if (match->words != words || match->subject != subject) {
        *match = (struct name_match){words, subject, false};
        match->fits = scenery ? names_fit(words, scenery->words) == FIT_WORDS
                              : reference_names_door(model->rooms, exit, words);
    }
    return match->fits;
}

static const struct scenery *find_scenery(const struct model *model, int32_t room,
                                          const char *words)
{
    const struct room_details *details = room_details(model->rooms, room);
    for (size_t i = 0; words && i < details->scenery_count; i++)
        if (answers_to(model, words, &details->scenery[i], NULL))
            return &details->scenery[i];
    return NULL;
}

static const struct exit *find_door(const struct model *model, enum deed_verb verb, int32_t room,
                                    const char *words)
{
    if (!words || verb < DEED_OPEN || verb > DEED_UNLOCK)
        return NULL;
    EACH_EXIT (exit, model->rooms, room)
        if (exit->door && answers_to(model, words, NULL, exit))
            return exit;
    return NULL;
}

bool deed_finds_scenery(const struct model *model, const struct deed *deed, struct noun noun)
{
    return find_scenery(model, deed->room, noun.scenery) ||
           find_door(model, deed->verb, deed->room, noun.scenery);
}

bool phrase_turns_a_key(const struct phrase *phrase)
{
    size_t at = 0;
    return phrase->form == PHRASE_WORDS && phrase->term_count > 1 &&
           !phrase_next_noun(phrase, &at) && word_is_among(phrase->terms[0].word, "lock unlock");
}

const struct exit *phrase_find_door(const struct model *model, const struct phrase *phrase,
                                    int32_t room)
{
    EACH_EXIT (exit, model->rooms, room) {
        bool fits = exit->door;
        for (size_t i = 1; i < phrase->term_count && fits; i++)
            fits = answers_to(model, phrase->terms[i].word, NULL, exit);
        if (fits)
            return exit;
    }
    return NULL;
}

bool phrase_names_any_door(const struct model *model, const struct phrase *phrase)
{
    const struct rooms *rooms = model->rooms;
    struct name_match *match = cached_match(model, phrase->text, rooms);
    if (match->words == phrase->text && match->subject == rooms)
        return match->fits;
    bool fits = false;
    for (int32_t room = 0; room < rooms->count && !fits; room++)
        fits = phrase_find_door(model, phrase, room);
    *match = (struct name_match){phrase->text, rooms, fits};
    return fits;
}

static void note_room_with_scenery(const struct model *model, struct trigger_phrase *trigger,
                                   int32_t room, size_t *capacity)
{
    struct deed deed = {.verb = trigger->verb, .room = room};
    const struct noun *noun;
    for (size_t at = 0; (noun = phrase_next_noun(trigger->phrase, &at));) {
        if (deed_finds_scenery(model, &deed, *noun)) {
            trigger->scenery_rooms = memory_grow(
                trigger->scenery_rooms, trigger->scenery_room_count, capacity, sizeof room);
            trigger->scenery_rooms[trigger->scenery_room_count++] = room;
            return;
        }
    }
}

struct trigger_phrase trigger_phrase_of(struct model *model, const struct phrase *phrase,
                                        int32_t routine)
{
    struct trigger_phrase trigger = {.phrase = phrase, .routine = routine};
    trigger.verb = phrase->form == PHRASE_ENTER ? DEED_ENTER : DEED_WORDS;
    while (phrase->form == PHRASE_ACTION && trigger.verb < DEED_OTHER &&
           strcmp(verb_names[trigger.verb], phrase->verb) != 0)
        trigger.verb++;
    trigger.key = deed_key(&(struct deed){.verb = trigger.verb, .phrase = phrase});
    bool names_scenery = false;
    const struct noun *noun;
    for (size_t at = 0; (noun = phrase_next_noun(phrase, &at));)
        names_scenery |= noun->scenery != NULL;
    const struct rule *rule = model->routines[routine].rule;
    size_t capacity = 0;
    for (size_t i = 0; names_scenery && i < rule->room_count; i++)
        note_room_with_scenery(model, &trigger, rule->rooms[i], &capacity);
    if (!names_scenery || rule->room_count)
        return trigger;
    for (int32_t room = 0; model->scenery_effort > 0 && room < model->rooms->count; room++) {
        model->scenery_effort -= 1 + 4 * (int64_t)room_details(model->rooms, room)->scenery_count;
        note_room_with_scenery(model, &trigger, room, &capacity);
    }
    if (model->scenery_effort <= 0)
        model->gaps |= DOUBT_SIZE;
    return trigger;
}

bool trigger_lacks_noun(const struct trigger_phrase *trigger)
{
    const struct phrase *phrase = trigger->phrase;
    if (trigger->verb <= DEED_GO || trigger->verb == DEED_WAIT || trigger->verb == DEED_LEAVE)
        return false;
    bool takes_two = trigger->verb == DEED_PUT || trigger->verb == DEED_GIVE;
    return (!phrase->exit && !is_noun(phrase->thing)) || (takes_two && !is_noun(phrase->target));
}

const int32_t *trigger_rooms(const struct model *model, const struct trigger_phrase *trigger,
                             size_t *count)
{
    static const int32_t nowhere[1];
    const struct noun *noun;
    for (size_t at = 0; (noun = phrase_next_noun(trigger->phrase, &at));) {
        if (!noun->kind) {
            *count = trigger->scenery_room_count;
            return *count ? trigger->scenery_rooms : nowhere;
        }
    }
    const struct rule *rule = model->routines[trigger->routine].rule;
    *count = rule->room_count;
    return *count ? rule->rooms : NULL;
}

struct deed deed_of_trigger(const struct model *model, const struct trigger_phrase *trigger,
                            int32_t room)
{
    const struct phrase *phrase = trigger->phrase;
    struct deed deed = {.verb = trigger->verb,
                        .room = room,
                        .phrase = phrase,
                        .thing = phrase->thing,
                        .target = phrase->target};
    if (phrase->exit)
        deed.exit = room_exit_called(model->rooms, room, phrase->exit);
    else
        deed.exit = find_door(model, deed.verb, room, phrase->thing.scenery);
    return deed;
}

/* With NO_ROOM, scenery is the same only by its words. */
static bool is_same(const struct model *model, int32_t room, struct noun done, struct noun named)
{
    if (!is_noun(named) || (done.kind && done.kind == named.kind))
        return true;
    if (!done.scenery || !named.scenery)
        return false;
    if (!strcmp(done.scenery, named.scenery))
        return true;
    const struct scenery *scenery =
        room == NO_ROOM ? NULL : find_scenery(model, room, done.scenery);
    return scenery && answers_to(model, named.scenery, scenery, NULL);
}

static bool mentions(const struct phrase *typed, const char *word)
{
    size_t length = strlen(word);
    for (size_t i = subject_start(typed); i < typed->term_count; i++) {
        const char *said = typed->terms[i].word;
        if (!strncmp(said, word, length) && (!said[length] || word_is_among(said + length, "s 's")))
            return true;
    }
    return false;
}

static bool words_fit(const struct model *model, int32_t room, const struct phrase *typed,
                      const struct phrase *phrase)
{
    size_t end = subject_start(phrase);
    if (subject_start(typed) != end)
        return false;
    for (size_t i = 0; i < end; i++) {
        const struct term *said = &typed->terms[i];
        const struct term *term = &phrase->terms[i];
        if (term->word ? !said->word || strcmp(said->word, term->word) != 0
                       : !is_same(model, room, said->noun, term->noun))
            return false;
    }
    for (size_t i = end; i < phrase->term_count; i++)
        if (!mentions(typed, phrase->terms[i].word))
            return false;
    return true;
}

bool deed_fits(const struct model *model, const struct deed *deed,
               const struct trigger_phrase *trigger)
{
    const struct phrase *phrase = trigger->phrase;
    if (deed->verb != trigger->verb)
        return false;
    if (deed->verb == DEED_WORDS)
        return words_fit(model, deed->room, deed->phrase, phrase);
    if (phrase->exit) {
        const char *name = deed->phrase ? deed->phrase->exit : NULL;
        if (deed->exit)
            name = exit_name(model->rooms, deed->exit);
        return name && !strcasecmp(name, phrase->exit);
    }
    if (deed->exit && phrase->thing.scenery)
        return answers_to(model, phrase->thing.scenery, NULL, deed->exit);
    return is_same(model, deed->room, deed->thing, phrase->thing) &&
           is_same(model, deed->room, deed->target, phrase->target);
}

bool trigger_covers(const struct trigger_phrase *wide, const struct trigger_phrase *narrow)
{
    const struct phrase *phrase = narrow->phrase;
    struct deed deed = {.verb = narrow->verb,
                        .room = NO_ROOM,
                        .phrase = phrase,
                        .thing = phrase->thing,
                        .target = phrase->target};
    return deed_fits(NULL, &deed, wide);
}

static bool share_a_room(const struct rule *one, const struct rule *other)
{
    for (size_t i = 0; i < one->room_count; i++)
        if (rule_is_in_room(other, one->rooms[i]))
            return true;
    return !one->room_count;
}

static bool overlap_in_scenery(const struct model *model, const struct trigger_phrase *one,
                               const struct trigger_phrase *other)
{
    for (size_t i = 0; i < one->scenery_room_count; i++) {
        bool is_shared = other->phrase->exit;
        for (size_t j = 0; j < other->scenery_room_count; j++)
            is_shared |= one->scenery_rooms[i] == other->scenery_rooms[j];
        if (!is_shared)
            continue;
        struct deed deed = deed_of_trigger(model, one, one->scenery_rooms[i]);
        if (deed_fits(model, &deed, other))
            return true;
    }
    return false;
}

bool triggers_overlap(const struct model *model, const struct trigger_phrase *one,
                      const struct trigger_phrase *other)
{
    if (one->key != other->key ||
        !share_a_room(model->routines[one->routine].rule, model->routines[other->routine].rule))
        return false;
    return trigger_lacks_noun(one) || trigger_lacks_noun(other) || trigger_covers(one, other) ||
           trigger_covers(other, one) || overlap_in_scenery(model, one, other) ||
           overlap_in_scenery(model, other, one);
}

static const char *name_of(struct noun noun)
{
    return noun.kind ? noun.kind->name : noun.scenery;
}

void deed_add_line(const struct model *model, const struct deed *deed, struct buffer *line)
{
    if (deed->phrase) {
        buffer_add_text(line, deed->phrase->line);
        return;
    }
    if (deed->verb == DEED_GO) {
        buffer_add_text(line, exit_name(model->rooms, deed->exit));
        return;
    }
    buffer_add_text(line, verb_names[deed->verb < DEED_OTHER ? deed->verb : DEED_WAIT]);
    if (deed->exit)
        buffer_format(line, " %s", exit_name(model->rooms, deed->exit));
    if (is_noun(deed->thing))
        buffer_format(line, " %s", name_of(deed->thing));
    if (deed->from)
        buffer_format(line, " from %s", deed->from->name);
    if (!is_noun(deed->target))
        return;
    const char *preposition = deed->verb == DEED_GIVE ? "to" : "in";
    if (deed->verb == DEED_PUT && deed->target.kind && kind_has(deed->target.kind, TRAIT_SURFACE))
        preposition = "on";
    buffer_format(line, " %s %s", preposition, name_of(deed->target));
}
