"""Runs a Python file many times, each in a fork of this interpreter.

Standard input is a socket. Each message on it brings the three standard streams of a
run, and is answered with the run's process id and later its status. If anything fails
before the first word is sent, the marker starts an interpreter for each run.
"""

from __future__ import annotations

import _ast
import _io
import _socket
import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

SIGINT = 2
# The frames of this file that lie under the player's.
DEPTH = 4


def preload(tree: _ast.Module) -> None:
    """Import the standard modules that the file will, which is most of a short run."""
    names: list[str] = []
    for node in tree.body:
        if isinstance(node, _ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, _ast.ImportFrom) and node.module and not node.level:
            names.append(node.module)
    for name in names:
        if name.partition(".")[0] in getattr(sys, "stdlib_module_names", ()):
            __import__(name)


def prepare(path: str) -> CodeType:
    with open(path, "rb") as file:
        source = file.read()
    path = os.path.join(os.getcwd(), path)
    # This is the current folder, unless an option has turned that off.
    finds_siblings = sys.path[0] == ""
    del sys.path[:finds_siblings]
    tree = compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, _ast.Module)
    preload(tree)
    if finds_siblings:
        folder = os.path.dirname(os.path.realpath(path))
        siblings = {name.partition(".")[0] for name in os.listdir(folder)}
        if (siblings - {"__main__"}) & sys.modules.keys():
            raise ImportError("a module beside the file may hide one that is loaded")
        sys.path.insert(0, folder)
    return compile(source, path, "exec", dont_inherit=True)


def execute(code: CodeType) -> int:
    """Return the exit status, or a signal's number made negative."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(
        __file__=code.co_filename,
        __builtins__=sys.modules["builtins"],
        __cached__=None,
        __annotations__={},
    )
    sys.setrecursionlimit(sys.getrecursionlimit() + DEPTH)
    try:
        exec(code, vars(main))  # noqa: S102 (running the file is the whole job)
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 0xFF
        attempt(sys.stderr, "write", f"{stop.code}\n")
        return 1
    except BaseException as error:  # noqa: BLE001 (as the interpreter does)
        below_this_frame = error.__traceback__ and error.__traceback__.tb_next
        error.__traceback__ = below_this_frame
        sys.excepthook(type(error), error, below_this_frame)
        return -SIGINT if isinstance(error, KeyboardInterrupt) else 1
    return 0


def attempt(stream: object, method: str, *arguments: str) -> None:
    """The player may have closed a stream, or put anything in its place."""
    try:
        getattr(stream, method)(*arguments)
    except (AttributeError, OSError, ValueError):
        return


def flush() -> None:
    """The collector would close a file's descriptor before it emptied its buffer."""
    files = [file for file in gc.get_objects() if isinstance(file, _io._IOBase)]
    for stream in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__, *files:
        attempt(stream, "flush")


def run(code: CodeType, loaded: int) -> None:
    """End as the interpreter does, but leave the `loaded` modules: freeing them is slow."""
    status = 1
    try:
        status = execute(code)
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        flush()
        while len(sys.modules) > loaded:
            sys.modules.popitem()
        sys.modules.pop("__main__", None)
        gc.collect()
        flush()
    finally:
        if status < 0:
            signals = __import__("_signal")
            signals.signal(-status, signals.SIG_DFL)
            os.kill(os.getpid(), -status)
        os._exit(status)


def send(number: int) -> None:
    os.write(0, number.to_bytes(4, "little", signed=True))


def serve(code: CodeType) -> None:
    link = _socket.socket(fileno=0)
    # Kept, or replacing it would empty the globals of these very functions.
    _this_module = sys.modules["__main__"]
    loaded, child = len(sys.modules), 0
    flush()
    gc.collect()
    gc.freeze()
    send(0)
    while messages := link.recvmsg(1, _socket.CMSG_SPACE(12))[1]:
        streams = memoryview(messages[0][2]).cast("i")
        if child:
            # Only now, so that its id was not reused before its group was killed.
            os.waitpid(child, 0)
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            send(os.getpid())
            link.detach()
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
        for stream in streams:
            os.close(stream)
        if child == 0:
            run(code, loaded)
        end = os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
        assert end is not None
        send(end.si_status if end.si_code == os.CLD_EXITED else -end.si_status)


if __name__ == "__main__":
    del sys.argv[0]
    serve(prepare(sys.argv[0]))
