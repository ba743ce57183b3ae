/* What keeps a zone that is `private` or `confined` from touching the rest of its world. This is
 * the one place that judges what such a zone holds, however it came to hold it. What must be seen
 * to in play is in the adventure's zones module. */
#pragma once

#include "load/manifest/manifest.h"

/* Once everything has been read, and before the proof. */
void manifest_check_confinement(struct manifest *manifest);

/* What a confined zone may use. Whatever is not listed is refused, so that a new feature is kept
 * out until someone has thought about it. */
bool confinement_allows_effect(const char *name);
bool confinement_allows_model(const struct kind *kind);
bool confinement_allows_parameter(const char *name);
