//! Programs written against each release of the library, which must still compile and pass.

mod of_0c274ba;
mod of_57f708b;
mod of_595b6b1;

/// Each of these is a check that fails by not compiling, if a type has lost a trait.
mod traits {
    use std::{
        error::Error,
        fmt::{Debug, Display},
        hash::Hash,
        panic::{RefUnwindSafe, UnwindSafe},
        str::FromStr,
    };

    pub const fn shared<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    pub const fn cloned<T: Clone>() {}
    pub const fn copied<T: Copy>() {}
    pub const fn data<T: Clone + Eq>() {}
    pub const fn key<T: Clone + Eq + Hash + Display>() {}
    pub const fn value<T: Copy + Eq + Hash + Display>() {}
    pub const fn ordered<T: Ord + FromStr>() {}
    pub const fn error<T: Error + Send + Sync + 'static>() {}
}
