/* An object's home is the room in which a newcomer can count on finding it: with rounds, the origin
 * that an essential goes back to; in a lasting world, where the stock or its vacancy is. A game can
 * be won if it could be with everything at home. */
#pragma once

#include "games/adventure/core/object.h"

/* The entity's kind if it is an object, the kind that it is for if it is a vacancy; else NULL. */
const struct kind *homes_kind_of(const struct entity *entity);
/* Makes an object, or sends one or a vacancy, to a home: inside `box`, or if that is NULL in
 * `room`. What a player keeps stays with them. */
struct entity *homes_spawn(struct sim *sim, const struct kind *kind, int32_t room,
                           struct entity *box);
void homes_move(struct entity *entity, int32_t room, struct entity *box);

/* True also between rounds. With no goal, it asks whether the keys can be had. */
bool homes_are_winnable(struct sim *sim);
/* Gives every essential its room in a fresh deal, making any that is missing. */
void homes_deal_again(struct sim *sim);
