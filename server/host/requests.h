/* What rookery-admin and SQL users ask of the running server, through the requests table. */
#pragma once

#include "host/host.h"

/* Between turns. Each request is answered in the transaction that carries it out. */
void requests_serve(struct host *host);
/* Lets go of a reload that was prepared. No worker may be busy with one. */
void requests_forget(struct host *host);
