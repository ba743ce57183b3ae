/* All that the core has to say which belongs to no one character or thing. These are the events of
 * the kind "adventure", where a manifest can reword them. */
#pragma once

#include "games/adventure/core/object.h"

enum narration {
    /* Starting out. */
    SAY_STORY,
    SAY_NO_MISSION,
    SAY_FIRST_STEPS,
    SAY_LOGS_IN,
    SAY_LOGS_OUT,
    SAY_TELEPORTED,
    SAY_ROOM_GONE,
    SAY_LET_OUT,
    SAY_BOARD_CHANGED,

    /* Walking. */
    SAY_GOES,
    SAY_GOES_BY,
    SAY_COMES,
    SAY_COMES_FROM,
    SAY_COMES_BY,
    SAY_APPEARS,
    SAY_VANISHES,
    SAY_NO_EXIT,
    SAY_ONE_WAY,
    SAY_NO_WAY_BACK,
    SAY_TRAPPED,
    SAY_WALKS_TO,
    SAY_STOPS_SHORT,
    SAY_WAY_LOCKED,
    SAY_ALREADY_THERE,
    SAY_UNKNOWN_ROOM,
    SAY_NO_ROUTE,
    SAY_WAY_KNOWN,
    SAY_WAY_UNKNOWN,
    SAY_WAY_KNOWN_BY,
    SAY_WAY_UNKNOWN_BY,

    /* Doors. The last three have a state, such as "open", as their direction. */
    SAY_LOCKED,
    SAY_NEEDS_KEY,
    SAY_UNLOCKS,
    SAY_LOCKS_ITSELF,
    SAY_NO_DOOR,
    SAY_NO_LOCK,
    SAY_OPENS_DOOR,
    SAY_CLOSES_DOOR,
    SAY_UNLOCKS_DOOR,
    SAY_LOCKS_DOOR,
    SAY_DOOR_MOVES,
    SAY_DOOR_ALREADY,
    SAY_DOOR_IS,

    /* Things. */
    SAY_TAKES,
    SAY_DROPS,
    SAY_GIVES,
    SAY_HOLDS_OUT,
    SAY_FIXED,
    SAY_NOT_PORTABLE,
    SAY_HANDS_FULL,
    SAY_NOT_WANTED,
    SAY_TARGET_BUSY,
    SAY_TO_YOURSELF,
    SAY_NOTHING_TO_TAKE,
    SAY_CARRYING,
    SAY_CARRYING_NOTHING,
    SAY_LEADING,
    SAY_NOTHING_TO_DROP,
    SAY_PLAIN,
    SAY_SOMEONE,
    SAY_SOMEONE_CARRYING,
    SAY_INEDIBLE,
    SAY_USELESS,
    SAY_UNOPENABLE,
    SAY_NOTHING_TO_OPEN,

    /* Scenery, containers, clothes and rules. */
    SAY_ONLY_SCENERY,
    SAY_PLAIN_SCENERY,
    SAY_TOO_DARK,
    SAY_NOTE_DARK,
    SAY_UNREADABLE,
    SAY_UNCLOSABLE,
    SAY_PUTS_IN,
    SAY_PUTS_ON,
    SAY_NO_CONTAINER,
    SAY_SHUT_AWAY,
    SAY_WILL_NOT_FIT,
    SAY_WEARS,
    SAY_TAKES_OFF,
    SAY_UNWEARABLE,
    SAY_WORN_ALREADY,
    SAY_NOT_WORN,
    SAY_WEARING,
    SAY_HOLDS_INSIDE,
    SAY_HOLDS_ON_TOP,
    SAY_HOLDS_NOTHING,
    SAY_BARRED,
    SAY_NO_TOPIC,
    SAY_ENDLESS,

    /* Talking. */
    SAY_NOBODY_TO_TALK_TO,
    SAY_SILENT,
    SAY_USE_SAY,
    SAY_NO_OFFER,
    SAY_OFFER_ELSEWHERE,
    SAY_NO_QUESTION,
    SAY_REFUSES,
    SAY_CALLS_BACK,
    SAY_OFFER_GONE,

    /* Winning. */
    SAY_WINS,
    SAY_SHARES_WIN,
    SAY_ENDING,
};

extern const struct event_type narration_events[];

static inline void narrate(const struct sim *sim, enum narration line, struct event event)
{
    event_voice(sim->home, (int)line, event);
}

/* For the many lines that need no more than who did it and to what. */
static inline void narrate_deed(struct entity *actor, enum narration line, struct entity *thing)
{
    narrate(actor->sim, line, (struct event){.actor = actor, .thing = thing});
}

static inline void narrate_text(struct entity *actor, enum narration line, const char *text)
{
    narrate(actor->sim, line, (struct event){.actor = actor, .text = text});
}

/* With "the brass key", or whatever names `kind`, as its text. */
static inline void narrate_naming(struct entity *actor, enum narration line,
                                  const struct kind *kind)
{
    struct event event =
        event_spoken_by(actor->sim->home, (int)line, (struct event){.actor = actor});
    event_emit_naming(actor->sim, event, kind);
}
