//! Why a run did not take place, and whose fault that is.

use std::io;

use rustix::io::Errno;

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// The system would not start the program. Only this can be the program's fault.
    #[error(transparent)]
    Refused(io::Error),
    /// The machine is out of processes, open files or memory, so a later try may succeed.
    #[error(transparent)]
    Shortage(io::Error),
    /// Our own means of starting and watching the program failed.
    #[error(transparent)]
    Supervision(io::Error),
    /// The folder in which the program runs could not be made ready.
    #[error(transparent)]
    Scratch(io::Error),
}

impl RunError {
    /// The system answered a request to start the program with `error`.
    pub fn refused(error: io::Error) -> Self {
        if is_shortage(&error) { Self::Shortage(error) } else { Self::Refused(error) }
    }

    /// Making the program's folder ready failed with `error`.
    pub fn scratch(error: io::Error) -> Self {
        if is_shortage(&error) { Self::Shortage(error) } else { Self::Scratch(error) }
    }
}

/// The program is never blamed for an error that is passed on by `?`.
impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        if is_shortage(&error) { Self::Shortage(error) } else { Self::Supervision(error) }
    }
}

fn is_shortage(error: &io::Error) -> bool {
    matches!(
        Errno::from_io_error(error),
        Some(Errno::MFILE | Errno::NFILE | Errno::AGAIN | Errno::NOMEM)
    )
}
