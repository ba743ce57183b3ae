/* A player has at most one offer before them. It stands for a while, in the room where it was made.
 */
#pragma once

#include "games/adventure/piece.h"

enum offer_type {
    OFFER_GIFT,  /* from another player; `detail` is the thing's id */
    OFFER_PHONE, /* food for a loan of the phone */
    OFFER_OWN,   /* whatever that character deals in */
};

struct offer {
    struct entity *from; /* NULL if there is no offer */
    enum offer_type type;
    int64_t detail;
};

void offer_make(struct entity *player, struct offer offer);
struct offer offer_pending(const struct entity *player);
void offer_forget(struct entity *player);

void offer_accept(struct entity *player);
void offer_refuse(struct entity *player);
void offer_answer(struct entity *player, const char *answer);
