"""Each format is read as its specification says, found without help, and written back."""

import json
import shutil
import subprocess

import pytest
from formats_support import FORMATS, facts, graph_of, named_edges, read
from support import CASES, PUBLIC, gallai, records, refusal, release_only

FACTS = ("vertices", "edges", "matching_size", "losing_count")


def known_files():
    for folder in (CASES, PUBLIC):
        if folder.is_dir():
            for name, known in json.loads((folder / "expected.json").read_text()).items():
                if "matching_size" in known or "sums" in known:
                    yield pytest.param(folder / name, known, id=name)


@pytest.mark.parametrize("path, known", known_files())
def test_known_files_need_no_format_and_no_extension(path, known):
    wanted = tuple(known.get("sums", known)[fact] for fact in FACTS)
    flags = ["--bipartite"] if "as_adjacency" in known else []
    assert facts(path, *flags) == wanted
    assert facts("-", *flags, stdin=path.read_bytes()) == wanted
    if flags:
        assert facts(path, "--adjacency") == tuple(known["as_adjacency"][fact] for fact in FACTS)
        assert "--adjacency" in refusal("solve", "matching", path)


def test_a_truncated_case_is_refused():
    assert "line 1: a graph of 7 vertices needs 4" in refusal(
        "solve", "matching", CASES / "graph6-truncated.g6"
    )


MTX = "%%MatrixMarket matrix "
GRAPHML = "<graphml><graph edgedefault='undirected'>{}</graph></graphml>"


