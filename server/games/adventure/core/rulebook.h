/* A world's flags, rules, quests and characters' habits: what it does with no code. */
#pragma once

#include "games/adventure/core/conditions.h"

enum { MOST_FLAGS = 10000, MOST_RULES = 10000, MOST_QUESTS = 100, MOST_QUEST_STEPS = 32 };
enum { MOST_EFFECTS = 100, MOST_CONDITIONS = 32, MOST_PHRASE_TERMS = 16, MOST_HINTS = 10 };

/* A word of a phrase that stands for something, which must be within reach. It is a kind, or else
 * whatever scenery of the room answers to `scenery`; with neither it stands for nothing. */
struct noun {
    const struct kind *kind;
    const char *scenery;
};

struct term {
    const char *word; /* a literal, folded; NULL for a noun */
    struct noun noun;
};

enum phrase_form {
    /* Matched against the typed line, before any command: "pull lever", "say open sesame". */
    PHRASE_WORDS,
    /* Matched against an action, however that was asked for: "take idol", "give letter to butler",
     * "north". A noun that is left out matches any. */
    PHRASE_ACTION,
    /* "enter": the player has walked into the room, or a rule has moved them there. */
    PHRASE_ENTER,
};

/* Made by phrase_compile(). */
struct phrase {
    const char *text; /* as written */
    const char *line; /* a way to type it that names each kind by its name */
    enum phrase_form form;
    const struct term *terms; /* for PHRASE_WORDS */
    size_t term_count;
    const char *verb; /* these four are for PHRASE_ACTION: the `name` of a `struct verb` */
    struct noun thing, target;
    const char *exit; /* its whole name, or NULL */
};

enum effect_type {
    EFFECT_TELL,     /* `text`, to the player; all texts are wordings, with the player as {actor} */
    EFFECT_OTHERS,   /* to the others in the room */
    EFFECT_EVERYONE, /* to all players */
    EFFECT_SET,      /* `flag` becomes `number`: "set: lit", "set: rings 3", "clear: lit" */
    EFFECT_ADD,      /* `number`, which may be negative, to a counter: "add: rings -1" */
    EFFECT_GIVE,     /* makes `number` of `kind` in the player's hands */
    EFFECT_TAKE,     /* destroys so many that the player has */
    EFFECT_PLACE,    /* sees that at least so many are in `room`, or if that is NO_ROOM here */
    EFFECT_REMOVE,   /* destroys up to so many that are here */
    EFFECT_MOVE,     /* the player, to `room` */
    EFFECT_WAIT,     /* `number` seconds before the rest */
    EFFECT_WIN,      /* with `text`, which may be NULL */
    EFFECT_CALL,     /* the script's handler that `text` names */
    /* Each has a `number`, and is carried out by whichever module lists it. */
    EFFECT_EXPERIENCE,
    EFFECT_COINS,
    EFFECT_HEAL,
    EFFECT_HURT,
};

struct effect {
    enum effect_type type;
    const char *text;
    const struct flag *flag;
    const struct kind *kind;
    int64_t number;
    int32_t room;
};

static inline bool effect_is_of_module(enum effect_type type)
{
    return type >= EFFECT_EXPERIENCE && type <= EFFECT_HURT;
}

/* With a `wait` in it, it is a scene. `id` is a hash of what sets it off and of how many earlier
 * ones have the same, so that a scene under way outlasts edits of everything else. */
struct effects {
    const struct effect *all;
    size_t count;
    uint32_t id;
    int32_t zone;
};

enum trigger {
    TRIGGER_WHEN,  /* the first that holds runs in place of the action; else the first refusal */
    TRIGGER_AFTER, /* each runs, or refuses, in order, once the action has been carried out */
    TRIGGER_EVERY, /* every `period` seconds, for each player in its rooms */
};

struct rule {
    enum trigger trigger;
    const struct phrase *phrases; /* any will do */
    size_t phrase_count;
    int32_t period;
    const int32_t *rooms; /* none for anywhere */
    size_t room_count;
    struct conditions conditions; /* with the `has` that each `take` before any `wait` implies */
    struct effects effects;
    const char *refusal; /* its `else`, or NULL */
    /* A topic is a rule on "ask KIND about WORDS". Unless it is secret, it is named when the player
     * talks to the character while its conditions hold. */
    const struct kind *topic_of;
    const char *topic;       /* its name: "the will" */
    const char *topic_words; /* all that it answers to, as written: "the will testament" */
    bool is_secret;
    int32_t zone;     /* the one whose file has it, or for a topic its kind */
    const char *file; /* where it was written, for the checker */
    size_t line;
};

struct quest_step {
    const char *name;
    const char *const *hints; /* from the gentlest to the plainest */
    size_t hint_count;
    struct conditions done;
};

/* A quest has a counter for each player: 0 until it begins, then 1 + the steps done. After all that
 * a player does, it begins if `begins` holds, and moves on past the last step whose `done` holds.
 * It never goes back. Once all are done, the reward runs. */
struct quest {
    const char *name, *title;
    const struct flag *counter; /* named "quest:NAME" */
    struct conditions begins;
    const struct quest_step *steps;
    size_t step_count;
    struct effects reward;
    const char *file;
    size_t line;
};

enum movement { MOVES_STAY, MOVES_WANDER, MOVES_PATROL, MOVES_FOLLOW };

/* What a kind's entry says beyond its parameters. All but the first two are for one like
 * `character`. */
struct habits {
    const struct kind *kind;
    struct variants descriptions;
    struct variants greetings;
    enum movement movement;
    const int32_t *rooms; /* those that it patrols, in order; or that it keeps to, if any */
    size_t room_count;
    const char *const *lines; /* wordings that it comes out with now and then, as {thing} */
    size_t line_count;
};

struct rulebook {
    struct flag *flags;       /* those declared, and then the quests' counters */
    const struct rule *rules; /* in the order written, and topics last */
    const struct quest *quests;
    const struct habits *habits;
    const struct rule_index *index;
    size_t flag_count, rule_count, quest_count, habit_count;
    const struct habits **habits_by_kind; /* for the kinds that there were when it was read */
    size_t kind_count;
    /* All of the above as it is stored, without the files and lines. Two versions of a world with
     * the same text have the same rulebook. */
    const char *text;
};

/* An empty list stands for anywhere. */
static inline bool room_list_allows(const int32_t *rooms, size_t count, int32_t room)
{
    for (size_t i = 0; i < count; i++)
        if (rooms[i] == room)
            return true;
    return !count;
}

static inline bool rule_is_in_room(const struct rule *rule, int32_t room)
{
    return room_list_allows(rule->rooms, rule->room_count, room);
}

static inline bool habits_allow_room(const struct habits *habits, int32_t room)
{
    return room_list_allows(habits->rooms, habits->room_count, room);
}

/* NULL if there are none; `rulebook` may be NULL. */
static inline const struct habits *rulebook_habits(const struct rulebook *rulebook,
                                                   const struct kind *kind)
{
    if (!rulebook || !kind || kind->index >= rulebook->kind_count)
        return NULL;
    return rulebook->habits_by_kind[kind->index];
}
