/* The shared adventure: a core of rooms and actions (core/), and the modules that a world turns on
 * (modules/). Loaders build one through this file, and so know no module by name. */
#pragma once

#include "games/adventure/core/plan.h"
#include "games/adventure/core/scriptbook.h"
#include "games/adventure/core/traits.h"

extern const struct rules adventure_rules;

/* The first step: adds the world's first stage, with an empty plan and every built-in kind. The
 * caller gives it its `rooms`. */
struct stage *adventure_add_stage(struct world *world, struct plan **plan);

/* How a manifest turns a module on. Those of the first two sorts are on by default for a room file,
 * and off for written rooms. */
enum module_choice {
    CHOSEN_AS_NEED,   /* it is listed under `needs` */
    CHOSEN_AS_SWITCH, /* its name is a key, which is true or false */
    CHOSEN_BY_USE,    /* the world's other choices, and what it places, decide */
};

/* Modules are numbered from 0, and a set of them is a bit for each. The name is NULL past the last.
 */
const char *adventure_module_name(int module);
enum module_choice adventure_module_choice(int module);
bool adventure_module_is_opt_in(int module); /* even for a room file */

/* Of a set that a manifest has chosen: will the plan have `resets`? And why they cannot all be on,
 * or NULL. */
bool adventure_has_resets(unsigned chosen);
const char *adventure_find_clash(unsigned chosen);

/* Once the kinds are read, and before any condition or rule is: sets the plan's `foreseen`. */
void adventure_foresee_modules(const struct world *world, struct plan *plan, unsigned chosen);
/* The last step for a world that is read from files, once the plan and the rooms are whole: turns
 * on the chosen modules and all that follow from them, and gives them their say in the wording. */
void adventure_choose_modules(struct world *world, struct plan *plan, unsigned chosen);
/* Only the wording, for a world that need not be the plan's. */
void adventure_reword(struct world *world, const struct plan *plan);
/* The last step for a stored world: turns on these, and those that its rulebook needs. */
void adventure_use_modules(struct world *world, struct plan *plan, unsigned on);
unsigned adventure_modules_in_use(const struct plan *plan);

/* What a room file means without a manifest: the names of the kinds that its two lines of counts
 * stand for, ending with NULL; and the kind that is its goal if it has one. */
const char *const *adventure_default_columns(enum category category);
const char *adventure_default_goal(void);
/* What a player types to win, at the entrance with the goal. */
const char *adventure_winning_command(void);

/* Once the rooms, kinds and flags are there, and before the rules are read. Each script has just
 * its name, zone and text, which are copied. False after a complaint. */
bool adventure_compile_scripts(struct world *world, struct plan *plan, const struct script *scripts,
                               size_t count, script_complaint *complain, void *context);
