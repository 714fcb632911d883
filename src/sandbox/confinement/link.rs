//! The socket between the marker and a process that starts programs for it.
//!
//! That process is confined together with the hand-in, so nothing that it sends is trusted. It only
//! says how its own program ended, and never names a process.

use std::{
    io::{self, IoSlice, IoSliceMut, Read, Write},
    mem::MaybeUninit,
    os::{
        fd::{AsFd, OwnedFd},
        unix::net::UnixStream,
    },
};

use rustix::{
    io::{FdFlags, fcntl_setfd},
    net::{
        RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
        SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
    },
};

/// A message to the marker. `fork_server.py` writes the same bytes.
#[derive(Clone, Copy, PartialEq)]
pub enum LauncherReply {
    Ready,
    /// The program ended with this exit status, or by this signal if the number is negative.
    Ended(i32),
    /// Likewise, but processes that it started are still there.
    EndedLeavingOthers(i32),
    /// The program could not be started, with this error number.
    Failed(i32),
}

impl LauncherReply {
    pub fn send(self, mut link: &UnixStream) -> io::Result<()> {
        let (kind, number) = match self {
            Self::Ready => (0, 0),
            Self::Ended(status) => (1, status),
            Self::EndedLeavingOthers(status) => (2, status),
            Self::Failed(error) => (3, error),
        };
        link.write_all(&[&[kind][..], &number.to_le_bytes()].concat())
    }

    /// `None` if the other end has closed. The link must be readable, or this waits.
    pub fn receive(mut link: &UnixStream) -> io::Result<Option<Self>> {
        // There is only one read, so that half a message cannot keep the marker waiting.
        let mut message = [0; 5];
        let length = link.read(&mut message)?;
        let [kind, number @ ..] = message;
        let number = i32::from_le_bytes(number);
        Ok(Some(match (length, kind) {
            (0, _) => return Ok(None),
            (5, 0) => Self::Ready,
            (5, 1) => Self::Ended(number),
            (5, 2) => Self::EndedLeavingOthers(number),
            (5, 3) => Self::Failed(number),
            _ => return Err(io::ErrorKind::InvalidData.into()),
        }))
    }
}

/// Asks for one run, with this stdin, stdout and stderr.
pub fn send_streams(link: &UnixStream, streams: [OwnedFd; 3]) -> io::Result<()> {
    let streams = streams.each_ref().map(AsFd::as_fd);
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
    let mut rights = SendAncillaryBuffer::new(&mut space);
    rights.push(SendAncillaryMessage::ScmRights(&streams));
    sendmsg(link, &[IoSlice::new(b"!")], &mut rights, SendFlags::empty())?;
    Ok(())
}

/// The streams of the next run, or `None` if the marker has closed the link.
pub fn receive_streams(link: &UnixStream) -> io::Result<Option<[OwnedFd; 3]>> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
    let mut rights = RecvAncillaryBuffer::new(&mut space);
    recvmsg(link, &mut [IoSliceMut::new(&mut [0])], &mut rights, RecvFlags::empty())?;
    let Some(RecvAncillaryMessage::ScmRights(streams)) = rights.drain().next() else {
        return Ok(None);
    };
    let streams = Vec::from_iter(streams);
    // Otherwise the program would have each stream twice.
    streams.iter().try_for_each(|stream| fcntl_setfd(stream, FdFlags::CLOEXEC))?;
    Ok(streams.try_into().ok())
}
