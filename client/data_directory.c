#include "client/data_directory.h"

#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *home_directory(void)
{
    const char *home = getenv("HOME");
    if (home && *home)
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : ".";
}

bool data_directory(struct buffer *path)
{
    /* The XDG specification has a relative path ignored. */
    const char *base = getenv("XDG_DATA_HOME");
    if (base && *base == '/')
        buffer_format(path, "%s/rookery/", base);
    else
        buffer_format(path, "%s/.local/share/rookery/", home_directory());

    char *text = buffer_text(path);
    for (char *slash = strchr(text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(text, S_IRWXU) && errno != EEXIST) {
            path->length = (size_t)(slash - text);
            return false;
        }
        *slash = '/';
    }
    return true;
}
