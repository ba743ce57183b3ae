#include "view/tally.h"

#include "sim/sim.h"

static bool same_note(const char *a, const char *b)
{
    return a == b || (a && b && !strcmp(a, b));
}

static void count_one(struct tally *tally, const struct entity *entity)
{
    const char *note = entity_note(entity);
    for (size_t i = 0; i < tally->group_count; i++) {
        struct group *group = &tally->groups[i];
        if (group->first->kind == entity->kind && same_note(group->note, note)) {
            group->count++;
            return;
        }
    }
    if (tally->group_count < MOST_GROUPS)
        tally->groups[tally->group_count++] = (struct group){entity, note, 1};
    else
        tally->left_over++;
}

void tally_count(struct tally *tally, const struct entity *list, enum category category)
{
    tally->group_count = 0;
    tally->left_over = 0;
    for (const struct entity *entity = list; entity; entity = entity->next)
        if (entity_category(entity) == category)
            count_one(tally, entity);
}

void tally_visit_holders(const struct entity *list, holder_visitor *visit, void *context)
{
    const struct entity *lists[MOST_GROUPS + 1] = {list};
    size_t count = 1;
    for (size_t i = 0; i < count; i++) {
        for (const struct entity *holder = lists[i]; holder && count <= MOST_GROUPS;
             holder = holder->next) {
            const char *where =
                holder->contents ? sim_rules(holder->sim)->shows_contents(holder) : NULL;
            if (where) {
                visit(context, holder, where);
                lists[count++] = holder->contents;
            }
        }
    }
}
