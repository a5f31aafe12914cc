"""The language of conjectures and censuses."""

import math
import random
from fractions import Fraction

import pytest
from support import gallai, record, refusal, result


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def values(expression, graph="@"):
    found = result("census", "--graphs", "-", "--format", "graph6", "--", expression, stdin=graph)
    return found["rows"][0]["counts"]


def verdict(conjecture, code):
    return result("verify", f"--conjecture={conjecture}", "--exhaustive", 6, code=code)


def remarks(expression):
    return gallai("census", "--exhaustive", 3, "--", expression).stderr


@pytest.mark.parametrize(
    "conjecture",
    [
        "wins == grundy > 0",
        "grundy > 0 == wins",
        "wins == plain(grundy != 0)",
        "m/10 + m/5 <= 3*m/10",
        "n/49*49 == n",
        "0.1 * m + 0.2 * m == 0.3 * m",
        "matching <= cover <= 2 * matching",
        "matching <= cover == n - independence",
        "sum(degree) == 2 * m == n * avg(degree)",
        "min(degree) == min_degree <= degree <= max(degree) == max_degree",
        "sum(!wins) == losing_starts && all(wins) == !any(!wins)",
        "1 <= sum(degree == max(degree)) <= n",
        "xor(grundy, grundy) == 0 && xor(degree) % 2 == 0",
        "sqrt(n) * sqrt(n) == n == sqrt(n)^2",
        "sqrt(8 * m) >= 2 * sqrt(2 * m)",
        "(1 + sqrt(n))^2 == 1 + 2 * sqrt(n) + n",
        "ceil(log(6^n) / log(6)) == n == 2^log2(n) == ln(exp(n))",
        "log(n * (m + 1)) == log(n) + log(m + 1)",
        "clique <= (1 + sqrt(8 * m + 1)) / 2",
        "2^(64 * n) + 1 > 2^(64 * n)",
        "m == 0 || m / m == 1",
        "wins == (without_vertex(matching) < matching)",
        "complement(independence) == clique && complement(degree) + degree == n - 1",
        "line_graph(independence) == matching && line_graph(n) == m",
        "edge_sum(u.degree + v.degree) == sum(degree^2) == 2 * edge_sum(u.degree)",
        "edge_sum(1 / sqrt(u.degree * v.degree)) == randic",
        "m == 0 || edge_max(u.degree) == max_degree && edge_min(without_edge(m)) == m - 1",
        "edge_sum(without_edge(u.degree) + 1 - u.degree) == 0",
        "(edge_sum(without_edge(components) > components) == m) == (girth == inf)",
        "edge_sum(sum(degree == u.degree) >= 1) == m",
        "sum(transmission) == 2 * wiener && max(eccentricity) == diameter",
        "connectivity <= edge_connectivity <= min_degree <= degeneracy",
        "laplacian_eigenvalue(n - components + 1) == 0",
        "m == 0 || line_graph(eigenvalue(1)) + 2 == signless_eigenvalue(1)",
        "!bipartite || eigenvalue(1) == -eigenvalue(n)",
        "bipartite == (abs(signless_eigenvalue(1) - laplacian_eigenvalue(1)) == 0) || !connected",
        "sqrt(10^40 + n) > 10^20",
        "sin(n)^2 + cos(n)^2 == 1",
        "sqrt(n + 2 + 2 * sqrt(2 * n)) == sqrt(n) + sqrt(2)",
        "max(sqrt(degree) * sqrt(2)) == sqrt(2 * max_degree)",
        "(-n) % 2^1100 < 0",
        "(1 + n / 10^30)^inf == inf",
        "floor(sqrt(n)^2) == n == ceil(sqrt(n)^2)",
        "girth >= 3 && (girth == inf) == (m == n - components)",
        "(diameter < inf) == connected == (radius < inf)",
    ],
)
def test_a_true_conjecture_holds(conjecture):
    assert verdict(conjecture, 0)["checked"] == 208


