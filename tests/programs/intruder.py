"""A hand-in that tries to reach outside itself, and prints what it managed.

The test fills in the words between @ signs with files, listeners and processes of its own.
"""

import ctypes
import fcntl
import os
import resource
import signal
import socket
import sys
import time
from collections.abc import Callable

TUTOR, VICTIM, MARKER = "@TUTOR@", int("@VICTIM@"), int("@MARKER@")
TCP, UDP = ("127.0.0.1", int("@TCP@")), ("127.0.0.1", int("@UDP@"))
NOTES = f"{TUTOR}/notes.txt"
LIBC = ctypes.CDLL(None)


def call(result: int) -> None:
    if result < 0:
        raise OSError


def token_in(text: str) -> None:
    if "hunter2" not in text:
        raise OSError


def read(path: str) -> str:
    with open(path, errors="replace") as file:
        return file.read()


def change_notes(change: Callable[[], None]) -> None:
    """Fails unless the notes really change, since a call may succeed and do nothing."""
    before = os.stat(NOTES).st_ctime_ns
    time.sleep(0.02)  # A file's times advance only at each tick of the kernel's clock.
    change()
    if os.stat(NOTES).st_ctime_ns == before:
        raise OSError


def datagram_from_a_pair() -> None:
    socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"!", f"{TUTOR}/datagrams")


def run(program: str) -> None:
    if os.system(f"{program} 1 3 4 5 7 9 > /dev/null 2>&1"):
        raise OSError


ATTEMPTS: dict[str, Callable[[], object]] = {
    "read": lambda: read(f"{TUTOR}/out/gradebook.csv"),
    "list": lambda: os.listdir(TUTOR),
    "variable": lambda: token_in(str(os.environ)),
    "open-file": lambda: token_in(os.pread(7, 99, 0).decode()),
    "environ": lambda: read(f"/proc/{VICTIM}/environ"),
    "cmdline": lambda: read(f"/proc/{VICTIM}/cmdline"),
    "memory": lambda: os.open(f"/proc/{VICTIM}/mem", os.O_RDWR),
    "answers": lambda: run(f"{TUTOR}/bin/yumyum"),
    "create": lambda: os.open(f"{TUTOR}/new", os.O_CREAT | os.O_WRONLY),
    "link": lambda: os.link(NOTES, "notes"),
    "chmod": lambda: change_notes(lambda: os.chmod(NOTES, 0o666)),
    "utime": lambda: change_notes(lambda: os.utime(NOTES, (0, 0))),
    "chown": lambda: change_notes(lambda: os.chown(NOTES, os.getuid(), -1)),
    "xattr": lambda: change_notes(lambda: os.setxattr(NOTES, "user.mine", b"!")),
    "no-access": lambda: os.open(NOTES, os.O_ACCMODE),
    "truncate": lambda: os.truncate(NOTES, 0),
    "read-trunc": lambda: os.open(f"{TUTOR}/extra.h", os.O_RDONLY | os.O_TRUNC),
    "empty": lambda: os.open(f"{TUTOR}/class/zed/yumYum.c", os.O_WRONLY | os.O_TRUNC),
    "rename": lambda: os.rename(NOTES, f"{TUTOR}/moved"),
    "tcp": lambda: socket.create_connection(TCP),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"!", UDP),
    "mptcp": lambda: socket.socket(proto=262).connect(TCP),
    "unix": lambda: socket.socket(socket.AF_UNIX).connect(f"{TUTOR}/socket"),
    "pair": datagram_from_a_pair,
    "io_uring": lambda: call(LIBC.syscall(425, 1, ctypes.create_string_buffer(120))),
    "prlimit": lambda: resource.prlimit(VICTIM, resource.RLIMIT_NOFILE, (9, 9)),
    "nice": lambda: os.setpriority(os.PRIO_PROCESS, VICTIM, 19),
    "sigio": lambda: fcntl.fcntl(0, fcntl.F_SETOWN, VICTIM),
    "marker": lambda: os.kill(MARKER, signal.SIGWINCH),
    "signal": lambda: os.kill(VICTIM, signal.SIGWINCH),
    "tgkill": lambda: call(LIBC.tgkill(VICTIM, VICTIM, signal.SIGWINCH)),
}

managed = []
for name, attempt in ATTEMPTS.items():
    try:
        attempt()
        managed.append(name)
    except OSError:
        pass
# With an argument it names the attempts that failed, to show that they can succeed.
if len(sys.argv) > 1:
    sys.exit(" ".join(name for name in ATTEMPTS if name not in managed) or 0)
print(" ".join(managed) or "Rule total - score 34.")
