#include "games/adventure/piece.h"

#include "common/memory.h"
#include "sim/wording.h"

#define LIST_PIECE(name) &(name),

const struct piece_behaviour *hooks_of(const struct entity *entity)
{
    static const struct piece_behaviour *const pieces[] = {EACH_PIECE(LIST_PIECE)};
    static const struct piece_behaviour none;
    for (size_t i = 0; i < COUNT_OF(pieces); i++)
        if (piece_is(entity, pieces[i]))
            return pieces[i];
    return &none;
}

struct entity *piece_find(struct entity *list, const struct kind *kind)
{
    while (list && list->kind != kind)
        list = list->next;
    return list;
}

void piece_report(struct entity *self, int index, struct entity *player, int64_t amount)
{
    event_voice(self, index, (struct event){.actor = player, .thing = self, .amount = amount});
}

void piece_voice_naming(const struct entity *speaker, int index, struct event event,
                        const struct kind *kind)
{
    struct buffer name = {0};
    wording_name(&name, &(struct entity){.kind = kind}, DEFINITE);
    event.text = buffer_text(&name);
    event_voice(speaker, index, event);
    buffer_free(&name);
}

const char *piece_room_fault(const struct entity *self)
{
    return self->area && self->area == self->sim->home ? NULL : "is not in any room";
}
