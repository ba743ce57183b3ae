/* Things that others can be put in, and on. */
#include "games/adventure/core/things.h"
#include "games/adventure/core/using.h"

static const struct parameter parameters[] = {
    [BOX_KEY] = KIND_PARAMETER("key", NULL, &optional_key_kinds),
    [CONTAINER_CLOSED] = {.name = "closed", .type = PARAMETER_BOOLEAN},
    {0},
};

/* Once unlocked it stays so, or one player could shut a puzzle away from the rest. */
enum state { AS_PLACED, OPEN, SHUT };
enum { STATE };
static const struct attribute attributes[] = {
    [STATE] = NUMBER_ATTRIBUTE("state", AS_PLACED, AS_PLACED, SHUT),
    {0},
};

enum { LOCKED, OPENS, CLOSES, OPEN_ALREADY, CLOSED_ALREADY, REVEALS, NOTE_LOCKED, NOTE_CLOSED };
static const struct event_type events[] = {
    [LOCKED] = EVENT("locked", TO_ACTOR, "{thing} is locked. It needs {text}."),
    [OPENS] = EVENT("opens", TO_ROOM, "{actor} {open|opens} {thing}.", .sound = "door"),
    [CLOSES] = EVENT("closes", TO_ROOM, "{actor} {close|closes} {thing}."),
    [OPEN_ALREADY] = EVENT("open_already", TO_ACTOR, "{thing} is open already."),
    [CLOSED_ALREADY] = EVENT("closed_already", TO_ACTOR, "{thing} is closed already."),
    [REVEALS] = EVENT("reveals", TO_ACTOR, "Inside is {a thing}.", .tone = TONE_GOOD),
    [NOTE_LOCKED] = EVENT("note_locked", TO_ACTOR, "locked"),
    [NOTE_CLOSED] = EVENT("note_closed", TO_ACTOR, "closed"),
    {0},
};

static bool is_shut(const struct entity *self)
{
    int64_t state = entity_get(self, STATE);
    return state == AS_PLACED ? kind_box_starts_shut(self->kind) : state == SHUT;
}

static bool is_locked(const struct entity *self)
{
    return entity_get(self, STATE) == AS_PLACED && kind_box_key(self->kind);
}

static void open_container(struct entity *self, struct entity *player)
{
    if (!is_shut(self)) {
        object_report(self, OPEN_ALREADY, player, 0);
        return;
    }
    entity_set(self, STATE, OPEN);
    object_report(self, OPENS, player, 0);
    EACH_ENTITY (inside, self->contents)
        event_voice(self, REVEALS, (struct event){.actor = player, .thing = inside});
}

static void close_container(struct entity *self, struct entity *player)
{
    object_report(self, is_shut(self) ? CLOSED_ALREADY : CLOSES, player, 0);
    if (!is_shut(self))
        entity_set(self, STATE, SHUT);
}

static const char *note(const struct entity *self)
{
    if (!is_shut(self))
        return NULL;
    return self->kind->wordings[is_locked(self) ? NOTE_LOCKED : NOTE_CLOSED];
}

const struct object_behaviour container_behaviour = {
    .base = {.name = "container",
             .category = CATEGORY_THING,
             .attributes = attributes,
             .parameters = parameters,
             .events = events,
             .yields_name = true,
             .note = note},
    .traits = TRAIT_BOX | TRAIT_CONTAINER,
    .open = open_container,
    .close = close_container,
    .is_shut = is_shut,
    .is_locked = is_locked,
};

const struct object_behaviour surface_behaviour = {
    .base = {.name = "surface", .category = CATEGORY_THING, .yields_name = true},
    .traits = TRAIT_FIXED | TRAIT_BOX | TRAIT_CONTAINER | TRAIT_SURFACE,
};

bool container_is_disturbed(const struct entity *entity)
{
    return entity->kind->behaviour == &container_behaviour.base &&
           entity_get(entity, STATE) != AS_PLACED;
}

void container_reset(struct entity *container)
{
    entity_set(container, STATE, AS_PLACED);
}
