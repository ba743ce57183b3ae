/* A box stays where it is, and gives up its contents to whoever brings its key. */
#include "games/adventure/core/things.h"
#include "games/adventure/core/using.h"

enum { OPENED };
static const struct attribute attributes[] = {[OPENED] = NUMBER_ATTRIBUTE("opened", 0, 0, 1), {0}};

static const struct parameter parameters[] = {
    [BOX_KEY] = KIND_PARAMETER("key", "key", &optional_key_kinds), {0}};

enum { LOCKED, OPENS, REVEALS, EMPTY, NOTE_LOCKED, NOTE_OPEN };
static const struct event_type events[] = {
    [LOCKED] = EVENT("locked", TO_ACTOR, "{thing} is locked. It needs {text}."),
    [OPENS] = EVENT("opens", TO_ROOM, "{actor} {open|opens} {thing}.", .sound = "door"),
    [REVEALS] = EVENT("reveals", TO_ROOM, "Out tumbles {a thing}!", .tone = TONE_GOOD),
    [EMPTY] = EVENT("empty", TO_ACTOR, "{thing} is empty."),
    [NOTE_LOCKED] = EVENT("note_locked", TO_ACTOR, "locked"),
    [NOTE_OPEN] = EVENT("note_open", TO_ACTOR, "open"),
    {0},
};

static bool is_shut(const struct entity *self)
{
    return !entity_get(self, OPENED) || self->contents;
}

static void say_locked(struct entity *self, struct entity *player)
{
    if (is_shut(self) && kind_box_key(self->kind))
        event_emit_naming(
            self->sim,
            event_spoken_by(self, LOCKED, (struct event){.actor = player, .thing = self}),
            kind_box_key(self->kind));
}

static void open_box(struct entity *self, struct entity *player)
{
    if (is_shut(self))
        object_report(self, OPENS, player, 0);
    entity_set(self, OPENED, true);
    if (!self->contents) {
        object_report(self, EMPTY, player, 0);
        return;
    }
    EACH_ENTITY (inside, self->contents) {
        entity_move(inside, player->area, player->cell);
        event_voice(self, REVEALS, (struct event){.actor = player, .thing = inside});
    }
}

static void use(struct entity *self, struct entity *player)
{
    action_do(&verb_open, player, self);
}

static const char *note(const struct entity *self)
{
    if (!is_shut(self))
        return self->kind->wordings[NOTE_OPEN];
    return kind_box_key(self->kind) ? self->kind->wordings[NOTE_LOCKED] : NULL;
}

const struct object_behaviour box_behaviour = {
    .base =
        {
            .name = "box",
            .category = CATEGORY_THING,
            .appearance = {.plural = "boxes",
                           .description =
                               "Heavy, and bolted to the floor. You could try to 'open' it."},
            .attributes = attributes,
            .parameters = parameters,
            .events = events,
            .note = note,
        },
    .traits = TRAIT_FIXED | TRAIT_BOX,
    .examine = say_locked,
    .open = open_box,
    .is_shut = is_shut,
    .is_locked = is_shut,
    .use = use,
};
