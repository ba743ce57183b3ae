/* What all students share: a beat, a way of approaching players, and an eye on your phone. Each
 * starts its lists with the entries here, and numbers its own from the matching count. */
#pragma once

#include "games/adventure/core/offers.h"
#include "games/adventure/modules/food/food.h"
#include "games/adventure/modules/regard.h"

/* Food for a loan of the phone; and whatever that student deals in. */
enum { OFFER_PHONE = OFFER_GIFT + 1, OFFER_OWN };

/* Remembers which student last came up to a player, and when. */
extern const struct extension approached_extension;

enum { STUDENT_SERVED, STUDENT_RESTS_UNTIL, STUDENT_ATTRIBUTE_COUNT };
#define STUDENT_ATTRIBUTES                                                                         \
    [STUDENT_SERVED] = {.name = "served", .type = ATTRIBUTE_ENTITY}, [STUDENT_RESTS_UNTIL] = {     \
                                                                         .name = "rests_until"}

enum {
    STUDENT_BEAT_SECONDS,
    STUDENT_REST_SECONDS,
    STUDENT_PHONE_PERCENT,
    STUDENT_HONEST_PERCENT,
    STUDENT_SNACK,
    STUDENT_REMEMBERS,
    STUDENT_PARAMETER_COUNT,
};
#define STUDENT_PARAMETERS(beat, honest)                                                           \
    [STUDENT_BEAT_SECONDS] = NUMBER_PARAMETER("beat_seconds", (beat), 1, MOST_SECONDS),            \
    [STUDENT_REST_SECONDS] = NUMBER_PARAMETER("rest_seconds", 60, 0, MOST_SECONDS),                \
    [STUDENT_PHONE_PERCENT] = NUMBER_PARAMETER("phone_percent", 25, 0, 100),                       \
    [STUDENT_HONEST_PERCENT] = NUMBER_PARAMETER("honest_percent", (honest), 0, 100),               \
    [STUDENT_SNACK] = KIND_PARAMETER("snack", "food", &food_kinds),                                \
    [STUDENT_REMEMBERS] = {.name = "remembers", .type = PARAMETER_BOOLEAN}

enum {
    STUDENT_ASKS_FOR_PHONE,
    STUDENT_PHONE_DEAD,
    STUDENT_KEEPS_WORD,
    STUDENT_CHEATS,
    STUDENT_RESTING,
    STUDENT_BEFRIENDED,
    STUDENT_EVENT_COUNT,
};
#define STUDENT_EVENTS(resting, befriended)                                                        \
    [STUDENT_ASKS_FOR_PHONE] = EVENT("asks_for_phone", TO_PARTIES,                                 \
                                     "{actor} asks, \"Could I borrow your phone? I'll give you "   \
                                     "something to eat.\" ('accept' or 'refuse')",                 \
                                     .tone = TONE_SPEECH, .choices = "accept,refuse"),             \
    [STUDENT_PHONE_DEAD] =                                                                         \
        EVENT("phone_dead", TO_PARTIES, "{actor} prods your dead phone and hands it back."),       \
    [STUDENT_KEEPS_WORD] = EVENT(                                                                  \
        "keeps_word", TO_PARTIES,                                                                  \
        "{actor} makes one short call, thanks you, and hands you {a thing}.", .tone = TONE_GOOD),  \
    [STUDENT_CHEATS] =                                                                             \
        EVENT("cheats", TO_PARTIES,                                                                \
              "{actor} streams videos until your phone is hot and flat. \"Food? What food?\"",     \
              .tone = TONE_WARNING),                                                               \
    [STUDENT_RESTING] = EVENT("resting", TO_PARTIES, (resting), .tone = TONE_SPEECH),              \
    [STUDENT_BEFRIENDED] = EVENT("befriended", TO_PARTIES, (befriended), .tone = TONE_GOOD)

/* The `spawn` hook, and the start of every think: asks for the next beat. */
void student_await_beat(struct entity *self);
/* One of the latest players to enter the room who is not at a board, or NULL. */
struct entity *student_sees(const struct entity *self);
/* If a player here has been left in peace long enough, asks for their phone or makes its `pitch`.
 */
void student_approach(struct entity *self, response *pitch);
/* The `think` of one who stays put, and whose pitch is its `talk`. */
void student_wait_for_players(struct entity *self);

/* Event `index`, with the student as actor and the player as target. */
void student_say(struct entity *self, int index, struct entity *player, int64_t amount);
/* The same, for the words of an offer that it makes. */
void student_offer(struct entity *self, struct entity *player, struct offer offer, int index,
                   struct event event);
/* Having done the player a favour, the student does them no other for a while. */
void student_rest(struct entity *self, const struct entity *player);
/* Says so if it is. */
bool student_is_resting(struct entity *self, struct entity *player);
/* The player has done it a favour, or a wrong. Neither matters to one that does not remember. */
void student_befriend(struct entity *self, struct entity *player);
void student_resent(struct entity *self, const struct entity *player);
/* The `accepted` hook, for OFFER_PHONE. */
void student_borrow_phone(struct entity *self, struct entity *player, const struct offer *offer);
