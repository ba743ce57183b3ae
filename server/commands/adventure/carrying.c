#include "games/adventure/core/carrying.h"

#include <stdlib.h>

#include "commands/adventure/commands.h"
#include "common/memory.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/scope.h"
#include "games/adventure/core/talking.h"
#include "games/adventure/core/using.h"

static bool is_elsewhere(const struct entity *player, const struct entity *object)
{
    return !is_kept_by(player, object);
}

/* "All" leaves whatever is plainly dangerous. */
static bool is_safe_to_carry(const struct entity *object)
{
    return entity_category(object) == CATEGORY_THING && carrying_is_portable(object) &&
           !object_hooks(object)->harm;
}

/* What is in a bag comes with the bag. */
static bool is_worth_taking(const struct entity *player, const struct entity *object)
{
    return is_safe_to_carry(object) && is_elsewhere(player, object) &&
           !(object->holder && carrying_is_portable(object->holder));
}

static bool is_inside(const struct entity *holder, const struct entity *object)
{
    return object->holder == holder;
}

static bool is_safe_inside(const struct entity *holder, const struct entity *object)
{
    return is_inside(holder, object) && is_safe_to_carry(object);
}

static bool is_in_hand(const struct entity *player, const struct entity *object)
{
    return object->holder == player && !object_is_worn(object);
}

static bool is_worn(const struct entity *player, const struct entity *object)
{
    return object->holder == player && object_is_worn(object);
}

static bool is_to_wear(const struct entity *player, const struct entity *object)
{
    (void)player;
    return kind_thing_value(object->kind, THING_WEARABLE).number && !object_is_worn(object);
}

static bool is_worth_wearing(const struct entity *player, const struct entity *object)
{
    const struct object_behaviour *hooks = object_hooks(object);
    return is_to_wear(player, object) &&
           (!hooks->is_worth_wearing || hooks->is_worth_wearing(object, player));
}

static const struct wanted to_part_with = {
    .likely = is_kept_by, .refusal = "You aren't carrying", .in_all = is_in_hand};

/* Reaching for the goal while a character has it is as good as confronting them. */
static void confront_keeper(struct entity *player, const char *words)
{
    const struct kind *goal = adventure_plan(player->sim)->goal;
    if (!goal || (!strcasestr(words, goal->name) && !strcasestr(goal->appearance.noun, words)))
        return;
    EACH_ENTITY (object, objects_beside(player)) {
        if (object_hooks(object)->talk && object_find(object->contents, goal)) {
            action_do(&verb_talk, player, object);
            return;
        }
    }
}

/* "The letter from home" may be one thing's name. If so, adds it. */
static bool is_one_name(const struct call *call, const struct sentence *sentence,
                        struct buffer *name)
{
    buffer_format(name, "%s %s %s", sentence->thing, sentence->preposition, sentence->target);
    return noun_fit(call->player, buffer_text(name), NULL, NULL) >= FIT_WORDS;
}

static void take_named(struct call *call, const char *words)
{
    static const struct wanted to_take = {.likely = is_elsewhere, .in_all = is_worth_taking};
    confront_keeper(call->player, words);
    if (!perform_on_each(call, (struct action){.verb = &verb_take}, words, &to_take))
        narrate_deed(call->player, scope_is_lit(call->player) ? SAY_NOTHING_TO_TAKE : SAY_TOO_DARK,
                     NULL);
}

/* Of several chests, the one that is meant has what is asked for, or at least has something. */
static struct entity *likeliest_holder(const struct entity *player, const struct reference *holders,
                                       const char *words)
{
    struct buffer typed = {0};
    struct entity *best = NULL;
    enum fit best_fit = FIT_NONE;
    names_normalise(&typed, words);
    for (size_t i = 0; i < holders->count; i++) {
        struct entity *holder = holders->things[i];
        if (holder->kind != holders->things[0]->kind || !kind_has(holder->kind, TRAIT_BOX) ||
            !holder->contents || !scope_shows_contents(holder))
            continue;
        struct reference inside =
            reference_find(player, buffer_text(&typed), is_inside, holder, true);
        if (!best || inside.fit > best_fit) {
            best = holder;
            best_fit = inside.fit;
        }
        reference_free(&inside);
    }
    buffer_free(&typed);
    return best ? best : holders->things[0];
}

static bool find_holder(struct call *call, const char *name, const char *words,
                        struct named *holder)
{
    static const struct wanted any = {.players = true};
    struct reference alike = {0};
    bool is_found = noun_look_up(call, name, &any, false, &alike);
    if (is_found) {
        *holder = (struct named){.scenery = alike.scenery};
        if (alike.count)
            holder->thing = likeliest_holder(call->player, &alike, words);
        noun_remember(call, *holder);
    }
    reference_free(&alike);
    return is_found;
}

