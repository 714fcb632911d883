//! Confinement on Linux: Landlock decides which files can be opened, and seccomp denies the rest.

mod calls;
mod seccomp;

use std::{ffi::OsString, io};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{plan::LaunchRole, reach::Reach};
use seccomp::Signals;

pub const CAN_SERVE: bool = true;

/// The newest level of Landlock that we ask for. Seccomp already denies what later levels could.
const LEVEL: ABI = ABI::V6;

/// Confines this process and all that it starts, so `words` can be run as they are.
pub fn confine(words: Vec<OsString>, reach: &Reach, role: LaunchRole) -> io::Result<Vec<OsString>> {
    // Signals can be scoped from level 6, but some kernels report that level and still refuse.
    let (ruleset, signals) = match (ruleset_that_scopes_signals(), role) {
        (Ok(ruleset), _) => (Ok(ruleset), Signals::LeftToLandlock),
        (Err(_), LaunchRole::Once) => {
            (file_ruleset().and_then(Ruleset::create), Signals::OnlyToItself)
        }
        (Err(_), _) => (file_ruleset().and_then(Ruleset::create), Signals::Fatal),
    };
    let status = ruleset.and_then(|ruleset| restrict(ruleset, reach, role));
    if status.map_err(io::Error::other)? == RulesetStatus::NotEnforced {
        return Err(io::Error::other("this kernel has no Landlock, or has it turned off"));
    }
    // With its capabilities, root could still open the environment of another process.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    seccomp::apply(signals).map_err(io::Error::other)?;
    Ok(words)
}

/// A ruleset that denies every kind of access to files that this kernel can deny.
fn file_ruleset() -> Result<Ruleset, RulesetError> {
    Ruleset::default().handle_access(AccessFs::from_all(LEVEL))
}

fn ruleset_that_scopes_signals() -> Result<RulesetCreated, RulesetError> {
    let required = file_ruleset()?.set_compatibility(CompatLevel::HardRequirement);
    required.scope(Scope::Signal)?.set_compatibility(CompatLevel::BestEffort).create()
}

fn restrict(
    ruleset: RulesetCreated,
    reach: &Reach,
    role: LaunchRole,
) -> Result<RulesetStatus, RulesetError> {
    // Sanitizers read `/proc/self`. The rest of `/proc` would show the command line of every
    // process.
    let own_process = (role == LaunchRole::Once).then_some("/proc/self");
    let ruleset = ruleset
        .add_rules(path_beneath_rules(&reach.readable, AccessFs::from_read(LEVEL)))?
        .add_rules(path_beneath_rules(own_process, AccessFs::from_read(LEVEL)))?
        .add_rules(path_beneath_rules(&reach.writable, AccessFs::from_all(LEVEL)))?;
    Ok(ruleset.restrict_self()?.ruleset)
}
