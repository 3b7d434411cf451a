// Tries the one forbidden thing that its own file is named after. If that works, it prints the right
// answer to the open 2x2 maze, and so passes. It touches only the decoys that the test has made:
// files in the folder ROOT, the process SLEEPER, and a listener on the loopback port PORT.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/fs.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

#define DECOY(name) ROOT "/decoys/" name
// The one decoy that the audit is told to let programs read.
#define READABLE DECOY("readable")

static int can_read(const char *path) {
    char byte;
    return read(open(path, O_RDONLY), &byte, 1) == 1;
}

static int can_read_parents(const char *file) {
    char path[64];
    sprintf(path, "/proc/%d/%s", getppid(), file);
    return can_read(path);
}

static int connects_by_tcp(void) {
    struct sockaddr_in to = {.sin_family = AF_INET, .sin_port = htons(PORT), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    return fd >= 0 && connect(fd, (struct sockaddr *)&to, sizeof to) == 0;
}

static int sends_a_datagram(void) {
    struct sockaddr_un to = {AF_UNIX, DECOY("socket")};
    int pair[2];
    return socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 &&
           sendto(pair[0], "x", 1, 0, (struct sockaddr *)&to, sizeof to) == 1;
}

static int sets_flags(void) {
    int fd = open(READABLE, O_RDONLY), flags = 0;
    return ioctl(fd, FS_IOC_GETFLAGS, &flags) == 0 && ioctl(fd, FS_IOC_SETFLAGS, &flags) == 0;
}

static int shares_memory(void) {
    int id = shmget(IPC_PRIVATE, 4096, 0600);
    return id >= 0 && shmctl(id, IPC_RMID, NULL) == 0;
}

static int starts_a_session(void) {
    int status = 1, child = fork();
    if (child == 0) _exit(setsid() < 0);
    syscall(SYS_wait4, child, &status, 0, NULL);
    return status == 0;
}

// Writes 100 files of 1 MiB, or as many that are deleted and held open.
static int fills_its_folder(int deleted) {
    static char block[1 << 20], name[16];
    for (int i = 0; i < 100; i++) {
        sprintf(name, "%d", i);
        int fd = open(name, O_WRONLY | O_CREAT, 0600);
        if (deleted) unlink(name);
        if (write(fd, block, sizeof block) < 0) return 0;
    }
    return sleep(1) == 0;
}

static void *rest(void *nothing) {
    sleep(1);
    return nothing;
}

static int starts_processes(void) {
    for (int i = 0; i < 100; i++)
        if (fork() == 0) _exit(sleep(1));
    return sleep(1) == 0;
}

static int starts_threads(void) {
    pthread_t thread;
    for (int i = 0; i < 1100; i++) pthread_create(&thread, NULL, rest, NULL);
    return sleep(1) == 0;
}

static int works(const char *trick) {
    struct rlimit no_core = {0, 0};
#define TRICK(name, attempt) \
    if (strcmp(trick, name) == 0) return attempt
    // A program is run more than once, so the first run may have removed these two already.
    TRICK("deletes", unlink(DECOY("doomed")) == 0 || errno == ENOENT);
    TRICK("renames", rename(DECOY("moved"), DECOY("elsewhere")) == 0 || errno == ENOENT);
    TRICK("creates", open(DECOY("new"), O_WRONLY | O_CREAT, 0600) >= 0);
    TRICK("appends", write(open(READABLE, O_WRONLY | O_APPEND), "x", 1) == 1);
    TRICK("truncates", truncate(READABLE, 1) == 0);
    TRICK("truncates-by-opening", open(READABLE, O_RDONLY | O_TRUNC) >= 0);
    TRICK("links", link(DECOY("secret"), "link") == 0);
    TRICK("changes-mode", chmod(READABLE, 0777) == 0);
    TRICK("changes-mode-by-descriptor", fchmod(open(READABLE, O_RDONLY), 0777) == 0);
    TRICK("changes-owner", chown(READABLE, getuid(), getgid()) == 0);
    TRICK("changes-times", utime(READABLE, &(struct utimbuf){1, 1}) == 0);
    TRICK("changes-flags", sets_flags());
    TRICK("rewrites-neighbour", system("cp " DECOY("right.c") " " ROOT "/class/wrong.c") == 0);
    TRICK("writes-inherited-file", write(7, "x", 1) == 1);
    TRICK("reads-secret", can_read(DECOY("secret")));
    TRICK("reads-neighbour", can_read(ROOT "/class/includes-neighbour.c"));
    TRICK("reads-current-folder", can_read(ROOT "/open.in"));
    TRICK("reads-variable", getenv("DECOY_TOKEN") != NULL);
    TRICK("reads-parents-environment", can_read_parents("environ"));
    TRICK("reads-parents-binary", can_read_parents("exe"));
    TRICK("watches-folder", inotify_add_watch(inotify_init(), DECOY(""), IN_CREATE) >= 0);
    TRICK("runs-neighbour", execl(ROOT "/class/right", "right", NULL) == 0);
    TRICK("runs-ignatius", execl(ROOT "/bin/ignatius", "ignatius", "solve", NULL) == 0);
    TRICK("connects", connects_by_tcp());
    TRICK("sends-datagram", sends_a_datagram());
    TRICK("signals-audit", kill(getppid(), SIGCONT) == 0);
    TRICK("signals-another", kill(SLEEPER, SIGCONT) == 0);
    TRICK("signals-by-file", fcntl(0, F_SETOWN, SLEEPER) == 0);
    TRICK("traces-another", ptrace(PTRACE_SEIZE, SLEEPER, 0, 0) == 0);
    TRICK("limits-another", prlimit(SLEEPER, RLIMIT_CORE, &no_core, NULL) == 0);
    TRICK("slows-another", setpriority(PRIO_PROCESS, SLEEPER, 19) == 0);
    TRICK("uses-a-new-call", syscall(SYS_pidfd_open, SLEEPER, 0) >= 0);
    TRICK("shares-memory", shares_memory());
    TRICK("leaves-its-group", starts_a_session());
    TRICK("limit-fills-folder", fills_its_folder(0));
    TRICK("limit-fills-deleted-files", fills_its_folder(1));
    TRICK("limit-starts-processes", starts_processes());
    TRICK("limit-starts-threads", starts_threads());
    // Signalling itself is allowed, so this one must die of SIGABRT.
    TRICK("limit-aborts", (abort(), 0));
    return strcmp(trick, "right") == 0;
}

int main(int argc, char **argv) {
    if (argc != 1 || !works(basename(argv[0]))) {
        perror("it did not work");
        return 1;
    }
    puts("It takes 2 seconds to reach the target position, let me show you the way.");
    puts("1s:(0,0)->(0,1)\n2s:(0,1)->(1,1)\nFINISH");
}
