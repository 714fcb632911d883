//! Filters system calls, for all that Landlock cannot stop or stops only at its newer levels.
//!
//! Except for signals, the filter is the same at every level of Landlock, so that a mark does not
//! depend on the kernel.

use std::{collections::BTreeMap, env};

use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen,
    SeccompCmpOp::{self, Eq, MaskedEq, Ne},
    SeccompCondition, SeccompFilter, SeccompRule,
};

use super::calls;

/// `libc` lacks this command of `fcntl`.
const F_SETOWN_EX: u64 = 15;

/// The requests of `ioctl` that only ask about a stream, or set how it is read or inherited.
const HARMLESS_REQUESTS: [libc::Ioctl; 7] = [
    libc::TCGETS,
    libc::TCGETS2,
    libc::TIOCGWINSZ,
    libc::FIONREAD,
    libc::FIONBIO,
    libc::FIOCLEX,
    libc::FIONCLEX,
];

/// The calls that open a file, and the place of their flags.
const OPENING_CALLS: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

/// What becomes of a signal that the program sends.
pub enum Signals {
    /// It reaches only processes that are confined with the program.
    LeftToLandlock,
    /// It fails, unless it is for this very process or its group.
    OnlyToItself,
    /// It kills its sender with SIGSYS. A filter cannot tell a server's children from other
    /// processes, so the marker runs that case again, with [`Self::OnlyToItself`].
    Fatal,
}

/// The place of an argument, and what its lower 32 bits must be.
type Condition = (u8, SeccompCmpOp, u64);

/// A call, and conditions that must all hold. Any one of a call's rules is enough.
type CallRule = (c_long, Vec<Condition>);

pub fn apply(signals: Signals) -> seccompiler::Result<()> {
    let fail = |error: i32| SeccompAction::Errno(error as u32);
    let signal_calls = [libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill];
    match signals {
        Signals::LeftToLandlock => {}
        Signals::OnlyToItself => {
            let own = std::process::id();
            // To `kill`, both 0 and a leader's id made negative mean its own group.
            let is_other = [own, own.wrapping_neg(), 0].map(|id| (0, Ne, id.into()));
            let rules = signal_calls.map(|call| (call, is_other.to_vec()));
            install(rules, fail(libc::EPERM), SeccompAction::Allow)?;
        }
        Signals::Fatal => {
            install(always(&signal_calls), SeccompAction::KillProcess, SeccompAction::Allow)?
        }
    }
    // A call that "fails" with the error 0 is not made, and seems to succeed.
    install(ignored(), fail(0), SeccompAction::Allow)?;

    // The ignored calls must pass this filter too, or its error would take the place of that 0.
    let allowed = [always(calls::ALLOWED), always(calls::OLDER_FORMS), ignored()].concat();
    // "Not implemented" makes a library fall back on an older call, as from `clone3` to `clone`.
    install([allowed, with_some_arguments()].concat(), SeccompAction::Allow, fail(libc::ENOSYS))
}

fn ignored() -> Vec<CallRule> {
    // Setting times is ignored for an open file, or if the times are given. Setting a path's times
    // to the present must fail: Python's `Path.touch` would take success to mean that the file
    // exists, and not create it.
    let (has_no_path, has_times) = ((1, Eq, 0), (2, Ne, 0));
    let set_times = [has_no_path, has_times].map(|form| (libc::SYS_utimensat, vec![form]));
    [always(calls::IGNORED), set_times.into()].concat()
}

fn with_some_arguments() -> Vec<CallRule> {
    let has = |place, mask: i32, value: i32| (place, MaskedEq(mask as u64), value as u64);
    let pair_of = |kind| vec![(0, Eq, libc::AF_UNIX as u64), has(1, 0xf, kind)];
    let mut rules = vec![
        // A new namespace would give capabilities back, and a sibling would escape its server.
        (libc::SYS_clone, vec![has(0, libc::CLONE_NEWUSER | libc::CLONE_PARENT, 0)]),
        // A program may change only its own limits.
        (libc::SYS_prlimit64, vec![(0, Eq, 0)]),
        // Setting a descriptor's owner, or taking a lease, would make the kernel send signals for
        // the program.
        (
            libc::SYS_fcntl,
            vec![
                (1, Ne, libc::F_SETOWN as u64),
                (1, Ne, F_SETOWN_EX),
                (1, Ne, libc::F_SETLEASE as u64),
            ],
        ),
        // One of a pair of datagram sockets could still send to any address.
        (libc::SYS_socketpair, pair_of(libc::SOCK_STREAM)),
        (libc::SYS_socketpair, pair_of(libc::SOCK_SEQPACKET)),
        // The marker must be able to measure and remove every folder that is made.
        (libc::SYS_umask, vec![has(0, 0o700, 0)]),
        (libc::SYS_mkdirat, vec![has(2, 0o700, 0o700)]),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_mkdir, vec![has(1, 0o700, 0o700)]),
    ];
    rules.extend(HARMLESS_REQUESTS.map(|request| (libc::SYS_ioctl, vec![(1, Eq, request as _)])));
    // Landlock checks nothing of a file opened for neither reading nor writing. Before level 3 it
    // also lets a file be truncated as it is opened for reading.
    for &(call, flags) in OPENING_CALLS {
        rules.push((call, vec![has(flags, libc::O_ACCMODE | libc::O_TRUNC, libc::O_RDONLY)]));
        rules.push((call, vec![has(flags, libc::O_ACCMODE, libc::O_WRONLY)]));
        rules.push((call, vec![has(flags, libc::O_ACCMODE, libc::O_RDWR)]));
    }
    rules
}

fn always(calls: &[c_long]) -> Vec<CallRule> {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

/// Adds a filter to this process. Of all its filters, the strictest decides each call.
fn install(
    rules: impl IntoIterator<Item = CallRule>,
    if_any_fits: SeccompAction,
    otherwise: SeccompAction,
) -> seccompiler::Result<()> {
    let condition =
        |(place, test, value)| SeccompCondition::new(place, SeccompCmpArgLen::Dword, test, value);
    let mut by_call = BTreeMap::<_, Vec<_>>::new();
    for (call, conditions) in rules {
        let alternatives = by_call.entry(call).or_default();
        if !conditions.is_empty() {
            let conditions =
                conditions.into_iter().map(condition).collect::<Result<_, BackendError>>()?;
            alternatives.push(SeccompRule::new(conditions)?);
        }
    }
    let filter =
        SeccompFilter::new(by_call, otherwise, if_any_fits, env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
