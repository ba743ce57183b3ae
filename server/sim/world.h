/* One version of a world: its stages and kinds. Once built it never changes, so threads may share
 * it. A game moves from one version to the next by being carried over (games/world_change.h). */
#pragma once

#include <stdatomic.h>

#include "sim/kind.h"
#include "sim/prompts.h"
#include "sim/rooms.h"

struct board_rules;
struct sim;
struct stage;
struct world;

/* How an exit looks to a player just now. */
enum exit_state { EXIT_OPEN, EXIT_CLOSED, EXIT_LOCKED, EXIT_HIDDEN };

/* One game. Only `name` is required. */
struct rules {
    const char *name;
    const struct behaviour *const *behaviours; /* ends with NULL */
    const struct behaviour *player;            /* humans, where this game is the one hosted */
    void (*start)(struct sim *sim);            /* where hosted: sets up a new game */
    void (*resume)(struct sim *sim);           /* where hosted: see game_resume() */
    void (*catch_up)(struct entity *player);   /* where hosted: see player_catch_up() */
    /* These reach the hosted game, and also the game of the area that the player has gone into. */
    void (*arrive)(struct entity *player, bool first); /* has logged in: show where they are */
    void (*depart)(struct entity *player);             /* is about to be absent */
    /* The player is about to be gone for good. It is called for every stage. */
    void (*remove)(struct entity *player);
    /* Moves a player to a room, at an admin's word. */
    void (*teleport)(struct entity *player, int32_t room);
    /* Where hosted: the player has won a game at a cabinet; and the title that they go by, or NULL.
     */
    void (*cabinet_won)(struct entity *player, const struct stage *stage);
    const char *(*title)(const struct entity *player);
    /* Ends the game on a board, recording what has been scored, and destroys the board. */
    void (*close)(struct entity *board);

    /* For the views. The first is asked only about an exit that has a door. The others add to an
     * empty list: what the player at this game is being asked; and what they could do now with
     * `subject`, or if that is NULL, what they could do here besides. */
    enum exit_state (*exit_state)(const struct entity *player, const struct exit *exit);
    /* Asked only about a room that is dark, or has variants: whether the player can see in it, and
     * its description for them, which may be NULL. */
    bool (*can_see)(const struct entity *player);
    const char *(*describe)(const struct entity *player);
    /* Visits each quest that the player has begun. */
    void (*quests)(const struct entity *player, quest_visitor *visit, void *context);
    /* "in" or "on" if what the entity holds can be seen from outside; else NULL. */
    const char *(*shows_contents)(const struct entity *entity);
    /* The sentence that shows one of the kind in a room; or NULL, if it is just named. */
    const char *(*room_line)(const struct kind *kind);
    void (*questions)(const struct entity *player, struct questions *questions);
    void (*actions)(const struct entity *player, const struct entity *subject,
                    struct choices *actions);
    /* The same, for what a player outside can do with the cabinet of one of this game's stages. */
    void (*cabinet)(const struct entity *player, const struct stage *stage,
                    struct choices *actions);

    /* Slow analysis, run once off the event loop. It returns one block, for free(). */
    void *(*analyse)(const struct stage *stage);
    const struct board_rules *board; /* for a game that is drawn as tiles */
};

/* Rooms or a board, under one game's rules. An area is a stage being played. */
struct stage {
    const struct world *world;
    const char *name; /* what `play` takes, and what saves record */
    const char *title;
    const struct rules *rules;
    struct rooms *rooms;      /* NULL for a board; freed with the world */
    struct grid grid;         /* these two are a board's */
    const char *drawing;      /* its rows of letters, each ended by a line break */
    int32_t cabinet;          /* the room of the first stage that leads here, or NO_ROOM */
    int32_t zone;             /* the one whose file has that cabinet */
    const void *plan;         /* the rest of what its game needs */
    _Atomic(void *) analysis; /* NULL until `rules->analyse` has finished */
};

enum { WORLD_DIGEST_SIZE = 65 };

struct world {
    const char *id; /* with the hosted game, what makes two versions the same world */
    const char *title;
    struct stage **stages; /* the first is the one hosted; the rest are its arcade */
    size_t stage_count;
    struct kind **kinds;
    size_t kind_count;

    /* The files that it was read from, if it was: the first names the others. */
    const char **file_names;
    size_t file_count;
    char files_digest[WORLD_DIGEST_SIZE];

    /* Private. */
    atomic_int references;
    struct world_block *blocks;
    struct name_index *kind_names;
    size_t stage_capacity, kind_capacity;
};

struct world *world_new(void);
struct world *world_retain(struct world *world);
void world_release(struct world *world);

/* For building. All that these return lives as long as the world; memory is zeroed. */
void *world_allocate(struct world *world, size_t count, size_t size);
char *world_copy_text(struct world *world, const char *text, size_t length);
/* With neither rooms nor a grid yet. Adds a kind for each of the rules' behaviours that the world
 * lacks, and for a first stage one for its `player`. */
struct stage *world_add_stage(struct world *world, const char *name, const struct rules *rules);
/* Adds the default kind of each behaviour that has none yet. Both lists end with NULL, and
 * `extensions` and `rules` may be NULL. */
void world_add_behaviours(struct world *world, const struct rules *rules,
                          const struct behaviour *const *behaviours,
                          const struct extension *const *extensions);
/* A kind of the world's own, which starts as a copy of `model`. Its name must be free, or be that
 * of a default kind which yields it, and which world_kind() then no longer finds. */
struct kind *world_add_kind(struct world *world, const char *name, const struct kind *model);
/* Makes `kind` look, speak and count as `model` does, which has the same behaviour and may be of
 * another world. */
void world_copy_kind(struct world *world, struct kind *kind, const struct kind *model);
/* Marks the extension's attributes as hidden, in every kind. */
void world_hide_extension(struct world *world, const struct extension *extension);

/* These ignore case, and return NULL for an unknown name. */
struct kind *world_kind(const struct world *world, const char *name);
const struct stage *world_stage(const struct world *world, const char *name);
/* The default kind of the behaviour of that name, even if it has yielded the name. */
struct kind *world_default_kind(const struct world *world, const char *behaviour);
/* The same by the behaviour itself, which finds a tile game's kind whatever it had to be called. */
struct kind *world_kind_of(const struct world *world, const struct behaviour *behaviour);

/* NULL if a tile game is hosted. */
static inline const struct rooms *world_rooms(const struct world *world)
{
    return world->stages[0]->rooms;
}

static inline bool stage_has_cell(const struct stage *stage, int64_t cell)
{
    if (stage->rooms)
        return room_exists(stage->rooms, cell);
    return cell >= 0 && cell < grid_size(&stage->grid);
}

/* Could a game on the one go on on the other, which may be NULL? */
bool stage_is_same_board(const struct stage *board, const struct stage *other);
/* Are they versions of one world? */
bool world_is_same(const struct world *one, const struct world *other);
/* Runs each stage's `analyse`. Safe on any one thread. */
void world_analyse(struct world *world);