# The text, its vertices in order, and its edges in order.
@pytest.mark.parametrize(
    "text, vertices, edges",
    [
        ("2 1 2 1 1 2 1", "L1 L2 R1", "L1-R1 L2-R1"),
        ("2\n1\n2\n1\n1\n2\n1\n", "L1 L2 R1", "L1-R1 L2-R1"),
        ("2 1\n2\n1 1 2\n1\n", "L1 L2 R1", "L1-R1 L2-R1"),
        ("2 2 2\n1 1\n0 1\n", "L1 L2 R1 R2", "L2-R2 L1-R2"),
        ("2 2 2\n1 2 0.5\n2 1 7\n", "L1 L2 R1 R2", "L1-R2 L2-R1"),
        ("1 2 0\n", "L1 R1 R2", ""),
        ("30 10\n10 200\n", "10 30 200", "30-10 10-200"),
        ("0 1\n99999999999 1\n", "0 1 99999999999", "0-1 99999999999-1"),
        ("1 2 0.5\n2 3 -1e3\n3 4 2\n", "1 2 3 4", "1-2 2-3 3-4"),
        ("1 2 0,5\n2 3 1,5\n", "1 2 3", "1-2 2-3"),
        ("4 2\n1 2 9\n2 3 9\n", "1 2 3 4", "1-2 2-3"),
        ("3 2\nb a\na c\n", "b a c", "b-a a-c"),
        ("3\n1 2\n3 1\n", "1 2 3", "1-2 3-1"),
        ("2.0,1\n2,3.000e+00\n", "1 2 3", "2-1 2-3"),
        ("b -> a\na -> c\n", "b a c", "b-a a-c"),
        ("2024 road map\n1 2\n2 3\n", "1 2 3", "1-2 2-3"),
        ("graph\u00a0{a\u00a0--\u00a0b}", "a b", "a-b"),
        ("007 7\n7 x\n", "007 7 x", "007-7 7-x"),
        ("b a {'w': 1, 'c': 2}\na c {'w': 2, 'c': 3}\n", "b a c", "b-a a-c"),
        ("b a # road\n// note\nc a\nd p\n", "b a c d p", "b-a c-a d-p"),
        ("id,weight,Target,Source\n1,5,a,b\n2,6,c,a\n", "b a c", "b-a a-c"),
        (",u,v\n0,aa,b\n1,b,c\n", "aa b c", "aa-b b-c"),
        ("City 1;City 2\na;b\nb;c\n", "a b c", "a-b b-c"),
        ("start,end\nstart,a\na,end\n", "start end a", "start-end start-a a-end"),
        ("from,to\na,b\nc,\n", "a b c", "a-b"),
        ("from,to\n#1,#2\n", "#1 #2", "#1-#2"),
        ("p edge 3 2\ne 1 2\ne 2 1\ne 3 2\ne 2 3\n", "1 2 3", "1-2 3-2"),
        ("c x\np col 3 1\nn 1 5\ne 1 3 9\n", "1 2 3", "1-3"),
        ("c x\np td 2 2\nc y\n1 1\nc z\n1 2\nc\n", "1 2", "1-1 1-2"),
        ("4 4\n2 4\n1 3\n2 4\n1 3\n", "1 2 3 4", "1-2 1-4 2-3 3-4"),
        ("3 1\n2\n1\n", "1 2 3", "1-2"),
        (MTX + "coordinate real general\n1 2 1\n1 2 0.0\n", "L1 R1 R2", "L1-R2"),
        (MTX + "coordinate complex hermitian\n2 2 1\n2 1 0 1\n", "L1 L2 R1 R2", "L2-R1 L1-R2"),
        (MTX + "array real general\n2 2\n0\n1e-999\n-0.0e5\n3\n", "L1 L2 R1 R2", "L2-R1 L2-R2"),
        (MTX + "array complex general\n1 2\n0 0\n0 1\n", "L1 R1 R2", "L1-R2"),
        (MTX + "array integer symmetric\n2 2\n0\n0\n5\n", "L1 L2 R1 R2", "L2-R2"),
        (MTX + "array real skew-symmetric\n2 2\n4\n", "L1 L2 R1 R2", "L2-R1 L1-R2"),
        ("%%matrixmarket MATRIX Coordinate Pattern General\n1 1 1\n1 1\n", "L1 R1", "L1-R1"),
        ("?\n", "", ""),
        # Their first lines have only the characters of graph6.
        ('{\n "nodes": [\n  {\n   "id": "a"\n  }\n ],\n "links": []\n}\n', "a", ""),
        ("graph\n[\nnode\n[\nid\n7\n]\n]\n", "7", ""),
        ("c\nc\nc\nc\nc\np edge 2 1\ne 1 2\n", "1 2", "1-2"),
        ("ann|bob\nann|cy\n", "ann bob cy", "ann-bob ann-cy"),
        ("graph\n{\na\nb\n}\n", "a b", ""),
        ("4\n2\n1 2\n2 3\n", "1 2 3 4", "1-2 2-3"),
        ("/* a */ strict graph {b -- {a c}; a -- b}", "b a c", "b-a b-c"),
        ('graph { "%a" -- "b" + "c"; subgraph s { d } }', "%a bc d", "%a-bc"),
        (
            GRAPHML.format(
                "<edge source='b' target='a'/><node id='a'><graph><node id='b'/></graph></node>"
            ),
            "a b",
            "b-a",
        ),
        (
            'graph [ node [ id 7 label "&eacute;&#x3b1;" graphics [ id 1 ] ] # c\n'
            'node [ id 2 label "&" ] edge [ target 7 source 2 ] ]',
            "éα &",
            "&-éα",
        ),
        ('graph [ node [ id 7 label "a" ] node [ id 2 label "a" ] ]', "7 2", ""),
        ('graph [ node [ id A label "ann" ] ]', "ann", ""),
        (
            '{"links": [{"source": 5, "target": "a", "via": {"source": 1}}],'
            ' "graph": {"nodes": 3}, "nodes": [{"id": "a", "gym": true}, {"id": 5}]}',
            "a 5",
            "5-a",
        ),
        ('{"nodes": [{"id": [0, 1]}], "edges": []}', "0,1", ""),
        (
            '{"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 1, "target": 0}]}',
            "a b",
            "b-a",
        ),
        ("#.\n..\n", "1,2 2,1 2,2", "1,2-2,2 2,1-2,2"),
        ("# a map\n2 2\n##\n. .\n", "2,1 2,2", "2,1-2,2"),
        ("2\n.#\n#.\n", "1,1 2,2", ""),
        ("1 2\n##\n", "", ""),
    ],
)
def test_reads(text, vertices, edges):
    flags = ["--bipartite"] if text.startswith(MTX) else []
    assert read(text, *flags)[:2] == (vertices, edges)


@pytest.mark.parametrize("sizes", (0, 1))
@pytest.mark.parametrize("vertex_weights", (0, 1, 3))
@pytest.mark.parametrize("edge_weights", (0, 1))
def test_every_metis_code(sizes, vertex_weights, edge_weights):
    code = f"{sizes}{min(vertex_weights, 1)}{edge_weights}"
    text = f"4 2 {code} {vertex_weights if vertex_weights > 1 else ''}\n"
    for neighbours in ([3], [], [1, 4], [3]):
        text += "2 " * (sizes + vertex_weights)
        text += "".join(f"{v} " + "1 " * edge_weights for v in neighbours) + "\n"
    assert read(text)[:2] == ("1 2 3 4", "1-3 3-4")


