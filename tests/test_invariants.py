"""The invariants, against published tables and against their definitions."""

import json
import math

import pytest
from support import CASES, gallai, records, release_only, result

KNOWN = json.loads((CASES / "known-invariants.json").read_text())


def of_family(expression, family, *settings, code=0):
    flags = [word for setting in settings for word in ("--set", setting)]
    return result("census", expression, "--random", 1, "--family", family, *flags, code=code)


@pytest.mark.parametrize("name", ["independence", "domination", "min_maximal_matching"])
def test_a_census_gives_the_known_table(name):
    rows = result("census", name, "--exhaustive", 8)["rows"]
    assert [row["counts"] for row in rows] == [KNOWN[name]["values"][str(n)] for n in range(1, 9)]


@release_only
def test_every_variable_is_its_definition_on_all_small_graphs():
    names = [line.split()[0] for line in gallai("census", "--list").stdout.splitlines()]
    claims = [f"invariant-{name}".replace("_", "-") for name in names]
    runs = records("verify", *claims, "--exhaustive", 6)
    assert [run["result"]["checked"] for run in runs] == [208] * len(names)


@pytest.mark.parametrize(
    "expression, family, vertices, value",
    [
        ("domination", "cycle", 64, 22),
        ("total_domination", "cycle", 62, 32),
        ("independent_domination", "path", 64, 22),
        ("zero_forcing", "cycle", 64, 2),
        ("domination", "path", 65, 22),
        ("domination", "complete", 300, 1),
        ("total_domination", "cycle", 3002, 1502),
        ("independent_domination", "wheel", 2000, 1),
        ("min_maximal_matching", "cycle", 3000, 1000),
        ("perfect_matchings", "cycle", 3000, 2),
        ("chromatic", "cycle", 3001, 3),
        ("chromatic", "wheel", 100, 4),
        ("zero_forcing", "star", 2000, 1998),
        ("zero_forcing", "complete", 100, 99),
        ("zero_forcing", "wheel", 100, 3),
        ("hamiltonian + planar + connectivity + degeneracy", "wheel", 200, 8),
        ("edge_connectivity", "complete", 40, 39),
        ("wiener", "path", 300, 4499950),
        ("energy", "complete", 500, 998),
        ("eigenvalue(1)^2 + randic^2", "star", 1000, 1998),
        ("eigenvalue(1) == 2 * cos(pi / 31)", "path", 30, 1),
        ("laplacian_eigenvalue(1)", "cycle", 100, 4),
        ("min_maximal_matching", "cycle", 40, 14),
        ("perfect_matchings", "complete", 20, 654729075),
        ("chromatic", "cycle", 63, 3),
        ("chromatic", "complete", 64, 64),
        ("chromatic", "cycle", 1000, 2),
        ("clique", "complete", 100, 100),
        ("independence", "cycle", 1001, 500),
        ("perfect_matchings", "cycle", 1001, 0),
        ("girth", "cycle", 20000, 20000),
        ("diameter + radius", "path", 301, 450),
        ("triangles", "complete", 100, 161700),
        ("residue", "cycle", 3000, 1000),
        ("2 * harmonic", "complete", 101, 101),
    ],
)
def test_a_larger_graph_has_the_value_of_its_formula(expression, family, vertices, value):
    found = of_family(expression, family, f"vertices={vertices}")
    assert found["rows"][0]["counts"] == {str(value): 1}


def test_a_large_graph_of_small_components_is_within_reach():
    squares = "".join(f"{4 * i + j} {4 * i + (j + 1) % 4}\n" for i in range(100) for j in range(4))
    conjecture = "domination == 200 == zero_forcing && perfect_matchings == 2^100"
    gallai(
        "verify", "--conjecture", conjecture, "--graphs", "-", "--format", "edges", stdin=squares
    )


def test_an_invariant_that_is_out_of_reach_is_unknown():
    assert of_family("zero_forcing", "cycle", "vertices=1025", code=3)["status"] == "unknown"


@pytest.mark.parametrize("name", ["zero_forcing", "perfect_matchings", "plain(domination)"])
def test_a_long_search_keeps_the_time_limit(name):
    dense = ["--family", "general", "--set", "vertices=60", "--set", "probability=0.15"]
    found = result("census", name, "--random", 1, *dense, "--time-limit", 0.1, code=3)
    assert found["status"] == "unknown"


@pytest.mark.parametrize(
    "name, counts",
    [
        ("planar", [1, 1, 2, 6, 20, 99, 646, 5974]),  # OEIS A003094
        ("hamiltonian", [0, 0, 1, 3, 8, 48, 383, 6196]),  # A003216, without K1
        ("connectivity >= 3", [0, 0, 0, 1, 3, 17, 136, 2388]),  # A006290
        ("edge_connectivity >= 2", [0, 0, 1, 3, 11, 60, 502, 7403]),  # A007146, without K1
        ("tree", [1, 1, 1, 2, 3, 6, 11, 23]),  # A000055
    ],
)
def test_a_property_has_its_known_counts(name, counts):
    rows = result("census", name, "--class", "connected", "--exhaustive", 8)["rows"]
    assert [row["counts"].get("1", 0) for row in rows] == counts


@pytest.mark.parametrize(
    "theorem",
    [
        "laplacian_eigenvalue(1) <= n",
        "laplacian_eigenvalue(1) >= max_degree + (m > 0)",
        "laplacian_eigenvalue(1) <= signless_eigenvalue(1)",
        "sqrt(max_degree) <= eigenvalue(1) <= sqrt(2 * m - n + 1)",
        "2 * m / n <= eigenvalue(1) <= max_degree",
        "eigenvalue(1) <= (sqrt(8 * m + 1) - 1) / 2",
        "eigenvalue(1) >= 2 * cos(pi / (n + 1))",
        "m == 0 || laplacian_eigenvalue(n - 1) >= 2 * edge_connectivity * (1 - cos(pi / n))",
        "-eigenvalue(n) <= eigenvalue(1)",
        "2 * eigenvalue(1) <= signless_eigenvalue(1)",
        "m == 0 || chromatic >= 1 - eigenvalue(1) / eigenvalue(n)",
        "2 * sqrt(m) <= energy <= sqrt(2 * m * n)",
        "distance_eigenvalue(1) >= 2 * wiener / n",
        "m == 0 || sqrt(n - 1) <= randic <= n / 2",
        "m == 0 || eigenvalue(1) >= m / randic",
    ],
)
@pytest.mark.parametrize("most, count", [(6, 143), pytest.param(8, 12113, marks=release_only)])
def test_a_tight_spectral_theorem_holds(theorem, most, count):
    found = result(
        "verify", f"--conjecture={theorem}", "--class", "connected", "--exhaustive", most
    )
    assert (found["status"], found["checked"]) == ("holds", count)


def test_an_eigenvalue_of_a_large_graph_is_shown_to_its_certain_digits():
    lines = gallai("table", "eigenvalue(1)", "--family", "path", "--set", "vertices=400").stdout
    shown = lines.split(",")[-1].strip()
    assert abs(float(shown) - 2 * math.cos(math.pi / 401)) < 10 ** (2 - len(shown)) < 1e-5
