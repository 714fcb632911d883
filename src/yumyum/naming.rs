//! `--rule-name`: other years of the course give the yum-yum rule another name, and change nothing
//! else.
//!
//! The name is changed only at the edges, so all the code in between uses the usual name.
//! - Text of our own is renamed just before it is printed, or padded into a column.
//! - What a player writes goes to an `AnswerKey`, which reads it under the name in force and
//!   returns text that is ready to show. A player's own words are quoted, and never renamed.

use std::{borrow::Cow, str::FromStr};

use super::{Rule, UnknownRule};

/// What the rules are called.
#[derive(Clone, PartialEq, Eq)]
pub struct Naming {
    yum_yum: Cow<'static, str>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", unknown.message(yum_yum))]
pub struct NoSuchRule {
    unknown: UnknownRule,
    yum_yum: Cow<'static, str>,
}

impl Naming {
    /// The name of `rule`.
    pub fn name(&self, rule: Rule) -> &str {
        if rule == Rule::YumYum { &self.yum_yum } else { rule.name() }
    }

    /// The rule called `name`. The yum-yum rule answers to its usual name as well.
    pub fn rule(&self, name: &str) -> Result<Rule, NoSuchRule> {
        if name.eq_ignore_ascii_case(&self.yum_yum) {
            return Ok(Rule::YumYum);
        }
        name.parse().map_err(|unknown| NoSuchRule { unknown, yum_yum: self.yum_yum.clone() })
    }

    /// The rule called `name`, or all of a family such as `match`.
    pub fn rule_or_family(&self, name: &str) -> Result<Vec<Rule>, NoSuchRule> {
        let is_of_family = |rule: &Rule| {
            let unnumbered = rule.name().trim_end_matches(|c: char| c.is_ascii_digit());
            unnumbered.strip_suffix('-').is_some_and(|family| family.eq_ignore_ascii_case(name))
        };
        let family = Vec::from_iter(Rule::ALL.into_iter().filter(is_of_family));
        if family.is_empty() { Ok(vec![self.rule(name)?]) } else { Ok(family) }
    }

    /// Renames the yum-yum rule in text that we wrote. It must not be given the user's text.
    pub fn rename<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let usual = Rule::YumYum.name();
        if self.yum_yum == usual { text.into() } else { text.replace(usual, &self.yum_yum).into() }
    }

    /// Like [`Self::rename`], for rows of text, CSV or JSON. No name needs escaping in those.
    pub fn rename_rows(&self, rows: Vec<u8>) -> Vec<u8> {
        if *self == Self::default() {
            return rows;
        }
        self.rename(&String::from_utf8_lossy(&rows)).into_owned().into_bytes()
    }
}

impl Default for Naming {
    fn default() -> Self {
        Self { yum_yum: Rule::YumYum.name().into() }
    }
}

impl FromStr for Naming {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let taken = ["total", "match", "sequence", "sum", "rule", "invalid"];
        let usable = name.len() <= 32
            && name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-')
            && !taken.iter().any(|other| other.eq_ignore_ascii_case(name));
        if !usable {
            return Err("a rule's name is up to 32 letters and hyphens, such as tim-tam, \
                        and is no other rule's");
        }
        Ok(Self { yum_yum: name.to_owned().into() })
    }
}
