/* The campus's five sorts of student. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct module students_module;
