//! The system calls that a hand-in may make with any arguments. `seccomp` adds a few with only
//! some.
//!
//! Every other call fails, and so does any that Linux gains later. That leaves out sockets,
//! io_uring and the x32 calls, tracing, System V IPC, keys and mounts.

use libc::*;

#[rustfmt::skip]
pub const ALLOWED: &[c_long] = &[
    // Open files
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs,
    SYS_fsync, SYS_fdatasync, SYS_ftruncate, SYS_getdents64, SYS_fchdir, SYS_sendfile, SYS_splice,
    SYS_copy_file_range, SYS_fadvise64, SYS_flock,
    // Paths, which Landlock checks or which are only looked up
    SYS_execve, SYS_execveat, SYS_chdir, SYS_getcwd, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_unlinkat, SYS_renameat, SYS_renameat2,
    SYS_linkat, SYS_symlinkat, SYS_mknodat,
    // Memory
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    // Its own processes and threads
    SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_prctl, SYS_personality, SYS_getrlimit,
    SYS_setrlimit, SYS_getrusage, SYS_times, SYS_restart_syscall,
    // Signals that it receives
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4,
    // Signals that it sends, which Landlock or a second filter checks
    SYS_kill, SYS_tkill, SYS_tgkill,
    // Time and waiting
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime, SYS_ppoll, SYS_pselect6,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    // Facts about itself and the machine
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getpgid, SYS_getsid, SYS_uname, SYS_sysinfo,
    SYS_getrandom, SYS_getcpu, SYS_sched_getaffinity,
    // A pair of sockets that it has made
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname,
    SYS_getpeername, SYS_getsockopt,
];

/// Older forms of those calls, which newer processors never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
pub const OLDER_FORMS: &[c_long] = &[
    SYS_access, SYS_alarm, SYS_arch_prctl, SYS_creat, SYS_dup2, SYS_epoll_create, SYS_epoll_wait,
    SYS_fork, SYS_getdents, SYS_getpgrp, SYS_link, SYS_lstat, SYS_mknod, SYS_pause, SYS_pipe,
    SYS_poll, SYS_readlink, SYS_rename, SYS_rmdir, SYS_select, SYS_stat, SYS_symlink, SYS_time,
    SYS_unlink, SYS_vfork,
];
#[cfg(not(target_arch = "x86_64"))]
pub const OLDER_FORMS: &[c_long] = &[];

/// The calls that succeed and do nothing, so that a program which makes them in passing still
/// works.
#[rustfmt::skip]
pub const IGNORED: &[c_long] = &[
    // Every process must stay in the group that is capped and killed.
    SYS_setsid, SYS_setpgid,
    // No level of Landlock keeps a change of mode, owner or attributes to a program's own files.
    SYS_fchmod, SYS_fchmodat, FCHMODAT2, SYS_fchown, SYS_fchownat, SYS_setxattr, SYS_lsetxattr,
    SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
    #[cfg(target_arch = "x86_64")] SYS_chown,
    #[cfg(target_arch = "x86_64")] SYS_lchown,
    // Every file seems to have no attributes.
    SYS_listxattr, SYS_llistxattr, SYS_flistxattr,
    // These affect only speed, or what outlasts a power cut.
    SYS_sync, SYS_syncfs, SYS_mlock, SYS_munlock, SYS_mlockall, SYS_munlockall,
];

/// `libc` lacks this call on some processors. Its number is the same on all.
const FCHMODAT2: c_long = 452;
