/* What the files of sim/ share with each other alone. */
#pragma once

#include "sim/sim.h"

struct player_entry {
    struct player_entry *prev, *next; /* among those who are present; `prev` is NULL if absent */
    struct entity *player;
    char key[LONGEST_PLAYER_NAME + 1]; /* the name in lower case */
    UT_hash_handle hh;
};

/* Known to the sim by its id, but nowhere and not marked as changed. */
struct entity *entity_allocate(struct sim *sim, const struct kind *kind, int64_t id);
void entity_give_ground(struct entity *area, const struct stage *stage);
/* Adds it to the end of the list for the cell or holder that its fields name. */
void entity_link(struct entity *entity);
/* Adds it to the members of its area, and to the spectators of its focus. */
void entity_link_member(struct entity *entity);
void entity_link_spectator(struct entity *player);
void entity_free(struct entity *entity);

void sim_name_player(struct entity *player, const char *name);
/* Brings the list and the count of those present into line with `player->present`. */
void sim_note_presence(struct entity *player);
void sim_rename_player(struct entity *player, const char *name);
void sim_forget_player(struct entity *player);

/* Keeps the queue of thinks in step with `entity->due`, which was `old_due`. */
void schedule_update(struct entity *entity, int64_t old_due);
