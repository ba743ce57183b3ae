#include "tests/fuzz/areas.h"

#include "convert/convert.h"
#include "tests/fuzz/fuzz.h"

void read_area_file(struct old_world *model, const char *bytes, size_t size,
                    void (*read)(struct scanner *scanner))
{
    struct scanner scanner;
    if (scanner_start(&scanner, model, "area", bytes, size, "UTF-8")) {
        scanner.zone = old_world_zone(model, "area");
        read(&scanner);
    }
}

void try_converting(struct old_world *model)
{
    struct report *report = &model->report;
    if (!report->fault_count && model->rooms.count) {
        struct buffer summary = {0};
        json_t *files = convert_old_world(model, "fuzz", &summary);
        REQUIRE(files, buffer_text(&report->faults));
        const char *name;
        json_t *text;
        json_object_foreach (files, name, text)
            require_text(json_string_value(text), json_string_length(text), "\n");
        json_decref(files);
        buffer_free(&summary);
    }
    REQUIRE(!report->fault_count == !report->faults.length, "a refusal says why");
    require_text(report->faults.data, report->faults.length, "\n");
    old_world_free(model);
}
