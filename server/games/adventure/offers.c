#include "games/adventure/offers.h"

#include "games/adventure/carrying.h"
#include "games/adventure/narration.h"
#include "games/adventure/player.h"

enum { OFFER_SECONDS = 45 };

static const struct event_type offer_over = {.name = "offer_over", .choices = ""};

void offer_make(struct entity *player, struct offer offer)
{
    entity_set(player, PLAYER_OFFER_FROM, offer.from->id);
    entity_set(player, PLAYER_OFFER_TYPE, offer.type);
    entity_set(player, PLAYER_OFFER_DETAIL, offer.detail);
    entity_set(player, PLAYER_OFFER_ROOM, player->cell);
    entity_set(player, PLAYER_OFFER_UNTIL, player->sim->tick + seconds(OFFER_SECONDS));
}

struct offer offer_pending(const struct entity *player)
{
    if (entity_get(player, PLAYER_OFFER_ROOM) != player->cell ||
        entity_get(player, PLAYER_OFFER_UNTIL) <= player->sim->tick)
        return (struct offer){0};
    return (struct offer){sim_entity(player->sim, entity_get(player, PLAYER_OFFER_FROM)),
                          (enum offer_type)entity_get(player, PLAYER_OFFER_TYPE),
                          entity_get(player, PLAYER_OFFER_DETAIL)};
}

void offer_forget(struct entity *player)
{
    if (entity_get(player, PLAYER_OFFER_UNTIL))
        event_emit(player->sim, (struct event){.type = &offer_over, .actor = player});
    entity_set(player, PLAYER_OFFER_UNTIL, 0);
}

static struct offer expect_offer(struct entity *player)
{
    struct offer offer = offer_pending(player);
    if (!offer.from)
        narrate_deed(player, SAY_NO_OFFER, NULL);
    return offer;
}

static void accept_gift(struct entity *player, const struct offer *offer)
{
    struct entity *gift = sim_entity(player->sim, offer->detail);
    if (!gift || gift->holder != offer->from || !offer->from->present ||
        !in_same_room(offer->from, player))
        narrate_deed(player, SAY_OFFER_GONE, NULL);
    else if (!carrying_has_room(player))
        narrate(player->sim, SAY_HANDS_FULL, (struct event){.actor = player, .target = player});
    else
        carrying_hand_over(offer->from, gift, player);
}

void offer_accept(struct entity *player)
{
    struct offer offer = expect_offer(player);
    if (!offer.from)
        return;
    offer_forget(player);
    if (offer.type == OFFER_GIFT) {
        accept_gift(player, &offer);
    } else if (hooks_of(offer.from)->accepted) {
        if (!in_same_room(offer.from, player))
            narrate(player->sim, SAY_CALLS_BACK,
                    (struct event){.actor = player, .target = offer.from});
        hooks_of(offer.from)->accepted(offer.from, player, &offer);
    }
}

void offer_refuse(struct entity *player)
{
    struct offer offer = expect_offer(player);
    if (!offer.from)
        return;
    offer_forget(player);
    narrate(player->sim, SAY_REFUSES, (struct event){.actor = player, .target = offer.from});
}

void offer_answer(struct entity *player, const char *answer)
{
    struct offer offer = expect_offer(player);
    if (!offer.from)
        return;
    if (offer.type == OFFER_OWN && hooks_of(offer.from)->answered)
        hooks_of(offer.from)->answered(offer.from, player, &offer, answer);
    else
        narrate_deed(player, SAY_NO_QUESTION, NULL);
}
