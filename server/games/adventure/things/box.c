#include "games/adventure/things/box.h"

#include "games/adventure/player.h"

enum { OPENED };
static const struct attribute attributes[] = {[OPENED] = {"opened", 0, 0, 1}, {0}};

enum { KEY };
static const struct parameter parameters[] = {[KEY] = {.name = "key", .kind = "key"}, {0}};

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

const struct kind *box_key(const struct kind *kind)
{
    return kind->behaviour == &box_behaviour.base ? kind->parameters[KEY].kind : NULL;
}

bool box_is_shut(const struct entity *thing)
{
    return piece_is(thing, &box_behaviour) && (!entity_get(thing, OPENED) || thing->contents);
}

static void say_locked(struct entity *self, struct entity *player)
{
    if (box_is_shut(self) && box_key(self->kind))
        piece_voice_naming(self, LOCKED, (struct event){.actor = player, .thing = self},
                           box_key(self->kind));
}

static void open_box(struct entity *self, struct entity *player)
{
    const struct kind *key = box_key(self->kind);
    if (box_is_shut(self) && key && !piece_find(player->contents, key)) {
        say_locked(self, player);
        return;
    }
    if (box_is_shut(self))
        piece_report(self, OPENS, player, 0);
    entity_set(self, OPENED, true);
    if (!self->contents) {
        piece_report(self, EMPTY, player, 0);
        return;
    }
    entity_set(player, PLAYER_HELPED, true);
    EACH_ENTITY (inside, self->contents) {
        entity_move(inside, player->area, player->cell);
        event_voice(self, REVEALS, (struct event){.actor = player, .thing = inside});
    }
}

static const char *note(const struct entity *self)
{
    if (!box_is_shut(self))
        return self->kind->wordings[NOTE_OPEN];
    return box_key(self->kind) ? self->kind->wordings[NOTE_LOCKED] : NULL;
}

const struct piece_behaviour box_behaviour = {
    .base =
        {
            .name = "box",
            .category = CATEGORY_THING,
            .verbs = "open",
            .appearance = {.plural = "boxes",
                           .description =
                               "Heavy, and bolted to the floor. You could try to 'open' it."},
            .attributes = attributes,
            .parameters = parameters,
            .events = events,
            .note = note,
        },
    .fixed = true,
    .examine = say_locked,
    .open = open_box,
    .use = open_box,
};
