"""What counts as a graph, and the way in and out of files."""

import pickle

import igraph
import networkx as nx
import numpy as np
import pytest
import scipy.sparse as sparse

import gallai


def test_networkx_graphs_come_back_whole(random_graphs):
    for original in random_graphs(50, 12):
        for graph in (original, original.to_directed(), nx.MultiGraph([*original.edges] * 2)):
            back = pickle.loads(pickle.dumps(gallai.Graph(graph))).to_networkx()
            assert type(back) is type(graph) and list(back) == list(graph)
            assert nx.utils.graphs_equal(back, graph)


def test_results_hold_the_callers_own_objects():
    a, b, c = object(), object(), object()
    found = gallai.geography([(a, b), (b, c)])
    assert found.nodes == [a, b, c]
    assert found.wins.dtype == bool and found.wins.tolist() == [False, True, False]
    assert gallai.cover(iter([(a, b), (b, c)])).cover == [b]


def test_vertices_that_print_alike_stay_apart():
    class Alike:
        def __repr__(self):
            return "same"

    for nodes in ([1, "1", 2], [Alike(), Alike(), Alike()], ["\ud800", "\n", ""]):
        found = gallai.cover(nx.path_graph(nodes))
        assert found.cover == [nodes[1]]
        assert len({node["id"] for node in found.record()["input"]["graph"]["nodes"]}) == 3


@pytest.mark.parametrize("numbers", [[0, 1, 2], [1, 2, 4], [5, 10**14, 10**15]])
def test_an_array_s_vertices_are_its_numbers(numbers):
    a, b, c = numbers
    edges = np.array([[c, b], [a, b]])
    for array in (edges, np.asfortranarray(edges), edges.astype(">u8"), edges.astype(float)):
        found = gallai.geography(array)
        assert (found.nodes, found.outcomes) == (numbers, "PNP")
        assert found.graph.edges == [(c, b), (a, b)]
    assert gallai.geography(edges, start=b).winning_moves == [a, c]


def test_an_array_may_have_any_unsigned_number():
    edges = np.array([[2**64 - 1, 2**64 - 2], [2**64 - 2, 7]], np.uint64)
    assert gallai.cover(edges).cover == [2**64 - 2]


def test_arrays_come_back_entry_by_entry():
    found = gallai.cover(nx.path_graph(5))
    assert found.cover == [1, 3] and found.independent_set == [0, 2, 4]
    edges = found.graph.edge_array
    assert edges.dtype == np.int64 and edges.tolist() == [[0, 1], [1, 2], [2, 3], [3, 4]]


def test_igraph_s_graphs_and_dicts_of_neighbours_are_those_of_networkx(random_graphs):
    for original in random_graphs(30, 10):
        for graph in original, nx.DiGraph(list(original.edges)):
            arcs = graph.is_directed()
            places = {node: i for i, node in enumerate(graph)}
            other = igraph.Graph(len(graph), [(places[u], places[v]) for u, v in graph.edges], arcs)
            assert gallai.Graph(other).nodes == list(range(len(graph)))
            other.vs["name"] = list(graph)
            for source in other, nx.to_dict_of_lists(graph), nx.to_dict_of_dicts(graph):
                held = gallai.Graph(source, directed=arcs)
                assert held.nodes == list(graph) and held.m == graph.number_of_edges()
                assert nx.utils.graphs_equal(held.to_networkx(), graph)
    assert gallai.Graph(igraph.Graph([(0, 1), (0, 1)])).multigraph


def test_a_dict_may_list_an_edge_at_one_end_or_both():
    assert gallai.Graph({"a": ["b", "c"], "b": ["a"]}).edges == [("a", "b"), ("a", "c")]
    assert gallai.Graph({0: [1, 1, 0], 1: [0, 0]}, multigraph=True).m == 3
    jobs = gallai.matching(gallai.Graph({0: [0, 1], 1: [0]}, bipartite=True))
    assert jobs.pairs == [(("left", 0), ("right", 1)), (("left", 1), ("right", 0))]


