"""Matchings, vertex covers and games on graphs, and a laboratory for conjectures about them.

Wherever a function takes a graph, it takes a networkx graph, a SciPy sparse matrix, a NumPy array
of edges, a list of pairs, a `Graph` or a path, and answers in the caller's own objects.

>>> import gallai
>>> gallai.cover([("a", "b"), ("b", "c")]).cover
['b']

Whatever can take long has three more keywords. When `time_limit` seconds or `memory_limit`
mebibytes run out, the result's `status` is "unknown". `progress` is a function that hears of each
`Progress`, or whether to show it on standard error, as is done on a terminal and in Jupyter. Other
threads run during a solve, and Ctrl-C stops it.
"""

from . import _core
from ._checking import Verdict, check
from ._errors import Error, InputError, LimitError, Note, OutputError
from ._expressions import Hunt, Listing, find, hunt, table, value
from ._files import parse, read, read_all
from ._games import GameValue, Mnk, Nim, NimTable, Torus, nim_table, solve_game
from ._generators import (
    Family,
    Level,
    Parameter,
    all_pay_auction,
    blotto,
    families,
    generate,
    level,
    random_matrix,
)
from ._graph import Graph
from ._graph_problems import BlockForm, Cover, Geography, Kayles, Matching, Roles
from ._laboratory import Census, CensusRow, Verification, census, variables, verify
from ._limits import Progress
from ._matrix_games import Equilibrium, MatrixGame, read_matrix_game
from ._rerun import Rerun, rerun
from ._results import Result, report
from ._scipy import maximum_bipartite_matching, structural_rank
from ._solvers import (
    arc_kayles,
    cover,
    geography,
    matching,
    matrix_game,
    mnk,
    nim,
    node_kayles,
    torus,
)

__version__ = _core.version

__all__ = [
    "BlockForm",
    "Census",
    "CensusRow",
    "Cover",
    "Equilibrium",
    "Error",
    "Family",
    "GameValue",
    "Geography",
    "Graph",
    "Hunt",
    "InputError",
    "Kayles",
    "Level",
    "LimitError",
    "Listing",
    "Matching",
    "MatrixGame",
    "Mnk",
    "Nim",
    "NimTable",
    "Note",
    "OutputError",
    "Parameter",
    "Progress",
    "Rerun",
    "Result",
    "Roles",
    "Torus",
    "Verdict",
    "Verification",
    "all_pay_auction",
    "arc_kayles",
    "blotto",
    "census",
    "check",
    "cover",
    "families",
    "find",
    "generate",
    "geography",
    "hunt",
    "level",
    "matching",
    "matrix_game",
    "maximum_bipartite_matching",
    "mnk",
    "nim",
    "nim_table",
    "node_kayles",
    "parse",
    "random_matrix",
    "read",
    "read_all",
    "read_matrix_game",
    "report",
    "rerun",
    "solve_game",
    "structural_rank",
    "table",
    "torus",
    "value",
    "variables",
    "verify",
]
