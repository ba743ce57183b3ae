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

/* New and nowhere, with the next id. No game code has run. */
struct entity *entity_begin(struct sim *sim, const struct kind *kind);
void entity_set_due(struct entity *entity, int64_t due);
/* Moves it to the model's place, and to where the model's `placed` comes in the list there. */
void entity_place_like(struct entity *entity, const struct entity *model);
/* False for a fixture, a board and whatever is on one. A change to those can concern players who
 * would not be found stale. */
bool entity_may_be_amended(const struct entity *entity);
/* Changes it, through the setters, to be like `model`, whose links lead into the same sim. False,
 * with nothing changed, if they differ in more than place, timer, attributes, marks and variables.
 */
bool entity_amend(struct entity *entity, const struct entity *model);

void sim_drop_cache(struct sim *sim);
void sim_name_player(struct entity *player, const char *name);
/* Brings the list and the count of those present into line with `player->present`. */
void sim_note_presence(struct entity *player);
void sim_rename_player(struct entity *player, const char *name);
void sim_forget_player(struct entity *player);

/* Keeps the queue of thinks in step with `entity->due`, which was `old_due`. */
void schedule_update(struct entity *entity, int64_t old_due);

struct former_place {
    struct entity *area, *holder;
    struct entity *next; /* in its list */
    int64_t placed;
    int32_t cell;
};

/* The other state of something that has changed. undo_swap() exchanges it with the present one, so
 * it both takes the change back and makes it again. Changes are taken back last first. */
struct undo {
    enum {
        UNDO_PLACE,
        UNDO_EXISTENCE,
        UNDO_ATTRIBUTE,
        UNDO_DUE,
        UNDO_MARK,
        UNDO_MARKS,
        UNDO_VARIABLE,
        UNDO_FOCUS
    } type;
    struct entity *entity;
    union {
        struct former_place place;
        struct entity *other; /* a focus; or the next in age */
        int64_t number;       /* when it is due; or a mark */
        struct marks marks;
        struct {
            int index;
            union attribute_value value;
        } attribute;
        struct {
            const char *name; /* the variable's own, which lasts until the commit */
            struct value value;
        } variable;
    };
};

struct undo undo_of_place(struct entity *entity);
void undo_swap(struct undo *undo);
void undo_free(struct undo *undo);
/* For undo_swap(), and so not noted as changes. The second returns the focus that it replaces. */
void entity_put_back(struct entity *entity, const struct former_place *place);
struct entity *entity_swap_focus(struct entity *player, struct entity *area);

/* Only while `journal_depth` is not 0. It takes over whatever the undo owns. */
void journal_add(struct sim *sim, const struct undo *undo);
void journal_free(struct journal *journal);
