#include "games/adventure/modules/fights/words.h"

#include <inttypes.h>
#include <stdio.h>

#include "games/adventure/modules/health.h"
#include "games/adventure/modules/shops/currency.h"

static const struct event_type fighter_events[] = {
    [WORD_ATTACKS] =
        EVENT("attacks", TO_ROOM, "{actor} {attack|attacks} {target}!", .tone = TONE_WARNING),
    [WORD_HITS] =
        EVENT("hits", TO_ROOM, "{actor} {hit|hits} {target} for {amount}.", .routine = true),
    [WORD_MISSES] = EVENT("misses", TO_ROOM, "{actor} {miss|misses} {target}.", .tone = TONE_FAINT,
                          .routine = true),
    [WORD_FLEES] =
        EVENT("runs_away", TO_ROOM, "{actor} {turn|turns} and {flee|flees}!", .tone = TONE_WARNING),
    [WORD_DIES] = EVENT("dies", TO_ROOM, "{actor} {are|is} beaten, and {fall|falls}."),
    [WORD_BLOCKS] = EVENT("guards_exit", TO_PARTIES, "{actor} bars {target's} way {direction}.",
                          .tone = TONE_WARNING),
    [WORD_STEALS] = EVENT("picks_pocket", TO_PARTIES, "{actor} lifts {text} from {target's} purse!",
                          .tone = TONE_WARNING),
    [WORD_SPARED] = EVENT("spared", TO_ROOM, "The fight is over.", .tone = TONE_FAINT),
    {0},
};