static void take_from(struct call *call, const struct sentence *sentence)
{
    struct wanted inside = {
        .likely = is_inside, .refusal = "In there you see no", .in_all = is_safe_inside};
    struct named holder;
    struct buffer it = {0};
    /* In "take it from the box", "it" is not the box. */
    const char *meant = context_pronoun(call->context, sentence->thing);
    buffer_add_text(&it, meant && *meant ? meant : sentence->thing);
    if (find_holder(call, sentence->target, buffer_text(&it), &holder)) {
        inside.holder = holder.thing;
        bool is_box = holder.thing && kind_has(holder.thing->kind, TRAIT_BOX);
        if (is_box && object_is_shut(holder.thing)) {
            narrate(call->sim, SAY_SHUT_AWAY,
                    (struct event){.actor = call->player, .target = holder.thing});
            call->failed = true;
        } else if (!is_box || !scope_shows_contents(holder.thing)) {
            take_named(call, buffer_text(&it));
        } else if (!perform_on_each(call, (struct action){.verb = &verb_take}, buffer_text(&it),
                                    &inside)) {
            narrate_deed(call->player, SAY_NOTHING_TO_TAKE, NULL);
        }
    }
    buffer_free(&it);
}

static bool is_filled_box(const struct entity *player, const struct entity *object)
{
    (void)player;
    return kind_has(object->kind, TRAIT_BOX) && object->contents;
}

static bool is_in_box(const struct entity *player, const struct entity *object)
{
    return object->holder && is_filled_box(player, object->holder);
}

/* The name in "2.corpse" or "all.bread". */
static const char *after_dot(const char *words)
{
    const char *dot = strchr(words, '.');
    return dot ? dot + 1 : words;
}

/* MUD players leave out the "from": "get all corpse", "get sword chest". But "get all bags" takes
 * the bags. */
static bool omits_from(const struct entity *player, const char *first, const char *last)
{
    if (noun_fit(player, after_dot(last), is_filled_box, NULL) == FIT_NONE)
        return false;
    if (word_is_among(first, "all everything") && !*word_after(first))
        return noun_fit(player, last, is_worth_taking, NULL) == FIT_NONE;
    return noun_fit(player, after_dot(first), is_in_box, NULL) != FIT_NONE;
}

static void take_without_from(struct call *call, const char *words)
{
    char *first = memory_copy_text(words);
    char *last = strrchr(first, ' ');
    if (last)
        *last++ = '\0';
    if (last && omits_from(call->player, first, last) &&
        noun_fit(call->player, words, NULL, NULL) == FIT_NONE)
        take_from(call, &(struct sentence){.thing = first, .target = last});
    else
        take_named(call, words);
    free(first);
}

void obey_take(struct call *call, const struct sentence *sentence)
{
    struct buffer name = {0};
    if (!*sentence->target)
        take_without_from(call, sentence->thing);
    else if (is_one_name(call, sentence, &name))
        take_named(call, buffer_text(&name));
    else
        take_from(call, sentence);
    buffer_free(&name);
}

static void part_with(struct call *call, struct action action, const char *words)
{
    struct action in_words = {
        .verb = action.verb, .actor = call->player, .target = action.target, .text = words};
    if (!action_offer_words(in_words) && !perform_on_each(call, action, words, &to_part_with))
        narrate_deed(call->player,
                     action.verb == &verb_drop ? SAY_NOTHING_TO_DROP : SAY_CARRYING_NOTHING, NULL);
}

void obey_drop(struct call *call, const struct sentence *sentence)
{
    part_with(call, (struct action){.verb = &verb_drop}, sentence->thing);
}

/* The target is looked up first, so a pronoun for the thing is spelt out before that. */
static void pass_to(struct call *call, const struct verb *verb, const char *thing,
                    const char *target, const struct wanted *wanted)
{
    const char *meant = context_pronoun(call->context, thing);
    char *words = memory_copy_text(meant && *meant ? meant : thing);
    struct named named;
    if (!offer_words(verb, call->player, words) && noun_find(call, target, wanted, &named))
        part_with(
            call,
            (struct action){.verb = verb, .target = named.thing, .target_scenery = named.scenery},
            words);
    free(words);
}

static bool is_container(const struct entity *player, const struct entity *object)
{
    (void)player;
    return kind_has(object->kind, TRAIT_CONTAINER);
}

