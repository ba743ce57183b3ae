/* An exit's "door", "key" and "state", which may be written on either side of it, or on both. */
#include <strings.h>

#include "load/manifest/exits.h"

const char *const door_keys[DOOR_FIELDS] = {"door", "key", "state"};
const char *const door_states[] = {
    [DOOR_OPEN] = "open", [DOOR_CLOSED] = "closed", [DOOR_LOCKED] = "locked", NULL};

static bool is_true(const struct node *node)
{
    bool value;
    return node_is_boolean(node, &value) && value;
}

static bool is_false(const struct node *node)
{
    bool value;
    return node_is_boolean(node, &value) && !value;
}

/* What the two sides say together. "door: true" agrees with any noun. */
static const struct node *agree(struct manifest *manifest, enum door_field field,
                                const struct node *near, const struct node *far)
{
    if (!near || !far)
        return near ? near : far;
    const char *near_word = document_word(&manifest->document, near, door_keys[field]);
    const char *far_word = document_word(&manifest->document, far, door_keys[field]);
    if (!near_word || !far_word)
        return NULL;
    if (field == DOOR_NOUN && is_false(near) == is_false(far)) {
        if (is_true(near) || is_false(near))
            return far;
        if (is_true(far))
            return near;
    }
    if (strcasecmp(near_word, far_word) != 0)
        MANIFEST_FAULT(manifest, far,
                       "the two sides of this door disagree: \"%s\" is \"%.80s\" here, and "
                       "\"%.80s\" %s; make them the same, or leave one out",
                       door_keys[field], far_word, near_word,
                       ORIGIN_LABEL(node_origin(near), node_origin(far)));
    return near;
}

/* NULL if there is no door. */
static const char *read_noun(struct manifest *manifest, const struct node *node)
{
    if (is_true(node))
        return "door";
    if (is_false(node))
        return NULL;
    const char *noun = document_line(&manifest->document, node, "a door's noun");
    if (noun && (!*noun || strlen(noun) > LONGEST_NOUN))
        MANIFEST_FAULT(manifest, node, "\"door\" must be true, or a noun of 1 to %d bytes",
                       LONGEST_NOUN);
    return noun;
}

static void read_state(struct manifest *manifest, const struct node *node, struct door *door)
{
    int state = document_choice(&manifest->document, node, "a state of a door", door_states);
    bool may_lack_key = door->noun && adventure_has_resets(manifest->draft.modules);
    if (state == DOOR_LOCKED && !door->key && !may_lack_key)
        MANIFEST_FAULT(manifest, node, "a locked door needs a \"key\"");
    else if (state >= 0 && state != DOOR_LOCKED && !door->noun)
        MANIFEST_FAULT(manifest, node, "only a door can be %s; add \"door: true\"",
                       door_states[state]);
    else if (state >= 0)
        door->start = (enum door_state)state;
}

int32_t manifest_add_door(struct manifest *manifest, const struct door_side *near,
                          const struct door_side *far)
{
    if (!near && !far)
        return 0;
    size_t earlier_faults = manifest_fault_count(manifest);
    const struct node *values[DOOR_FIELDS];
    for (enum door_field field = DOOR_NOUN; field < DOOR_FIELDS; field++)
        values[field] = agree(manifest, field, near ? near->values[field] : NULL,
                              far ? far->values[field] : NULL);
    struct door door = {.noun = read_noun(manifest, values[DOOR_NOUN])};
    if (!node_says(values[DOOR_KEY], "none"))
        door.key = manifest_kind(manifest, values[DOOR_KEY], &key_kinds);
    door.start = door.key ? DOOR_LOCKED : DOOR_CLOSED;
    if (manifest_fault_count(manifest) == earlier_faults)
        read_state(manifest, values[DOOR_STATE], &door);
    if (!door.noun && !door.key)
        return 0;
    return draft_add_door(&manifest->draft, door,
                          node_origin(values[door.key ? DOOR_KEY : DOOR_NOUN]));
}