@pytest.mark.parametrize("values", [(0, 1), (1, 2), (False, True), ("0", "1"), ("job", "worker")])
def test_sides_may_have_any_two_values(values):
    graph = nx.Graph([("x", "a"), ("x", "b")])
    left, right = values
    graph.add_nodes_from("ab", bipartite=left)
    graph.add_node("x", bipartite=right)
    found = gallai.matching(graph, structure=True, certificate=True)
    assert found.graph.left == (["x"] if left == "job" else ["a", "b"])
    assert found.hall_violator == (None if left == "job" else ["a", "b"])
    assert gallai.check(graph, found)


def test_a_projected_graph_has_no_sides():
    whole = nx.complete_bipartite_graph(3, 2)
    found = gallai.matching(nx.bipartite.projected_graph(whole, [0, 1, 2]), structure=True)
    assert found.size == 1 and found.missable == [0, 1, 2] and found.graph.left is None


def test_a_graph_keeps_its_reading(tmp_path):
    path = tmp_path / "roads.csv"
    path.write_text("u,v,w\nx,y,z\n")
    graph = pickle.loads(pickle.dumps(gallai.Graph(path, columns=("w", 1), header=True)))
    assert graph.edges == [("z", "x")] and graph.reading["header"]
    assert gallai.read(path, **graph.reading).edges == graph.edges
    assert "`zeros`" in gallai.read.__doc__

    found = gallai.matching(graph, certificate=True).record()
    found["params"].pop("reading", None)
    assert gallai.check(path, found, columns=("w", 1), header=True)
    with pytest.raises(gallai.LimitError):
        gallai.check(path, found, time_limit=0)


def test_listed_nodes_may_be_isolated():
    for edges in (np.array([[1, 2]]), [(1, 2)]):
        assert gallai.geography(gallai.Graph(edges, nodes=range(4))).outcomes == "PNNP"
        assert gallai.Graph(edges, nodes=[2, "x", 1]).edge_array.tolist() == [[2, 0]]
    for nothing in ([], np.empty((0, 2), int), np.array([]), nx.Graph(), sparse.csr_matrix((0, 0))):
        assert gallai.geography(nothing).wins.size == gallai.matching(nothing).size == 0


def test_a_matrix_is_rows_against_columns_unless_it_is_an_adjacency_matrix():
    matrix = sparse.csr_matrix([[0, 1, 0], [1, 0, 1], [0, 1, 0]])
    found = gallai.matching(matrix)
    assert found.size == 2 and all(matrix[pair] for pair in found.pairs)
    assert gallai.cover(matrix).cover == [("row", 1), ("column", 1)]
    assert pickle.loads(pickle.dumps(found)).pairs == found.pairs
    for square in (matrix, matrix.toarray(), matrix.toarray().tolist()):
        assert gallai.Graph(square, adjacency=True).edges == [(0, 1), (1, 2)]
        assert gallai.Graph(square, adjacency=True, directed=True).m == 4


