#include "games/adventure/modules/students/students.h"

#include "games/adventure/modules/food/meals.h"
#include "games/adventure/modules/money.h"
#include "games/adventure/modules/students/student.h"

extern const struct object_behaviour business_behaviour, cs_behaviour, humanities_behaviour,
    nefarious_behaviour, physics_behaviour;

const struct module students_module = {
    .name = "students",
    .behaviours =
        BEHAVIOURS(&business_behaviour.base, &cs_behaviour.base, &humanities_behaviour.base,
                   &nefarious_behaviour.base, &physics_behaviour.base),
    .extensions = EXTENSIONS(&approached_extension),
    .requires = MODULES(&food_module, &money_module),
};