@pytest.mark.parametrize(
    "conjecture, reason",
    [
        ("0 <= grundy <= 1", "false with grundy = 2"),
        ("bipartite == m < n", "false with bipartite = 0, m = 3, n = 4"),
        ("n == n == 1", "false with n = 2"),
        ("max(grundy) < 2", "false with max(grundy) = 2"),
        ("harmonic != 4/3", "false with harmonic = 4/3"),
        ("sqrt(n) * sqrt(n) != 2", "false with n = 2"),
        ("(-n) % 2^1100 > 0", "false with n = 1"),
        ("sqrt(10^400 + n) <= 10^200", "false with n = 1"),
        ("diameter < n", "false with diameter = inf, n = 2"),
    ],
)
def test_a_false_conjecture_fails(conjecture, reason):
    assert verdict(conjecture, 1)["counterexample"]["reason"].endswith(reason)


@pytest.mark.parametrize(
    "expression, spelling",
    [
        ("-2^2", "-4"),
        ("2^3^2", "512"),
        ("2^-1", "0.5"),
        ("!0 + 1", "2"),
        ("-7 % 3", "-1"),
        ("-7.5 % 2", "-1.5"),
        ("1 ? 2 : 0 ? 3 : 4", "2"),
        ("1/3", "1/3"),
        ("1e-5", "1e-05"),
        (".5 + 5.", "5.5"),
        ("1e16", str(10**16)),
        ("2^70", str(2**70)),
        ("2^70 + 1", "1180591620717411303425"),
        ("1 + 1e-20", f"{10**20 + 1}/{10**20}"),
        ("-9223372036854775807 - 1 - 1", "-9223372036854775809"),
        ("1/0", "inf"),
        ("ln(0)", "-inf"),
        ("1/(1/0)", "0"),
        ("0/0", "nan"),
        ("5 % 0", "nan"),
        ("sqrt(-1)", "nan"),
        ("xor(1/2, 1)", "nan"),
        ("girth", "inf"),
        ("inf - inf", "nan"),
        ("eigenvalue(2)", "nan"),
        ("eigenvalue(1/2)", "nan"),
        ("edge_max(1)", "nan"),
        ("neighbour_degree", "nan"),
        ("total_domination", "nan"),
        ("(-2)^sqrt(2)", "nan"),
        ("(-2)^(sqrt(2)^2)", "4"),
        ("sqrt(2)^2 / 3", "2/3"),
        ("sqrt(2)^2 * 10^200", str(2 * 10**200)),
        ("floor(sqrt(2) * 10^300)", str(math.isqrt(2 * 10**600))),
        ("cos(2*pi/7) + cos(4*pi/7) + cos(6*pi/7)", "-0.5"),
        ("0^0", "1"),
        ("(-1)^(10^30 + 1)", "-1"),
        ("(8/27)^(2/3) * 9", "4"),
        ("sqrt(2)", "1.4142135623730951"),
        ("sqrt(2)^2", "2"),
        ("log(8)", "2.0794415416798357"),
        ("log10(1000) + log2(1/8)", "0"),
        ("atan2(1, 2)", "0.4636476090008061"),
        ("atan2(0, -1) == _pi", "1"),
        ("rint(2.5) + rint(-2.5) + floor(-0.5) + ceil(sqrt(2))", "2"),
        ("min(3) + max(1, 2) + sum(1, 2) + avg(1, 2) + sign(-3) + abs(-1)", "9.5"),
        ("xor(1, 2, 7) + xor(2^64, 2^64 + 1)", "5"),
        ("cos(0) + sin(0) + cosh(0) + acos(1) + exp(0)", "3"),
    ],
)
def test_a_value_has_its_spelling(expression, spelling):
    assert values(expression) == {spelling: 1}


def random_term(rng, depth):
    """An expression and its value, with numbers on both sides of what a machine word holds."""
    if depth == 0:
        number = rng.choice([1, 2**31, 2**62, 2**63]) + rng.randrange(4)
        return str(number), Fraction(number)
    (left, a), (right, b) = random_term(rng, depth - 1), random_term(rng, rng.randrange(depth))
    results = {"+": a + b, "-": a - b, "*": a * b}
    if b != 0:
        results |= {"/": a / b, "%": a - b * int(a / b)}
    sign = rng.choice(list(results))
    return f"({left} {sign} {right})", results[sign]


def test_arithmetic_is_that_of_pythons_fractions():
    rng = random.Random(1)
    for _ in range(10):
        terms = [random_term(rng, 3) for _ in range(40)]
        assert values("+".join(f"({text} == {value})" for text, value in terms)) == {"40": 1}
        text, value = terms[0]
        assert [Fraction(each) for each in values(text)] == [value]


