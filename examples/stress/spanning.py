"""The weight of a minimum spanning tree. It reads "n m" and then m lines "u v weight".

With the argument `validate` it only says whether the input is legal. With `overflow` it adds in 32
bits, and with `slow` it looks through all edges for each one.
"""

import sys

mode = sys.argv[1] if len(sys.argv) > 1 else "right"
(n, m), *edges = [tuple(map(int, line.split())) for line in sys.stdin]
parent = list(range(n + 1))


def find(v: int) -> int:
    while parent[v] != v:
        parent[v] = parent[parent[v]]
        v = parent[v]
    return v


taken = []
for u, v, weight in sorted(edges, key=lambda edge: edge[2]):
    if mode == "slow":
        weight = min((w for a, b, w in edges if find(a) != find(b)), default=0)
    if find(u) == find(v):
        continue
    parent[find(u)] = find(v)
    taken.append(weight)

if mode == "validate":
    in_bounds = n <= 1000 and m == len(edges) <= 5000 and all(1 <= e[2] <= 10**9 for e in edges)
    sys.exit(0 if in_bounds and len(taken) == n - 1 else 1)
print((sum(taken) + 2**31) % 2**32 - 2**31 if mode == "overflow" else sum(taken))
