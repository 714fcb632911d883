"""Runs a Python file many times, each in a fork of this interpreter.

Standard input is a socket to the marker, on which this speaks as confinement/link.rs
says. If the server fails before it is ready, the marker starts a fresh interpreter for
each run instead.

After a fork, each page of memory that either side touches costs a fault, and those are
most of a short run. So all that can be done once is done before the first fork.

This must work on Python 3.8, and on macOS.
"""

from __future__ import annotations

import _ast
import _io
import _socket
import _thread
import _weakref
import gc
import os
import sys
from types import CodeType, FunctionType, ModuleType

# Importing `typing` for this would change what the player finds already loaded.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import SourceFileLoader

READY, ENDED, ENDED_LEAVING_OTHERS = range(3)
SIGINT = 2
# How many of this file's calls are on the stack while the player runs.
DEPTH = 4
WEAK_REFERENCES = _weakref.ref, _weakref.ProxyType, _weakref.CallableProxyType
# Nearly all that a player leaves is of these types, which run no code when freed.
PLAIN_TYPES = {dict, list, tuple, FunctionType, ModuleType}


def preload(tree: _ast.Module) -> None:
    """Import the player's first standard modules once, as that is most of a short run.

    An import can change what other code sees, as `typing` adds `collections.abc`. So
    this stops at the first statement that is anything else, but for a docstring.
    Before Python 3.10, nothing lists the standard modules, so none is imported here.
    """
    for node in tree.body:
        if isinstance(node, _ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, _ast.ImportFrom) and node.module and not node.level:
            names = [node.module]
        elif isinstance(node, _ast.Expr) and isinstance(node.value, _ast.Constant):
            continue
        else:
            return
        for name in names:
            if name.partition(".")[0] not in getattr(sys, "stdlib_module_names", ()):
                return
            __import__(name)
        # The player's own statement fails if a name is not there yet.
        if isinstance(node, _ast.ImportFrom):
            wanted = [alias.name for alias in node.names]
            module = __import__(names[0], fromlist=wanted)
            if not all(name == "*" or hasattr(module, name) for name in wanted):
                return


def compile_siblings(code: CodeType, folder: str) -> None:
    """Compile the modules in `folder` that the player imports, and that they import.

    Every run starts without the `__pycache__` of the last, and would compile them anew.
    """
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader
    compiled: dict[tuple[str, bytes], CodeType] = {}
    unread = [code]
    while unread:
        code = unread.pop()
        unread += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        for name in code.co_names:
            path = os.path.join(folder, *name.split(".")) + ".py"
            try:
                with open(path, "rb") as file:
                    source = file.read()
                if (path, source) not in compiled:
                    unread.append(compile(source, path, "exec", dont_inherit=True))
                    compiled[path, source] = unread[-1]
            except (OSError, SyntaxError, ValueError):
                continue  # The player's own import will say so, if it makes one.
    usual = loader.get_code

    def get_code(self: SourceFileLoader, name: str) -> object:
        return compiled.get((self.path, self.get_data(self.path))) or usual(self, name)

    if compiled:
        loader.get_code = get_code


def prepare(path: str) -> CodeType:
    """Compile the player, and give it the import path that a plain run would."""
    with open(path, "rb") as file:
        source = file.read()
    # compile() accepts stray bytes in a comment, and a plain run may refuse them. Fail
    # on any file that is not UTF-8, so that the interpreter itself decides.
    source.decode("utf-8")
    path = os.path.join(os.getcwd(), path)
    # A script's folder comes first on the path, unless an option such as -I forbids it.
    finds_siblings = sys.path[0] == os.path.dirname(os.path.realpath(__file__))
    del sys.path[:finds_siblings]
    tree = compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, _ast.Module)
    preload(tree)
    code = compile(source, path, "exec", dont_inherit=True)
    if finds_siblings:
        folder = os.path.dirname(os.path.realpath(path))
        siblings = {name.partition(".")[0] for name in os.listdir(folder)}
        if (siblings - {"__main__"}) & sys.modules.keys():
            raise ImportError("a module beside the file may hide one that is loaded")
        sys.path.insert(0, folder)
        compile_siblings(code, folder)
    return code


def become_main(code: CodeType) -> None:
    """Give the player an empty `__main__`, and as deep a stack as a plain run has."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(
        __file__=code.co_filename,
        __builtins__=sys.modules["builtins"],
        __cached__=None,
        __annotations__={},
    )
    sys.setrecursionlimit(sys.getrecursionlimit() + DEPTH)


def execute(code: CodeType) -> int:
    """Return the exit status, or a signal's number made negative."""
    main = sys.modules["__main__"]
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
    """Call a stream's method, unless the player has closed or replaced the stream."""
    try:
        getattr(stream, method)(*arguments)
    except (AttributeError, OSError, ValueError):
        return


