/* Why a file is not YAML, in words for the person who wrote it. */
#pragma once

#include <yaml.h>

#include "common/buffer.h"
#include "load/source.h"

/* Adds the cause of the parser's failure on `source`, which ends with a NUL. Returns its line. */
size_t syntax_fault_explain(const yaml_parser_t *parser, const struct source *source,
                            struct buffer *cause);
