#include "sim/wording.h"

#include "common/memory.h"
#include "common/nearest.h"
#include "common/text.h"
#include "sim/entity.h"

enum part { ACTOR, TARGET, THING, AMOUNT, TEXT, DIRECTION, ROOM };
enum form { PLAIN, WITH_A, POSSESSIVE };

static const struct slot {
    const char *name;
    enum part part;
    enum form form;
} slots[] = {
    {"actor", ACTOR, PLAIN},         {"text", TEXT, PLAIN},
    {"direction", DIRECTION, PLAIN}, {"target", TARGET, PLAIN},
    {"thing", THING, PLAIN},         {"a actor", ACTOR, WITH_A},
    {"a target", TARGET, WITH_A},    {"a thing", THING, WITH_A},
    {"actor's", ACTOR, POSSESSIVE},  {"target's", TARGET, POSSESSIVE},
    {"thing's", THING, POSSESSIVE},  {"amount", AMOUNT, PLAIN},
    {"room", ROOM, PLAIN},
};

static const char target_prefix[] = "target:";

static const struct slot *find_slot(const char *name, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(slots); i++)
        if (slots[i].name[0] == name[0] && !strncmp(slots[i].name, name, length) &&
            !slots[i].name[length])
            return &slots[i];
    return NULL;
}

static void add_noun(struct buffer *out, const struct appearance *appearance, enum article article)
{
    const char *own = appearance->article;
    if (!own)
        own = text_starts_with_vowel(appearance->noun) ? "an" : "a";
    if (*own) {
        buffer_add_text(out, article == DEFINITE ? "the" : own);
        buffer_add_char(out, ' ');
    }
    buffer_add_text(out, appearance->noun);
}

void wording_name(struct buffer *out, const struct entity *entity, enum article article)
{
    if (entity->name)
        buffer_add_text(out, entity->name);
    else
        add_noun(out, &entity->kind->appearance, article);
}

void wording_kind(struct buffer *out, const struct kind *kind, enum article article)
{
    add_noun(out, &kind->appearance, article);
}

void wording_count(struct buffer *out, const struct kind *kind, size_t count)
{
    const struct appearance *appearance = &kind->appearance;
    if (count == 1) {
        add_noun(out, appearance, INDEFINITE);
        return;
    }
    buffer_add_number(out, (int64_t)count);
    buffer_add_char(out, ' ');
    buffer_add_text(out, appearance->plural ? appearance->plural : appearance->noun);
    if (!appearance->plural)
        buffer_add_char(out, 's');
}

static bool starts_sentence(const struct buffer *out, size_t start)
{
    size_t at = out->length;
    if (at == start || out->data[at - 1] == '\n')
        return true;
    if (out->data[--at] != ' ')
        return false;
    while (at > start && (out->data[at - 1] == '"' || out->data[at - 1] == ' '))
        at--;
    return at > start && strchr(".!?", out->data[at - 1]);
}

static void add_someone(struct buffer *out, const struct entity *someone, enum form form,
                        const struct entity *reader, size_t start)
{
    size_t at = out->length;
    bool capital = starts_sentence(out, start);
    if (!someone) {
        buffer_add_text(out, "someone");
    } else if (someone == reader) {
        buffer_add_text(out, form == POSSESSIVE ? "your" : "you");
    } else {
        wording_name(out, someone, form == WITH_A ? INDEFINITE : DEFINITE);
        capital &= !someone->name;
    }
    if (form == POSSESSIVE && (!someone || someone != reader))
        buffer_add_text(out, "'s");
    if (capital)
        text_capitalise(out, at);
}

static const char *place_name(const struct event *event)
{
    const struct entity *subject = event->actor ? event->actor : event->thing;
    const struct entity *placed = subject ? entity_outermost(subject) : NULL;
    if (!placed || !placed->area)
        return "nowhere";
    const struct stage *stage = placed->area->ground->stage;
    return stage->rooms ? room_name(stage->rooms, placed->cell) : stage->title;
}

static void add_slot(struct buffer *out, const struct slot *slot, const struct event *event,
                     const struct entity *reader, size_t start)
{
    const struct entity *const parties[] = {event->actor, event->target, event->thing};
    switch (slot->part) {
    case AMOUNT:
        buffer_add_number(out, event->amount);
        break;
    case TEXT:
        buffer_add_text(out, event->text ? event->text : "");
        break;
    case DIRECTION:
        buffer_add_text(out, event->direction ? event->direction : "away");
        break;
    case ROOM:
        buffer_add_text(out, place_name(event));
        break;
    default:
        if (slot->part == THING && event->count > 1)
            wording_count(out, event->thing->kind, event->count);
        else
            add_someone(out, parties[slot->part], slot->form, reader, start);
    }
}

/* `choice` to `end` is "give|gives" or "target:eat|eats". */
static void add_choice(struct buffer *out, const char *choice, const char *bar, const char *end,
                       const struct event *event, const struct entity *reader)
{
    const struct entity *subject = event->actor;
    if (!strncmp(choice, target_prefix, sizeof target_prefix - 1)) {
        choice += sizeof target_prefix - 1;
        subject = event->target;
    }
    if (reader && subject == reader)
        buffer_add(out, choice, (size_t)(bar - choice));
    else
        buffer_add(out, bar + 1, (size_t)(end - bar - 1));
}

void wording_render(struct buffer *out, const struct event *event, const struct entity *reader)
{
    const char *rest = event->wording ? event->wording : event->type->wording;
    size_t start = out->length;
    while (rest) {
        const char *open = strchrnul(rest, '{');
        const char *close = strchr(open, '}');
        buffer_add(out, rest, (size_t)(open - rest));
        if (!close)
            return;
        size_t length = (size_t)(close - ++open);
        const char *bar = memchr(open, '|', length);
        const struct slot *slot = bar ? NULL : find_slot(open, length);
        if (bar)
            add_choice(out, open, bar, close, event, reader);
        else if (slot)
            add_slot(out, slot, event, reader, start);
        rest = close + 1;
    }
}

static void add_unknown_slot(const char *name, size_t length, struct buffer *error)
{
    struct buffer typed = {0};
    buffer_add(&typed, name, length);
    struct nearest nearest = {.typed = buffer_text(&typed)};
    for (size_t i = 0; i < COUNT_OF(slots); i++)
        nearest_offer(&nearest, slots[i].name);
    buffer_format(error, "{%s} is not a blank that can be filled in", nearest.typed);
    if (nearest_is_typo(&nearest))
        buffer_format(error, "; did you mean {%s}?", nearest.best);
    buffer_free(&typed);
}

bool wording_check(const char *wording, struct buffer *error)
{
    for (const char *open; (open = strchr(wording, '{'));) {
        const char *close = strchr(++open, '}');
        if (!close) {
            buffer_add_text(error, "a { has no } after it");
            return false;
        }
        size_t length = (size_t)(close - open);
        if (!memchr(open, '|', length) && !find_slot(open, length)) {
            add_unknown_slot(open, length, error);
            return false;
        }
        wording = close + 1;
    }
    return true;
}
