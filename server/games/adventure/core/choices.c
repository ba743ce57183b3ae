#include "games/adventure/core/choices.h"

#include <inttypes.h>

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/offers.h"
#include "games/adventure/core/scope.h"
#include "games/adventure/core/using.h"
#include "games/names.h"
#include "sim/wording.h"

void choices_add_verb(struct choices *actions, const char *label, const char *verb,
                      const struct entity *subject)
{
    choices_add(actions, label, "%s #%" PRId64, verb, subject->id);
}

void choices_add_first(struct choices *actions, const char *label, const char *verb,
                       const struct entity *subject)
{
    if (actions->count == MOST_CHOICES)
        actions->count--;
    choices_add_verb(actions, label, verb, subject);
    struct choice added = actions->all[actions->count - 1];
    memmove(actions->all + 1, actions->all, (actions->count - 1) * sizeof added);
    actions->all[0] = added;
}

void choices_replace(struct choices *actions, const char *old_verb, const char *label,
                     const char *verb, const struct entity *subject)
{
    size_t count = actions->count;
    for (size_t i = 0; i < count; i++) {
        if (word_is_among(actions->all[i].command, old_verb)) {
            actions->count = i;
            choices_add_verb(actions, label, verb, subject);
        }
    }
    actions->count = count;
}

void choices_list_questions(const struct entity *player, struct questions *questions)
{
    offer_list(player, questions);
    EACH_MODULE (module, player->sim, offer_questions)
        module->offer_questions(player, questions);
}

struct putting {
    const struct entity *thing;
    struct choices *actions;
};

static bool offer_to_put(void *context, struct entity *holder)
{
    const struct putting *putting = context;
    const char *where = scope_preposition(holder);
    if (where && carrying_fits(putting->thing, holder)) {
        struct buffer label = {0};
        buffer_format(&label, "Put %s ", where);
        wording_name(&label, holder, DEFINITE);
        choices_add(putting->actions, buffer_text(&label), "put #%" PRId64 " %s #%" PRId64,
                    putting->thing->id, where, holder->id);
        buffer_free(&label);
    }
    return putting->actions->count < MOST_CHOICES / 2;
}

static void list_for_subject(const struct entity *player, const struct entity *subject,
                             struct choices *actions)
{
    const struct object_behaviour *hooks = object_hooks(subject);
    const struct entity *keeper = holding_keeper(subject);
    if (entity_category(subject) == CATEGORY_CHARACTER && hooks->talk)
        choices_add_verb(actions, "Talk", "talk", subject);
    else if ((!keeper || scope_shows_contents(keeper)) && carrying_is_portable(subject))
        choices_add_verb(actions, "Take", "take", subject);
    if (kind_thing_value(subject->kind, THING_TEXT).text)
        choices_add_verb(actions, "Read", "read", subject);
    if (object_is_worn(subject))
        choices_add_verb(actions, "Take off", "remove", subject);
    else if (kind_thing_value(subject->kind, THING_WEARABLE).number)
        choices_add_verb(actions, "Wear", "wear", subject);
    if (hooks->close && !object_is_shut(subject))
        choices_add_verb(actions, "Close", "close", subject);
    if (hooks->eat)
        choices_add_verb(actions, "Eat", "eat", subject);
    if (object_is_shut(subject))
        choices_add_verb(actions, "Open", "open", subject);
    if (keeper == player)
        choices_add_verb(actions, subject->holder ? "Drop" : "Ask to wait", "drop", subject);
    if (subject->holder == player && adventure_plan(subject->sim)->has_containers)
        scope_each(player, offer_to_put, &(struct putting){subject, actions});
}

static void add_door_choice(struct choices *actions, const char *label, const char *verb,
                            const char *way)
{
    struct buffer text = {0};
    buffer_format(&text, "%s %s", label, way);
    choices_add(actions, buffer_text(&text), "%s %s", verb, way);
    buffer_free(&text);
}

static void list_doors(const struct entity *player, struct choices *actions)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    EACH_EXIT (exit, rooms, player->cell) {
        const struct door *door = exit_door(rooms, exit);
        if (!door || !door->noun || exit_state(player, exit) == EXIT_HIDDEN)
            continue;
        enum door_state state = door_state(player->sim, exit);
        if (state == DOOR_OPEN)
            add_door_choice(actions, "Close", "close", exit_name(rooms, exit));
        else if (door_lets_through((void *)player, exit))
            add_door_choice(actions, "Open", "open", exit_name(rooms, exit));
        if (state != DOOR_LOCKED && door->key && holding_find(player, door->key))
            add_door_choice(actions, "Lock", "lock", exit_name(rooms, exit));
    }
}

void choices_list(const struct entity *player, const struct entity *subject,
                  struct choices *actions)
{
    if (subject)
        list_for_subject(player, subject, actions);
    EACH_MODULE (module, player->sim, offer_actions)
        module->offer_actions(player, subject, actions);
    if (subject) {
        choices_add_verb(actions, "Look", "look", subject);
        return;
    }
    choices_add(actions, "Mission", "mission");
    choices_add(actions, "Scores", "scores");
    choices_add(actions, "Help", "help");
    choices_add(actions, "Give up", "give up");
    choices_warn(actions, "You will drop everything, and start again at the entrance.");
    list_doors(player, actions);
}