def flush_standard_streams() -> None:
    for stream in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__:
        attempt(stream, "flush")


def flush() -> None:
    """Flush every open file. The garbage collector may close one without doing so."""
    flush_standard_streams()
    for file in gc.get_objects():
        if issubclass(type(file), _io._IOBase):
            attempt(file, "flush")


def may_run_code_when_freed() -> bool:
    """Whether the player left a weak reference, or a finalizer, as every file has."""
    for kind in set(map(type, gc.get_objects())) - PLAIN_TYPES:
        if hasattr(kind, "__del__") or issubclass(kind, WEAK_REFERENCES):
            return True
    return False


def may_have_run_c(loaded: int) -> bool:
    """Whether the player has ctypes, or has loaded a compiled module of its own accord."""
    if "_ctypes" in sys.modules:
        return True
    if len(sys.modules) == loaded:
        return False
    modules = list(sys.modules.values())[loaded:]
    return any(str(getattr(one, "__file__", "")).endswith(".so") for one in modules)


def run(code: CodeType, loaded: int) -> None:
    """Run the player in this fork, and exit."""
    status = execute(code)
    if status >= 0 and may_have_run_c(loaded):
        # Only the interpreter's own way out flushes what is left in C's stdio.
        sys.exit(status)
    exit_quickly(status, loaded)


def exit_quickly(status: int, loaded: int) -> None:
    """End as the interpreter does, but without freeing the first `loaded` modules."""
    try:
        if _thread._count() and "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        if "atexit" in sys.modules:
            sys.modules["atexit"]._run_exitfuncs()
        if may_run_code_when_freed():
            flush()
            while len(sys.modules) > loaded:
                sys.modules.popitem()
            sys.modules.pop("__main__", None)
            gc.collect()
            flush()
        else:
            flush_standard_streams()
    finally:
        if status < 0:
            signals = __import__("_signal")
            signals.signal(-status, signals.SIG_DFL)
            os.kill(os.getpid(), -status)
        os._exit(status)


def message(kind: int, number: int = 0) -> bytes:
    return bytes([kind]) + number.to_bytes(4, "little", signed=True)


def reply_to(end: int, has_others: bool) -> bytes:
    status = os.WEXITSTATUS(end) if os.WIFEXITED(end) else -os.WTERMSIG(end)
    return message(ENDED_LEAVING_OTHERS if has_others else ENDED, status)


def has_left_others() -> bool:
    """Whether the last run left processes, which the marker then kills with this one."""
    if sys.platform != "linux":
        # Only Linux makes them this process's children, so here they are ended unseen.
        signals = __import__("_signal")
        before = signals.signal(signals.SIGTERM, signals.SIG_IGN)
        os.killpg(0, signals.SIGTERM)
        signals.signal(signals.SIGTERM, before)
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def serve(code: CodeType) -> None:
    link = _socket.socket(fileno=0)
    # Python may build a type on its first use, which must come before the freeze.
    receive, detach = link.recvmsg, link.detach
    # The player replaces __main__. Hold on to this module, or its globals would be freed.
    _this_module = sys.modules["__main__"]
    loaded = len(sys.modules)
    room = _socket.CMSG_SPACE(12)
    streams: list[tuple[int, int]] = []
    replies: dict[tuple[int, bool], bytes] = {}
    flush()
    gc.collect()
    gc.freeze()
    # This comes after the freeze, so that the player's globals can be collected.
    become_main(code)
    os.write(0, message(READY))
    while messages := receive(1, room)[1]:
        # The streams get the same numbers every time, as nothing else is opened here.
        streams = streams or [*enumerate(memoryview(messages[0][2]).cast("i"))]
        child = os.fork()
        if child == 0:
            detach()
            for number, stream in streams:
                os.dup2(stream, number)
        for _, stream in streams:
            os.close(stream)
        if child == 0:
            run(code, loaded)
        # The orphans of the run are children too, and are reaped as they end.
        while (ended := os.wait())[0] != child:
            pass
        outcome = ended[1], has_left_others()
        if outcome not in replies:
            replies[outcome] = reply_to(*outcome)
        os.write(0, replies[outcome])


if __name__ == "__main__":
    del sys.argv[0]
    serve(prepare(sys.argv[0]))
