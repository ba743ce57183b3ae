#include "games/adventure/modules/spinner.h"

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/choices.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/using.h"

enum { HARM };
static const struct parameter parameters[] = {[HARM] = NUMBER_PARAMETER("harm", 3, 0, 100), {0}};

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

static const struct object_behaviour spinner_behaviour;

bool is_spinner(const struct entity *thing)
{
    return object_is(thing, &spinner_behaviour);
}

static struct entity *held_spinner(const struct entity *player)
{
    return object_first(player->contents, is_spinner);
}

/* So that friends can see who needs help. */
static const char *note(const struct entity *player)
{
    const struct entity *spinner = held_spinner(player);
    return spinner ? spinner->kind->wordings[NOTE_SPINNING] : NULL;
}

static const struct extension holder = {.categories = 1 << CATEGORY_PLAYER, .note = note};

enum { NOT_SPINNING };
static const struct event_type area_events[] = {
    [NOT_SPINNING] =
        EVENT("not_spinning", TO_ACTOR, "{target} {target:are|is} paying attention already."),
    {0},
};

static const struct extension narrator = {.categories = 1 << CATEGORY_AREA, .events = area_events};

static bool check_snap(const struct action *action)
{
    bool spinning = held_spinner(action->target);
    if (!spinning)
        extension_voice(action->actor->area, &narrator, NOT_SPINNING,
                        (struct event){.actor = action->actor, .target = action->target});
    return spinning;
}

static void snap(struct action *action)
{
    struct event event = {.actor = action->actor, .target = action->target};
    while ((event.thing = held_spinner(action->target))) {
        holding_release(event.thing);
        event_voice(event.thing, SNAPS, event);
    }
    action->helpful = true;
}

const struct verb verb_snap = {.name = "snap", .check = check_snap, .carry_out = snap};

static bool is_prevented(const struct action *action)
{
    if (action->verb == &verb_drop || action->verb == &verb_put)
        return is_spinner(action->thing);
    return action->verb == &verb_snap ||
           (action->verb == &verb_eat && object_hooks(action->thing)->eat);
}

static bool instead(const struct action *action)
{
    struct entity *spinner = is_prevented(action) ? held_spinner(action->actor) : NULL;
    if (spinner)
        object_report(spinner, DISTRACTS, action->actor, 0);
    return spinner;
}

static void offer_actions(const struct entity *player, const struct entity *subject,
                          struct choices *actions)
{
    if (subject && subject != player && subject->name && held_spinner(subject))
        choices_add_verb(actions, "Snap out of it", "snap", subject);
}

/* A friend who needs snapping out of it. Nobody is noticed in a crowd. */
static struct entity *stops_for(const struct entity *player)
{
    enum { MOST_NOTICED = 8 };
    const struct cell *room = area_cell(player->area, player->cell);
    if (room->player_count <= MOST_NOTICED)
        EACH_ENTITY (other, room->players)
            if (other != player && held_spinner(other))
                return other;
    return NULL;
}

static void taken(struct entity *self, struct entity *player)
{
    object_report(self, ENTHRALS, player, 0);
}

static void use(struct entity *self, struct entity *player)
{
    if (self->holder)
        object_report(self, DISTRACTS, player, 0);
    else
        action_do(&verb_take, player, self);
}

static int64_t harm(const struct entity *self)
{
    return entity_parameter(self, HARM);
}

static const struct object_behaviour spinner_behaviour = {
    .base =
        {
            .name = "spinner",
            .category = CATEGORY_THING,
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

const struct module spinner_module = {
    .name = "spinners",
    .behaviours = BEHAVIOURS(&spinner_behaviour.base),
    .extensions = EXTENSIONS(&holder, &narrator),
    .instead = instead,
    .offer_actions = offer_actions,
    .stops_for = stops_for,
};
