"""The least that a diff must do: fork a Python player for each hand, and run it.

Usage: only_fork.py TABLE JOBS PLAYER. The answers are not collected or compared.
"""

import _ast
import gc
import os
import sys
from types import CodeType


def run_each(code: CodeType, hands: list[bytes]) -> None:
    for hand in hands:
        stdin, feed = os.pipe()
        os.write(feed, hand)
        os.close(feed)
        if os.fork() == 0:
            os.dup2(stdin, 0)
            try:
                exec(code, {"__name__": "__main__"})  # noqa: S102 (that is the job)
            except SystemExit:
                pass
            sys.stdout.flush()
            os._exit(0)
        os.close(stdin)
        if os.wait()[1]:
            sys.exit("the player failed")


def main() -> None:
    _, table, jobs, player = sys.argv
    sys.argv = [player]
    with open(table, "rb") as file:
        hands = [line.partition(b"\t")[0] + b"\n" for line in file]
    with open(player, "rb") as file:
        tree = compile(file.read(), player, "exec", _ast.PyCF_ONLY_AST)
    assert isinstance(tree, _ast.Module)
    for node in tree.body:
        if isinstance(node, _ast.Import):
            for alias in node.names:
                __import__(alias.name)
        elif isinstance(node, _ast.ImportFrom) and node.module:
            __import__(node.module)
    code = compile(tree, player, "exec")
    gc.collect()
    gc.freeze()
    for job in range(int(jobs)):
        if os.fork() == 0:
            run_each(code, hands[job :: int(jobs)])
            os._exit(0)
    sys.exit(any(os.wait()[1] for _ in range(int(jobs))))


main()
