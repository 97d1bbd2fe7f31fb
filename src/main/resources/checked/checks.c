/*
 * Linked into the checked build of a C or C++ program. It reports each fault in the form that CheckedBuild describes.
 *
 * It stands in for the undefined behaviour sanitizer's library, whose reports would be lost among the program's own
 * messages, and give no line of the program for a fault inside a standard header.
 */
#include <backtrace.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MOST_REPORTS = 10, RECURSION_FRAMES = 100, LISTED_FRAMES = 12, MIB = 1 << 20 };

/* How the compiler describes a check. A conversion has its target as a second type. */
struct type { uint16_t kind, width_and_sign; };
struct check { const char *file; uint32_t line, column; struct type *type, *target; };

static int reports;
static uintptr_t stack_end;
static struct backtrace_state *symbols;

static void ignore(void *data, const char *message, int number) {}

/* The program may have a function of its own called write, so dprintf does all the writing. */
static int list_frame(void *left, uintptr_t address, const char *file, int line, const char *function) {
    if (!file || !strstr(file, "/program/") || strstr(file, "/umpire-")) return 0;
    dprintf(reports, " %s:%d", strrchr(file, '/') + 1, line);
    return --*(int *) left == 0;
}

static int count_frame(void *left, uintptr_t address) { return --*(int *) left == 0; }

static void report(const char *fault, int frames) {
    dprintf(reports, "\nchecked %s", fault);
    backtrace_full(symbols, 0, list_frame, ignore, &frames);
}

static void stop(const char *fault, int frames) {
    report(fault, frames);
    _exit(1);
}

/* Reports a check once, and lets the program go on as it would without it. */
static void note(const char *fault, struct check *check) {
    static int made;
    if (check->column == UINT32_MAX || made == MOST_REPORTS) return;
    check->column = UINT32_MAX;
    made++;
    if (check->file[0] == '/') report(fault, 1);
    else dprintf(reports, "\nchecked %s %s:%u", fault, check->file, check->line);
}

/* The description holds twice the logarithm of the width, plus one for a sign. */
static void overflow(struct check *check, struct type *type) {
    if (type->width_and_sign == 2 * 5 + 1) note("OVERFLOW_32", check);
    if (type->width_and_sign == 2 * 6 + 1) note("OVERFLOW_64", check);
}

static void arithmetic(struct check *check) { overflow(check, check->type); }

void __ubsan_handle_add_overflow(void *check, void *left, void *right) { arithmetic(check); }
void __ubsan_handle_sub_overflow(void *check, void *left, void *right) { arithmetic(check); }
void __ubsan_handle_mul_overflow(void *check, void *left, void *right) { arithmetic(check); }
void __ubsan_handle_negate_overflow(void *check, void *value) { arithmetic(check); }
void __ubsan_handle_float_cast_overflow(void *check, void *value) { overflow(check, ((struct check *) check)->target); }
void __ubsan_handle_out_of_bounds(void *check, void *index) { note("INDEX", check); }
void __ubsan_handle_missing_return(void *check) { note("MISSING_RETURN", check); _exit(1); }

/* Not every processor traps on a division by zero. */
void __ubsan_handle_divrem_overflow(void *check, void *left, void *right) {
    if (right) arithmetic(check);
    else stop("DIVISION_BY_ZERO", 1);
}

/* This is std::__glibcxx_assert_fail, which the containers of C++ call. */
void _ZSt21__glibcxx_assert_failPKciS0_S0_(const char *file, int line, const char *function, const char *condition) {
    stop(strstr(condition, "empty()") ? "EMPTY" : strstr(condition, "size()") ? "INDEX" : "UNKNOWN", 1);
}

static void note_too_large_to_read(void) {
    static int said;
    if (!said) report("OVERFLOW_32", 1);
    said = 1;
}

/* The linker sends scanf here. A format of nothing but %d is read with a wider type, and cut as scanf would cut it. */
int __wrap___isoc99_scanf(const char *format, ...) {
    const char *rest = format + strspn(format, " \n");
    int count = 0, result = 1;
    long long value;
    va_list targets;
    while (strncmp(rest, "%d", 2) == 0) rest += 2 + strspn(rest + 2, " \n");
    va_start(targets, format);
    if (*rest || !strchr(format, '%')) count = vscanf(format, targets);
    else {
        for (rest = format; (rest = strchr(rest, '%')) && (result = fscanf(stdin, "%lld", &value)) == 1; rest++, count++) {
            if ((*va_arg(targets, int *) = (int) value) != value) note_too_large_to_read();
        }
        if (result == 1 && format[strlen(format) - 1] != 'd') fscanf(stdin, " ");
        if (result == EOF && count == 0) count = EOF;
    }
    va_end(targets);
    return count;
}

/* From glibc 2.38 on, C++ calls it by this name. */
int __wrap___isoc23_scanf(const char *format, ...) __attribute__((alias("__wrap___isoc99_scanf")));

/* These are istream's operator >> for an int, and basic_ios::fail. C has neither, so they are weak. */
__attribute__((weak)) void *__real__ZNSirsERi(void *stream, int *target);
__attribute__((weak)) _Bool _ZNKSt9basic_iosIcSt11char_traitsIcEE4failEv(void *ios);

/* A number that is too large leaves the type's limit, and a stream that has failed. */
void *__wrap__ZNSirsERi(void *stream, int *target) {
    int before = *target;
    /* The ABI keeps the offset of a virtual base three words before the table of methods. */
    void *ios = (char *) stream + (*(intptr_t **) stream)[-3];
    __real__ZNSirsERi(stream, target);
    if (*target != before && (*target == INT_MAX || *target == INT_MIN) && _ZNKSt9basic_iosIcSt11char_traitsIcEE4failEv(ios)) {
        note_too_large_to_read();
    }
    return stream;
}

/* One huge local array also passes the stack's end, so the frames are counted. */
static void on_signal(int number, siginfo_t *about, void *context) {
    uintptr_t address = (uintptr_t) about->si_addr;
    int left = RECURSION_FRAMES;
    if (number == SIGABRT) stop("ABORT", 1);
    if (address > stack_end + MIB || address < stack_end - UMPIRE_STACK_BYTES) stop("BAD_MEMORY", 1);
    backtrace_simple(symbols, 0, count_frame, ignore, &left);
    stop(left == 0 ? "DEEP_RECURSION" : "UNKNOWN", LISTED_FRAMES);
}

__attribute__((constructor(101))) static void start(void) {
    static char spare[MIB];
    stack_t spare_stack = {.ss_sp = spare, .ss_size = sizeof spare};
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    struct rlimit stack;

    reports = dup(2);
    freopen("/dev/null", "w", stderr);
    symbols = backtrace_create_state(NULL, 0, ignore, NULL);

    getrlimit(RLIMIT_STACK, &stack);
    if (stack.rlim_cur > UMPIRE_STACK_BYTES) stack.rlim_cur = UMPIRE_STACK_BYTES;
    setrlimit(RLIMIT_STACK, &stack);
    stack_end = (uintptr_t) &stack - stack.rlim_cur;

    sigaltstack(&spare_stack, NULL);
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
    sigaction(SIGABRT, &action, NULL);
}
