"""Answers in the forms of `gallai stress --prints`, by exhaustive search on a small graph.

The arguments are the input's format, the form, and perhaps `wrong`.
"""

import sys
from itertools import combinations

shape, form, *flags = sys.argv[1:]
words = sys.stdin.read().split()
if shape == "grid":
    cells = [(r, c) for r, row in enumerate(words[2:]) for c, x in enumerate(row) if x == "."]
    names = {v: f"{r + 1} {c + 1}" for v, (r, c) in enumerate(cells)}
    edges = [
        (u, v)
        for u, v in combinations(names, 2)
        if abs(cells[u][0] - cells[v][0]) + abs(cells[u][1] - cells[v][1]) == 1
    ]
else:
    numbers = list(map(int, words))
    left = numbers.pop(0) if shape == "contest" else 0
    names = {v: str(v) for v in range(1, left + numbers[0] + 1)}
    edges = [(u, left + v) for u, v in zip(numbers[2::2], numbers[3::2])]


def best_matching(edges):
    if not edges:
        return []
    rest = [edge for edge in edges if not set(edge) & set(edges[0])]
    return max([edges[0], *best_matching(rest)], best_matching(edges[1:]), key=len)


def wins(v, visited=()):
    moves = [a + b - v for a, b in edges if v in (a, b) and a + b - v not in visited]
    return any(not wins(w, (*visited, v)) for w in moves)


if form == "mates":
    pairs = best_matching(edges)
    mate = {u: v - left for u, v in pairs} | {v: u for u, v in pairs}
    mates = [mate.get(v, 0) for v in range(1, (left or len(names)) + 1)]
    print(len(pairs), *(sorted(mates) if flags else mates))
    sys.exit()

if form in ("winning", "losing", "WIN"):
    chosen = [v for v in names if wins(v) == (form == "winning")]
else:
    sets = (c for size in range(len(names) + 1) for c in combinations(names, size))
    cover = next(c for c in sets if all(u in c or v in c for u, v in edges))
    chosen = [v for v in names if (v in cover) == (form == "cover")]
if flags:
    chosen = list(names)[: len(chosen)]
print(len(chosen) if form != "WIN" else "WIN" if chosen else "LOSE")
print(*(names[v] for v in reversed(chosen)))
