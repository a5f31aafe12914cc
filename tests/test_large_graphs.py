"""What only large inputs reach: threads, and certificates that are never held as a tree."""

import json

import pytest
from support import gallai, record, refusal


@pytest.fixture(scope="module", name="lines")
def lines_of_a_large_graph():
    size = ["--vertices", 140_000, "--edges", 600_000]
    return gallai("generate", "general", *size, "--shuffle").stdout.splitlines(keepends=True)


def test_threads_change_no_result(lines):
    text = "".join([*lines[:150_000], "c a remark among the edges\n", *lines[150_000:]])
    one, three = (record("solve", "matching", "--jobs", jobs, stdin=text) for jobs in (1, 3))
    assert one["input"]["edges"] == 600_000
    assert (one["input"], one["result"]) == (three["input"], three["result"])


def test_threads_keep_the_digest_of_a_graph_with_a_repeated_edge():
    edges = [f"e {v} {v + 7}\n" for v in range(1, 299_000, 100)]
    once = record("solve", "geography", stdin="".join([f"p edge 300000 {len(edges)}\n", *edges]))
    text = "".join([f"p edge 300000 {len(edges) + 1}\n", *edges, edges[0]])
    twice = record("solve", "geography", "--jobs", 2, stdin=text)
    assert twice["input"] == once["input"] | {"notes": ["dropped 1 repeated edge"]}


@pytest.mark.parametrize("place", [110_000, 450_000, 600_000])
def test_threads_name_the_line_of_a_fault(lines, place):
    text = "".join([*lines[:place], "e 1 140001\n", *lines[place + 1 :]])
    assert f"line {place + 1}:" in refusal("solve", "matching", "--jobs", 3, stdin=text)


def test_threads_read_no_more_edges_than_were_promised():
    text = "500 500 200000\n" + "123 456\n" * 200_001
    assert "line 200002:" in refusal("solve", "geography", "--jobs", 2, stdin=text)


def test_no_thread_is_too_few():
    assert "at least 1" in refusal("solve", "geography", "--jobs", 0, stdin="1 1 0")


@pytest.mark.parametrize("problem", ["matching", "geography"])
def test_a_certificate_is_judged_alike_in_any_spelling(problem, tmp_path):
    graph = tmp_path / "graph.csv"
    graph.write_text('from,to\né,"a""b"\n"a""b",c\nc,é\nd,e\nd,f\n')
    line = gallai("solve", problem, graph, "--certificate").stdout
    saved = json.loads(line)
    for text in (line, json.dumps(saved), json.dumps(saved, indent=1), f"[{line}]"):
        assert "Accepted" in gallai("check", graph, "-", stdin=text).stdout

    first = '"certificate":{"matching":[['
    for item, cause in [("-1,0],[", "-1 for a vertex"), ("1.5,0],[", "1.5"), ("0,", "an edge")]:
        changed = line.replace(first, first + item)
        assert cause in gallai("check", graph, "-", stdin=changed, code=1).stdout
    twice = line.replace('"barrier":', '"matching":7,"barrier":')
    assert "7 for a list" in gallai("check", graph, "-", stdin=twice, code=1).stdout
