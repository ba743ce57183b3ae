#include "games/adventure/carrying.h"

#include "games/adventure/characters/companion.h"
#include "games/adventure/essentials.h"
#include "games/adventure/narration.h"
#include "games/adventure/offers.h"
#include "games/adventure/player.h"
#include "games/adventure/things/spinner.h"
#include "games/players.h"

struct entity *carrying_keeper(const struct entity *piece)
{
    return piece_is(piece, &companion_behaviour) ? companion_leader(piece) : piece->holder;
}

struct entity *carrying_find(const struct entity *keeper, const struct kind *kind)
{
    if (kind->behaviour != &companion_behaviour.base)
        return piece_find(keeper->contents, kind);
    EACH_ENTITY (piece, pieces_beside(keeper))
        if (piece->kind == kind && companion_leader(piece) == keeper)
            return piece;
    return NULL;
}

bool carrying_has_room(const struct entity *holder)
{
    int count = 0;
    for (const struct entity *held = holder->contents; held; held = held->next)
        if (++count == MOST_CARRIED)
            return false;
    return true;
}

/* Would it hurt whoever was handed it? */
static bool is_harmful(const struct entity *thing)
{
    const struct piece_behaviour *hooks = hooks_of(thing);
    return hooks->harm || (hooks->suspect && hooks->suspect(thing));
}

void carrying_claim(struct entity *keeper, struct entity *piece)
{
    if (piece_is(piece, &companion_behaviour))
        companion_set_leader(piece, keeper);
    else
        entity_hand_to(piece, keeper);
}

void carrying_release(struct entity *piece)
{
    const struct entity *keeper = entity_outermost(piece);
    if (piece_is(piece, &companion_behaviour))
        companion_set_leader(piece, NULL);
    else
        entity_move(piece, keeper->area, keeper->cell);
}

static bool may_receive(struct entity *actor, struct entity *piece, struct entity *receiver)
{
    bool essential = essential_kind(actor->sim, piece->kind);
    if (essential && essential_shuns(piece, receiver)) {
        narrate_deed(actor, SAY_SHUNNED, piece);
        return false;
    }
    if (!essential && !carrying_has_room(receiver)) {
        narrate(actor->sim, SAY_HANDS_FULL, (struct event){.actor = actor, .target = receiver});
        return false;
    }
    return true;
}

static void settle_with(struct entity *keeper, struct entity *piece)
{
    carrying_claim(keeper, piece);
    if (!keeper->name)
        return;
    if (hooks_of(piece)->taken)
        hooks_of(piece)->taken(piece, keeper);
    if (essential_kind(keeper->sim, piece->kind))
        essential_claimed(piece, keeper);
}

void carrying_take(struct entity *actor, struct entity *piece)
{
    bool follows = piece_is(piece, &companion_behaviour);
    if (follows && companion_leader(piece)) {
        companion_behaviour.talk(piece, actor);
    } else if (!follows && entity_category(piece) != CATEGORY_THING) {
        narrate_deed(actor, SAY_NOT_PORTABLE, piece);
    } else if (hooks_of(piece)->fixed) {
        narrate_deed(actor, SAY_FIXED, piece);
    } else if (may_receive(actor, piece, actor)) {
        if (!follows)
            narrate_deed(actor, SAY_TAKES, piece);
        settle_with(actor, piece);
    }
}

void carrying_drop(struct entity *actor, struct entity *piece)
{
    if (piece_is(piece, &spinner_behaviour) && spinner_distracts(actor))
        return;
    carrying_release(piece);
    if (piece_is(piece, &companion_behaviour))
        companion_say_farewell(piece, actor);
    else
        narrate_deed(actor, SAY_DROPS, piece);
}

static void sell(struct entity *player, struct entity *piece, struct entity *buyer)
{
    const struct piece_behaviour *hooks = hooks_of(buyer);
    struct event event = {.actor = player, .target = buyer, .thing = piece};
    event.amount = hooks->bid ? hooks->bid(buyer, piece) : 0;
    if (essential_kind(player->sim, piece->kind)) {
        narrate(player->sim, SAY_TOO_PRECIOUS, event);
    } else if (!event.amount) {
        narrate(player->sim, SAY_NOT_WANTED, event);
    } else {
        narrate(player->sim, SAY_SELLS, event);
        entity_add(player, PLAYER_MONEY, event.amount);
        entity_destroy(piece);
    }
}

void carrying_hand_over(struct entity *player, struct entity *piece, struct entity *target)
{
    if (!may_receive(player, piece, target))
        return;
    narrate(player->sim, SAY_GIVES,
            (struct event){.actor = player, .target = target, .thing = piece});
    if (!is_harmful(piece))
        entity_set(player, PLAYER_HELPED, true);
    settle_with(target, piece);
}

void carrying_give(struct entity *player, struct entity *piece, struct entity *target)
{
    struct event event = {.actor = player, .target = target, .thing = piece};
    bool harmful = is_harmful(piece);
    if (target == player) {
        narrate(player->sim, SAY_TO_YOURSELF, event);
    } else if (!target->name) {
        sell(player, piece, target);
    } else if (player_is_at_board(target) || (harmful && offer_pending(target).from)) {
        /* Replacing an offer could trick its target into accepting this one. */
        narrate(player->sim, SAY_TARGET_BUSY, event);
    } else if (harmful) {
        offer_make(target, (struct offer){player, OFFER_GIFT, piece->id});
        narrate(player->sim, SAY_HOLDS_OUT, event);
    } else {
        carrying_hand_over(player, piece, target);
    }
}

static void let_go(struct entity *piece)
{
    carrying_release(piece);
    if (essential_kind(piece->sim, piece->kind))
        essential_abandoned(piece);
}

void carrying_drop_everything(struct entity *player)
{
    if (!player->area)
        return;
    EACH_ENTITY (piece, pieces_beside(player))
        if (carrying_keeper(piece) == player)
            let_go(piece);
    EACH_ENTITY (held, player->contents)
        if (entity_category(held) == CATEGORY_THING)
            let_go(held);
}
