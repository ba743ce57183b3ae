/* All that players read which belongs to no one character or thing. These are the events of the
 * kind "adventure", where a manifest can reword them. */
#pragma once

#include "games/adventure/piece.h"

enum narration {
    /* Starting out. */
    SAY_STORY,
    SAY_MISSION,
    SAY_NO_MISSION,
    SAY_FIRST_STEPS,
    SAY_LOGS_IN,
    SAY_LOGS_OUT,
    SAY_TELEPORTED,
    /* Walking. */
    SAY_GOES,
    SAY_COMES,
    SAY_NO_EXIT,
    SAY_LOCKED,
    SAY_NEEDS_KEY,
    SAY_UNLOCKS,
    SAY_ONE_WAY,
    SAY_TRAPPED,
    SAY_WALKS_TO,
    SAY_ALREADY_THERE,
    SAY_UNKNOWN_ROOM,
    SAY_NO_ROUTE,
    SAY_WAY_KNOWN,
    SAY_WAY_UNKNOWN,
    /* Things. */
    SAY_TAKES,
    SAY_DROPS,
    SAY_GIVES,
    SAY_SELLS,
    SAY_HOLDS_OUT,
    SAY_FOUND_GOAL,
    SAY_GOAL_FOUND,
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
    SAY_ONLY_PHONE,
    SAY_KEEP_PHONE,
    SAY_PHONE,
    SAY_PLAIN,
    SAY_SOMEONE,
    SAY_SOMEONE_CARRYING,
    SAY_INEDIBLE,
    SAY_NO_FOOD,
    SAY_USELESS,
    SAY_UNOPENABLE,
    SAY_NOTHING_TO_OPEN,
    SAY_NOTHING_FOR_SALE,
    SAY_NOWHERE_TO_CHARGE,
    SAY_TOO_POOR,
    SAY_TOO_PRECIOUS,
    /* Talking. */
    SAY_NOBODY_TO_TALK_TO,
    SAY_SILENT,
    SAY_USE_SAY,
    SAY_NO_OFFER,
    SAY_NO_QUESTION,
    SAY_REFUSES,
    SAY_CALLS_BACK,
    SAY_OFFER_GONE,
    SAY_NOT_SPINNING,
    /* Keeping the round fair. */
    SAY_HOARD_WARNING,
    SAY_SLIPS_AWAY,
    SAY_SHUNNED,
    SAY_LEFT_BEHIND,
    SAY_GOES_BACK,
    SAY_LOST_WHILE_AWAY,
    /* Rounds. */
    SAY_MAY_LEAVE,
    SAY_NOT_AT_ENTRANCE,
    SAY_EMPTY_HANDED,
    SAY_PHONE_DEAD,
    SAY_CALLS,
    SAY_WINS,
    SAY_SHARES_WIN,
    SAY_WON,
    SAY_CREDITS,
    SAY_ENDING,
    SAY_COUNTDOWN,
    SAY_ROUND_OVER,
    SAY_NEW_ROUND,
    SAY_MISSED_ROUND,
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