void obey_put(struct call *call, const struct sentence *sentence)
{
    const char *last = strrchr(sentence->target, ' ');
    if (!*sentence->target)
        call_fail(call, "Where? Try: put THING in THING, or put THING on THING");
    else if (word_is_among(last ? last + 1 : sentence->target, "floor ground") &&
             !names_something(call->player, sentence->target))
        obey_drop(call, sentence);
    else
        pass_to(call, &verb_put, sentence->thing, sentence->target,
                &(struct wanted){.likely = is_container});
}

/* In "Mrs Oake her ladle", cuts off the receiver and returns the gift; or NULL, cutting nothing. */
static char *cut_after_receiver(const struct call *call, char *words)
{
    for (char *gift = (char *)word_after(words); *gift; gift = (char *)word_after(gift)) {
        char *name = gift;
        if (word_is_among(gift, "her back") && *word_after(gift))
            name = (char *)word_after(gift);
        gift[-1] = '\0';
        if (match_player_quietly(call->player, words, false, NULL) ||
            word_is_among(words, "him her") ||
            (noun_fit(call->player, words, is_character, NULL) >= FIT_WORDS &&
             noun_fit(call->player, name, is_kept_by, NULL)))
            return name;
        gift[-1] = ' ';
    }
    return NULL;
}

/* "key to Ann", "Ann key" or "key Ann". */
void obey_give(struct call *call, const struct sentence *sentence)
{
    static const struct wanted anyone = {.likely = is_character, .players = true};
    char *words = memory_copy_text(sentence->thing);
    char *last = strrchr(words, ' ');
    if (!*words) {
        call_fail(call, "Give what? Try: %s", call->command->syntax);
    } else if (*sentence->target) {
        pass_to(call, &verb_give, words, sentence->target, &anyone);
    } else if (!last) {
        call_fail(call, "To whom? Try: %s", call->command->syntax);
    } else {
        const char *gift = cut_after_receiver(call, words);
        if (gift) {
            pass_to(call, &verb_give, gift, words, &anyone);
        } else {
            *last = '\0';
            pass_to(call, &verb_give, words, last + 1, &anyone);
        }
    }
    free(words);
}

void obey_wear(struct call *call, const struct sentence *sentence)
{
    static const struct wanted to_wear = {.likely = is_to_wear, .in_all = is_worth_wearing};
    if (!perform_on_each(call, (struct action){.verb = &verb_wear}, sentence->thing, &to_wear))
        event_tell(call->player, "You have nothing more to wear.");
}

void obey_remove(struct call *call, const struct sentence *sentence)
{
    static const struct wanted worn = {.likely = is_worn, .in_all = is_worn};
    if (!perform_on_each(call, (struct action){.verb = &verb_take_off}, sentence->thing, &worn))
        event_tell(call->player, "You have nothing to take off.");
}

const struct command take_command = {
    .name = "take",
    .aliases = "get pick grab",
    .syntax = "take THINGS [from THING]",
    .help = "Pick something up. 'take all' takes everything that is not plainly dangerous. For "
            "counts and lists, see 'help typing'.",
    .group = "Things",
    .applies = in_adventure,
    .needs_arguments = true,
    .run = run_sentence,
};

const struct command drop_command = {
    .name = "drop",
    .syntax = "drop THINGS",
    .synonyms = "discard",
    .help = "Put something down. 'drop all' empties your hands, and dropping a follower asks them "
            "to wait.",
    .group = "Things",
    .applies = in_adventure,
    .needs_arguments = true,
    .run = run_sentence,
};

const struct command give_command = {
    .name = "give",
    .aliases = "sell",
    .synonyms = "offer hand",
    .syntax = "give THING to SOMEONE",
    .help = "Hand something to a player, or sell it to a character who wants it. Anything harmful "
            "has to be accepted. For 'give up', see 'help surrender'.",
    .group = "Things",
    .applies = in_adventure,
    .needs_arguments = true,
    .run = run_sentence,
};

const struct command put_command = {
    .name = "put",
    .synonyms = "place insert",
    .syntax = "put THINGS in|on THING",
    .help = "Put something in a container, or on a surface such as a table.",
    .group = "Things",
    .applies = in_adventure,
    .needs_arguments = true,
    .yields = true,
    .run = run_sentence,
};

const struct command wear_command = {
    .name = "wear",
    .synonyms = "don",
    .syntax = "wear THING",
    .help = "Put something on. 'put on' does the same.",
    .group = "Things",
    .applies = in_adventure,
    .needs_arguments = true,
    .yields = true,
    .run = run_sentence,
};

const struct command remove_command = {
    .name = "remove",
    .synonyms = "doff",
    .syntax = "remove THING",
    .help = "Take off something that you are wearing. 'take off' does the same.",
    .group = "Things",
    .applies = in_adventure,
    .needs_arguments = true,
    .yields = true,
    .run = run_sentence,
};
