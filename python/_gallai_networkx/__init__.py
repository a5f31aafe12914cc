"""What networkx learns of gallai's back end whenever it is imported.

It stands outside the package, so that those who never use the back end do not load the solvers.
"""

_FUNCTIONS = (
    "eppstein_matching",
    "hopcroft_karp_matching",
    "max_weight_matching",
    "min_weight_matching",
    "minimum_weight_full_matching",
    "to_vertex_cover",
)


def info() -> dict[str, object]:
    return {
        "backend_name": "gallai",
        "project": "gallai",
        "package": "gallai",
        "short_summary": "Matchings in C++, with exact weights.",
        "functions": {name: {} for name in _FUNCTIONS},
    }
