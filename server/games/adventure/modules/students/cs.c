/* Pays for help with an assignment: a small generated question. */
#include <stdio.h>

#include "common/text.h"
#include "games/adventure/modules/battery.h"
#include "games/adventure/modules/money.h"
#include "games/adventure/modules/students/student.h"

static const struct attribute attributes[] = {STUDENT_ATTRIBUTES, {0}};

/* From plain arithmetic to the more technical, so that `topics` can leave the last ones out. */
enum topic { SUM, SERIES, REMAINDER, BINARY, TOPIC_COUNT };

enum { REWARD = STUDENT_PARAMETER_COUNT, TOPICS, BOOST };
static const struct parameter parameters[] = {
    STUDENT_PARAMETERS(3, 70),
    [REWARD] = NUMBER_PARAMETER("reward", 8, 0, MOST_PRICE),
    [TOPICS] = NUMBER_PARAMETER("topics", TOPIC_COUNT, 1, TOPIC_COUNT),
    [BOOST] = NUMBER_PARAMETER("boost_to", 50, 0, 100),
    {0},
};

enum {
    PLEADS = STUDENT_EVENT_COUNT,
    ASKS,
    WANTS_NUMBER = ASKS + TOPIC_COUNT,
    RIGHT,
    WRONG,
    BOOSTS
};
static const struct event_type events[] = {
    STUDENT_EVENTS(
        "{actor} says, \"It compiles! Give me a minute to get stuck on the next part.\"",
        "{actor} says, \"I owe you. Come and 'talk' whenever your phone needs a boost.\""),
    [PLEADS] =
        EVENT("pleads", TO_PARTIES,
              "{actor} pleads, \"My assignment is due at midnight. I'll pay ${amount} for help.\"",
              .tone = TONE_SPEECH),
    [ASKS + SUM] = EVENT("asks_sum", TO_PARTIES,
                         "\"What is {text}?\" ('answer NUMBER' or 'refuse')", .tone = TONE_SPEECH),
    [ASKS + SERIES] = EVENT("asks_series", TO_PARTIES,
                            "\"What comes next after {text}?\" ('answer NUMBER' or 'refuse')",
                            .tone = TONE_SPEECH),
    [ASKS + REMAINDER] = EVENT("asks_remainder", TO_PARTIES,
                               "\"What is the remainder of {text}?\" ('answer NUMBER' or 'refuse')",
                               .tone = TONE_SPEECH),
    [ASKS + BINARY] = EVENT("asks_binary", TO_PARTIES,
                            "\"What is binary {text} in decimal?\" ('answer NUMBER' or 'refuse')",
                            .tone = TONE_SPEECH),
    [WANTS_NUMBER] =
        EVENT("wants_number", TO_PARTIES,
              "{actor} says, \"It has to be a whole number, in digits.\"", .tone = TONE_SPEECH),
    [RIGHT] = EVENT("right", TO_PARTIES,
                    "{actor} types it in, and every test turns green. You are paid ${amount}.",
                    .tone = TONE_GOOD, .sound = "collect"),
    [WRONG] = EVENT(
        "wrong", TO_PARTIES,
        "{actor} types it in and groans. \"It wanted {amount}. Talk to me if you'll try another.\"",
        .tone = TONE_WARNING),
    [BOOSTS] =
        EVENT("boosts", TO_PARTIES,
              "{actor} plugs your phone into the laptop. (Battery: {amount}%)", .tone = TONE_GOOD),
    {0},
};

struct question {
    enum topic topic;
    char text[64];
    int answer;
};

/* The offer keeps only the seed. */
static struct question make_question(const struct entity *self, int64_t seed)
{
    struct random random = {(uint64_t)seed};
    struct question question = {
        .topic = (enum topic)random_below(&random, (uint32_t)entity_parameter(self, TOPICS))};
    int a = random_between(&random, 3, 15);
    int b = random_between(&random, 3, 9);
    int c = random_between(&random, 2, 9);
    char *text = question.text;
    switch (question.topic) {
    case SUM:
        snprintf(text, sizeof question.text, "%d + %d * %d", a, b, c);
        question.answer = a + b * c;
        break;
    case SERIES:
        snprintf(text, sizeof question.text, "%d, %d, %d, %d", a, a + b, a + 2 * b, a + 3 * b);
        question.answer = a + 4 * b;
        break;
    case REMAINDER:
        snprintf(text, sizeof question.text, "%d / %d", a + b * c, b);
        question.answer = a % b;
        break;
    default:
        snprintf(text, sizeof question.text, "%d%d%d%d", a >> 3, a >> 2 & 1, a >> 1 & 1, a & 1);
        question.answer = a;
    }
    return question;
}

static void ask(struct entity *self, struct entity *player, int64_t seed)
{
    struct question question = make_question(self, seed);
    struct offer offer = {.type = OFFER_OWN, .detail = seed, .is_question = true};
    student_offer(self, player, offer, ASKS + (int)question.topic,
                  (struct event){.text = question.text});
}

/* Half, from one who has been given only wrong answers. */
static int64_t reward_for(const struct entity *self, const struct entity *player)
{
    int64_t reward = entity_parameter(self, REWARD);
    return regard_for(self, player) == REGARD_GRUDGE ? reward / 2 : reward;
}

static void boost_phone(struct entity *self, struct entity *player)
{
    int64_t lacking = entity_parameter(self, BOOST) - battery_level(player);
    if (lacking <= 0 || regard_for(self, player) != REGARD_FRIEND)
        return;
    battery_charge(player, lacking);
    student_say(self, BOOSTS, player, battery_level(player));
}

static void talk(struct entity *self, struct entity *player)
{
    boost_phone(self, player);
    if (student_is_resting(self, player))
        return;
    struct offer offer = offer_pending(player);
    bool asked = offer.from == self && offer.type == OFFER_OWN;
    student_say(self, PLEADS, player, reward_for(self, player));
    ask(self, player, asked ? offer.detail : random_below(&self->sim->random, INT32_MAX));
}

static void accepted(struct entity *self, struct entity *player, const struct offer *offer)
{
    if (offer->type == OFFER_PHONE)
        student_borrow_phone(self, player, offer);
    else
        ask(self, player, offer->detail);
}

static bool answered(struct entity *self, struct entity *player, const struct offer *offer,
                     const char *answer)
{
    if (offer->type != OFFER_OWN)
        return false;
    int expected = make_question(self, offer->detail).answer;
    int64_t number;
    if (!text_to_number(answer, INT64_MIN, INT64_MAX, &number)) {
        student_say(self, WANTS_NUMBER, player, 0);
        return true;
    }
    offer_forget(player);
    if (number != expected) {
        student_say(self, WRONG, player, expected);
        student_resent(self, player);
        return true;
    }
    money_add(player, reward_for(self, player));
    student_say(self, RIGHT, player, reward_for(self, player));
    student_befriend(self, player);
    student_rest(self, player);
    return true;
}

const struct object_behaviour cs_behaviour = {
    .base =
        {
            .name = "cs",
            .category = CATEGORY_CHARACTER,
            .appearance = {.noun = "computer science student",
                           .description = "Lit from below by a laptop full of red error messages. "
                                          "Would pay for a little help."},
            .attributes = attributes,
            .parameters = parameters,
            .events = events,
            .spawn = student_await_beat,
            .think = student_wait_for_players,
            .needs_room = true,
        },
    .talk = talk,
    .accepted = accepted,
    .answered = answered,
};