static const struct event_type player_events[] = {
    [WORD_NOBODY_TO_ATTACK] = EVENT("nobody_to_attack", TO_ACTOR, "There is nobody here to fight."),
    [WORD_NOT_A_FOE] = EVENT("not_a_foe", TO_ACTOR, "You have no quarrel with {thing}."),
    [WORD_NO_PLAYER_FIGHTS] =
        EVENT("no_player_fights", TO_ACTOR, "Players cannot fight each other in this world."),
    [WORD_PEACEFUL] = EVENT("peaceful", TO_ACTOR, "Nobody fights here."),
    [WORD_FIGHTING_ALREADY] =
        EVENT("fighting_already", TO_ACTOR, "You are fighting {thing} as hard as you can."),
    [WORD_BUSY_FIGHTING] =
        EVENT("busy_fighting", TO_ACTOR, "Not while you are fighting {thing}! You could 'flee'.",
              .tone = TONE_WARNING),
    [WORD_NOT_FIGHTING] = EVENT("not_fighting", TO_ACTOR, "You are not fighting anyone."),
    [WORD_NOBODY_TO_ASSIST] =
        EVENT("nobody_to_assist", TO_ACTOR, "You can assist only another player who is fighting."),
    [WORD_ASSISTS] = EVENT("assists", TO_ROOM, "{actor} {come|comes} to {target's} aid."),
    [WORD_NOWHERE_TO_FLEE] =
        EVENT("nowhere_to_flee", TO_ACTOR, "There is nowhere to run!", .tone = TONE_WARNING),
    [WORD_FLEE_FAILS] = EVENT("flee_fails", TO_ACTOR, "You try to run, but {thing} cuts you off!",
                              .tone = TONE_WARNING),
    [WORD_FLEE_TOO_SOON] =
        EVENT("flee_too_soon", TO_ACTOR, "You are off balance. Try again in a moment."),
    [WORD_FIGHT_RESUMES] =
        EVENT("fight_resumes", TO_ACTOR, "You are still fighting {thing}!", .tone = TONE_WARNING),
    [WORD_ROUND] = EVENT("fight_round", TO_ACTOR, "Health: {text}. {thing} is {direction}.",
                         .tone = TONE_FAINT),
    [WORD_IN_DANGER] =
        EVENT("in_danger", TO_ACTOR, "Health: {text}! {thing} is {direction}. You could 'flee'.",
              .tone = TONE_WARNING),
    [WORD_GAINS_EXPERIENCE] =
        EVENT("gains_experience", TO_ACTOR, "You gain {amount} experience.", .tone = TONE_GOOD),
    [WORD_GAINS_COINS] =
        EVENT("gains_coins", TO_ACTOR, "You find {text}.", .tone = TONE_GOOD, .sound = "collect"),
    [WORD_LOSES_COINS] =
        EVENT("loses_coins", TO_ACTOR, "Someone drags you to safety, and keeps {text} for it.",
              .tone = TONE_WARNING, .sound = "death"),
    [WORD_LEAVES_LOOT] = EVENT("leaves_loot", TO_ROOM, "{target} leaves {a thing}.",
                               .tone = TONE_GOOD, .countable = true),
    [WORD_LOOT_CLAIMED] =
        EVENT("loot_claimed", TO_ACTOR, "{target} won {thing}, and has first claim to it."),
    [WORD_LEVELS_UP] = EVENT("levels_up", TO_ROOM, "{actor} {are|is} now level {amount}!",
                             .tone = TONE_GOOD, .sound = "win"),
    [WORD_HEALED] =
        EVENT("healed", TO_ACTOR, "You feel better. (Health: {text})", .tone = TONE_GOOD),
    [WORD_HARMED] = EVENT("harmed", TO_ACTOR, "That hurt. (Health: {text})", .tone = TONE_WARNING),
    [WORD_RESTS] = EVENT("rests", TO_ROOM, "{actor} {sit|sits} down to rest.", .routine = true),
    [WORD_RESTED] =
        EVENT("rested", TO_ACTOR, "You are fully rested. (Health: {text})", .tone = TONE_GOOD),
    [WORD_STANDS] = EVENT("stands", TO_ROOM, "{actor} {get|gets} up.", .routine = true),
    [WORD_STANDING_ALREADY] = EVENT("standing_already", TO_ACTOR, "You are on your feet already."),
    [WORD_WIELDS] = EVENT("wields", TO_ROOM, "{actor} {wield|wields} {thing}."),
    [WORD_UNWIELDABLE] = EVENT("unwieldable", TO_ACTOR, "You cannot fight with {thing}."),
    [WORD_UNDRINKABLE] = EVENT("undrinkable", TO_ACTOR, "You cannot drink {thing}."),
    [WORD_SIZES_UP] = EVENT("sizes_up", TO_ACTOR, "{thing} is level {amount}, and {direction}."),
    [WORD_ODDS_EASY] = EVENT("odds_easy", TO_ACTOR, "You would win easily.", .tone = TONE_GOOD),
    [WORD_ODDS_FAIR] = EVENT("odds_fair", TO_ACTOR, "You should win, with some bruises."),
    [WORD_ODDS_CLOSE] =
        EVENT("odds_close", TO_ACTOR, "It could go either way.", .tone = TONE_WARNING),
    [WORD_ODDS_HOPELESS] =
        EVENT("odds_hopeless", TO_ACTOR, "Alone, you would lose.", .tone = TONE_WARNING),
    [WORD_STATUS_LEVEL] = EVENT("status_level", TO_ACTOR,
                                "Level: {amount}, with {text} experience to go to the next"),
    [WORD_STATUS_TOP_LEVEL] = EVENT("status_top_level", TO_ACTOR, "Level: {amount}, the highest"),
    [WORD_STATUS_STRENGTH] = EVENT("status_strength", TO_ACTOR,
                                   "Health: {text}. Damage: {direction}. Armour: {amount}."),
    {0},
};

const struct extension fighter_words = {
    .categories = 1 << CATEGORY_PLAYER | 1 << CATEGORY_CHARACTER, .events = fighter_events};
const struct extension player_words = {.categories = 1 << CATEGORY_PLAYER, .events = player_events};

void player_says_with_health(enum player_word word, struct event event)
{
    char text[48];
    snprintf(text, sizeof text, "%" PRId64 "/%" PRId64, health_of(event.actor),
             health_most(event.actor));
    event.text = text;
    player_says(word, event);
}

void player_says_with_coins(enum player_word word, struct event event)
{
    currency_emit(event.actor->sim, extension_event(event.actor, &player_words, (int)word, event));
}
