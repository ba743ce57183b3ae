/* Takes one change back, or makes it again. The entity stays marked as changed, so at worst the
 * commit writes what the database holds already. */
#include "sim/internal.h"

#define SWAP(type, one, other)                                                                     \
    do {                                                                                           \
        type swapped = (one);                                                                      \
        (one) = (other);                                                                           \
        (other) = swapped;                                                                         \
    } while (0)

struct undo undo_of_place(struct entity *entity)
{
    return (struct undo){
        UNDO_PLACE, entity,
        .place = {entity->area, entity->holder, entity->next, entity->placed, entity->cell}};
}

static void swap_place(struct undo *undo)
{
    struct undo now = undo_of_place(undo->entity);
    entity_put_back(undo->entity, &undo->place);
    *undo = now;
}

/* Puts an entity back in the table, which is in order of age. uthash can only append, so it is
 * added at the end and then relinked in front of `younger`. */
static void enter_before(struct entity *entity, struct entity *younger)
{
    struct sim *sim = entity->sim;
    HASH_ADD_BYHASHVALUE(by_id, sim->entities, id, sizeof entity->id, (unsigned)entity->id, entity);
    if (!younger)
        return;
    struct entity *last = entity->by_id.prev;
    struct entity *older = younger->by_id.prev;
    assert(last);
    last->by_id.next = NULL;
    entity->by_id.tbl->tail = &last->by_id;
    entity->by_id.prev = older;
    entity->by_id.next = younger;
    younger->by_id.prev = entity;
    if (older)
        older->by_id.next = entity;
    else
        sim->entities = entity;
}

static void swap_existence(struct undo *undo)
{
    struct entity *entity = undo->entity;
    if (entity_is_gone(entity)) {
        enter_before(entity, undo->other);
    } else {
        undo->other = entity->by_id.next;
        HASH_DELETE(by_id, entity->sim->entities, entity);
    }
    entity->changes ^= CHANGED_GONE;
}

void undo_swap(struct undo *undo)
{
    struct entity *entity = undo->entity;
    switch (undo->type) {
    case UNDO_PLACE:
        swap_place(undo);
        break;
    case UNDO_EXISTENCE:
        swap_existence(undo);
        break;
    case UNDO_ATTRIBUTE:
        SWAP(union attribute_value, entity->attributes[undo->attribute.index],
             undo->attribute.value);
        break;
    case UNDO_DUE:
        SWAP(int64_t, entity->due, undo->number);
        schedule_update(entity, undo->number);
        break;
    case UNDO_MARK:
        if (!marks_add(&entity->marks, (int32_t)undo->number))
            marks_remove_last(&entity->marks);
        break;
    case UNDO_MARKS:
        /* The commit will clear the stored ones, whichever set is left. */
        SWAP(struct marks, entity->marks, undo->marks);
        entity->marks.saved = 0;
        break;
    case UNDO_VARIABLE:
        SWAP(struct value, variables_open(&entity->variables, undo->variable.name)->value,
             undo->variable.value);
        break;
    case UNDO_FOCUS:
        undo->other = entity_swap_focus(entity, undo->other);
        break;
    }
}

void undo_free(struct undo *undo)
{
    if (undo->type == UNDO_VARIABLE)
        value_free(undo->variable.value);
    else if (undo->type == UNDO_MARKS)
        marks_free(&undo->marks);
    else if (undo->type == UNDO_ATTRIBUTE &&
             undo->entity->kind->attributes[undo->attribute.index].type == ATTRIBUTE_TEXT)
        free(undo->attribute.value.text);
}
