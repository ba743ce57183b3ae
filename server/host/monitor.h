/* What the host says of itself to MSSP, /healthz and /metrics. */
#pragma once

#include "host/host.h"

void monitor_describe(void *host, const char **name, size_t *players, int64_t *started);
bool monitor_healthy(void *host);
void monitor_metrics(void *host, struct buffer *out);