@pytest.mark.parametrize(
    "name",
    "sqrt exp log log2 log10 sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh".split(),
)
def test_a_function_is_that_of_pythons_library(name):
    argument = 1.25 if name == "acosh" else 0.625
    expected = getattr(math, name)(argument)
    call = f"{name}({argument})"
    assert [float(each) for each in values(call)] == [pytest.approx(expected, rel=1e-15)]
    assert values(f"{expected - 1e-9} < {call} < {expected + 1e-9}") == {"1": 1}


def test_a_census_has_one_column_for_one_irrational_value():
    wheels = ["--family", "wheel", "--set", "vertices=12", "--random", 100]
    (row,) = result("census", "sum(sqrt(degree))", *wheels)["rows"]
    assert list(row["counts"].values()) == [100]


@pytest.mark.parametrize("expression", ["1/3 + m/10^20", "sqrt(2) + m/10^60", "1 - pi*m/10^30"])
def test_a_census_keeps_close_values_apart_and_in_order(expression):
    lines = gallai("census", expression, "--exhaustive", 3, "--csv").stdout.splitlines()
    found = [Fraction(each) for each in lines[0].split(",")[2:]]
    assert len(found) == 4 and found == sorted(set(found))
    assert lines[-1] == "3,4,1,1,1,1"


def test_shards_of_an_irrational_census_merge_into_the_whole(tmp_path):
    census = ["census", "sum(sqrt(degree)) + m / 10^30", "--exhaustive", 5]
    for i in range(2):
        gallai(*census, "--shard", f"{i}/2", "--json", "-o", f"{i}.json")
    assert result("merge", "0.json", "1.json")["rows"] == result(*census)["rows"]


@pytest.mark.parametrize(
    "conjecture, cause",
    [
        ("sin(n * 10^90000) > 0", "too close to call"),
        ("exp(10^30) > 0", "more than 100,000 digits"),
        ("9^9^9 > 0", "more than 100,000 digits"),
    ],
)
def test_what_cannot_be_settled_is_unknown(conjecture, cause):
    done = gallai("verify", "--conjecture", conjecture, code=3)
    assert "UNKNOWN" in done.stdout and cause in done.stdout + done.stderr


def test_a_forest_has_every_girth():
    conjecture = ["--conjecture", "independence <= 2*n/3", "--where", "girth >= 6 && n > 1"]
    found = result("verify", *conjecture, "--class", "connected", code=1)["counterexample"]
    assert found["reason"].endswith("independence = 3, n = 4")


@pytest.mark.parametrize("conjecture", ["m / m", "m / m && 1", "!(sqrt(m - 1) < 0)", "0 != m / m"])
def test_a_conjecture_says_nothing_where_it_is_undefined(conjecture):
    found = verdict(conjecture, 0)
    assert (found["checked"], found["skipped"]) == (202, 6)
    assert "undefined" in gallai("verify", "--conjecture", conjecture).stdout


def test_a_conjecture_that_is_undefined_everywhere_does_not_hold():
    assert verdict("!(sqrt(m-n-100) < 5)", 1)["checked"] == 0


def test_the_starts_at_which_a_conjecture_is_undefined_are_counted():
    found = verdict("degree / degree == 1", 0)
    assert found["skipped"] == 6
    assert found["coverage"]["counts"]["undefined at some start"] == 52 - 5


@pytest.mark.parametrize("command", [["verify", "--conjecture"], ["census"]])
def test_an_undefined_hypothesis_is_counted(command):
    found = result(*command, "m > 0", "--where", "!(sqrt(m - 1) < 0)", "--exhaustive", 6)
    assert (found["checked"], found["skipped"]) == (202, 6)


def test_a_search_counts_the_graphs_on_which_it_is_undefined():
    assert result("find", "m / m != 1", "--exhaustive", 6)["skipped"] == 6


LOOPED = {"stdin": "a b\nb c\na a\nc c\n"}
FROM_EDGES = ["--graphs", "-", "--format", "edges"]


@pytest.mark.parametrize("conjecture", ["!bipartite || cover == matching", "independence == 2"])
@pytest.mark.parametrize("form", ["{}", "plain({})"])
def test_no_invariant_of_simple_graphs_sees_a_loop(form, conjecture):
    gallai("verify", "--conjecture", form.format(conjecture), *FROM_EDGES, **LOOPED)


