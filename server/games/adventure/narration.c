#include "games/adventure/narration.h"

const struct event_type narration_events[] = {
    /* Starting out. */
    [SAY_STORY] = EVENT("story", TO_ACTOR, "{text}"),
    [SAY_MISSION] = EVENT("mission", TO_ACTOR,
                          "Your mission: find {text}, return to where you started, and call a ride "
                          "home with 'leave'.",
                          .tone = TONE_GOOD),
    [SAY_NO_MISSION] =
        EVENT("no_mission", TO_ACTOR, "There is nothing to rescue here, so explore as you please."),
    [SAY_FIRST_STEPS] = EVENT(
        "first_steps", TO_ACTOR,
        "Walk with n, s, e and w. 'take' things and 'talk' to people. 'eat' before hunger puts you "
        "to sleep, and keep your phone charged. Lost? Try 'map', 'status' or 'help'.",
        .tone = TONE_FAINT),
    [SAY_LOGS_IN] =
        EVENT("logs_in", TO_ONLOOKERS, "{actor} is here.", .tone = TONE_FAINT, .routine = true),
    [SAY_LOGS_OUT] =
        EVENT("logs_out", TO_ONLOOKERS, "{actor} steps away.", .tone = TONE_FAINT, .routine = true),
    [SAY_TELEPORTED] =
        EVENT("teleported", TO_ACTOR, "The world blurs, and you are somewhere else."),
    /* Walking. */
    [SAY_GOES] = EVENT("goes", TO_ONLOOKERS, "{actor} goes {direction}.", .tone = TONE_FAINT,
                       .routine = true),
    [SAY_COMES] = EVENT("comes", TO_ONLOOKERS, "{a actor} arrives from the {direction}.",
                        .tone = TONE_FAINT, .routine = true),
    [SAY_NO_EXIT] = EVENT("no_exit", TO_ACTOR, "You can't go that way."),
    [SAY_LOCKED] = EVENT("locked", TO_ACTOR, "The door is locked.", .tone = TONE_WARNING),
    [SAY_NEEDS_KEY] = EVENT("needs_key", TO_ACTOR, "It needs {text}.", .tone = TONE_FAINT),
    [SAY_UNLOCKS] =
        EVENT("unlocks", TO_ACTOR,
              "You unlock the door with {thing}, and it locks again behind you.", .sound = "door"),
    [SAY_ONE_WAY] = EVENT("one_way", TO_ACTOR,
                          "The door clicks shut behind you. It has no handle on this side.",
                          .tone = TONE_WARNING),
    [SAY_TRAPPED] =
        EVENT("trapped", TO_ACTOR,
              "There is no way back to the start from here. If you are stuck, 'give up'.",
              .tone = TONE_WARNING),
    [SAY_WALKS_TO] = EVENT("walks_to", TO_ACTOR, "You walk {text}.", .tone = TONE_FAINT),
    [SAY_ALREADY_THERE] = EVENT("already_there", TO_ACTOR, "You are there already."),
    [SAY_UNKNOWN_ROOM] =
        EVENT("unknown_room", TO_ACTOR,
              "You have not found any place called \"{text}\". 'map' shows where you have been."),
    [SAY_NO_ROUTE] =
        EVENT("no_route", TO_ACTOR,
              "You know of no open way from here to {text}. If you are stuck, 'give up'."),
    [SAY_WAY_KNOWN] = EVENT("way_known", TO_ACTOR, "To the {direction}: {text}."),
    [SAY_WAY_UNKNOWN] =
        EVENT("way_unknown", TO_ACTOR, "You have not explored {direction} from here."),
    /* Things. */
    [SAY_TAKES] = EVENT("takes", TO_ROOM, "{actor} {take|takes} {thing}.", .sound = "collect"),
    [SAY_DROPS] = EVENT("drops", TO_ROOM, "{actor} {drop|drops} {thing}."),
    [SAY_GIVES] = EVENT("gives", TO_ROOM, "{actor} {give|gives} {thing} to {target}."),
    [SAY_SELLS] = EVENT("sells", TO_ROOM, "{actor} {sell|sells} {thing} to {target} for ${amount}.",
                        .tone = TONE_GOOD),
    [SAY_HOLDS_OUT] = EVENT("holds_out", TO_PARTIES,
                            "{actor} {hold|holds} out {a thing} to {target}. It may do harm, so "
                            "{target} {target:have|has} to 'accept' or 'refuse' it.",
                            .tone = TONE_WARNING, .choices = "accept,refuse"),
    [SAY_FOUND_GOAL] =
        EVENT("found_goal", TO_ACTOR, "Now get back to {text}, and 'leave'.", .tone = TONE_GOOD),
    [SAY_GOAL_FOUND] =
        EVENT("goal_found", TO_EVERYONE, "{actor} {have|has} found {thing}!", .tone = TONE_GOOD),
    [SAY_FIXED] = EVENT("fixed", TO_ACTOR, "{thing} will not budge."),
    [SAY_NOT_PORTABLE] = EVENT("not_portable", TO_ACTOR, "{thing} would rather not be carried."),
    [SAY_HANDS_FULL] = EVENT("hands_full", TO_ACTOR, "{target} cannot carry any more."),
    [SAY_NOT_WANTED] = EVENT("not_wanted", TO_ACTOR, "{target} has no use for {thing}."),
    [SAY_TARGET_BUSY] = EVENT("target_busy", TO_ACTOR, "{target} is busy just now."),
    [SAY_TO_YOURSELF] = EVENT("to_yourself", TO_ACTOR, "You have it already."),
    [SAY_NOTHING_TO_TAKE] =
        EVENT("nothing_to_take", TO_ACTOR, "There is nothing here worth taking."),
    [SAY_CARRYING] = EVENT("carrying", TO_ACTOR, "Besides your phone, you are carrying {text}."),
    [SAY_CARRYING_NOTHING] =
        EVENT("carrying_nothing", TO_ACTOR, "You are carrying nothing but your phone."),
    [SAY_LEADING] = EVENT("leading", TO_ACTOR, "{thing} is with you."),
    [SAY_ONLY_PHONE] = EVENT("only_phone", TO_ACTOR, "You have nothing to drop."),
    [SAY_KEEP_PHONE] = EVENT("keep_phone", TO_ACTOR, "You would never part with your phone."),
    [SAY_PHONE] =
        EVENT("phone", TO_ACTOR,
              "Your phone is at {amount}%. You need some charge to call your ride with 'leave'."),
    [SAY_PLAIN] = EVENT("plain", TO_ACTOR, "You see nothing special about {thing}."),
    [SAY_SOMEONE] = EVENT("someone", TO_ACTOR, "{target} is on the same mission as you."),
    [SAY_SOMEONE_CARRYING] =
        EVENT("someone_carrying", TO_ACTOR, "{target} {target:are|is} carrying {text}."),
    [SAY_INEDIBLE] = EVENT("inedible", TO_ACTOR, "You cannot eat {thing}."),
    [SAY_NO_FOOD] = EVENT("no_food", TO_ACTOR, "You have nothing to eat."),
    [SAY_USELESS] = EVENT("useless", TO_ACTOR, "You cannot think how to use {thing} here."),
    [SAY_UNOPENABLE] = EVENT("unopenable", TO_ACTOR, "{thing} does not open."),
    [SAY_NOTHING_TO_OPEN] = EVENT(
        "nothing_to_open", TO_ACTOR,
        "There is nothing to open here. To pass a locked door, just walk through with its key."),
    [SAY_NOTHING_FOR_SALE] =
        EVENT("nothing_for_sale", TO_ACTOR, "Nothing like that is for sale here."),
    [SAY_NOWHERE_TO_CHARGE] =
        EVENT("nowhere_to_charge", TO_ACTOR, "There is nowhere to charge your phone here."),
    [SAY_TOO_POOR] =
        EVENT("too_poor", TO_ACTOR, "That costs ${amount}, which is more than you have.",
              .tone = TONE_WARNING),
    [SAY_TOO_PRECIOUS] = EVENT("too_precious", TO_ACTOR, "{thing} matters too much for that."),
    /* Talking. */
    [SAY_NOBODY_TO_TALK_TO] =
        EVENT("nobody_to_talk_to", TO_ACTOR,
              "There is nobody here to ask. To speak to other players, use 'say'."),
    [SAY_SILENT] = EVENT("silent", TO_ACTOR, "{thing} has nothing to say."),
    [SAY_USE_SAY] = EVENT("use_say", TO_ACTOR, "To speak to another player, use 'say' or 'tell'."),
    [SAY_NO_OFFER] = EVENT("no_offer", TO_ACTOR, "Nobody is waiting for an answer from you."),
    [SAY_NO_QUESTION] =
        EVENT("no_question", TO_ACTOR, "That was an offer: 'accept' or 'refuse' it."),
    [SAY_REFUSES] = EVENT("refuses", TO_PARTIES, "{actor} {turn|turns} {target} down."),
    [SAY_CALLS_BACK] =
        EVENT("calls_back", TO_ACTOR, "You shout after {target}, who doubles back for a moment."),
    [SAY_OFFER_GONE] = EVENT("offer_gone", TO_ACTOR, "It is too late: the offer no longer stands."),
    [SAY_NOT_SPINNING] =
        EVENT("not_spinning", TO_ACTOR, "{target} {target:are|is} paying attention already."),
    /* Keeping the round fair. */
    [SAY_HOARD_WARNING] = EVENT(
        "hoard_warning", TO_ACTOR,
        "Others need {thing} too. Use it or pass it on within a minute, or it will slip away.",
        .tone = TONE_WARNING),
    [SAY_SLIPS_AWAY] =
        EVENT("slips_away", TO_ACTOR, "You have kept {thing} too long, and it slips away.",
              .tone = TONE_WARNING),
    [SAY_SHUNNED] = EVENT("shunned", TO_ACTOR, "Give someone else a turn with {thing} first."),
    [SAY_LEFT_BEHIND] =
        EVENT("left_behind", TO_EVERYONE, "{thing} is free for the taking again, at {room}.",
              .tone = TONE_FAINT),
    [SAY_GOES_BACK] =
        EVENT("goes_back", TO_EVERYONE, "{thing} is back in hiding.", .tone = TONE_FAINT),
    [SAY_LOST_WHILE_AWAY] = EVENT(
        "lost_while_away", TO_ACTOR,
        "While you were away, what the others needed went back into play.", .tone = TONE_WARNING),
    /* Rounds. */
    [SAY_MAY_LEAVE] =
        EVENT("may_leave", TO_ACTOR, "This is the way out. All that is left is to 'leave'.",
              .tone = TONE_GOOD, .choices = "leave"),
    [SAY_NOT_AT_ENTRANCE] =
        EVENT("not_at_entrance", TO_ACTOR, "Your ride can only meet you at {text}."),
    [SAY_EMPTY_HANDED] = EVENT("empty_handed", TO_ACTOR, "You cannot leave without {text}."),
    [SAY_PHONE_DEAD] =
        EVENT("phone_dead", TO_ACTOR,
              "Your phone is dead, so you cannot call your ride. Find an outlet and 'charge' it.",
              .tone = TONE_WARNING),
    [SAY_CALLS] =
        EVENT("calls", TO_ROOM, "{actor} {call|calls} a ride, and {climb|climbs} in with {thing}."),
    [SAY_WINS] = EVENT("wins", TO_ACTOR, "You win! You score {amount} points.", .tone = TONE_GOOD,
                       .sound = "win"),
    [SAY_SHARES_WIN] = EVENT("shares_win", TO_ACTOR,
                             "You win too, for helping {target}! You score {amount} points.",
                             .tone = TONE_GOOD, .sound = "win"),
    [SAY_WON] =
        EVENT("won", TO_EVERYONE, "{actor} {have|has} brought {thing} home.", .tone = TONE_GOOD),
    [SAY_CREDITS] = EVENT("credits", TO_EVERYONE, "{actor} {share|shares} the credit with {text}.",
                          .tone = TONE_GOOD),
    [SAY_ENDING] = EVENT("ending", TO_EVERYONE, "{text}"),
    [SAY_COUNTDOWN] = EVENT("countdown", TO_EVERYONE, "A new round starts in {amount} seconds.",
                            .tone = TONE_FAINT),
    [SAY_ROUND_OVER] =
        EVENT("round_over", TO_ACTOR, "This round has been won. The next starts in a moment."),
    [SAY_NEW_ROUND] =
        EVENT("new_round", TO_ACTOR,
              "Round {amount} begins. Everything has moved, and you are back at the start.",
              .tone = TONE_GOOD, .sound = "start"),
    [SAY_MISSED_ROUND] = EVENT(
        "missed_round", TO_ACTOR,
        "A new round began while you were away, so you are back at the start.", .tone = TONE_GOOD),
    {0},
};
