/* Gives you a meal, and takes your money for charity while you eat it. */
#include "games/adventure/modules/money.h"
#include "games/adventure/modules/students/student.h"

static const struct attribute attributes[] = {STUDENT_ATTRIBUTES, {0}};

enum { GIFT = STUDENT_PARAMETER_COUNT, STEAL_PERCENT };
static const struct parameter parameters[] = {
    STUDENT_PARAMETERS(3, 80),
    [GIFT] = KIND_PARAMETER("gift", "poutine", &food_kinds),
    [STEAL_PERCENT] = NUMBER_PARAMETER("steal_percent", 50, 0, 100),
    {0},
};

enum { GIVES = STUDENT_EVENT_COUNT, URGES, STEALS, FINDS_NOTHING, TREATS, SULKS };
static const struct event_type events[] = {
    STUDENT_EVENTS(
        "{actor} asks, \"But what is hunger, really? Come back when you have thought about it.\"",
        "{actor} beams. \"You are one of us now. From here on, you eat for nothing.\""),
    [GIVES] = EVENT("gives", TO_PARTIES,
                    "{actor} gives you {a thing}, with a glance at your pocket. \"Eat! We must all "
                    "share what we have.\"",
                    .tone = TONE_SPEECH),
    [URGES] = EVENT("urges", TO_PARTIES, "{actor} says, \"Go on, eat it. Use both hands.\"",
                    .tone = TONE_SPEECH),
    [STEALS] = EVENT("steals", TO_PARTIES,
                     "While your hands are full, {actor} tiptoes up and steals ${amount} of your "
                     "money for charity.",
                     .tone = TONE_WARNING),
    [FINDS_NOTHING] = EVENT("finds_nothing", TO_PARTIES,
                            "While your hands are full, {actor} tiptoes up, finds nothing in your "
                            "pocket for charity, and sighs."),
    [TREATS] =
        EVENT("treats", TO_PARTIES,
              "{actor} gives you {a thing}, and never glances at your pocket.", .tone = TONE_GOOD),
    [SULKS] = EVENT(
        "sulks", TO_PARTIES,
        "{actor} says, \"You went off with my tray, and gave nothing. I do not feed capitalists.\"",
        .tone = TONE_SPEECH),
    {0},
};

static void give_meal(struct entity *self, struct entity *player)
{
    bool is_friend = regard_for(self, player) == REGARD_FRIEND;
    struct entity *meal = food_serve(self, GIFT, player, FOOD_GOOD, is_friend ? TREATS : GIVES);
    if (!meal)
        return;
    if (!is_friend)
        food_remember_giver(meal, self);
    student_rest(self, player);
}

static void talk(struct entity *self, struct entity *player)
{
    if (object_find(player->contents, object_kind_parameter(self, GIFT))) {
        student_say(self, URGES, player, 0);
    } else if (regard_for(self, player) == REGARD_GRUDGE) {
        student_say(self, SULKS, player, 0);
    } else if (!student_is_resting(self, player)) {
        give_meal(self, player);
    }
}

static void gift_eaten(struct entity *self, struct entity *player)
{
    if (!in_same_room(self, player)) {
        student_resent(self, player);
        return;
    }
    int64_t share = money_of(player) * entity_parameter(self, STEAL_PERCENT);
    int64_t taken = (share + 99) / 100;
    money_add(player, -taken);
    student_say(self, taken ? STEALS : FINDS_NOTHING, player, taken);
    if (taken)
        student_befriend(self, player);
}

const struct object_behaviour humanities_behaviour = {
    .base =
        {
            .name = "humanities",
            .category = CATEGORY_CHARACTER,
            .appearance =
                {.noun = "humanities student",
                 .description =
                     "A long scarf, a kind smile, a charity tin, and remarkably nimble fingers."},
            .attributes = attributes,
            .parameters = parameters,
            .events = events,
            .spawn = student_await_beat,
            .think = student_wait_for_players,
            .needs_room = true,
        },
    .talk = talk,
    .gift_eaten = gift_eaten,
    .accepted = student_borrow_phone,
};
