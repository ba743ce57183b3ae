/* What a player does, and which rules' phrases that fits. */
#pragma once

#include "games/adventure/prover/model.h"

struct deed {
    enum deed_verb verb;
    int32_t room;                /* where it is done */
    const struct phrase *phrase; /* if it is typed as a rule has it */
    struct noun thing, target;
    const struct kind *from; /* what the thing is taken out of, or NULL */
    const struct exit *exit;
    int32_t index; /* of the routine whose timer strikes, the flag that expires, or the scene */
    int32_t order; /* keeps a sort stable */
};

struct trigger_phrase trigger_phrase_of(struct model *model, const struct phrase *phrase,
                                        int32_t routine);
/* Each noun that the phrase names, and then NULL. `*at` starts as 0. */
const struct noun *phrase_next_noun(const struct phrase *phrase, size_t *at);
/* True for one like "take", which is set off whatever is taken. */
bool trigger_lacks_noun(const struct trigger_phrase *trigger);

/* The rooms outside which it is never set off; NULL if there is no such list. */
const int32_t *trigger_rooms(const struct model *model, const struct trigger_phrase *trigger,
                             size_t *count);

/* The deed of typing a phrase in a room. */
struct deed deed_of_trigger(const struct model *model, const struct trigger_phrase *trigger,
                            int32_t room);
/* Compare this with a trigger's `key` first. */
uint32_t deed_key(const struct deed *deed);
/* Leaves aside the rule's rooms, and whether the nouns are within reach. */
bool deed_fits(const struct model *model, const struct deed *deed,
               const struct trigger_phrase *trigger);
/* Could one deed in one room fit both? */
bool triggers_overlap(const struct model *model, const struct trigger_phrase *one,
                      const struct trigger_phrase *other);
/* Does every deed that fits `narrow` fit `wide`? */
bool trigger_covers(const struct trigger_phrase *wide, const struct trigger_phrase *narrow);

/* Does the room have scenery, or a door, that the deed could be done to? */
bool deed_finds_scenery(const struct model *model, const struct deed *deed, struct noun noun);
/* True for one like "lock gate", which names no object and no scenery, and so is left to the
 * command of that name. Its `after` rules run only if that succeeds. */
bool phrase_turns_a_key(const struct phrase *phrase);
/* For such a phrase, the exit whose door it names in the room; or NULL. */
const struct exit *phrase_find_door(const struct model *model, const struct phrase *phrase,
                                    int32_t room);
/* Is there such an exit in any room? */
bool phrase_names_any_door(const struct model *model, const struct phrase *phrase);
/* Adds the line that a player types, without its end. */
void deed_add_line(const struct model *model, const struct deed *deed, struct buffer *line);
