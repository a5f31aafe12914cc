"""A DataFrame is read as a table in a file is, and gives back its own values."""

import pickle

import numpy as np
import pandas as pd
import pytest

import gallai

pytestmark = pytest.mark.filterwarnings("ignore::gallai.Note")


def test_the_ends_are_found_by_their_labels():
    frame = pd.DataFrame({"weight": [5, 7], "target": ["b", "c"], "source": ["a", "b"]})
    assert gallai.Graph(frame).edges == [("a", "b"), ("b", "c")]
    assert gallai.Graph(frame.set_index("source")).edges == [("a", "b"), ("b", "c")]
    assert gallai.Graph(frame.set_axis(["x", "y"])).edges == [("a", "b"), ("b", "c")]
    assert gallai.Graph(frame, columns=("target", "weight")).edges == [("b", 5), ("c", 7)]


def test_neither_the_index_nor_another_column_gets_in_the_way():
    frame = pd.DataFrame({"a": [1, 2], "b": [2, 3], "tag": ["1", "2"]}, index=[8, 9])
    graph = gallai.Graph(frame, columns=(1, 2), bipartite=False)
    assert graph.edges == [(1, 2), (2, 3)]
    assert gallai.check(frame, gallai.matching(graph, certificate=True))


def test_columns_without_names_are_the_two_ends():
    assert gallai.Graph(pd.DataFrame([(0, 1), (1, 2)])).edges == [(0, 1), (1, 2)]


@pytest.mark.parametrize(
    "target", [[2, np.nan], pd.array([2, None], "Int64"), ["2", None], pd.Categorical([2, None])]
)
def test_a_missing_end_is_no_vertex(target):
    source = ["1", "3"] if isinstance(target[0], str) else [1, 3]
    graph = gallai.Graph(pd.DataFrame({"source": source, "target": target}))
    assert graph.edges == [(source[0], target[0])] and graph.n == 3
    assert {type(node) for node in graph.nodes} == {type(source[0])}


def test_texts_stay_texts():
    frame = pd.DataFrame({"source": ["NA", "1", "1.0"], "target": ["01", 'a,"b"', "#c"]})
    assert gallai.Graph(frame).edges == list(zip(frame.source, frame.target))


def test_user_1_is_not_film_1():
    ratings = pd.DataFrame({"userId": [1, 1, 2], "movieId": [1, 2, 1]})
    with pytest.raises(gallai.InputError, match="(?s)bipartite.*bipartite=False"):
        gallai.matching(ratings)
    graph = pickle.loads(pickle.dumps(gallai.Graph(ratings, bipartite=True)))
    found = gallai.matching(graph, certificate=True)
    assert found.pairs == [(("userId", 1), ("movieId", 2)), (("userId", 2), ("movieId", 1))]
    assert gallai.check(ratings, found, bipartite=True)
    assert gallai.matching(gallai.Graph(ratings, bipartite=False)).size == 1


def test_large_ids_stay_apart():
    top = 2**64 - 1
    frame = pd.DataFrame({"source": np.array([top, top - 1], np.uint64), "target": [-1, 2**62]})
    assert gallai.Graph(frame).edges == [(top, -1), (top - 1, 2**62)]
    with pytest.raises(gallai.InputError, match="too large"):
        gallai.Graph(frame.astype(float))


def test_a_zero_weight_needs_a_keyword():
    frame = pd.DataFrame({"worker": ["a", "b"], "shift": ["x", "y"], "available": [True, False]})
    with pytest.raises(gallai.InputError, match="zeros|columns"):
        gallai.Graph(frame)
    graph = gallai.Graph(
        frame.rename(columns={"available": "weight"}), columns=(1, 2), zeros="none"
    )
    assert graph.edges == [("a", "x")]


def test_a_labelled_matrix():
    square = pd.DataFrame([[0, 1, 0], [1, 0, 1], [0, 1, 0]], list("abc"), list("abc"))
    assert gallai.cover(square).cover == ["b"]
    staff = pd.crosstab(pd.Series(["Ann", "Bob"], name="who"), pd.Series(["x", "y"], name="job"))
    assert gallai.matching(staff).pairs == [("Ann", "x"), ("Bob", "y")]
