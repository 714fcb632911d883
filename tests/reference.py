#!/usr/bin/env python3
"""Reference Yum-Yum player, written from docs/yumyum-rules.md.

It tries every ordering of every choice of dice against every rule. That is slow
but easy to check by eye, which is the point of a reference.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from itertools import combinations_with_replacement, permutations

Dice = tuple[int, ...]
Play = tuple[int, str]  # score, description

HAND_SIZE = 6
FACES = range(1, 10)

# Each bonus is keyed by the N in the rule's name.
MATCH_BONUS = {2: 19, 3: 21, 4: 23, 5: 25, 6: 27}
SEQUENCE_BONUS = {2: 17, 3: 18, 4: 19, 5: 20, 6: 21}
SUM_BONUS = {2: 22, 3: 29, 4: 38, 5: 49}

INVALID = "Invalid input: 6 integers 1..9 in sorted order must be supplied."
USAGE = "usage: reference.py [--table]"
MAX_INPUT_BYTES = 64 * 1024
UTF8_BOM = b"\xef\xbb\xbf"
# Not int(): it accepts underscores and raises on very long numbers.
DIE = re.compile(rb"\+?0*([1-9])")


def join(separator: str, dice: Dice) -> str:
    return separator.join(map(str, dice))


def is_sorted(dice: Dice) -> bool:
    return list(dice) == sorted(dice)


def is_sum(dice: Dice) -> bool:
    """Tell whether these are sorted addends followed by their sum."""
    return sum(dice[:-1]) == dice[-1] and is_sorted(dice[:-1])


def plays_using(dice: Dice) -> Iterator[Play]:
    """Yield the plays that use all of these two to six dice, in this order."""
    n, first, last = len(dice), dice[0], dice[-1]

    if dice.count(first) == n:
        yield n * first + MATCH_BONUS[n], f"match-{n}({first})"

    if dice == tuple(range(first, first + n)):
        yield n * last + SEQUENCE_BONUS[n], f"sequence-{n}({join(',', dice)})"

    if n - 1 in SUM_BONUS and is_sum(dice):
        addends = join("+", dice[:-1])
        yield first + last + SUM_BONUS[n - 1], f"sum-{n - 1}({addends}={last})"

    if n == HAND_SIZE and is_sum(dice[:3]) and is_sum(dice[3:]):
        a, b, c, d, e, f = dice
        score = a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f
        yield score, f"yum-yum({a}+{b}={c},{d}+{e}={f})"


def all_plays(hand: Dice) -> Iterator[Play]:
    yield sum(hand), "total"
    for n in range(2, HAND_SIZE + 1):
        # Equal dice repeat orderings; skipping the repeats keeps --table quick.
        for dice in set(permutations(hand, n)):
            yield from plays_using(dice)


def answer(hand: Dice) -> str:
    # Negating the score lets one min() also break ties alphabetically.
    score, description = min(all_plays(hand), key=lambda play: (-play[0], play[1]))
    return f"Rule {description} - score {score}."


def read_hand() -> Dice | None:
    """Read a hand from standard input, or return None if there is no valid one."""
    if sys.stdin is None:  # started with standard input closed
        return None
    hand: Dice = ()
    bytes_read = 0
    while len(hand) < HAND_SIZE:
        try:
            # One spare byte tells input at the limit from input beyond it.
            line = sys.stdin.buffer.readline(MAX_INPUT_BYTES - bytes_read + 1)
        except OSError:
            return None
        is_first_line = bytes_read == 0
        bytes_read += len(line)
        if not line or bytes_read > MAX_INPUT_BYTES:
            return None
        if is_first_line:
            line = line.removeprefix(UTF8_BOM)
        # Unlike str.split(), bytes.split() knows only ASCII white space.
        for token in line.split():
            die = DIE.fullmatch(token)
            if die is None:  # no later line can mend this, so do not wait for one
                return None
            hand += (int(die[1]),)
    return hand if len(hand) == HAND_SIZE and is_sorted(hand) else None


def write_line(line: str) -> None:
    # Bytes, because text mode would write CRLF on Windows.
    sys.stdout.buffer.write(line.encode("ascii") + b"\n")


def main(args: list[str]) -> int:
    if args not in ([], ["--table"]):
        print(USAGE, file=sys.stderr)
        return 2
    try:
        if args:
            for dice in combinations_with_replacement(FACES, HAND_SIZE):
                write_line(f"{join(' ', dice)}\t{answer(dice)}")
        else:
            hand = read_hand()
            write_line(INVALID if hand is None else answer(hand))
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        # Python flushes again on exit and would complain about the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
