"""A function for each problem. `scripts/reference` writes this file from problems/."""

from collections.abc import Hashable, Iterable
from typing import Any, Literal

from ._games import Mnk, Nim, Torus
from ._graph import GraphLike
from ._graph_problems import Cover, Geography, Kayles, Matching
from ._limits import Listener
from ._matrix_games import Equilibrium
from ._solving import solve_graph, solve_numbers, solve_payoffs


def cover(
    graph: GraphLike,
    *,
    method: Literal["auto", "fast", "brute", "both"] = "auto",
    require: Iterable[Hashable] = (),
    forbid: Iterable[Hashable] = (),
    at_most: int | None = None,
    roles: bool = False,
    count: bool = False,
    all: bool = False,
    certificate: bool = False,
    jobs: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
    **reading: Any,
) -> Cover:
    """Find a minimum vertex cover and a maximum independent set, or all of them.

    A cover includes an end of every edge, and so a loop forces its vertex. The result has a
    certificate wherever a matching or a partition into cliques proves it. With costs, it is a
    cheapest cover.

    - `method`: By theory (fast), by trying every subset (brute), or the two compared.
    - `require`: Put these in the cover.
    - `forbid`: Keep these out of it.
    - `at_most`: Decide whether a cover of so many vertices exists, and give one.
    - `roles`: Say which vertices are always, sometimes or never in a minimum cover.
    - `count`: Count the minimum covers, with the roles.
    - `all`: List every minimum cover, with the count and the roles.
    - `certificate`: Give the record, with a proof for `check`.
    """
    return solve_graph(Cover, "cover", locals())


def geography(
    graph: GraphLike,
    *,
    method: Literal["auto", "fast", "kuhn", "brute", "both"] = "auto",
    rule: Literal["vertex", "edge"] = "vertex",
    misere: bool = False,
    grundy: bool = False,
    start: Hashable | None = None,
    visited: Iterable[Hashable] = (),
    explain: bool = False,
    certificate: bool = False,
    jobs: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
    **reading: Any,
) -> Geography:
    """Say who wins geography from every start: N the first player, P the second.

    Two players take turns to move a token along an edge, or along an arc of a directed graph. The
    vertex that it leaves is deleted, and whoever cannot move loses. With one start, the result
    lists its winning moves. With weights it is the scored game: the mover gains the weight of the
    edge, and may stop.

    - `method`: By theory (fast), by the textbook (kuhn), by search (brute), or fast and brute
      compared (both); auto searches only where no theory fits.
    - `rule`: What a move deletes: the vertex that it leaves, or the edge that it uses.
    - `misere`: Whoever cannot move wins.
    - `grundy`: Find Grundy values too; normal play only.
    - `start`: Where the token stands.
    - `visited`: The vertices that the game has already deleted.
    - `explain`: Show the matching that decides the game, the rule to play by, and one game.
    - `certificate`: Give the record, with a proof for `check`.
    """
    return solve_graph(Geography, "geography", locals())


def node_kayles(
    graph: GraphLike,
    *,
    winning_moves: bool = True,
    symmetry: bool = True,
    jobs: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
    **reading: Any,
) -> Kayles:
    """Solve Node Kayles: whoever cannot add a vertex to an independent set loses.

    Loops, repeated edges and direction play no part. The search finds the outcome first, then the
    Grundy value, then the winning moves.

    - `winning_moves`: List the winning moves; without them the search is often much shorter.
    - `symmetry`: Use isomorphisms and automorphisms; without them it is slower, and a check.
    """
    return solve_graph(Kayles, "node-kayles", locals())


def arc_kayles(
    graph: GraphLike,
    *,
    winning_moves: bool = True,
    symmetry: bool = True,
    jobs: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
    **reading: Any,
) -> Kayles:
    """Solve Arc Kayles, or Cram: whoever cannot add an edge to a matching loses.

    Loops, repeated edges and direction play no part. The search finds the outcome first, then the
    Grundy value, then the winning moves.

    - `winning_moves`: List the winning moves; without them the search is often much shorter.
    - `symmetry`: Use isomorphisms and automorphisms; without them it is slower, and a check.
    """
    return solve_graph(Kayles, "arc-kayles", locals())


def matching(
    graph: GraphLike,
    *,
    structure: bool = False,
    roles: bool = False,
    certificate: bool = False,
    cheapest: bool = False,
    jobs: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
    **reading: Any,
) -> Matching:
    """Find a maximum matching or, with weights, a heaviest one.

    Loops, repeated edges and direction play no part. The structure is the Gallai-Edmonds
    decomposition and, with two sides, that of Dulmage and Mendelsohn.

    - `structure`: Say who can be left unmatched and why; with two sides, give the block form.
    - `roles`: Say which edges are always, sometimes or never in a maximum matching.
    - `certificate`: Give the record, with a proof for `check`.
    - `cheapest`: With weights, the lightest matching of maximum size.
    """
    return solve_graph(Matching, "matching", locals())


def matrix_game(
    payoffs: Any,
    *,
    all: bool = False,
    explain: bool = False,
    certificate: bool = False,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
    **reading: Any,
) -> Equilibrium:
    """Solve a zero-sum game exactly: its value, and each player's optimal strategy.

    An entry is what the column player pays the row player.

    - `all`: List each player's extreme optimal strategies.
    - `explain`: Show the steps of a solution by hand.
    - `certificate`: Give the record, with a proof for `check`.
    """
    return solve_payoffs(Equilibrium, "matrix", locals())


def mnk(
    m: int,
    n: int,
    k: int,
    *,
    explain: bool = False,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
) -> Mnk:
    """Say who wins K or more in a row on an M x N board.

    Tic-tac-toe is 3, 3, 3. Without a time limit, the search gets two minutes, or two seconds on
    more than 64 cells.

    - `m`: The rows of the board.
    - `n`: Its columns.
    - `k`: How many in a row win.
    - `explain`: Show by strategy stealing why the second player cannot force a win.
    """
    return solve_numbers(Mnk, "mnk", locals())


def nim(
    piles: Iterable[int],
    *,
    merge: bool = False,
    misere: bool = False,
    explain: bool = False,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
) -> Nim:
    """Say who wins Nim, with every winning move.

    A move takes any number of counters from one pile, and whoever cannot move loses.

    - `piles`: The counters in each pile, of any size.
    - `merge`: A move may instead join two piles (Amalgamation Nim).
    - `misere`: Whoever takes the last counter loses.
    - `explain`: Show the binary sum or, with merging, the winning reply to each move.
    """
    return solve_numbers(Nim, "nim", locals())


def torus(
    m: int,
    *,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
) -> Torus:
    """Say who wins geography on the directed torus CM x Cn, for every n.

    The outcomes are periodic in n from some point on, and the search proves the period. Without a
    time limit, it gets two minutes.

    - `m`: The length of one cycle; up to 5 takes seconds.
    """
    return solve_numbers(Torus, "torus", locals())
