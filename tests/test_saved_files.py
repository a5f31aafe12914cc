"""A file gives the same graph however it was saved, and a broken one is refused with its place."""

import gzip
import os
import random
import re
import resource
import subprocess

import pytest
from formats_support import FORMATS, facts, graph_of, read
from support import CASES, GALLAI, gallai, refusal, release_only

SAVINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "stray spaces": lambda text: text.replace("\n", " \n ").encode(),
    "gzip": lambda text: gzip.compress(text.encode()) + bytes(3),
    "two gzip members": lambda text: b"".join(
        gzip.compress(part.encode()) for part in (text[:3], text[3:])
    ),
}

LINE_EDITS = {
    "tabs": lambda text: text.replace(" ", "\t"),
    "semicolons": lambda text: text.replace(" ", ";"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "quotes": lambda text: re.sub(r"(?m)^[\d ]+$", lambda m: re.sub(r"(\d+)", r'"\1"', m[0]), text),
    "comments": lambda text: "# made by hand\n" + text.replace("\n", "\n% checked\n"),
    "title": lambda text: "Roads of the north\n\n" + text,
    "capitals": str.upper,
}


def clean_text(to):
    source = "...\n.#.\n..#\n" if to == "grid" else "Café €\n€ œuf\nœuf x\nx y\ny Café2\n"
    return gallai("convert", "--to", to, stdin=source).stdout


@pytest.mark.parametrize("to", FORMATS)
def test_encodings_and_line_ends(to):
    text = clean_text(to)
    clean = graph_of(stdin=text)
    for name, save in SAVINGS.items():
        assert graph_of(stdin=save(text)) == clean, name


@pytest.mark.parametrize("to", ("contest", "edges", "dimacs", "pace", "metis", "mtx"))
def test_numeric_formats_as_people_type_them(to):
    text = gallai("convert", "--to", to, stdin="p td 6 4\n1 2\n2 3\n3 4\n2 5\n").stdout
    clean = graph_of(stdin=text)
    for name, edit in LINE_EDITS.items():
        if (to, name) == ("edges", "semicolons"):  # A table has no count line unless it is told.
            assert graph_of("--header", "yes", stdin=edit(text)) == clean
            continue
        assert graph_of(stdin=edit(text)) == clean, name


@pytest.mark.parametrize(
    "text",
    [
        "Inn;東京\n東京;Old Mill\n",
        "FROM\tTO\nInn\t東京\n東京\tOld Mill\n",
        'sep=;\n"Source";"Target"\n"Inn";"東京"\n;\n\n"東京" ; "Old Mill"\n',
        'My map\nMade in May, 2024\n\nFrom,To,Notes\nInn , 東京,"two\nlines"\n東京,Old Mill,,\n',
        "My map,,\n,,\nfrom,to,km\n# by road\nInn,東京,1\nfrom,to,km\n東京,Old Mill,2\n",
        ",,\n,Inn,東京\n,東京,Old Mill\n",
        "Inn;東京;1,5\n東京;Old Mill;2,5\n",
        'A map of the north\n\nInn 東京\n東京  "Old Mill"\n',
        "Inn | 東京\n東京 | Old Mill\n",
    ],
)
def test_tables_as_people_save_them(text):
    assert read(text)[1] == "Inn-東京 東京-Old Mill"


@pytest.mark.parametrize("ending", ("\n", "\r\n"))
def test_lines_and_characters_may_straddle_the_reading_window(ending):
    names = [f"é{'東' * (i % 7)}😀{i}" for i in range(9000)]
    text = "".join(f"{u},{v}{ending}" for u, v in zip(names, names[1:]))
    for encoding in ("utf-8", "utf-16"):
        graph = graph_of("--encoding", encoding, stdin=text.encode(encoding))
        assert [node["id"] for node in graph["nodes"]] == names
    assert "line 9000: " in refusal("solve", "matching", stdin=text + "lone")


@pytest.mark.parametrize("encoding", ("GBK", "Shift_JIS", "EUC-KR", "UTF-32LE"))
def test_any_other_encoding_is_read_by_its_name(encoding, tmp_path):
    path = tmp_path / "map.csv"
    path.write_bytes("北京,上海\n上海,天津\n".encode(encoding))
    assert graph_of(path, "--encoding", encoding) == graph_of(stdin="北京,上海\n上海,天津\n")
    for problem in ("matching", "matrix"):
        done = gallai("solve", problem, path, "--encoding", encoding, "--certificate")
        assert "上海" in done.stdout and gallai("check", path, stdin=done.stdout)
        path.write_bytes("北京,1,2\n上海,3,0\n".encode(encoding))


def test_a_file_that_is_not_utf_8_needs_its_encoding():
    late = "é,a\n".encode() * 300_000 + "é,b\n".encode("cp1252")
    for text, line in ((late, 300_001), (b"\xef\xbb\xbfa,b\n\xe9,a\n", 2), (b"a,b\n\x81,a\n", 2)):
        message = refusal("solve", "matching", stdin=text)
        assert f"line {line}: the text is not" in message and "--encoding windows-1252" in message
    assert "no encoding is named" in refusal("solve", "matching", "--encoding", "x", stdin="a b")


def test_a_matrix_needs_its_banner():
    assert "banner" in refusal("solve", "matching", "--format", "mtx", stdin="1 1 1\n1 1\n")


def test_a_long_comment_may_come_first():
    assert read("c some words\n" * 9000 + "p edge 2 1\ne 1 2\n")[1] == "1-2"


MTX = "%%MatrixMarket matrix coordinate real general\n"
HUGE = "9" * 25


@pytest.mark.parametrize(
    "text, line, cause",
    [
        ("", 1, "empty"),
        (" \n\n", 1, "empty"),
        ("# only this\n", 1, "nothing but comments"),
        ("1 2\n3\0 4\n", 2, "not UTF-8"),
        (bytes(random.Random(1).choices(range(1, 256), k=500)), 1, "not UTF-8"),
        (b"PK\x03\x04\0rest", 1, "spreadsheet"),
        (gzip.compress(b"1 2\n2 3\n")[:-3], 3, "cut short"),
        (gzip.compress(b"1 2\n2 3\n")[:-8] + bytes(8), 1, "damaged"),
        ("a b\n".encode("utf-16"), 1, "--encoding utf-16"),
        ("3 3 2\n1 1\n", 2, "promises 2 edges, but the file ends after 1"),
        ("3 3 2\n1 1\n2", 3, "ends after 1"),
        ("3 3 3\n1 1 1 2\n", 2, "ends after 2"),
        ("3 -3 1\n1 1\n", 1, 'found "-3"'),
        ("some words of prose\nand more\n", 1, "which two columns"),
        ("3 3 1\n1 1\n2 2\n", 3, "goes on"),
        ("3 3 2\n1 1\n2 4\n", 3, "right vertex 4 is out of range"),
        ("3 3 2\n3 1\n0 1\n", 3, "line 2 shows that the file counts from 1"),
        ("3 3 2\n1 1\n-1 1\n", 3, 'found "-1"'),
        (f"3 3 1\n1 {HUGE}\n", 2, "too large"),
        (f"1 2\n2 {HUGE}\n", 2, "too large"),
        ("5 4\n1 2\n2 3\n3 4\n", 4, "line 1 promises 4 edges, but the file ends after 3"),
        ("3 2\n1 2\n2 9\n", 3, 'vertex "9" is out of range'),
        ("3 2\n1 2\n2 x\n", 3, 'vertex "x" is out of range'),
        ("1 2\n2 3\n3\n", 3, "found only"),
        ("Pallet Town Viridian\nViridian Pewter\n", 1, "which two columns"),
        ("a,b\nb,c\nc\n", 3, "found only"),
        ('a,b\n"b,c\nc,d\n', 2, "never closed"),
        (gzip.compress(b"1 2\n") + b"x" + gzip.compress(b"2 3\n")[1:], 2, "damaged"),
        ("a," + "b" * 70000, 1, "too long"),
        ("p edge 3 2\ne 1 2\n", 2, "ends after 1"),
        ("p edge 3 2\ne 1 2\ne 2 3\ne 1 3\n", 4, "has 3"),
        ("p edge 3 1\ne 0 1\n", 2, "--index-base 0"),
        ("p td 3 1\n1\n", 2, "end of the line"),
        ("e 1 2\n", 1, "which two columns"),
        ("p cnf 2 1\n1 -2 0\n", 1, "not a plain graph"),
        ("3 2\n2\n1 3\n1\n", 4, "vertex 3 lists 1, but 1 does not"),
        ("3 3\n2\n1 3\n2\n", 4, "promises 3 edges"),
        ("4 3\n2\n1 3\n2 4\n", 4, "promises 4 vertices"),
        (MTX, 1, "before the size"),
        (MTX + "2 2 2\n1 1 1\n", 3, "promises 2 entries"),
        (MTX + "2 2 1\n1 1\n", 3, "the entry's value"),
        (MTX + "2 2 1\n3 1 1\n", 3, "row 3 is out of range"),
        (MTX.replace("general", "symmetric") + "2 3 0\n", 2, "square"),
        (MTX.replace("real", "rael") + "2 2 0\n", 1, '"rael"'),
        (MTX.replace("coordinate", "array") + "2 2\n1\n2\n3\n", 5, "ends after 3"),
        ("A_\nA_?\n", 2, "needs 1 character"),
        (">>graph6<<A_\nA\x7f\n", 2, "from ? to ~"),
        ("A`\n", 1, "padding"),
        (">>sparse6<<:~?\n", 1, "inside the number of vertices"),
        (":~?@M__\n", 1, "cut short"),
        ("graph {\na -- b\n", 3, "ends inside"),
        ("graph {\na -> b }", 2, "syntax error near '->'"),
        ('graph {\n"a -- b }', 2, "never closed"),
        ("graph { a }\n/* b", 2, "never closed"),
        ("graph { a } graph {\nb }\ngraph {\na -> b }", 4, "syntax error near '->'"),
        ("graph { 1a -- b }", 1, "splits into two"),
        ("graph { 3Æ }", 1, "splits into two"),
        ("graph " + "{" * 9000, 1, "too deep"),
        ("<graphml><graph>\n<node id='a'/>\n", 2, "cut short"),
        ("<graphml><graph>\n<edge source='a' target='b'/></graph></graphml>", 2, "no node has"),
        ("<graphml><graph>\n<hyperedge/></graph></graphml>", 2, "hyperedge"),
        (
            "<graphml>" + "<graph><locator>" * 600 + "</locator></graph>" * 600 + "</graphml>",
            1,
            "too deep",
        ),
        ("graph [\nnode [ id 1 ]\nnode [ id 1 ] ]", 3, "a second node"),
        ("graph [\nnode [ id 1 ]\n", 2, "ends before its last ]"),
        ("graph [ " + "a [ " * 9000, 1, "too deep"),
        ('{"nodes": [],\n"edges": [', 2, "end of input"),
        ('{"nodes": [{"id": 1}],\n"edges": [{"source": 1}]}', 2, "lacks"),
        ('{"nodes": []}', 1, '"edges"'),
        ('{"a": ' + "[" * 9000, 1, "too deep"),
        ("...\n..\n", 2, "this row has 2 cells"),
        ("...\n#S#\n", 2, 'column 2 has "S"'),
        ("3 3\n...\n...\n", 3, "promises 3 rows"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_broken_input_names_file_line_and_cause(tmp_path, text, line, cause):
    is_metis = any(words in cause for words in ("lists", "promises 3 edges", "promises 4 vert"))
    path = tmp_path / ("broken.graph" if is_metis else "broken")
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    message = refusal("solve", "matching", path)
    assert f"{path}, line {line}: " in message and cause in message


@pytest.mark.parametrize(
    "to", ("contest", "dimacs", "pace", "mtx", "dot", "graphml", "gml", "json")
)
def test_no_beginning_of_a_file_passes_for_the_whole(to):
    text = clean_text(to).rstrip().encode()
    for length in range(0, len(text), 1 + len(text) // 25):
        assert "line" in refusal("convert", "--format", to, "--to", "json", stdin=text[:length])


def capped(mebibytes):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (mebibytes << 20, mebibytes << 20))


@release_only
@pytest.mark.parametrize(
    "text",
    [
        "4000000000 4000000000 1\n1 1\n",
        "3 3 1999999999\n1 1\n",
        "900000000 1\n1 2\n",
        "3000000000 3000000000\n",
        "5 3000000000\n1 2\n",
        "p edge 999999999 0\n",
        "p td 5 4000000000\n",
        "2000000000 1 0\n",
        MTX + "400000000 400000000 0\n",
        MTX.replace("coordinate", "array") + "100000000 100000000\n1\n",
        "~~~~~~~~\n",
        ":~~?~~~~~\n",
        ":~~?_????\n",
        "2000000000 2000000000\n..\n",
        "graph { {%s} -- {%s} }" % ((" ".join(map(str, range(40000))),) * 2),
    ],
    ids=lambda text: text[:30],
)
def test_a_few_bytes_cannot_claim_billions(text):
    assert "line" in refusal("solve", "matching", stdin=text, preexec_fn=capped(1024))


@release_only
@pytest.mark.parametrize(
    "text",
    [
        "p edge 90000000 0\n",
        gzip.compress(b"7" * 2**20) * 200,
        "graph { {%s} -- {%s} }" % ((" ".join(map(str, range(2000))),) * 2),
    ],
    ids=("vertices", "one long line", "dot"),
)
def test_running_out_of_memory_is_a_message(text):
    assert "out of memory" in refusal("solve", "matching", stdin=text, preexec_fn=capped(128))


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    assert "No such file" in refusal("convert", tmp_path / "none", "--to", "dot")
    assert "Is a directory" in refusal("convert", tmp_path, "--to", "dot")


def test_a_failed_write_is_no_success():
    command = [GALLAI, "convert", CASES / "kanto.csv", "--to", "dot"]
    reading_end, closed_pipe = os.pipe()
    os.close(reading_end)
    for sink in (closed_pipe, os.open("/dev/full", os.O_WRONLY)):
        done = subprocess.run(command, stdout=sink, stderr=subprocess.PIPE, text=True)
        os.close(sink)
        assert done.returncode == 2 and "cannot write" in done.stderr


def test_the_output_file_is_whole_or_untouched(tmp_path):
    path = tmp_path / "out.s6"
    path.write_text("old")
    assert "line 3" in refusal("convert", "-o", path, stdin="A_\nA_\nB\n")
    assert path.read_text() == "old" and os.listdir(tmp_path) == ["out.s6"]
    gallai("convert", "-o", path, stdin="A_\n")
    assert path.read_text() == ":An\n" and facts(path) == (2, 1, 1, 0)
