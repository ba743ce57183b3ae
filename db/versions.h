/* SQL for the tables whose rows belong to a range of a world's versions. ?1 is a version's id. */
#pragma once

#define ITS_WORLD "(SELECT name FROM worlds WHERE id = ?1)"
#define OTHER_VERSIONS " FROM worlds WHERE name = " ITS_WORLD

/* As in the trigger world_delete: the rows that neither the version before nor the next has. */
#define IN_NO_OTHER_VERSION                                                                        \
    " WHERE world = " ITS_WORLD " AND since > (SELECT ifnull(max(id), 0)" OTHER_VERSIONS           \
    " AND id < ?1) AND ifnull(until, 1e19) <= (SELECT ifnull(min(id), 1e19)" OTHER_VERSIONS        \
    " AND id > ?1)"
