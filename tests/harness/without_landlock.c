// Runs a command as on a kernel that has no Landlock.
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(int argc, char** argv) {
    struct sock_filter steps[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
                                  BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_landlock_create_ruleset, 0, 1),
                                  BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS),
                                  BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
    const struct sock_fprog filter = {4, steps};
    if (argc < 2 || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter))
        return 2;
    return execvp(argv[1], argv + 1);
}
