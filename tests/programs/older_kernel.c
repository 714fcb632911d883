/* Usage: older_kernel LEVEL USER COMMAND...
 *
 * Runs a command as the user with that id, on what seems a kernel with that level of Landlock.
 * Level 0 has no Landlock, and "newest" is this kernel as it is. "6-without-scopes" reports level 6
 * and refuses its scopes, as some RHEL 9 kernels do.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CREATE_RULESET = 444, ASK_FOR_LEVEL = 1, OFFSET_OF_SCOPES = 16 };

static void require(int is_done, const char *what) {
    if (!is_done) {
        perror(what);
        exit(99);
    }
}

/* From now on, each call that creates a ruleset waits for an answer on the descriptor returned. */
static int intercept(void) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, CREATE_RULESET, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    require(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "prctl");
    int calls = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter);
    require(calls >= 0, "seccomp");
    return calls;
}

static int asks_for_scopes(const struct seccomp_notif *call) {
    char name[32];
    uint64_t scopes = 0;
    snprintf(name, sizeof name, "/proc/%u/mem", call->pid);
    int memory = open(name, O_RDONLY);
    require(pread(memory, &scopes, sizeof scopes, call->data.args[0] + OFFSET_OF_SCOPES) > 0, name);
    close(memory);
    return scopes != 0;
}

static void answer(int calls, const char *level) {
    struct seccomp_notif call = {0};
    if (ioctl(calls, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) return;
    struct seccomp_notif_resp reply = {.id = call.id};
    if (atoi(level) == 0) reply.error = -ENOSYS;
    else if (call.data.args[2] == ASK_FOR_LEVEL) reply.val = atoi(level);
    else if (strstr(level, "without-scopes") && asks_for_scopes(&call)) reply.error = -EINVAL;
    else reply.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    ioctl(calls, SECCOMP_IOCTL_NOTIF_SEND, &reply);
}

int main(int count, char **words) {
    require(count > 3, "usage");
    uid_t user = atoi(words[2]);
    int calls = strcmp(words[1], "newest") == 0 ? -1 : intercept();
    pid_t child = fork();
    if (child == 0) {
        if (user != getuid()) require(!setgroups(0, NULL) && !setgid(user) && !setuid(user), "setuid");
        execvp(words[3], words + 3);
        require(0, words[3]);
    }
    struct pollfd events[] = {{calls, POLLIN, 0}, {syscall(SYS_pidfd_open, child, 0), POLLIN, 0}};
    while (poll(events, 2, -1) > 0 && !events[1].revents) answer(calls, words[1]);
    int status;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
