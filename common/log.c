#include "common/log.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/text.h"
#include "common/thread.h"

enum { MOST_WAITING_BYTES = 1 << 20 };

struct stream {
    int descriptor;
    struct buffer waiting;
    size_t dropped; /* lines, since the last that is waiting */
    bool writing;   /* a thread is at work on it */
};

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t written = PTHREAD_COND_INITIALIZER;
static struct stream output = {.descriptor = STDOUT_FILENO};
static struct stream errors = {.descriptor = STDERR_FILENO};

static void write_all(int descriptor, const char *bytes, size_t length)
{
    while (length) {
        ssize_t count = write(descriptor, bytes, length);
        if (count > 0) {
            bytes += count;
            length -= (size_t)count;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return;
        }
    }
}

static void add_time(struct buffer *line)
{
    char stamp[32];
    time_t now = time(NULL);
    struct tm utc;
    strftime(stamp, sizeof stamp, "%FT%TZ ", gmtime_r(&now, &utc));
    buffer_add_text(line, stamp);
}

static void *drain(void *context)
{
    struct stream *stream = context;
    pthread_detach(pthread_self());
    pthread_mutex_lock(&mutex);
    while (stream->waiting.length) {
        struct buffer lines = stream->waiting;
        if (stream->dropped) {
            add_time(&lines);
            buffer_format(&lines, "%zu lines were dropped, because the log was not being read\n",
                          stream->dropped);
        }
        stream->waiting = (struct buffer){0};
        stream->dropped = 0;
        pthread_mutex_unlock(&mutex);
        write_all(stream->descriptor, lines.data, lines.length);
        buffer_free(&lines);
        pthread_mutex_lock(&mutex);
    }
    stream->writing = false;
    pthread_cond_broadcast(&written);
    pthread_mutex_unlock(&mutex);
    return NULL;
}

static void flush_at_exit(void)
{
    atexit(log_flush);
}

static void put(struct stream *stream, const char *text)
{
    /* A file has no reader to wait for, and written at once it misses nothing in a crash. */
    struct stat status;
    if (!fstat(stream->descriptor, &status) && S_ISREG(status.st_mode)) {
        write_all(stream->descriptor, text, strlen(text));
        return;
    }
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, flush_at_exit);
    pthread_mutex_lock(&mutex);
    if (stream->waiting.length < MOST_WAITING_BYTES)
        buffer_add_text(&stream->waiting, text);
    else
        stream->dropped++;
    if (!stream->writing)
        stream->writing = thread_start(&(pthread_t){0}, drain, stream);
    pthread_mutex_unlock(&mutex);
}

void log_print(const char *text)
{
    put(&output, text);
}

void log_flush(void)
{
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_sec++;
    pthread_mutex_lock(&mutex);
    while (output.writing || errors.writing)
        if (pthread_cond_clockwait(&written, &mutex, CLOCK_MONOTONIC, &until))
            break;
    pthread_mutex_unlock(&mutex);
}

void log_line(const char *format, ...)
{
    struct buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&message, format, arguments);
    va_end(arguments);

    struct buffer line = {0};
    add_time(&line);
    text_clean(&line, message.data, message.length);
    buffer_add_char(&line, '\n');
    put(&errors, buffer_text(&line));
    buffer_free(&line);
    buffer_free(&message);
}