@pytest.mark.parametrize(
    "source, keywords, message",
    [
        (np.zeros((2, 3), int), {}, r"shape \(m, 2\)"),
        (np.zeros((2, 2, 2), int), {}, r"shape \(m, 2\)"),
        (np.array(3), {}, r"shape \(m, 2\)"),
        (np.array([[0, 1], [2, -1]]), {}, "edge 1 has the end -1"),
        (np.array([[0, 1e17]]), {}, "cannot tell such large ends apart"),
        (np.array([["a", None]]), {}, "missing end"),
        ([(1, float("nan"))], {}, "missing end"),
        ({"a": "bc"}, {}, "list of neighbours"),
        ([(0, 1)], {"header": True}, "`header` does not go"),
        ([(0, 1)], {"directed": "no"}, "True or False"),
        (np.array([[0, 1.5]]), {}, "the end 1.5"),
        (np.array([[0, np.nan]]), {}, "the end nan"),
        (np.array([[True, False]]), {}, "needs integers"),
        (np.ma.masked_equal([[0, 1]], 1), {}, "masked"),
        ([(0, 1), (1, 2, 3)], {}, "edge 1 is"),
        (["ab"], {}, "not a pair"),
        ([1, 2], {}, "not a pair"),
        ([(0, 1)], {"nodes": [0]}, "1, in an edge"),
        (np.array([[0, 1]]), {"nodes": range(1)}, "1, in an edge"),
        ([(0, 1)], {"nodes": [0, 1, 0]}, "0 twice"),
        ([(0, 1), (1, 2)], {"left": [0]}, "within one side"),
        (nx.path_graph(2), {"directed": True}, "to_directed"),
        (nx.path_graph(2), {"nodes": [0, 1]}, "`nodes` goes only"),
        (sparse.identity(2), {"directed": True}, "adjacency=True"),
        (np.ones((2, 3)), {"adjacency": True}, "square"),
    ],
)
def test_what_is_no_graph_is_refused(source, keywords, message):
    with pytest.raises(gallai.InputError, match=message):
        gallai.Graph(source, **keywords)


@pytest.mark.parametrize("source", [None, 3, b"0 1"])
def test_other_types_are_refused(source):
    with pytest.raises(TypeError, match="a graph is"):
        gallai.matching(source)


@pytest.mark.filterwarnings("ignore::gallai.Note")
@pytest.mark.parametrize("ending", ["csv", "dot", "graphml", "gml", "json"])
def test_files_keep_names(ending, tmp_path):
    edges = [("Zürich", "a, b"), ("a, b", 'say "c"')]
    path = tmp_path / f"graph.{ending}"
    gallai.Graph(edges).write(path)
    assert gallai.read(path).edges == edges
    assert gallai.cover(path).cover == gallai.cover(str(path)).cover == ["a, b"]


def test_reading(tmp_path, root):
    assert gallai.geography(root / "tests/cases/contest-sample.in").outcomes == "NPPNPP"
    assert gallai.parse("p edge 3 1\ne 1 3\n").nodes == [1, 2, 3]
    assert gallai.parse("u,v,w\nx,y,z\n", columns=("w", 1), header=True).edges == [("z", "x")]
    (tmp_path / "two.g6").write_text("A_\nBw\n")
    assert [graph.m for graph in gallai.read_all(tmp_path / "two.g6")] == [1, 3]
    with pytest.warns(gallai.Note, match="names") as notes:
        assert gallai.Graph([("a", "b")]).to_text("graph6") == "A_\n"
    assert notes[0].filename == __file__


def test_errors_of_files_name_the_cause(tmp_path):
    with pytest.raises(gallai.InputError, match="line 2"):
        gallai.parse("p edge 3 1\ne 1 4\n")
    with pytest.raises(gallai.InputError, match='did you mean "graphml"'):
        gallai.parse("", format="grapml")
    with pytest.raises(FileNotFoundError):
        gallai.matching(tmp_path / "absent.csv")
    with pytest.raises(gallai.OutputError, match="absent"):
        gallai.Graph([(0, 1)]).write(tmp_path / "absent" / "graph.dot")
    with pytest.raises(TypeError, match="directd"):
        gallai.parse("0 1", directd=True)


def test_generators_give_what_the_program_gives(program):
    flags = "--left 5 --right 6 --edges 9 --seed 3 --shuffle --to contest".split()
    ours = gallai.generate("bipartite", left=5, right=6, edges=9, seed=3, shuffle=True)
    assert ours.to_text("contest") == program("generate", "bipartite", *flags)
    assert {"left", "right", "edges"} <= set(gallai.families()["bipartite"].parameters)
    with pytest.raises(gallai.InputError, match="vertices"):
        gallai.generate("path", vertices=-1)

    level = gallai.level(15, 6, unique=True)
    assert gallai.cover(level.graph, all=True).covers == [level.centres]
    assert len(level.gyms) == 6 and nx.check_planarity(level.graph.to_networkx())[0]
