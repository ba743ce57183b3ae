#include "games/adventure/core/object.h"

#include "common/memory.h"
#include "sim/wording.h"

bool object_is_worn(const struct entity *object)
{
    const struct extension_place *thing = kind_extension(object->kind, &thing_extension);
    return thing && object->holder && entity_category(object->holder) != CATEGORY_THING &&
           entity_get(object, thing->attribute + THING_WORN);
}

void object_set_worn(struct entity *object, bool worn)
{
    const struct extension_place *thing = kind_extension(object->kind, &thing_extension);
    if (thing)
        entity_set(object, thing->attribute + THING_WORN, worn);
}

struct entity *object_find(struct entity *list, const struct kind *kind)
{
    while (list && list->kind != kind)
        list = list->next;
    return list;
}

struct entity *object_first(struct entity *list, object_test *test)
{
    while (list && !test(list))
        list = list->next;
    return list;
}

struct entity **objects_select(struct entity *list, object_test *test)
{
    struct entity **selected = NULL;
    size_t count = 0;
    size_t capacity = 0;
    for (; (list = object_first(list, test)); list = list->next) {
        selected = memory_grow(selected, count + 1, &capacity, sizeof *selected);
        selected[count++] = list;
        selected[count] = NULL;
    }
    return selected;
}

void object_report(struct entity *self, int index, struct entity *player, int64_t amount)
{
    event_voice(self, index, (struct event){.actor = player, .thing = self, .amount = amount});
}

void event_emit_naming(struct sim *sim, struct event event, const struct kind *kind)
{
    struct buffer name = {0};
    wording_kind(&name, kind, DEFINITE);
    event.text = buffer_text(&name);
    event_emit(sim, event);
    buffer_free(&name);
}

void kind_add_wording(const struct kind *kind, int index, struct event event, struct buffer *out)
{
    event.type = kind->events[index];
    event.wording = kind->wordings[index];
    wording_render(out, &event, NULL);
}
