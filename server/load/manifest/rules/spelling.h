/* Rules as JSON, which is how a stored world keeps them. It has the shape of a manifest, so the
 * same functions read both:
 *
 *   {"flags":{"lit":{"scope":"player"}},
 *    "rules":[{"when":["pull lever"],"in":[2],"if":["not lit"],"then":[{"set":"lit"}]}],
 *    "habits":{"cat":{"moves":"wander"}},"topics":{"cat":{"mice":[{"then":[...]}]}},
 *    "quests":{...}}
 *
 * Rooms go by number, and what a kind inherits is spelt out. */
#pragma once

#include <jansson.h>

#include "load/manifest/rules/rules.h"

enum { MOST_RULEBOOK_MEGABYTES = 32 };

/* Sets the `text` of the plan's rulebook, if it has one, once nothing in that will change. */
void manifest_spell_rulebook(struct manifest *manifest);
/* The same shape for a world tree: rooms go by key, and what the prover has settled is left out.
 * NULL if the world has no rulebook. */
json_t *spell_rulebook_as_written(const struct world *world);

/* [x, y, floor] */
json_t *spell_position(struct position at);
/* Each returns NULL if there is nothing to say. */
json_t *spell_conditions(const struct conditions *conditions);
json_t *spell_description(const char *plain, const struct variants *variants);
json_t *spell_scenery(const struct room_details *details);

/* Adds an entry of "contents" to the list, which is made if need be, for each of the room's outfits
 * for the kind. Returns how many copies they are for. */
int32_t spell_outfits(const struct room_details *details, const struct kind *kind, json_t **list);