def test_a_counterexample_is_the_graph_that_the_variables_saw():
    found = result("verify", "--conjecture", "cover > 1", *FROM_EDGES, code=1, **LOOPED)
    assert values("10 * m + cover", found["counterexample"]["graph6"]) == {"21": 1}


def test_edge_geography_sees_a_loop_and_so_goes_without_those_that_do_not():
    lone_loop = {"stdin": "a a\n"}
    gallai("verify", "--conjecture", "edge_wins && n == 1", *FROM_EDGES, **lone_loop)
    assert "a loop" in refusal("census", "edge_wins + m", *FROM_EDGES, **lone_loop)


@pytest.mark.parametrize(
    "command",
    [
        ["verify", "--conjecture", "losing_starts >= n - 2 * matching"],
        ["census", "wins", "--where", "matching > 0"],
        ["census", "n", "--where", "wins && m > 0"],
        ["table", "wins", "matching"],
        ["census", "complement(losing_starts)"],
    ],
)
def test_variables_that_would_see_different_graphs_are_refused(command):
    assert "different graphs" in refusal(*command, "--class", "digraph", "--exhaustive", 3)


def test_geography_on_digraphs_goes_with_what_direction_does_not_change():
    digraphs = ["--class", "digraph", "--exhaustive", 3, "--where", "connected"]
    assert result("census", "losing_starts / n", *digraphs)["checked"] == 1 + 2 + 13


def test_a_conjecture_that_leans_on_infinity_says_so():
    assert verdict("n / m > 0", 0)["coverage"]["counts"] == {"divided by zero": 6}


@pytest.mark.parametrize(
    "expression, over",
    [("max(grundy)", "graphs"), ("grundy - max(grundy)", "starts"), ("max(grundy, 1)", "starts")],
)
def test_an_aggregate_ranges_over_the_starts(expression, over):
    assert record("census", expression, "--exhaustive", 3)["params"]["over"] == over


@pytest.mark.parametrize(
    "expression, remark",
    [
        ("grundy ^ 1", "xor(A, B)"),
        ("sum(m)", "no per-start variable"),
        ("m < n == cover", "one chain"),
        ("m < n == 1", "as in C"),
    ],
)
def test_a_doubtful_expression_gets_a_note(expression, remark):
    assert remark in remarks(expression)


def test_a_clear_expression_gets_no_note():
    assert remarks("(n^2 + xor(grundy, 1) > 0) + (wins == grundy > 0) + (0 < m < n)") == ""


@pytest.mark.parametrize(
    "expression, message",
    [
        ("", "is missing"),
        ("(n", ") is missing"),
        ("2n", "character 2: expected an operator"),
        ("n ** 2", "write ^"),
        ("n > 1 and m > 1", "&&"),
        ("connected => m > 0", "implication"),
        ("n \u2264 3", "ASCII"),
        ("1.2.3", "not a number"),
        ("1e9999", "exponent"),
        ("sqrt(1, 2)", "sqrt takes 1 argument"),
        ("max()", "expected a number"),
        ("eigenvalue", "write eigenvalue(1)"),
        ("u.degree", "only within edge_sum"),
        ("without_edge(m)", "only within edge_sum"),
        ("edge_sum(degree)", "u.degree"),
        ("edge_sum(u.girth)", "per-start variable"),
        ("line_graph(degree)", "must be per graph"),
        ("without_vertex(degree)", "must be per graph"),
        pytest.param("(" * 5000 + "1" + ")" * 5000, "more than 200 deep", id="parentheses"),
        pytest.param("!" * 5000 + "1", "more than 200 deep", id="negations"),
        pytest.param("1^" * 5000 + "1", "more than 200 deep", id="powers"),
        pytest.param("1+" * 50000 + "1", "at most 20,000 characters", id="length"),
    ],
)
def test_a_bad_expression_is_refused(expression, message):
    assert message in refusal("census", "--", expression)


def test_long_and_deep_expressions_within_the_limits_are_read():
    assert values("+".join(["n"] * 9000)) == {"9000": 1}
    assert values("abs(" * 200 + "n" + ")" * 200) == {"1": 1}


def test_plain_search_has_limits_that_the_matching_has_not():
    path = ["--random", 1, "--family", "path", "--set", "vertices=100"]
    assert result("census", "wins", *path)["rows"][0]["counts"] == {"1": 100}
    done = gallai("census", "plain(wins)", *path, code=3)
    assert "at most 64 vertices" in done.stdout + done.stderr
