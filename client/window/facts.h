/* What the server has said of the adventure: each package's latest message, and the rooms seen. */
#pragma once

#include "client/window/atlas.h"

/* Zeroed, it is empty. */
struct facts {
    json_t *latest; /* by package; a list of items by its location, "inv" or "room" */
    struct atlas atlas;
};

/* Ignores packages that the window does not show. */
void facts_learn(struct facts *facts, const char *package, json_t *data);
void facts_clear(struct facts *facts);

/* These return NULL for what is not known. */
json_t *facts_get(const struct facts *facts, const char *package);
/* A thing, character or player that is here or is carried. */
json_t *facts_entity(const struct facts *facts, json_int_t id);
