/* What the host says of itself to MSSP, /healthz and /metrics. `context` is the host. */
#pragma once

#include "host/host.h"

void monitor_describe(void *context, const char **name, size_t *players, int64_t *started);
bool monitor_healthy(void *context);
void monitor_metrics(void *context, struct buffer *out);
