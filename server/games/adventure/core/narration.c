#include "games/adventure/core/narration.h"

const struct event_type narration_events[] = {
    [SAY_STORY] = EVENT("story", TO_ACTOR, "{text}"),
    [SAY_NO_MISSION] =
        EVENT("no_mission", TO_ACTOR, "There is nothing to rescue here, so explore as you please."),
    [SAY_FIRST_STEPS] =
        EVENT("first_steps", TO_ACTOR,
              "Type the name of an exit to walk, or just n, s, e, w, u or d. 'look' at things, "
              "'take' them, and 'talk' to people. Lost? Try 'map' or 'help'.",
              .tone = TONE_FAINT),
    [SAY_LOGS_IN] =
        EVENT("logs_in", TO_ONLOOKERS, "{actor} is here.", .tone = TONE_FAINT, .routine = true),
    [SAY_LOGS_OUT] =
        EVENT("logs_out", TO_ONLOOKERS, "{actor} steps away.", .tone = TONE_FAINT, .routine = true),
    [SAY_TELEPORTED] =
        EVENT("teleported", TO_ACTOR, "The world blurs, and you are somewhere else."),
    [SAY_ROOM_GONE] =
        EVENT("room_gone", TO_ACTOR,
              "The room that you were in is no longer part of the world, so you are now at {room}.",
              .tone = TONE_WARNING),
    [SAY_LET_OUT] = EVENT("let_out", TO_ACTOR,
                          "You had no way out of where you were, so you have been moved to {room}.",
                          .tone = TONE_WARNING),
    [SAY_BOARD_CHANGED] = EVENT("board_changed", TO_ACTOR,
                                "Your tile game has ended, since its board was changed or removed.",
                                .tone = TONE_WARNING),

    [SAY_GOES] = EVENT("goes", TO_ONLOOKERS, "{actor} goes {direction}.", .tone = TONE_FAINT,
                       .routine = true),
    [SAY_GOES_BY] = EVENT("goes_by", TO_ONLOOKERS, "{actor} leaves by the {direction}.",
                          .tone = TONE_FAINT, .routine = true),
    [SAY_COMES] = EVENT("comes", TO_ONLOOKERS, "{a actor} arrives from the {direction}.",
                        .tone = TONE_FAINT, .routine = true),
    [SAY_COMES_FROM] = EVENT("comes_from", TO_ONLOOKERS, "{a actor} arrives from {direction}.",
                             .tone = TONE_FAINT, .routine = true),
    [SAY_COMES_BY] = EVENT("comes_by", TO_ONLOOKERS, "{a actor} arrives by the {direction}.",
                           .tone = TONE_FAINT, .routine = true),
    [SAY_APPEARS] =
        EVENT("appears", TO_ONLOOKERS, "{a actor} arrives.", .tone = TONE_FAINT, .routine = true),
    [SAY_VANISHES] =
        EVENT("vanishes", TO_ONLOOKERS, "{actor} is gone.", .tone = TONE_FAINT, .routine = true),
    [SAY_NO_EXIT] = EVENT("no_exit", TO_ACTOR, "You can't go that way."),
    [SAY_ONE_WAY] = EVENT("one_way", TO_ACTOR,
                          "The door clicks shut behind you. It has no handle on this side.",
                          .tone = TONE_WARNING),
    [SAY_NO_WAY_BACK] = EVENT("no_way_back", TO_ACTOR, "There is no going back the way you came.",
                              .tone = TONE_WARNING),
    [SAY_TRAPPED] =
        EVENT("trapped", TO_ACTOR,
              "There is no way back to the start from here. If you are stuck, 'give up'.",
              .tone = TONE_WARNING),
    [SAY_WALKS_TO] = EVENT("walks_to", TO_ACTOR, "You head {text}.", .tone = TONE_FAINT),
    [SAY_STOPS_SHORT] =
        EVENT("stops_short", TO_ACTOR, "You stop short, at the sight of {a thing}."),
    [SAY_WAY_LOCKED] =
        EVENT("way_locked", TO_ACTOR, "The way there is locked at {text}, going {direction}."),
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
    [SAY_WAY_KNOWN_BY] =
        EVENT("way_known_by", TO_ACTOR, "The way \"{direction}\" leads to {text}."),
    [SAY_WAY_UNKNOWN_BY] =
        EVENT("way_unknown_by", TO_ACTOR, "You have not tried the way \"{direction}\" yet."),

    [SAY_LOCKED] = EVENT("locked", TO_ACTOR, "The door is locked.", .tone = TONE_WARNING),
    [SAY_NEEDS_KEY] = EVENT("needs_key", TO_ACTOR, "It needs {text}.", .tone = TONE_FAINT),
    [SAY_UNLOCKS] =
        EVENT("unlocks", TO_ACTOR,
              "You unlock the door with {thing}, and it locks again behind you.", .sound = "door"),
    [SAY_LOCKS_ITSELF] =
        EVENT("locks_itself", TO_ACTOR,
              "That door locks by itself. To pass it, just walk through with its key."),
    [SAY_NO_DOOR] = EVENT("no_door", TO_ACTOR, "There is no such door here."),
    [SAY_NO_LOCK] = EVENT("no_lock", TO_ACTOR, "The {text} has no lock."),
    [SAY_OPENS_DOOR] =
        EVENT("opens_door", TO_ROOM, "{actor} {open|opens} the {text}.", .sound = "door"),
    [SAY_CLOSES_DOOR] =
        EVENT("closes_door", TO_ROOM, "{actor} {close|closes} the {text}.", .sound = "door"),
    [SAY_UNLOCKS_DOOR] =
        EVENT("unlocks_door", TO_ROOM, "{actor} {unlock|unlocks} the {text} with {thing}."),
    [SAY_LOCKS_DOOR] =
        EVENT("locks_door", TO_ROOM, "{actor} {lock|locks} the {text} with {thing}."),
    [SAY_DOOR_MOVES] =
        EVENT("door_moves", TO_ROOM, "The {text} is {direction} from the other side.",
              .tone = TONE_FAINT, .routine = true),
    [SAY_DOOR_ALREADY] = EVENT("door_already", TO_ACTOR, "The {text} is {direction} already."),
    [SAY_DOOR_IS] = EVENT("door_is", TO_ACTOR, "The {text} is {direction}."),

    [SAY_TAKES] = EVENT("takes", TO_ROOM, "{actor} {take|takes} {thing}.", .sound = "collect",
                        .countable = true),
    [SAY_DROPS] = EVENT("drops", TO_ROOM, "{actor} {drop|drops} {thing}.", .countable = true),
    [SAY_GIVES] =
        EVENT("gives", TO_ROOM, "{actor} {give|gives} {thing} to {target}.", .countable = true),
    [SAY_HOLDS_OUT] = EVENT("holds_out", TO_PARTIES,
                            "{actor} {hold|holds} out {a thing} to {target}. It may do harm, so "
                            "{target} {target:have|has} to 'accept' or 'refuse' it.",
                            .tone = TONE_WARNING, .choices = "accept,refuse"),
    [SAY_FIXED] = EVENT("fixed", TO_ACTOR, "{thing} will not budge."),
    [SAY_NOT_PORTABLE] = EVENT("not_portable", TO_ACTOR, "{thing} would rather not be carried."),
    [SAY_HANDS_FULL] = EVENT("hands_full", TO_ACTOR, "{target} cannot carry any more."),
    [SAY_NOT_WANTED] = EVENT("not_wanted", TO_ACTOR, "{target} has no use for {thing}."),
    [SAY_TARGET_BUSY] = EVENT("target_busy", TO_ACTOR, "{target} is busy just now."),
    [SAY_TO_YOURSELF] = EVENT("to_yourself", TO_ACTOR, "You have it already."),
    [SAY_NOTHING_TO_TAKE] =
        EVENT("nothing_to_take", TO_ACTOR, "There is nothing here worth taking."),
    [SAY_CARRYING] = EVENT("carrying", TO_ACTOR, "You are carrying {text}."),
    [SAY_CARRYING_NOTHING] = EVENT("carrying_nothing", TO_ACTOR, "You are carrying nothing."),
    [SAY_LEADING] = EVENT("leading", TO_ACTOR, "{thing} is with you."),
    [SAY_NOTHING_TO_DROP] = EVENT("nothing_to_drop", TO_ACTOR, "You have nothing to drop."),
    [SAY_PLAIN] = EVENT("plain", TO_ACTOR, "You see nothing special about {thing}."),
    [SAY_SOMEONE] = EVENT("someone", TO_ACTOR, "{target} is on the same mission as you."),
    [SAY_SOMEONE_CARRYING] =
        EVENT("someone_carrying", TO_ACTOR, "{target} {target:are|is} carrying {text}."),
    [SAY_INEDIBLE] = EVENT("inedible", TO_ACTOR, "You cannot eat {thing}."),
    [SAY_USELESS] = EVENT("useless", TO_ACTOR, "You cannot think how to use {thing} here."),
    [SAY_UNOPENABLE] = EVENT("unopenable", TO_ACTOR, "{thing} does not open."),
    [SAY_NOTHING_TO_OPEN] = EVENT(
        "nothing_to_open", TO_ACTOR,
        "There is nothing to open here. To pass a locked door, just walk through with its key."),

    [SAY_ONLY_SCENERY] =
        EVENT("only_scenery", TO_ACTOR, "That is part of the place, and nothing comes of it."),
    [SAY_PLAIN_SCENERY] = EVENT("plain_scenery", TO_ACTOR, "You see nothing special about it."),
    [SAY_NOTE_DARK] =
        EVENT("note_dark", TO_ACTOR,
              "It is pitch dark. Without a light, you can only feel for the ways out."),
    [SAY_TOO_DARK] = EVENT("too_dark", TO_ACTOR, "It is too dark to see."),
    [SAY_UNREADABLE] = EVENT("unreadable", TO_ACTOR, "There is nothing to read on {thing}."),
    [SAY_UNCLOSABLE] = EVENT("unclosable", TO_ACTOR, "{thing} does not close."),
    [SAY_PUTS_IN] =
        EVENT("puts_in", TO_ROOM, "{actor} {put|puts} {thing} in {target}.", .countable = true),
    [SAY_PUTS_ON] =
        EVENT("puts_on", TO_ROOM, "{actor} {put|puts} {thing} on {target}.", .countable = true),
    [SAY_NO_CONTAINER] =
        EVENT("no_container", TO_ACTOR, "You cannot put things in or on {target}."),
    [SAY_SHUT_AWAY] = EVENT("shut_away", TO_ACTOR, "{target} is closed."),
    [SAY_WILL_NOT_FIT] = EVENT("will_not_fit", TO_ACTOR, "{thing} will not fit there."),
    [SAY_WEARS] = EVENT("wears", TO_ROOM, "{actor} {put|puts} on {thing}."),
    [SAY_TAKES_OFF] = EVENT("takes_off", TO_ROOM, "{actor} {take|takes} off {thing}."),
    [SAY_UNWEARABLE] = EVENT("unwearable", TO_ACTOR, "You cannot wear {thing}."),
    [SAY_WORN_ALREADY] = EVENT("worn_already", TO_ACTOR, "You are wearing {thing} already."),
    [SAY_NOT_WORN] = EVENT("not_worn", TO_ACTOR, "You are not wearing {thing}."),
    [SAY_WEARING] = EVENT("wearing", TO_ACTOR, "{target} {target:are|is} wearing {text}."),
    [SAY_HOLDS_INSIDE] = EVENT("holds_inside", TO_ACTOR, "In {target} you see {text}."),
    [SAY_HOLDS_ON_TOP] = EVENT("holds_on_top", TO_ACTOR, "On {target} you see {text}."),
    [SAY_HOLDS_NOTHING] = EVENT("holds_nothing", TO_ACTOR, "{thing} is empty."),
    [SAY_BARRED] = EVENT("barred", TO_ACTOR, "Something keeps you from going that way."),
    [SAY_NO_TOPIC] = EVENT("no_topic", TO_ACTOR, "{thing} has nothing to say about that."),
    [SAY_ENDLESS] = EVENT("endless", TO_ACTOR,
                          "One thing leads to another, and after {amount} of them it all stops. "
                          "(This world has rules that set each other off.)"),

    [SAY_NOBODY_TO_TALK_TO] =
        EVENT("nobody_to_talk_to", TO_ACTOR,
              "There is nobody here to ask. To speak to other players, use 'say'."),
    [SAY_SILENT] = EVENT("silent", TO_ACTOR, "{thing} has nothing to say."),
    [SAY_USE_SAY] = EVENT("use_say", TO_ACTOR, "To speak to another player, use 'say' or 'tell'."),
    [SAY_NO_OFFER] = EVENT("no_offer", TO_ACTOR, "Nobody is waiting for an answer from you."),
    [SAY_OFFER_ELSEWHERE] =
        EVENT("offer_elsewhere", TO_ACTOR,
              "Nobody is waiting for an answer here. You left that offer behind, at {text}."),
    [SAY_NO_QUESTION] =
        EVENT("no_question", TO_ACTOR, "That was an offer: 'accept' or 'refuse' it."),
    [SAY_REFUSES] = EVENT("refuses", TO_PARTIES, "{actor} {turn|turns} {target} down."),
    [SAY_CALLS_BACK] =
        EVENT("calls_back", TO_ACTOR, "You shout after {target}, who doubles back for a moment."),
    [SAY_OFFER_GONE] = EVENT("offer_gone", TO_ACTOR, "It is too late: the offer no longer stands."),

    [SAY_WINS] = EVENT("wins", TO_ACTOR, "You win! You score {amount} points.", .tone = TONE_GOOD,
                       .sound = "win"),
    [SAY_SHARES_WIN] = EVENT("shares_win", TO_ACTOR,
                             "You win too, for helping {target}! You score {amount} points.",
                             .tone = TONE_GOOD, .sound = "win"),
    [SAY_ENDING] = EVENT("ending", TO_EVERYONE, "{text}"),
    {0},
};
