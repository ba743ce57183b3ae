/* A player has at most one offer before them. It stands for a while, in the room where it was made.
 */
#pragma once

#include "games/adventure/core/action.h"

/* A gift from another player, whose `detail` is the thing's id. Other types are their maker's. */
enum { OFFER_GIFT, LAST_OFFER_TYPE = 9 };

struct offer {
    struct entity *from; /* NULL if there is no offer */
    int type;
    int64_t detail;
    bool is_question; /* it wants an answer in words, rather than acceptance */
};

extern const struct extension offer_extension;

/* Replaces any earlier offer, and emits `event`, whose words are kept for clients to show. */
void offer_make(struct entity *player, struct offer offer, struct event event);
struct offer offer_pending(const struct entity *player);
/* Where an offer stands, even if the player has walked on; or NO_ROOM. */
int32_t offer_room(const struct entity *player);
/* The id of the latest offer, which is one more than that of the one before. */
int64_t offer_id(const struct entity *player);
void offer_forget(struct entity *player);
/* Forgets one that has run out. True if one still stands. */
bool offer_expire(struct entity *player);
/* Adds the offer, if one stands. */
void offer_list(const struct entity *player, struct questions *questions);
