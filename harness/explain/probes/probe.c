// Linked into a program in C or C++; patches.hpp says what a probe does. As the server of its warm
// runs, it forks for each request before any of the program's own code has run.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((externally_visible)) int swanlake_edit;
static long steps_left, traced_steps;
static volatile int current;
static char is_traced[1 << 16];

static void tell(int statement) {
    char line[16];
    if (write(2, line, snprintf(line, sizeof line, "@%d\n", statement)) < 0) _exit(1);
}

__attribute__((externally_visible)) void swanlake_step(int statement) {
    current = statement;
    if (--steps_left >= traced_steps) return;
    if (!is_traced[statement & 0xffff]) tell(statement);
    is_traced[statement & 0xffff] = 1;
    if (steps_left < 0) _exit(3);
}

static void sample(int signal_number) {
    (void)signal_number;
    tell(current);
}

// Returns in each child, and at once if the run is no warm one.
static void serve(void) {
    const int requests = open(".warm/requests", O_RDONLY);
    const int replies = open(".warm/replies", O_WRONLY);
    char request = 0;
    int status = 0;
    if (requests < 0) return;
    while (write(replies, status == 0 ? "0" : "1", 1) == 1 && read(requests, &request, 1) == 1) {
        if (fork() == 0) return;
        wait(&status);
    }
    _exit(0);
}

__attribute__((constructor(101))) static void start(void) {
    struct itimerval timer = {{0, 0}, {0, 0}};
    int sample_ms = 0;
    serve();
    FILE* settings = fopen(".probe", "r");
    if (fscanf(settings, "%d%ld%ld%d", &swanlake_edit, &steps_left, &traced_steps, &sample_ms) < 4)
        _exit(1);
    fclose(settings);
    timer.it_value.tv_usec = timer.it_interval.tv_usec = sample_ms * 1000;
    signal(SIGPROF, sample);
    setitimer(ITIMER_PROF, &timer, NULL);
}
