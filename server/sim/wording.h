/* One wording serves every viewpoint: "{actor} {give|gives} {a thing} to {target}."
 *
 *   {actor} {target} {thing}   "you" for the reader, else "Ann" or "the night porter"
 *   {a actor} ...              "a night porter"
 *   {actor's} ...              "your" or "Ann's"
 *   {give|gives}               the first when the reader is the actor, else the second
 *   {target:eat|eats}          the same, for the target
 *   {amount} {text} {direction} {room}
 *
 * A name that starts a sentence gets a capital. */
#pragma once

#include "common/buffer.h"
#include "sim/event.h"

enum article { DEFINITE, INDEFINITE };

void wording_render(struct buffer *out, const struct event *event, const struct entity *reader);
/* On a mistake, adds the cause to `error` and returns false. */
bool wording_check(const char *wording, struct buffer *error);
void wording_name(struct buffer *out, const struct entity *entity, enum article article);
void wording_kind(struct buffer *out, const struct kind *kind, enum article article);
/* "a key" for one, "3 keys" for more. */
void wording_count(struct buffer *out, const struct kind *kind, size_t count);
