/* Tells systemd how the server is, by the protocol of sd_notify(3). Where NOTIFY_SOCKET is not set,
 * these do nothing. */
#pragma once

void systemd_ready(void);
void systemd_reloading(void);
/* The old program is ready again, and `systemctl status` shows `why`. */
void systemd_reload_failed(const char *why);
void systemd_stopping(void);
/* Returns the status to exit with: under systemd, one that the unit does not restart on, since it
 * would only fail again; otherwise `status`. */
int systemd_start_failed(const char *why, int status);
