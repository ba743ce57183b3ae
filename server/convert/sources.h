/* Finds the files of a world, and has the right reader read each. */
#pragma once

#include "convert/old_world.h"

struct sources {
    char *name;            /* of the world's folder or only file; the model owns it */
    struct buffer licence; /* its text, if one lies with the files */
};

/* `path` is a folder or a file. Faults go to the model's report. */
void sources_read(struct sources *sources, struct old_world *model, const char *path,
                  const char *encoding);
