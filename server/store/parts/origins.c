/* How a world was written, which says what each zone's rules can name and reach, and is needed to
 * write it out again:
 *
 *   {"kinds":{"lamp":2},"models":{"torch":"lamp"},"flags":[0,2],"rules":[1],"placements":[1],
 *    "cabinets":[1],"given":["lit"]}
 *
 * The numbers are zones, and a list of nothing but the first is left out. "given" names the flags
 * whose "comes_back" the manifest chose. */
#include "load/manifest/rules/rules.h"
#include "store/parts/sections.h"

enum list { FLAGS, RULES, PLACEMENTS, CABINETS, LIST_COUNT };
static const char *const list_keys[] = {"flags", "rules", "placements", "cabinets"};

/* The zone of one item of the list, or NULL past the last. Only a world that is still being read is
 * changed through it, and its plan has no rulebook yet. */
static int32_t *zone_of(const struct world *world, const struct rulebook *rulebook, enum list list,
                        size_t index)
{
    const struct plan *plan = plan_of(world->stages[0]);
    if (list == FLAGS && rulebook && index < rulebook->flag_count)
        return &rulebook->flags[index].zone;
    if (list == RULES && rulebook && index < rulebook->rule_count &&
        !rulebook->rules[index].topic_of)
        return (int32_t *)&rulebook->rules[index].zone;
    if (list == PLACEMENTS && index < plan->placement_count)
        return (int32_t *)&plan->placements[index].zone;
    if (list == CABINETS && index + 1 < world->stage_count)
        return &world->stages[index + 1]->zone;
    return NULL;
}

static json_t *write_list(const struct world *world, enum list list)
{
    const struct rulebook *rulebook = plan_of(world->stages[0])->rulebook;
    json_t *zones = json_array();
    bool any = false;
    for (const int32_t *zone; (zone = zone_of(world, rulebook, list, json_array_size(zones)));) {
        json_array_append_new(zones, json_integer(*zone));
        any |= *zone != 0;
    }
    if (!any)
        json_array_clear(zones);
    return unless_empty(zones);
}

static json_t *write_given(const struct rulebook *rulebook)
{
    json_t *names = json_array();
    for (size_t i = 0; rulebook && i < rulebook->flag_count; i++)
        if (rulebook->flags[i].comes_back_is_given && !rulebook->flags[i].of_player)
            json_array_append_new(names, json_string(rulebook->flags[i].name));
    return unless_empty(names);
}

void origins_write(struct world_image *image, const struct world *world)
{
    json_t *kinds = json_object();
    json_t *models = json_object();
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct kind *kind = world->kinds[i];
        if (kind->zone)
            json_object_set_new(kinds, kind->name, json_integer(kind->zone));
        if (kind->model)
            json_object_set_new(models, kind->name, json_string(kind->model->name));
    }
    json_t *origins =
        json_pack("{so* so* so*}", "kinds", unless_empty(kinds), "models", unless_empty(models),
                  "given", write_given(plan_of(world->stages[0])->rulebook));
    for (enum list list = FLAGS; list < LIST_COUNT; list++)
        json_object_set_new(origins, list_keys[list], write_list(world, list));
    if (unless_empty(origins))
        image_add_json(image, "origins", 0, origins);
}

static bool read_zone(struct part_reader *reader, const json_t *value, int32_t *zone)
{
    json_int_t number = json_integer_value(value);
    if (!zone || number < 0 || (size_t)number >= reader->rooms->zone_count)
        return reader_refuse(reader, "a zone is given for nothing, or does not exist");
    *zone = (int32_t)number;
    return true;
}

static bool read_kinds(struct part_reader *reader, json_t *zones, json_t *models)
{
    const char *name;
    json_t *value;
    json_object_foreach (zones, name, value) {
        struct kind *kind = world_kind(reader->world, name);
        if (!read_zone(reader, value, kind ? &kind->zone : NULL))
            return false;
    }
    json_object_foreach (models, name, value) {
        struct kind *kind = world_kind(reader->world, name);
        const char *model_name = json_string_value(value);
        const struct kind *model = model_name ? world_kind(reader->world, model_name) : NULL;
        if (!kind || !model || !kind->own || kind->behaviour != model->behaviour)
            return reader_refuse(reader, "\"%.60s\" cannot be like that kind", name);
        kind->model = model;
    }
    return true;
}

static void mark_given(const struct rulebook *rulebook, const json_t *names)
{
    size_t next = 0;
    for (size_t i = 0; i < rulebook->flag_count; i++) {
        const char *name = json_string_value(json_array_get(names, next));
        rulebook->flags[i].comes_back_is_given = name && !strcmp(name, rulebook->flags[i].name);
        next += rulebook->flags[i].comes_back_is_given;
    }
}

static bool read_list(struct part_reader *reader, const struct rulebook *rulebook, enum list list)
{
    const json_t *zones = json_object_get(reader->origins, list_keys[list]);
    for (size_t i = 0; i < json_array_size(zones); i++)
        if (!read_zone(reader, json_array_get(zones, i), zone_of(reader->world, rulebook, list, i)))
            return false;
    return true;
}

/* The rules are yet to be read, so their zones wait in the draft. */
static bool read_rule_zones(struct part_reader *reader, struct rulebook_draft *draft)
{
    const json_t *list = json_object_get(reader->origins, list_keys[RULES]);
    if (!reader_expect_list(reader, list, "zones of the rules", rules_count(reader)))
        return false;
    draft->stored_zone_count = json_array_size(list);
    int32_t *zones = world_allocate(reader->world, draft->stored_zone_count, sizeof *zones);
    draft->stored_zones = zones;
    for (size_t i = 0; i < draft->stored_zone_count; i++)
        if (!read_zone(reader, json_array_get(list, i), &zones[i]))
            return false;
    return true;
}

static bool read_part(void *context, const struct world_part *part)
{
    struct part_reader *reader = context;
    if (part->block)
        return reader_refuse(reader, "a block is out of place");
    reader->origins = reader_parse(reader, part);
    return reader->origins;
}

bool origins_read(struct part_reader *reader)
{
    if (!reader_each_block(reader, "origins", read_part, reader))
        return false;
    struct rulebook_draft *draft = rules_draft(reader);
    mark_given(draft->rulebook, json_object_get(reader->origins, "given"));
    return read_kinds(reader, json_object_get(reader->origins, "kinds"),
                      json_object_get(reader->origins, "models")) &&
           read_list(reader, draft->rulebook, FLAGS) && read_list(reader, NULL, PLACEMENTS) &&
           read_rule_zones(reader, draft);
}

bool origins_read_cabinets(struct part_reader *reader)
{
    reader->section = "origins";
    return read_list(reader, NULL, CABINETS);
}
