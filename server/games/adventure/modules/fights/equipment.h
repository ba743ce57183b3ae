/* Weapons and armour, and how strong they make a fighter. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct object_behaviour weapon_behaviour, armour_behaviour;

/* Takes a `thing` within reach. */
extern const struct verb verb_wield;

/* Takes off whatever the player has in the thing's slot. False if that was refused. */
bool equipment_free_slot(struct entity *player, const struct entity *thing);

struct strength {
    int64_t least_damage, most_damage, armour;
};

struct strength equipment_strength(const struct entity *fighter);
