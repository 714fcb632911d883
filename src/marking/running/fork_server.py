"""Runs a Python file many times, each in a fork of this interpreter.

Standard input is a socket to the marker, on which this speaks as confinement/link.rs
says. If the server fails before it is ready, the marker starts a fresh interpreter for
each run instead.

This must work on Python 3.8, and on macOS.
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

# Importing `typing` for this would change what the player finds already loaded.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import SourceFileLoader

READY, ENDED, ENDED_LEAVING_OTHERS = range(3)
SIGINT = 2
# How many of this file's calls are on the stack while the player runs.
DEPTH = 4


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
    """Call a stream's method, unless the player has closed or replaced the stream."""
    try:
        getattr(stream, method)(*arguments)
    except (AttributeError, OSError, ValueError):
        return


def flush() -> None:
    """Flush every open file. The garbage collector may close one without doing so."""
    files = [file for file in gc.get_objects() if isinstance(file, _io._IOBase)]
    for stream in [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__, *files]:
        attempt(stream, "flush")


def may_have_run_c(loaded: int) -> bool:
    """Whether the player has ctypes, or has loaded a compiled module of its own accord."""
    modules = list(sys.modules.values())[loaded:]
    files = [str(getattr(module, "__file__", "")) for module in modules]
    return "_ctypes" in sys.modules or any(file.endswith(".so") for file in files)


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


def send(kind: int, number: int = 0) -> None:
    os.write(0, bytes([kind]) + number.to_bytes(4, "little", signed=True))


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
    # The player replaces __main__. Hold on to this module, or its globals would be freed.
    _this_module = sys.modules["__main__"]
    loaded = len(sys.modules)
    flush()
    gc.collect()
    gc.freeze()
    send(READY)
    while messages := link.recvmsg(1, _socket.CMSG_SPACE(12))[1]:
        streams = memoryview(messages[0][2]).cast("i")
        child = os.fork()
        if child == 0:
            link.detach()
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
        for stream in streams:
            os.close(stream)
        if child == 0:
            run(code, loaded)
        # The orphans of the run are children too, and are reaped as they end.
        while (ended := os.wait())[0] != child:
            pass
        end = ended[1]
        status = os.WEXITSTATUS(end) if os.WIFEXITED(end) else -os.WTERMSIG(end)
        send(ENDED_LEAVING_OTHERS if has_left_others() else ENDED, status)


if __name__ == "__main__":
    del sys.argv[0]
    serve(prepare(sys.argv[0]))
