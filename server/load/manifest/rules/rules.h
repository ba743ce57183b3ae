/* Reads flags, conditions, effects, rules, quests and habits into a world's rulebook, from a
 * manifest or from what spelling.h has written. */
#pragma once

#include "games/adventure/core/rulebook.h"
#include "load/manifest/manifest.h"

enum { MOST_VARIANTS = 50, MOST_SCENERY_IN_ROOM = 100, MOST_PHRASES = 50, LONGEST_PHRASE = 200 };
enum { MOST_OBJECTS_IN_EFFECT = 100, MOST_LINES = 100 };

/* The keys of a kind's entry that name rooms or flags, and so are read late. */
enum habit_field {
    HABIT_DESCRIPTION,
    HABIT_TOPICS,
    HABIT_MOVES,
    HABIT_GREETING,
    HABIT_ROOMS,
    HABIT_LINES
};
enum { HABIT_FIELDS = HABIT_LINES + 1 };
extern const char *const habit_keys[HABIT_FIELDS + 1];

struct written_habits {
    const struct node *entry; /* its key */
    const struct kind *kind;
    const struct kind *model; /* or NULL; its own entry, if it has one, comes earlier */
    const struct node *values[HABIT_FIELDS];
    size_t first_topic, end_topic; /* its part of the rules, once they are read */
};

struct rulebook_draft {
    struct rulebook *rulebook;
    struct name_index *flag_names, *quest_names;
    struct quest *quests;
    struct pair *quest_entries;
    struct rule *rules; /* until they move to the world */
    size_t rule_count, rule_capacity;
    /* For a stored world, whose rules come from no file: the zones of the first so many. */
    const int32_t *stored_zones;
    size_t stored_zone_count;
    struct written_habits *habits;
    size_t habit_count, habit_capacity;
    struct vocabulary *vocabulary; /* made for the first phrase */
    struct name_index *nouns;      /* made for the first noun in a condition or an effect */
    bool has_conditions;
};

/* The first step, before anything that may have a condition. It declares the quests too. False if a
 * list of either could not be read. */
bool manifest_read_flags(struct manifest *manifest);
/* Keeps a kind's entry for manifest_read_rulebook(). */
void manifest_note_habits(struct manifest *manifest, struct written_habits written);
/* Once kinds, rooms and placements are read. Sets the plan's rulebook, if the world needs one. */
void manifest_read_rulebook(struct manifest *manifest);
void rulebook_draft_free(struct rulebook_draft *draft);

/* A description is a text, or a list of variants that may end with one. These read the two parts;
 * the first returns NULL if there is no plain text, and only the second finds fault with a list. */
const char *manifest_plain_text(struct manifest *manifest, const struct node *node,
                                const char *what);
struct variants manifest_variants(struct manifest *manifest, const struct node *node);
/* Adds to the room's scenery. */
void manifest_read_scenery(struct manifest *manifest, const struct node *node,
                           struct room_details *details);

/* An exit's "if", "else" and "hidden". Each is NULL where it is left out. */
struct barrier {
    const struct node *conditions, *refusal, *hidden;
};

/* Makes `side` a copy of `door` (as an exit keeps it) with the barrier added. Returns false if
 * there is none to add. */
bool manifest_read_barrier(struct manifest *manifest, struct barrier barrier, int32_t door,
                           struct door *side);

/* The rest is shared by the files of this folder. All of it reads a NULL node as left out. */

enum chance { WITHOUT_CHANCE, WITH_CHANCE };
struct conditions manifest_conditions(struct manifest *manifest, const struct node *node,
                                      enum chance chance);
/* Adds the `has` that each `take` implies. */
void manifest_imply_conditions(struct manifest *manifest, const struct node *node,
                               struct rule *rule);
struct effects manifest_effects(struct manifest *manifest, const struct node *node, int32_t zone);
extern const char *const effect_keys[]; /* by `enum effect_type` */
extern const char *const trigger_keys[], *const movement_names[];

const struct flag *manifest_flag(struct manifest *manifest, const struct node *node,
                                 const char *name);
const struct quest *manifest_quest(struct manifest *manifest, const struct node *node,
                                   const char *name);
void manifest_read_quests(struct manifest *manifest);
/* Adds the topics to the rules, and returns the rest to the rulebook. */
void manifest_read_habits(struct manifest *manifest);

/* The keys that a topic shares with a rule. */
enum rule_field { RULE_IN, RULE_IF, RULE_THEN, RULE_ELSE, RULE_FIELDS };
#define RULE_KEYS "in", "if", "then", "else"
/* The rule has its `zone` already. */
void manifest_read_rule_body(struct manifest *manifest, const struct node *node,
                             const struct node *const values[RULE_FIELDS], struct rule *rule);
/* Its nouns are those that the zone can name. */
bool manifest_phrase(struct manifest *manifest, const struct node *node, int32_t zone,
                     const char *text, struct phrase *phrase);
/* Returns false, after a fault, at the limit. */
bool manifest_add_rule(struct manifest *manifest, const struct node *node, struct rule rule);

/* nouns.c: "lamp", "the brass key" or "3 coins". Once the kinds are read. NULL after a fault. */
const struct kind *manifest_counted_kind(struct manifest *manifest, const struct node *node,
                                         char *words, int64_t most, int64_t *count);

/* words.c: the small sentences that conditions and effects are written in. */

/* Replaces what `text` held with the node as one clean line. {has: lamp} reads as "has lamp". */
char *manifest_sentence(struct manifest *manifest, const struct node *node, const char *what,
                        struct buffer *text);
/* If `*rest` starts with the word, in any case, moves past it and returns true. */
bool words_skip(char **rest, const char *word);
bool words_skip_article(char **rest);
/* Cuts `text` at the first use of the word, and returns what follows; or NULL. */
char *words_split(char *text, const char *word);
/* The words that something answers to, with single spaces between; NULL after a fault. */
char *manifest_names(struct manifest *manifest, const struct node *node, const char *what,
                     struct buffer *names);
/* True if players can have one. Else adds a fault that ends with `advice`. */
bool manifest_check_portable(struct manifest *manifest, const struct node *node,
                             const struct kind *kind, const char *advice);
/* A node for a part of another's text, which must outlast it. */
struct node node_for_part(const struct node *whole, const char *part);
/* "3", or "3 seconds". */
int32_t manifest_seconds(struct manifest *manifest, const struct node *node, const char *what);
/* True if the list has at most so many items. Else adds a fault that calls them `what`. */
bool manifest_check_count(struct manifest *manifest, const struct node *node, size_t count,
                          size_t most, const char *what);
/* A copy that lives as long as the world. */
void *manifest_keep(struct manifest *manifest, const void *items, size_t count, size_t size);
/* The name of the node's file, likewise. */
const char *manifest_file_name(struct manifest *manifest, const struct node *node);
