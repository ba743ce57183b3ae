/* Loading scripts. Safe on any thread. */
#pragma once

#include "games/adventure/core/scriptbook.h"

struct sandbox;

/* See adventure_compile_scripts(). NULL after a complaint. */
const struct scriptbook *scriptbook_compile(struct world *world, const struct script *scripts,
                                            size_t count, script_complaint *complain,
                                            void *context);
/* Runs the script's top level in a new sandbox, which is `*sandbox` even if that fails. The top
 * level cannot see any game, so it declares the same each time. */
bool script_load(const struct world *world, const struct scriptbook *book,
                 const struct script *script, struct sandbox **sandbox);
/* Compiles the text, and runs none of it. On a mistake, adds the cause and returns its line. */
int script_syntax_fault(const char *text, struct buffer *cause);
