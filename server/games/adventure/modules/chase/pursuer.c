#include "games/adventure/modules/chase/pursuer.h"

#include "games/adventure/core/holding.h"
#include "games/adventure/modules/chase/quarry.h"

enum { MOST_PURSUERS = 20 };

const struct attribute pursuer_attributes[] = {
    [PURSUER_QUARRY] = {.name = "quarry", .type = ATTRIBUTE_ENTITY},
    [PURSUER_CHASE] = {.name = "chase_joined"},
    [PURSUER_PURSUIT] =
        NUMBER_ATTRIBUTE("pursuit", PURSUIT_CHASING, PURSUIT_CHASING, PURSUIT_FLEEING),
    [PURSUER_FACING] = {.name = "facing", .type = ATTRIBUTE_ENTITY},
    [PURSUER_WAITS_UNTIL] = {.name = "waits_until"},
    [PURSUER_DAZED] = NUMBER_ATTRIBUTE("dazed", 0, 0, 1),
    [PURSUER_STEPS_RUN] = NUMBER_ATTRIBUTE("steps_run", 0, 0, INT32_MAX),
    [PURSUER_HIDEOUT] = {.name = "hideout", .type = ATTRIBUTE_ROOM},
    {0},
};

const struct parameter pursuer_parameters[] = {
    [PURSUER_AMBUSHERS] = NUMBER_PARAMETER("ambushers", 2, 0, MOST_PURSUERS),
    [PURSUER_CHASERS] = NUMBER_PARAMETER("chasers", 1, 0, MOST_PURSUERS),
    [PURSUER_STEP_SECONDS] = NUMBER_PARAMETER("step_seconds", 10, 1, MOST_SECONDS),
    [PURSUER_STAMINA] = NUMBER_PARAMETER("stamina", 7, 1, 1000),
    [PURSUER_SNATCH_SECONDS] = NUMBER_PARAMETER("snatch_seconds", 30, 1, MOST_SECONDS),
    [PURSUER_PATIENCE_SECONDS] = NUMBER_PARAMETER("patience_seconds", 45, 1, MOST_SECONDS),
    [PURSUER_DAZE_SECONDS] = NUMBER_PARAMETER("daze_seconds", 20, 1, MOST_SECONDS),
    [PURSUER_BLUFFS] = NUMBER_PARAMETER("bluffs", 1, 0, 100),
    [PURSUER_FLASH_CHARGE] = NUMBER_PARAMETER("flash_charge", 25, 0, 100),
    {0},
};

