#include "games/adventure/modules/rules/quests.h"

#include "games/adventure/modules/rules/choice.h"
#include "games/adventure/modules/rules/effects.h"
#include "games/adventure/modules/rules/state.h"
#include "games/names.h"

/* An edit of the world may have left it with fewer steps than the player has done. */
static size_t steps_done(const struct quest *quest, int64_t counter)
{
    return (size_t)counter - 1 < quest->step_count ? (size_t)counter - 1 : quest->step_count;
}

static void say(struct entity *player, int line, const char *text)
{
    rules_say(player, line, (struct event){.text = text});
}

static void advance(struct entity *player, const struct quest *quest, int64_t before, int64_t after)
{
    size_t done = steps_done(quest, after);
    entity_set_variable(player, quest->counter->name, after);
    if (!before)
        say(player, SAY_QUEST_BEGINS, quest->title);
    if (done == quest->step_count) {
        say(player, SAY_QUEST_DONE, quest->title);
        effects_run(&quest->reward, player, NULL);
        return;
    }
    if (done)
        say(player, SAY_QUEST_STEP, quest->steps[done - 1].name);
    say(player, SAY_QUEST_NEXT, quest->steps[done].name);
}

/* One quest may wait on another that comes later in the list. */
void quests_update(struct entity *player)
{
    const struct rulebook *rulebook = rulebook_of(player->sim);
    struct player_facts facts = facts_of(player);
    for (bool moved = true; moved;) {
        moved = false;
        for (size_t i = 0; i < rulebook->quest_count; i++) {
            const struct quest *quest = &rulebook->quests[i];
            int64_t before = flag_value(quest->counter, player);
            int64_t after = quest_advance(quest, before, &facts.facts);
            if (after != before)
                advance(player, quest, before, after);
            moved |= after != before;
        }
    }
}

void quests_visit(const struct entity *player, quest_visitor *visit, void *context)
{
    const struct rulebook *rulebook = rulebook_of(player->sim);
    for (size_t i = 0; i < rulebook->quest_count; i++) {
        const struct quest *quest = &rulebook->quests[i];
        int64_t counter = flag_value(quest->counter, player);
        if (!counter)
            continue;
        const char *names[MOST_QUEST_STEPS] = {0};
        size_t done = steps_done(quest, counter);
        for (size_t step = 0; step <= done && step < quest->step_count; step++)
            names[step] = quest->steps[step].name;
        bool has_hint = done < quest->step_count && quest->steps[done].hint_count;
        visit(context, &(struct quest_progress){quest->name, quest->title, names, done,
                                                quest->step_count, has_hint});
    }
}

static void add_quest(void *out, const struct quest_progress *quest)
{
    if (quest->done == quest->total) {
        buffer_format(out, "%s: complete.\n", quest->title);
        return;
    }
    buffer_format(out, "%s: %zu of %zu steps done.\n", quest->title, quest->done, quest->total);
    for (size_t step = 0; step <= quest->done; step++)
        buffer_format(out, "  %s %s\n", step < quest->done ? "Done:" : "Next:", quest->steps[step]);
}

void quests_show(struct entity *player)
{
    struct buffer text = {0};
    quests_visit(player, add_quest, &text);
    if (text.length)
        event_tell(player, "%s", buffer_text(&text));
    else
        say(player, SAY_NO_QUESTS, NULL);
    buffer_free(&text);
}

/* NULL if the quest is not under way, or its next step has no hints. */
static const struct quest_step *step_with_hints(const struct quest *quest,
                                                const struct entity *player)
{
    int64_t counter = flag_value(quest->counter, player);
    size_t done = counter ? steps_done(quest, counter) : quest->step_count;
    return done < quest->step_count && quest->steps[done].hint_count ? &quest->steps[done] : NULL;
}

/* How far a player has got through the hints of one quest. */
struct hints_seen {
    uint8_t step, count;
};

static struct hints_seen *hints_seen_of(struct buffer *all, size_t quest)
{
    while (all->length <= quest * sizeof(struct hints_seen))
        buffer_add(all, &(struct hints_seen){0}, sizeof(struct hints_seen));
    return (struct hints_seen *)all->data + quest;
}

/* The last is repeated. Returns true if a plainer one is left. */
static bool give_hint(struct entity *player, const struct quest *quest, struct hints_seen *seen)
{
    const struct quest_step *step = step_with_hints(quest, player);
    if (seen->step != step - quest->steps || seen->count > step->hint_count)
        *seen = (struct hints_seen){.step = (uint8_t)(step - quest->steps)};
    if (seen->count < step->hint_count)
        seen->count++;
    say(player, SAY_HINT, step->hints[seen->count - 1]);
    return seen->count < step->hint_count;
}

void quests_hint(struct entity *player, const char *words, struct buffer *seen)
{
    const struct rulebook *rulebook = rulebook_of(player->sim);
    bool has_hinted = false;
    struct buffer typed = {0};
    struct buffer others = {0};
    names_normalise(&typed, words);
    for (size_t i = 0; i < rulebook->quest_count; i++) {
        const struct quest *quest = &rulebook->quests[i];
        if (!step_with_hints(quest, player))
            continue;
        if (has_hinted ||
            (typed.length && names_fit(buffer_text(&typed), quest->title) < FIT_START)) {
            buffer_format(&others, "%s%s", others.length ? "; " : "", quest->title);
            continue;
        }
        has_hinted = true;
        if (give_hint(player, quest, hints_seen_of(seen, i)))
            say(player, SAY_PLAINER_HINT, NULL);
    }
    if (others.length)
        say(player, SAY_OTHER_HINTS, buffer_text(&others));
    else if (!has_hinted)
        say(player, SAY_NO_HINT, NULL);
    buffer_free(&typed);
    buffer_free(&others);
}
