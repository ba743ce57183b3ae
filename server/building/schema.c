/* What an editor's forms offer, so that they hold no rules of their own. A field is {"name",
 * "type"}, and docs/protocol.md lists the types. */
#include "building/internal.h"
#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/adventure.h"
#include "games/adventure/core/outfit.h"
#include "games/adventure/core/plan.h"
#include "load/manifest/confinement.h"
#include "load/manifest/exits.h"
#include "load/manifest/rules/rules.h"
#include "load/manifest/rules/spelling.h"

/* Each field as NAME:TYPE, or NAME:TYPE:trusted if a confined zone cannot have it. */
static const char *const forms[][2] = {
    {"world", "title:line story:text ending:text entrance:room goal:kind place:placements "
              "fights:boolean rounds:boolean needs:needs reset_seconds:number credits:text"},
    {"zone", "title:line place:placements reset_seconds:number credits:text:trusted"},
    {"placement", "kind:kind count:number rooms:rooms inside:kind"},
    {"room", "name:line description:variants dark:boolean contents:contents scenery:scenery "
             "peaceful:boolean no_wandering:boolean"},
    {"outfit", "carries:kinds wears:kinds holds:kinds"},
    {"exit", "to:room one_way:boolean door:line key:kind state:door_state if:conditions "
             "else:wording hidden:boolean"},
    {"kind", "like:kind noun:line article:line plural:line aliases:line description:variants"},
    {"character", "topics:topics greeting:variants moves:movement rooms:rooms lines:lines"},
    {"flag", "scope:scope counter:boolean lasts:number comes_back:boolean"},
    {"rule",
     "when:lines after:lines every:number in:rooms if:conditions then:effects else:wording"},
    {"topic", "in:rooms if:conditions then:effects else:wording secret:boolean"},
    {"quest", "title:line if:conditions steps:steps reward:effects"},
    {"step", "name:line done:conditions hint:lines"},
};

static const char *const effect_types[][2] = {
    {"tell", "wording"}, {"others", "wording"}, {"everyone", "wording"}, {"win", "wording"},
    {"set", "flag"},     {"clear", "flag"},     {"add", "flag"},         {"give", "kind"},
    {"take", "kind"},    {"place", "kind"},     {"remove", "kind"},      {"move", "room"},
    {"wait", "number"},
};

static json_t *form_of(const char *fields)
{
    json_t *form = json_array();
    char *copy = memory_copy_text(fields);
    for (char *rest = copy; *rest;) {
        char *parts = text_take_word(&rest);
        const char *name = strsep(&parts, ":");
        const char *type = strsep(&parts, ":");
        json_t *field = json_pack("{ss ss}", "name", name, "type", type);
        if (parts)
            json_object_set_new(field, "confined", json_false());
        json_array_append_new(form, field);
    }
    free(copy);
    return form;
}

static json_t *list_effects(void)
{
    json_t *effects = json_array();
    for (const char *const *key = effect_keys; *key; key++) {
        const char *type = "line";
        for (size_t i = 0; i < COUNT_OF(effect_types); i++)
            if (!strcmp(effect_types[i][0], *key))
                type = effect_types[i][1];
        json_array_append_new(effects, json_pack("{ss ss sb}", "name", *key, "type", type,
                                                 "confined", confinement_allows_effect(*key)));
    }
    return effects;
}

static json_t *list_needs(void)
{
    json_t *needs = json_array();
    for (int module = 0; adventure_module_name(module); module++)
        if (adventure_module_choice(module) == CHOSEN_AS_NEED)
            json_array_append_new(needs, json_string(adventure_module_name(module)));
    return needs;
}

static json_t *field_of(const struct parameter *parameter, union parameter_value value)
{
    json_t *field = json_pack("{ss sb}", "name", parameter->name, "confined",
                              confinement_allows_parameter(parameter->name));
    json_t *more;
    if (parameter->type == PARAMETER_NUMBER)
        more =
            json_pack("{ss sI sI sI}", "type", "number", "default", (json_int_t)value.number,
                      "least", (json_int_t)parameter->least, "most", (json_int_t)parameter->most);
    else if (parameter->type == PARAMETER_BOOLEAN)
        more = json_pack("{ss sb}", "type", "boolean", "default", value.number != 0);
    else if (parameter->type == PARAMETER_KIND)
        more =
            json_pack("{ss ss*}", "type", "kind", "default", value.kind ? value.kind->name : NULL);
    else if (parameter->filter)
        more = json_pack("{ss}", "type", "kinds");
    else
        more = json_pack("{ss ss*}", "type", "text", "default", value.text);
    /* A number that follows from others has no default to show. */
    if (parameter->type == PARAMETER_NUMBER && !parameter_allows(parameter, value))
        json_object_del(more, "default");
    json_object_update_new(field, more);
    return field;
}

/* Every thing and character has the lists of an outfit, but only some can fill them. */
static bool is_usable(const struct kind *kind, const char *parameter)
{
    if (!strcmp(parameter, outfit_keys[OUTFIT_HOLDS]))
        return kind_has(kind, TRAIT_CONTAINER);
    if (!strcmp(parameter, outfit_keys[OUTFIT_CARRIES]) ||
        !strcmp(parameter, outfit_keys[OUTFIT_WEARS]))
        return kind->behaviour->category == CATEGORY_CHARACTER;
    return true;
}

static json_t *model_of(const struct kind *kind)
{
    json_t *fields = json_array();
    for (size_t i = 0; i < kind->parameter_count; i++)
        if (is_usable(kind, kind->parameters[i]->name))
            json_array_append_new(fields, field_of(kind->parameters[i], kind->values[i]));
    json_t *words = json_object();
    for (size_t i = 0; i < kind->event_count; i++)
        json_object_set_new(words, kind->events[i]->name, json_string(kind->wordings[i]));
    return json_pack("{ss ss sb so so}", "name", kind->name, "category",
                     kind->behaviour->category == CATEGORY_THING ? "thing" : "character",
                     "confined", confinement_allows_model(kind), "fields", fields, "words", words);
}

bool show_schema(struct build_request *request)
{
    const struct world *world = request->world;
    json_t *models = json_array();
    for (size_t i = 0; i < world->kind_count; i++)
        if (!world->kinds[i]->own && kind_is_object(world->kinds[i]))
            json_array_append_new(models, model_of(world->kinds[i]));
    json_t *all = json_object();
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        json_object_set_new(all, forms[i][0], form_of(forms[i][1]));
    json_t *directions = json_object();
    const char *const *names = world_rooms(world)->exit_names;
    for (int32_t name = 0; name < STANDARD_EXITS; name++)
        json_object_set_new(directions, names[name],
                            json_string(names[standard_exit_opposite(name)]));
    json_t *conditions = PATH("FLAG", "COUNTER >= NUMBER", "has KIND", "wearing KIND", "here KIND",
                              "done QUEST", "players NUMBER", "chance NUMBER");
    bool has_fights = adventure_has_resets(adventure_modules_in_use(plan_of(world->stages[0])));
    json_object_set_new(request->reply, "fights", json_boolean(has_fights));
    json_object_update_new(request->reply,
                           json_pack("{so so so so so s{so so so so}}", "forms", all, "models",
                                     models, "effects", list_effects(), "conditions", conditions,
                                     "directions", directions, "choices", "door_state",
                                     path_of(door_states), "movement", path_of(movement_names),
                                     "scope", PATH("world", "player"), "need", list_needs()));
    return true;
}