const struct event_type pursuer_events[] = {
    [PURSUER_ALARM] = EVENT("alarm", TO_EVERYONE,
                            "A whistle blows, and running feet answer it. They are after {thing}! "
                            "Keep moving, and look out for an ambush.",
                            .tone = TONE_WARNING, .sound = "ghost"),
    [PURSUER_GLIMPSED] = EVENT("glimpsed", TO_PARTIES,
                               "You glimpse {a actor} lying in wait, {direction} of here. Is there "
                               "a way round?",
                               .tone = TONE_WARNING),
    [PURSUER_BARS] = EVENT("bars", TO_ROOM,
                           "{actor} bars the way {text}, and reaches for {thing}! Go another way, "
                           "and quickly.",
                           .tone = TONE_WARNING, .sound = "ghost"),
    [PURSUER_CLOSES_IN] =
        EVENT("closes_in", TO_ROOM, "{actor} closes in on {target}, and reaches for {thing}. Run!",
              .tone = TONE_WARNING, .sound = "ghost"),
    [PURSUER_STILL_BARS] =
        EVENT("still_bars", TO_PARTIES, "{actor} is in the way.", .tone = TONE_WARNING),
    [PURSUER_TRY_BLUFF] = EVENT("try_bluff", TO_PARTIES,
                                "You could 'talk', and bluff your way past.", .tone = TONE_FAINT),
    [PURSUER_TRY_FLASH] =
        EVENT("try_flash", TO_PARTIES,
              "You could 'flash' your camera, for {amount}% of your battery.", .tone = TONE_FAINT),
    [PURSUER_TRY_DECOY] =
        EVENT("try_decoy", TO_PARTIES, "You could 'use' {thing}.", .tone = TONE_FAINT),
    [PURSUER_HELD_OFF] = EVENT(
        "held_off", TO_ROOM, "{actor} grabs at {thing}, but {target} {target:get|gets} in the way.",
        .tone = TONE_GOOD),
    [PURSUER_SNATCHES] = EVENT("snatches", TO_EVERYONE,
                               "{a actor} snatches {thing}, and makes off toward {text}! Catch up "
                               "or head them off, and 'talk'. 'hint' tracks them.",
                               .tone = TONE_WARNING, .sound = "death"),
    [PURSUER_HIDES] =
        EVENT("hides", TO_EVERYONE, "The running feet die away. {thing} is hidden at {room}.",
              .tone = TONE_WARNING),
    [PURSUER_CAUGHT] =
        EVENT("caught", TO_ROOM, "Cornered by {target}, {actor} lets go of {thing} and bolts.",
              .tone = TONE_GOOD),
    [PURSUER_BLUFFED] = EVENT("bluffed", TO_ROOM,
                              "{target} {target:point|points}, and {target:shout|shouts}, \"Behind "
                              "you!\" {actor} turns to look. Now is your chance.",
                              .tone = TONE_GOOD),
    [PURSUER_NOT_FOOLED] =
        EVENT("not_fooled", TO_PARTIES, "{actor} says, \"We have all heard that one by now.\"",
              .tone = TONE_SPEECH),
    [PURSUER_UNINTERESTED] =
        EVENT("uninterested", TO_PARTIES, "{actor} looks straight past you, watching for {thing}."),
    [PURSUER_DAZZLED] = EVENT(
        "dazzled", TO_ROOM, "{actor} reels about, dazzled. Now is your chance.", .tone = TONE_GOOD),
    [PURSUER_DECOYED] = EVENT(
        "decoyed", TO_ROOM, "{actor} seizes {thing}, and runs off in triumph.", .tone = TONE_GOOD),
    [PURSUER_ENTHRALLED] = EVENT("enthralled", TO_ROOM,
                                 "{actor} picks up {thing}, gives it one little flick, and wanders "
                                 "off for good.",
                                 .tone = TONE_GOOD),
    [PURSUER_OUTRUN] =
        EVENT("outrun", TO_PARTIES, "Somewhere behind you, {a actor} sits down with a stitch.",
              .tone = TONE_GOOD),
    [PURSUER_NOTE_WAITING] = EVENT("note_waiting", TO_ACTOR, "lying in wait"),
    [PURSUER_NOTE_DAZED] = EVENT("note_dazed", TO_ACTOR, "dazed"),
    [PURSUER_NOTE_LADEN] = EVENT("note_laden", TO_ACTOR, "dragging a wriggling sack"),
    {0},
};

struct entity *pursuer_quarry(const struct entity *self)
{
    struct entity *goal = sim_entity(self->sim, entity_get(self, PURSUER_QUARRY));
    if (!goal || goal->kind != adventure_plan(self->sim)->goal ||
        entity_outermost(goal)->area != self->area)
        return NULL;
    return chase_number(goal) == entity_get(self, PURSUER_CHASE) ? goal : NULL;
}

bool pursuer_has_quarry(const struct entity *self)
{
    const struct entity *goal = pursuer_quarry(self);
    return goal && holding_keeper(goal) == self;
}

bool pursuer_threatens(const struct entity *self, const struct entity *player)
{
    const struct entity *goal = pursuer_quarry(self);
    return goal && holding_player(goal) == player && !entity_get(self, PURSUER_DAZED);
}

bool pursuer_is_waiting(const struct entity *self)
{
    return entity_get(self, PURSUER_PURSUIT) == PURSUIT_WAITING;
}

bool pursuer_bars(const struct entity *self, const struct entity *player, const struct exit *exit)
{
    return pursuer_is_waiting(self) && pursuer_threatens(self, player) &&
           chase_leads_home(player, exit);
}

struct event pursuer_event(struct entity *self, struct entity *player)
{
    return (struct event){.actor = self, .target = player, .thing = pursuer_quarry(self)};
}

void pursuer_say(struct entity *self, int index, struct entity *player)
{
    event_voice(self, index, pursuer_event(self, player));
}

void pursuer_daze(struct entity *self)
{
    entity_set(self, PURSUER_DAZED, true);
    entity_set(self, PURSUER_FACING, 0);
    entity_set(self, PURSUER_PURSUIT, PURSUIT_CHASING);
    entity_think_in(self, seconds(entity_parameter(self, PURSUER_DAZE_SECONDS)));
}
