/* The builder's typed commands. Each only turns its words into a request. */
#pragma once

#include "host/building/building.h"

/* Hidden from players, and never the meaning of a prefix. */
#define BUILDING                                                                                   \
    .group = "Building", .role = ROLE_BUILDER, .for_building = true, .in_full = true,              \
    .reads_only = true, .applies = has_rooms

bool has_rooms(const struct entity *player);
/* True if the line is being handled again, and its reply has now been shown. */
bool has_answered(struct call *call);
/* True if the arguments that are left are none, or one of the words. Else it refuses. */
bool has_at_most_one_of(struct call *call, const char *words);
/* A request for the room that the builder is in, and for its zone. */
json_t *ask_here(const struct call *call, const char *op);
json_t *ask_zone(const struct call *call, const char *op);
/* Sends the request whose fields are the call's arguments, in order. */
void ask_in_words(struct call *call, const char *op);
/* Leaves out an empty text. */
void set_text(json_t *object, const char *key, const char *text);
