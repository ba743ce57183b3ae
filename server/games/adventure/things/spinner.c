#include "games/adventure/things/spinner.h"

#include "games/adventure/carrying.h"
#include "games/adventure/narration.h"
#include "games/adventure/player.h"

enum { HARM };
static const struct parameter parameters[] = {[HARM] = {"harm", 3, 0, 100, NULL}, {0}};

enum { ENTHRALS, DISTRACTS, SNAPS, NOTE_SPINNING };
static const struct event_type events[] = {
    [ENTHRALS] = EVENT("enthrals", TO_ROOM,
                       "{actor} {give|gives} {thing} one little flick, and cannot look away. Only "
                       "another player can 'snap' {you|them} out of it.",
                       .tone = TONE_WARNING),
    [DISTRACTS] = EVENT("distracts", TO_ACTOR,
                        "Not now: {thing} is still spinning. Perhaps 'shout' for a friend.",
                        .tone = TONE_WARNING),
    [SNAPS] = EVENT("snaps", TO_ROOM,
                    "{actor} {snap|snaps} {target} out of it, and {thing} clatters to the floor.",
                    .tone = TONE_GOOD),
    [NOTE_SPINNING] = EVENT("note_spinning", TO_ACTOR, "lost in a spinner"),
    {0},
};

static struct entity *held_spinner(const struct entity *player)
{
    EACH_ENTITY (held, player->contents)
        if (piece_is(held, &spinner_behaviour))
            return held;
    return NULL;
}

const char *spinner_note(const struct entity *player)
{
    const struct entity *spinner = held_spinner(player);
    return spinner ? spinner->kind->wordings[NOTE_SPINNING] : NULL;
}

bool spinner_distracts(struct entity *player)
{
    struct entity *spinner = held_spinner(player);
    if (spinner)
        piece_report(spinner, DISTRACTS, player, 0);
    return spinner;
}

void spinner_snap(struct entity *player, struct entity *target)
{
    struct event event = {.actor = player, .target = target};
    if (spinner_distracts(player))
        return;
    if (!held_spinner(target))
        narrate(player->sim, SAY_NOT_SPINNING, event);
    while ((event.thing = held_spinner(target))) {
        carrying_release(event.thing);
        event_voice(event.thing, SNAPS, event);
        entity_set(player, PLAYER_HELPED, true);
    }
}

static void taken(struct entity *self, struct entity *player)
{
    piece_report(self, ENTHRALS, player, 0);
}

static void use(struct entity *self, struct entity *player)
{
    if (self->holder)
        spinner_distracts(player);
    else
        carrying_take(player, self);
}

static int64_t harm(const struct entity *self)
{
    return entity_parameter(self, HARM);
}

const struct piece_behaviour spinner_behaviour = {
    .base =
        {
            .name = "spinner",
            .category = CATEGORY_THING,
            .verbs = "take",
            .appearance = {.noun = "fidget spinner",
                           .description = "Perfectly balanced. You suspect that if you picked it "
                                          "up, you would never put it down."},
            .parameters = parameters,
            .events = events,
        },
    .use = use,
    .taken = taken,
    .harm = harm,
};
