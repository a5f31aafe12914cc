"""The two replacements for SciPy's functions, against SciPy and under its own tests."""

import importlib.util

import numpy as np
import pytest
import scipy.sparse as sparse
from scipy.sparse import csgraph

import gallai


def shipped_with_scipy():
    if not importlib.util.find_spec("scipy.sparse.csgraph.tests"):
        return  # conda-forge packages them apart, and pytest reports the skip.
    for page, function in (
        ("test_matching", "maximum_bipartite_matching"),
        ("test_reordering", "structural_rank"),
    ):
        module = importlib.import_module(f"scipy.sparse.csgraph.tests.{page}")
        for name, test in vars(module).items():
            if name.startswith("test_") and function in test.__code__.co_names:
                yield pytest.param(module, function, test, id=name)


@pytest.mark.parametrize("module, function, test", list(shipped_with_scipy()))
def test_scipy_s_own_tests_pass(module, function, test, monkeypatch):
    calls = []

    def ours(*args, **keywords):
        calls.append(args)
        return getattr(gallai, function)(*args, **keywords)

    monkeypatch.setattr(module, function, ours)
    test()
    assert calls


def random_matrix(seed):
    """With repeated entries and stored zeros."""
    draw = np.random.default_rng(seed)
    shape = draw.integers(1, 200 if seed % 5 == 0 else 12, 2)
    count = draw.integers(0, 2 * shape.sum())
    places = draw.integers(0, shape[0], count), draw.integers(0, shape[1], count)
    return sparse.coo_matrix((draw.integers(0, 2, count), places), shape)


def test_random_matrices_agree_with_scipy():
    for seed in range(300):
        entries = random_matrix(seed)
        stored = set(zip(entries.row.tolist(), entries.col.tolist()))
        rank = csgraph.structural_rank(entries.tocsr())
        for matrix in (entries, entries.tocsr(), entries.tocsc(), sparse.csr_array(entries)):
            assert gallai.structural_rank(matrix) == rank
            for kind in ("row", "column"):
                ours = gallai.maximum_bipartite_matching(matrix, perm_type=kind)
                theirs = csgraph.maximum_bipartite_matching(entries.tocsr(), perm_type=kind)
                assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype)
                pairs = [
                    (i, j) if kind == "column" else (j, i) for i, j in enumerate(ours) if j >= 0
                ]
                assert len(set(ours) - {-1}) == len(pairs) == rank
                assert stored.issuperset(pairs)


@pytest.mark.parametrize("layout", ["lil", "dok", "bsr", "dia"])
def test_the_other_layouts(layout):
    matrix = sparse.csr_matrix([[1, 0, 0], [1, 0, 0], [0, 0, 5], [1, 0, 0], [0, 0, 0]])
    assert gallai.structural_rank(matrix.asformat(layout)) == 2


def test_padding_is_no_entry():
    dense = np.array([[1, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1], [0, 0, 0, 1]])
    for matrix in sparse.bsr_matrix(dense, blocksize=(2, 2)), sparse.dia_matrix(dense):
        stored = matrix.data.copy()
        assert gallai.structural_rank(matrix) == 2 and gallai.Graph(matrix).m == 4
        assert gallai.Graph(matrix, adjacency=True, directed=True).m == 4
        assert np.array_equal(matrix.data, stored)


def test_stored_zeros_count_unless_they_are_said_not_to():
    matrix = sparse.coo_matrix(([0, 5], ([0, 1], [0, 1])))
    assert (gallai.Graph(matrix).m, gallai.Graph(matrix, zeros="none").m) == (2, 1)


@pytest.mark.parametrize("kind", ["i1", "u1", "i2", "u4", "i8", "u8", ">i4", ">i8"])
def test_any_type_and_stride_of_index(kind):
    matrix = sparse.csr_matrix([[0, 1, 0], [1, 1, 0], [1, 1, 1]])
    matrix.indptr = matrix.indptr.astype(kind)
    matrix.indices = np.repeat(matrix.indices, 2).astype(kind)[::2]
    assert gallai.maximum_bipartite_matching(matrix, "column").tolist() == [1, 0, 2]


@pytest.mark.parametrize(
    "layout, field, value, message",
    [
        ("csr", "indices", [0, 1, 3], r"indices\[2\] is 3"),
        ("csc", "indices", [0, -1, 2], r"indices\[1\] is -1"),
        ("csr", "indices", [0, 1, 2**32 + 2], r"indices\[2\] is 4294967298"),
        ("csr", "indices", [0, 1], r"indptr\[3\] is 3"),
        ("csr", "indices", [0.0, 1.0, 2.0], "integers"),
        ("csr", "indices", [[0, 1, 2]], "one-dimensional"),
        ("csr", "indptr", [0, 2, 1, 3], r"indptr\[2\] is 1"),
        ("csr", "indptr", [1, 1, 2, 3], r"indptr\[0\] is 1"),
        ("csc", "indptr", [0, 1, 2], "indptr has 3 entries"),
        ("coo", "row", [0, 1, 7], r"row\[2\] is 7"),
        ("coo", "col", [0, 1], "differ in length"),
    ],
)
def test_a_malformed_matrix_is_refused(layout, field, value, message):
    matrix = sparse.identity(3, format=layout)
    setattr(matrix, field, np.array(value))
    for function in (gallai.structural_rank, gallai.maximum_bipartite_matching, gallai.geography):
        with pytest.raises(gallai.InputError, match=message):
            function(matrix)


def test_what_is_no_sparse_matrix_or_too_large_is_refused():
    with pytest.raises(TypeError, match="sparse"):
        gallai.structural_rank(np.eye(2))
    with pytest.raises(ValueError, match="'row', 'column'"):
        gallai.maximum_bipartite_matching(sparse.identity(2), "rows")
    with pytest.raises(gallai.InputError, match="at most"):
        gallai.structural_rank(sparse.coo_matrix((2**40, 2**40)))
