/* Carries out a rule's effects. */
#pragma once

#include "games/adventure/core/action.h"
#include "games/adventure/core/rulebook.h"

/* A fixture that a player holds while the rest of some effects waits. */
extern const struct behaviour scene_behaviour;
/* Remembers whether a player has scored for a win. */
extern const struct extension rules_player_extension;
enum { MOST_SCENES = 16 };

/* `thing` is what the texts mean by {thing}, and may be NULL. It is all one action, so that what
 * it sets off reacts only afterwards. */
void effects_run(const struct effects *effects, struct entity *player, struct entity *thing);
/* Destroys it, for a player in its room or for NULL. What it held stays where it was. */
void effects_consume(struct entity *object, struct entity *player);
/* Tells the player a wording. */
void effects_tell(struct entity *player, const char *wording, struct entity *thing);

bool is_scene(const struct entity *entity);
/* Goes on now with the scene that is due first. False if the player has none. */
bool scenes_hurry(struct entity *player);
/* Those that were held back while the player was away go on. */
void scenes_resume(struct entity *player);
/* Ends them all, doing only what they had still to do to the world's flags. */
void scenes_end(struct entity *player);
/* `text` is a wording, or NULL. */
void rules_win(struct entity *player, const char *text, struct entity *thing);
bool rules_has_won(const struct entity *player);
void rules_forget_win(struct entity *player);
