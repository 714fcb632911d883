//! Pressing Tab in zsh.

use crate::support::interactive_shell::{Shell, assert_tab_completes};

#[test]
fn tab_completes_in_zsh() {
    let mut zsh = Shell::start("zsh", &["--no-rcs", "-i"]);
    // A script may be a file in `fpath`, or be loaded directly.
    zsh.run("bindkey -e; mkdir .zsh; yumyum completions zsh > .zsh/_yumyum; fpath+=~/.zsh");
    assert_eq!(
        zsh.run(r#"autoload compinit; compinit -u; eval "$(scrabble completions zsh)""#),
        ""
    );
    assert_tab_completes(zsh);
}
