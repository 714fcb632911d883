//! What a hand-in may reach besides its scratch folder. `docs/confinement.md` tells tutors of it.
//!
//! A `*` in the last part of a path stands for any text. A path that does not exist is skipped.

/// The system, to read and run. Of `/etc` and `/proc`, only what programs need in order to start.
#[cfg(not(target_os = "macos"))]
pub const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/lib*",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/etc/ld*.path",
    "/etc/ld.so.*",
    "/etc/localtime",
    "/etc/clang",
    "/etc/java*",
    "/etc/perl",
    "/etc/python*",
    "/etc/ssl/openssl.cnf",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
];

/// The system, to read and run.
#[cfg(target_os = "macos")]
pub const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/System/Library",
    "/System/Volumes/Preboot/Cryptexes",
    "/Library/Apple",
    "/Library/Developer",
    "/Library/Frameworks",
    "/Library/Preferences/com.apple.dt.Xcode.plist",
    "/Applications/Xcode*.app",
    "/opt/homebrew/Cellar",
    "/opt/homebrew/lib",
    "/nix/store",
    "/etc/localtime",
    "/var/db/dyld",
    "/var/db/timezone",
    "/var/select",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
];

/// To read and write.
pub const DEVICES: &[&str] = &["/dev/null"];

/// The parts of a compiler's or an interpreter's installation, to read and run. The folder that
/// holds them may be the tutor's home, so it is not allowed whole.
pub const INSTALLATION: &[&str] =
    &["bin", "include", "lib", "lib32", "lib64", "libexec", "*-linux-*", "pyvenv.cfg"];

/// The kinds of file that a compiler may read in a folder that `$CFLAGS` name, as after `-I`.
pub const HEADERS_AND_LIBRARIES: &[&str] = &["*.h", "*.a", "*.o", "*.so", "*.so.*", "*.dylib"];

/// Where programs are looked for, after the folder of the compiler or the interpreter.
pub const PATH: &[&str] = &["/usr/local/bin", "/usr/bin", "/bin", "/run/current-system/sw/bin"];

/// The whole environment, but for `PATH`, and `HOME` and `TMPDIR` in the scratch folder.
pub const ENVIRONMENT: &[(&str, &str)] = &[
    ("LANG", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("LOGNAME", USER),
    NO_LEAK_CHECK,
    ("PYTHONHASHSEED", "0"),
    ("TERM", "dumb"),
    ("TZ", "UTC0"),
    ("USER", USER),
];

/// The user's name, for a program that asks. The system's list of users cannot be read.
const USER: &str = "student";

/// A leak is no fault. The check for leaks also fails when confined, and exits before a piped
/// stdout is flushed.
pub const NO_LEAK_CHECK: (&str, &str) = ("LSAN_OPTIONS", "detect_leaks=0");
