//! Chooses how the commands are linked, so that they start quickly. Only `build.rs` compiles this.

use std::{env, path::Path, process::Command};

pub fn configure() {
    let var = |name| env::var(name).unwrap_or_default();
    let is_static = var("CARGO_CFG_TARGET_FEATURE").contains("crt-static");

    // If the user has rustflags of their own, Cargo silently drops those of `install-static`.
    println!("cargo::rerun-if-env-changed=BESTPLAY_MUST_BE_STATIC");
    if !var("BESTPLAY_MUST_BE_STATIC").is_empty() && !is_static {
        println!(
            "cargo::error=this build would not be static: RUSTFLAGS, or rustflags in a Cargo \
             configuration, has replaced its flags. Remove that, or add to it: \
             -Ctarget-feature=+crt-static -Crelocation-model=static"
        );
    }

    // Only glibc gives a program its arguments without Rust's own `main`.
    println!("cargo::rustc-check-cfg=cfg(bare_start)");
    if var("CARGO_CFG_TARGET_OS") != "linux" || var("CARGO_CFG_TARGET_ENV") != "gnu" {
        return;
    }
    println!("cargo::rustc-cfg=bare_start");

    // Where the C compiler has the unwinder as an archive, `libgcc_s` need not be loaded.
    if !is_static
        && var("TARGET") == var("HOST")
        && var("RUSTC_LINKER").is_empty()
        && let Ok(found) = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output()
        && Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_file()
    {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
}
