#include "client/terminal/tty.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <termios.h>
#include <unistd.h>

#include "common/memory.h"

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24 };

/* Static, because the crash handler needs them. */
static struct termios original;
static volatile sig_atomic_t is_terminal;
static volatile sig_atomic_t full_screen;

static bool write_all(const char *bytes, size_t length)
{
    while (length) {
        ssize_t written = write(STDOUT_FILENO, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool tty_write(struct buffer *output)
{
    bool written = write_all(output->data, output->length);
    buffer_clear(output);
    return written;
}

void tty_set_full_screen(bool full)
{
    static const char enter[] = "\033[?1049h\033[H\033[2J";
    /* This undoes every mode that the filter lets a server set. */
    static const char leave[] = "\033[?2026l\033[m\033[?7h\033[?25h\033[?1049l";
    if (full != full_screen)
        write_all(full ? enter : leave, (full ? sizeof enter : sizeof leave) - 1);
    full_screen = full;
}

static void restore(void)
{
    tty_set_full_screen(false);
    if (is_terminal)
        tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

static void restore_and_crash(int number)
{
    restore();
    raise(number);
}

int tty_open(void)
{
    static const int crashes[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};
    static const int heard[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGALRM,
                                SIGUSR1, SIGUSR2, SIGTSTP, SIGWINCH};
    is_terminal = !tcgetattr(STDIN_FILENO, &original);
    const struct sigaction crash = {.sa_handler = restore_and_crash, .sa_flags = SA_RESETHAND};
    for (size_t index = 0; is_terminal && index < COUNT_OF(crashes); index++)
        sigaction(crashes[index], &crash, NULL);

    sigset_t set;
    sigemptyset(&set);
    /* With no terminal to restore, signals keep their usual effect, even during a stuck write. */
    for (size_t index = 0; is_terminal && index < COUNT_OF(heard); index++)
        sigaddset(&set, heard[index]);
    sigprocmask(SIG_BLOCK, &set, NULL);
    return signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK);
}

int tty_take_signal(int signals)
{
    struct signalfd_siginfo arrived;
    return read(signals, &arrived, sizeof arrived) == sizeof arrived ? (int)arrived.ssi_signo : 0;
}

/* Gives signals their usual effect again, and returns the set that was held back. */
static sigset_t release_signals(void)
{
    sigset_t none, held;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, &held);
    return held;
}

void tty_close(int ending)
{
    restore();
    if (ending) {
        raise(ending);
        release_signals();
    }
}

void tty_suspend(void)
{
    struct termios ours;
    bool was_full = full_screen;
    tcgetattr(STDIN_FILENO, &ours);
    restore();
    sigset_t held = release_signals(); /* so that a stopped job can be killed */
    raise(SIGTSTP);
    /* In the background this stops the program again, until it has the terminal. */
    tcsetattr(STDIN_FILENO, TCSANOW, &ours);
    sigprocmask(SIG_SETMASK, &held, NULL);
    tty_set_full_screen(was_full);
}

void tty_set_echo(bool echo)
{
    struct termios settings = original;
    if (!echo)
        settings.c_lflag = (settings.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    if (is_terminal)
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

void tty_size(int *columns, int *rows)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *columns = size.ws_col ? size.ws_col : USUAL_COLUMNS;
    *rows = size.ws_row ? size.ws_row : USUAL_ROWS;
}