@pytest.mark.parametrize("degree", (2, 4))
def test_a_large_regular_metis_graph_is_no_edge_list(degree):
    n, steps = 5000, [step for step in range(-degree // 2, degree // 2 + 1) if step]
    lines = (" ".join(str((v + step) % n + 1) for step in steps) for v in range(n))
    text = f"{n} {n * degree // 2}\n" + "\n".join(lines)
    assert facts("-", stdin=text) == (n, n * degree // 2, n // 2, 0)


@pytest.mark.parametrize(
    "text, usual, flags, other",
    [
        ("3 2\n1 2\n1 3\n", "1-2 1-3", "--header no", "3-2 1-2 1-3"),
        ("from,to\na,b\n", "a-b", "--header no", "from-to a-b"),
        ("2 2 1\n1 2 1\n", "L1-R2", "--format edges", "2-2 1-2"),
        ("1 2\n2 3\n3 4\n", "1-2 2-3 3-4", "--index-base 1", "1-2 2-3 3-4"),
    ],
)
def test_a_flag_overrules_a_rule(text, usual, flags, other):
    assert read(text)[1] == usual
    assert read(text, *flags.split())[1] == other


def test_a_count_line_above_numbers_of_their_own_needs_its_flag():
    assert read("3 2\n10 20\n20 30\n", "--header", "yes")[1] == "10-20 20-30"


@pytest.mark.parametrize("to", ([], ["--to", "edges"]))
@pytest.mark.parametrize("name", ("g.edgelist", "g.ncol"))
def test_an_edgelist_has_only_edges(tmp_path, name, to):
    gallai("convert", *to, "-o", tmp_path / name, stdin="p td 3 3\n3 2\n1 2\n1 3\n")
    assert sorted((tmp_path / name).read_text().splitlines()) == ["1 2", "1 3", "3 2"]
    assert facts(tmp_path / name)[:2] == (3, 3)


def test_repeats_that_change_the_answer_must_be_settled():
    command = "solve", "geography", "--rule", "edge", "--json"
    assert "--no-multigraph" in refusal(*command, stdin="1 2\n1 2\n")
    declared = "graph [ multigraph 1 node [ id 1 ] node [ id 2 ] %s ]"
    declared %= "edge [ source 1 target 2 ] " * 2
    assert '"PP"' in gallai(*command, stdin=declared).stdout
    assert '"NN"' in gallai(*command, "--no-multigraph", stdin=declared).stdout


def test_index_base_settles_a_file_without_its_extremes():
    assert read("3 3 1\n1 2\n")[1] == "L1-R2"
    assert read("3 3 1\n1 2\n", "--index-base", 0)[1] == "L2-R3"
    assert read("p td 2 1\n0 1\n", "--index-base", 0)[0] == "0 1"


def test_repeats_count_once_unless_asked():
    _, edges, notes = read("a b\nb a\na a\n")
    assert edges == "a-b a-a" and "dropped 1 repeated edge" in notes
    assert read("a b\nb a\n", "--multigraph")[1] == "a-b b-a"
    assert read("a b\nb a\n", "--directed")[1] == "a-b b-a"


@pytest.mark.parametrize(
    "text",
    [
        "digraph { a -> b }",
        "&AO\n",
        "p sp 2 1\na 1 2 5\n",
        "% asym unweighted\n1 2\n",
        "Source,Target,Type\na,b,Directed\n",
        "graph [ directed 1 node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 ] ]",
        '{"directed": true, "nodes": [{"id": 1}, {"id": 2}],'
        ' "edges": [{"source": 1, "target": 2}]}',
        GRAPHML.format("<node id='a'/><node id='b'/><edge source='a' target='b' directed='true'/>"),
    ],
)
def test_a_file_may_declare_itself_directed(text):
    graph = graph_of(stdin=text)
    assert graph["directed"] and len(graph["edges"]) == 1
    assert "ignores direction" in gallai("solve", "matching", stdin=text).stderr


@pytest.mark.parametrize("to", ("graph6", "sparse6", "dot", "json"))
def test_a_file_may_hold_many_graphs(to):
    text = gallai("convert", "--to", to, stdin="A_\n>>graph6<<Bw\n\n:Bd\n").stdout
    assert [r["input"]["edges"] for r in records("solve", "matching", stdin=text)] == [1, 3, 2]
    assert "several graphs" in refusal("convert", "--to", "pace", stdin=text)


@pytest.mark.parametrize("to", FORMATS)
def test_convert_and_generate_write_every_format(to):
    converted = gallai("convert", "--to", to, stdin="...\n.#.\n..#\n").stdout
    generated = gallai("generate", "grid", "--rows", 3, "--columns", 3, "--to", to).stdout
    for text, counts in ((converted, (7, 6)), (generated, (9, 12))):
        simple = gallai("convert", "--undirected", "--to", "pace", stdin=text).stdout
        assert facts("-", stdin=simple)[:2] == counts


def test_the_output_format_follows_the_extension(tmp_path):
    gallai("convert", CASES / "kanto.csv", "-o", tmp_path / "map.gv")
    assert (tmp_path / "map.gv").read_text().startswith("graph {")
    assert named_edges(graph_of(tmp_path / "map.gv")) == named_edges(graph_of(CASES / "kanto.csv"))
    assert "--to" in refusal("convert", CASES / "kanto.csv")


@pytest.mark.parametrize("to", ("contest", "mtx", "dimacs", "metis", "graph6"))
def test_lost_names_get_a_note(to):
    assert "keeps no names" in gallai("convert", "--to", to, stdin="a b\nb c\n").stderr


def test_names_that_spell_numbers_or_sides_keep_their_meaning():
    sides = gallai("convert", "--to", "contest", stdin="R1 L2\nL1 R1\n")
    assert (sides.stdout, sides.stderr) == ("2 1 2\n2 1\n1 1\n", "")
    numbers = gallai("convert", "--to", "pace", stdin="graph { 3 -- 1; 2 }")
    assert (numbers.stdout, numbers.stderr) == ("p td 3 1\n3 1\n", "")


@pytest.mark.parametrize(
    "text, to, cause, remedy",
    [
        ("a b\nb c\nc a\n", "contest", "odd cycle", None),
        ("a b\n", "grid", "not cells", None),
        ('graph { "1,1"; "1,2" }', "grid", "sides that its cells share", None),
        ("a a\na b\n", "graph6", 'loop at "a"', "--no-loops"),
        ("digraph { a -> b }", "metis", "directed", "--undirected"),
        ('{"nodes": [{"id": "\\u0001"}], "edges": []}', "graphml", "the name", None),
    ],
)
def test_a_format_that_cannot_hold_the_graph_writes_nothing(text, to, cause, remedy):
    done = gallai("convert", "--to", to, stdin=text, code=2)
    assert cause in done.stderr and done.stdout == ""
    if remedy:
        assert remedy in done.stderr and gallai("convert", "--to", to, remedy, stdin=text).stdout


def test_a_spreadsheet_will_not_run_our_csv():
    text = gallai("convert", "--to", "csv", "--header", "no", stdin="=1+1 @a\n'=x -5\n").stdout
    assert text == "source,target\n'=1+1,'@a\n''=x,-5\n"
    assert read(text)[0] == "=1+1 @a '=x -5"


def nauty(program, *args, stdin=""):
    path = shutil.which(f"nauty-{program}") or shutil.which(program)
    command = [path, "-q", *map(str, args)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


def nauty_edges(text):
    """The graphs as nauty's listg sees them."""
    numbers = iter(map(int, nauty("listg", "-e", "-l0", stdin=text).split()))
    for n in numbers:
        yield n, sorted((next(numbers), next(numbers)) for _ in range(next(numbers)))


def our_edges(text):
    for line in gallai("convert", "--to", "json", stdin=text).stdout.splitlines():
        graph = json.loads(line)
        yield len(graph["nodes"]), sorted((int(u), int(v)) for u, v in named_edges(graph))


def test_graph6_and_sparse6_agree_with_nauty():
    graph6 = "".join(nauty("geng", n) for n in range(1, 8))
    # Powers of two and few edges bring on the padding rule; 62 and 63 change the size field.
    for n in (4, 8, 16, 17, 32, 62, 63, 64, 200):
        for edges in (1, 3, n):
            graph6 += nauty("genrang", "-g", "-S1", f"-e{edges}", n, 30)
    sparse6 = nauty("copyg", "-s", stdin=graph6)
    assert gallai("convert", "--to", "sparse6", stdin=graph6).stdout == sparse6
    assert gallai("convert", "--to", "graph6", stdin=sparse6).stdout == graph6
    assert list(our_edges(graph6)) == list(our_edges(sparse6)) == list(nauty_edges(graph6))


def test_digraph6_agrees_with_nauty():
    text = "".join(nauty("genrang", "-z", "-S1", "-P3", n, 10) for n in (1, 5, 63))
    assert list(our_edges(text)) == list(nauty_edges(text))
    assert gallai("convert", "--to", "digraph6", stdin=text).stdout == text


@release_only
@pytest.mark.parametrize("n, size_field", [(258047, ":~}~~"), (258048, ":~~???~??")])
def test_the_longest_size_field_agrees_with_nauty(n, size_field):
    text = nauty("genspecialg", "-s", f"-p{n}")
    assert text.startswith(size_field)
    pace = gallai("convert", "--to", "pace", stdin=text).stdout
    assert pace.startswith(f"p td {n} {n - 1}\n1 2\n") and pace.endswith(f"\n{n - 1} {n}\n")
    assert gallai("convert", "--to", "sparse6", stdin=pace).stdout == text
