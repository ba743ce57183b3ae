#include "games/adventure/modules/regard.h"

static int32_t mark_of(const struct entity *player, enum regard regard)
{
    return (int32_t)((player->id * 2 + (regard == REGARD_FRIEND)) & INT32_MAX);
}

bool regard_note(struct entity *character, const struct entity *player, enum regard regard)
{
    assert(regard != REGARD_NONE);
    return entity_mark(character, mark_of(player, regard));
}

enum regard regard_for(const struct entity *character, const struct entity *player)
{
    if (marks_have(&character->marks, mark_of(player, REGARD_FRIEND)))
        return REGARD_FRIEND;
    if (marks_have(&character->marks, mark_of(player, REGARD_GRUDGE)))
        return REGARD_GRUDGE;
    return REGARD_NONE;
}
