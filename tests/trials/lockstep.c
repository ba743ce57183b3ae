/* The game with a clock that its caller turns, so that bots can take a person's time over each
 * command without anyone waiting. It reads the lines of a scenario. After each, it writes a line
 * "NAME LENGTH" and the bytes, GMCP and all, for every player who was sent any; then an empty line.
 */
#include <stdio.h>

#include "scenario/theatre.h"

static void write_output(struct theatre *theatre)
{
    for (size_t i = 0; i < theatre->actor_count; i++) {
        struct actor *actor = &theatre->actors[i];
        struct buffer *sent = &actor->outbox.bytes;
        if (!sent->length)
            continue;
        printf("%s %zu\n", actor->name, sent->length);
        fwrite(sent->data, 1, sent->length, stdout);
        buffer_clear(sent);
        actor->transcribed = 0;
    }
    buffer_clear(&theatre->transcript);
    putchar('\n');
    fflush(stdout);
}

int main(void)
{
    static struct theatre theatre = {.seed = 1, .folder = ""};
    char line[1024];
    bool sound = true;
    while (sound && fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        sound = step_run(&theatre, line);
        write_output(&theatre);
    }
    if (!sound)
        fprintf(stderr, "%s\n", buffer_text(&theatre.fault));
    theatre_close(&theatre);
    return !sound;
}
