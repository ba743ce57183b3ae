/* Game code speaks only by emitting events; views turn them into prose, GMCP and sound. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

struct entity;
struct kind;
struct sim;

/* "The room" and "the area" are those of the actor, or of the thing when there is no actor. */
enum audience {
    TO_ACTOR,
    TO_PARTIES,   /* the actor and the target */
    TO_ROOM,      /* every player in the room who is not off in another area */
    TO_ONLOOKERS, /* the same, without the actor */
    TO_AREA,      /* every player whose focus is the area */
    TO_EVERYONE,
};

enum tone { TONE_PLAIN, TONE_SPEECH, TONE_GOOD, TONE_WARNING, TONE_FAINT };

/* Declared in the `events` list of the behaviour that it belongs to, so a world can reword it. */
struct event_type {
    const char *name;
    enum audience audience;
    enum tone tone;
    const char *wording; /* see wording.h; NULL for a sound alone */
    const char *sound;
    const char *channel; /* set for what players say, which can be ignored */
    const char *choices; /* commands that answer it, with commas between; "" ends the question */
    bool routine;        /* comings and goings, which nobody notices in a crowd */
    bool free_text;      /* a player may have chosen its words, so it never passes as news */
    bool countable;      /* see `struct event_tally` */
};

struct event {
    const struct event_type *type;
    const char *wording; /* a kind's own; NULL for the type's */
    struct entity *actor, *target, *thing;
    int64_t amount;
    const char *text;
    const char *direction; /* an exit's name */
    size_t count;          /* if more than 1, `thing` stands for so many of its kind */
};

/* From its beginning to its end, countable events that follow one another, and differ only in which
 * thing of a kind they have, are emitted as one: "You take 3 pennies." */
struct event_tally {
    void (*observe)(void *observer, const struct event *event);
    void *observer;
    struct event held; /* with no type if there is none */
};
void event_tally_begin(struct sim *sim, struct event_tally *tally);
void event_tally_end(struct sim *sim, struct event_tally *tally);

/* An entry in a list of events. The wording may be followed by more fields. */
#define EVENT(key, who, ...)                                                                       \
    {                                                                                              \
        .name = (key), .audience = (who), .wording = __VA_ARGS__                                   \
    }

/* Shown as they are, to the actor alone. */
extern const struct event_type event_notice;  /* `text`, word-wrapped; "\n" parts its lines */
extern const struct event_type event_drawing; /* `text`, never wrapped */
extern const struct event_type event_room;    /* the actor's room */

void event_emit(struct sim *sim, struct event event);
/* `event` as number `index` of the speaker's kind, in that kind's words; and the same, emitted. */
struct event event_spoken_by(const struct entity *speaker, int index, struct event event);
void event_voice(const struct entity *speaker, int index, struct event event);
/* These do nothing for a character, so that actions need not ask who is acting. */
PRINTF_LIKE(2) void event_tell(struct entity *player, const char *format, ...);
void event_draw(struct entity *player, const char *drawing);
void event_show_room(struct entity *player);
