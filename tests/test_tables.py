"""The tables that people have are read rightly or refused, and results come back as tables."""

import csv
import io
import json
import re

import pytest
from formats_support import graph_of, read
from support import CASES, gallai, record, refusal

READING = CASES / "reading"


def offers(message):
    """The sets of flags that a refusal offers."""
    return [line.split("  if ")[0].split() for line in re.findall("(?m)^  --.*", message)]


def assert_is_known(found, known):
    if "value" in known:
        assert found["result"]["value"] == known["value"]
    elif "outcomes" in known:
        assert found["result"]["outcomes"] == known["outcomes"]
    else:
        sizes = found["input"]["vertices"], found["input"]["edges"], found["result"]["size"]
        assert sizes == (known["vertices"], known["edges"], known["matching_size"])
    if "name" in known:
        assert known["name"] in [node["id"] for node in found["input"]["graph"]["nodes"]]


# These are the ones that may be refused and are not.
READ_ALL_THE_SAME = (
    "start-end-dates.csv weighted-adjacency.csv arrows.txt payoff-pairs.tsv r-scientific-ids.csv "
    "forbidden-na.csv rating-marks.csv"
).split()


@pytest.mark.parametrize("name, known", json.loads((READING / "expected.json").read_text()).items())
def test_each_example_meets_its_need(name, known):
    problem = "matrix" if "value" in known or "game" in known else "matching"
    command = ["solve", "geography" if "outcomes" in known else problem, READING / name]
    command += known.get("flags", [])
    if known["need"] == "read" or name in READ_ALL_THE_SAME:
        assert_is_known(record(*command), known)
    else:
        message = refusal(*command)
        assert f"{name}, line " in message
        for flags in offers(message):
            gallai(*command, *flags)
    if "way_out" in known:
        saved = record(*command, *known["way_out"], "--certificate")
        assert_is_known(saved, known)
        gallai("check", READING / name, stdin=json.dumps(saved))


GRAPHML = (
    "<graphml><key id='s' attr.name='bipartite'/><key id='v' attr.name='name'/><graph>"
    "<node id='n0'><data key='s'>A</data><data key='v'>cook</data></node>"
    "<node id='n1'><data key='s'>B</data><data key='v'>ann</data></node>"
    "<edge source='n1' target='n0'/></graph></graphml>"
)
YED = (
    "<graphml><graph><node id='n0'><data key='d6'><y:ShapeNode><y:NodeLabel>ann<y:LabelModel/>"
    "</y:NodeLabel></y:ShapeNode></data></node></graph></graphml>"
)
PATH = "a b c", "a-b b-c"
JOBS = "ann bob cook drive", "ann-cook bob-cook bob-drive"


# The text and its flags; its vertices in order, and its edges in order.
@pytest.mark.parametrize(
    "text, flags, graph",
    [
        # Two sides
        ("user,item\n1,2\n2,1\n", "--bipartite", ("L1 L2 R1 R2", "L1-R2 L2-R1")),
        ("9 7\n7 9\n7 8\n", "--bipartite", ("L7 L9 R7 R8 R9", "L9-R7 L7-R9 L7-R8")),
        ("worker,job\nann,cook\nbob,cook\nbob,drive\n", "--bipartite", JOBS),
        (
            "ann,cook\ncook,ann\nx,\n,y\n",
            "--bipartite",
            ("L:ann L:cook x R:cook R:ann y", "L:ann-R:cook L:cook-R:ann"),
        ),
        ("% bip weighted\n% 2 2 1\n1 1 5 99\n2 1 3 99\n", "", ("L1 L2 R1", "L1-R1 L2-R1")),
        ("% sym unweighted\n2 1\n1 2\n", "--multigraph", ("1 2", "2-1 1-2")),
        ("ann: cook\nbob: cook, drive\n", "--bipartite", JOBS),
        ("worker,job\nann,cook\nbob,cook\nbob,drive\n", "", JOBS),
        ("Worker,Job,Cost\nann,cook,3\nbob,cook,1\nbob,drive,2\n", "", JOBS),
        ("# worker\tjob\nann\tcook\nbob\tcook\nbob\tdrive\n", "", JOBS),
        ("% bip unweighted\n% 1 2 2\n1 1\n", "", ("L1 L2 R1 R2", "L1-R1")),
        ("% sym positive\n% 2 3 3\n1 2\n1 2\n", "", ("1 2 3", "1-2 1-2")),
        ("% sym unweighted\n% 1 3 3\n1 2\n", "--header no", ("1 2", "1-2")),
        # Attributes
        (GRAPHML.replace("A", "jobs").replace("B", "people"), "", ("cook ann", "ann-cook")),
        (GRAPHML.replace("A", "2").replace("B", "1"), "", ("ann cook", "ann-cook")),
        (GRAPHML.replace("A", "2").replace("B", "1"), "--names ids", ("n1 n0", "n1-n0")),
        (GRAPHML.replace("A", "2").replace("B", "1"), "--no-bipartite", ("cook ann", "ann-cook")),
        ("graph { a [label=x]; b [label=y]; a -- b }", "", ("a b", "a-b")),
        ("graph { a [label=x]; b [label=y]; a -- b }", "--names labels", ("x y", "x-y")),
        (YED, "", ("ann", "")),
        # Count lines
        ("4 2 1\n1 2 5\n2 3 5\n", "--header yes", ("1 2 3 4", "1-2 2-3")),
        ("4 2 1\n1 2\n2 3\n", "--format edges --header yes", ("1 2 3 4", "1-2 2-3")),
        ("4\n1 2 0.5\n2 3 1\n", "--header yes", ("1 2 3 4", "1-2 2-3")),
        ("9 1\n1 2 7\n2 3 7\n", "--header yes --columns 1,2", ("1 2 3", "1-2 2-3")),
        ("4 3 1\n1 2 5\n2 3 5\n", "", ("1 2 3 4", "4-3 1-2 2-3")),
        # Numbers
        ('"from","to"\n"1","2.0"\n"2","3.0"\n', "", ("1 2 3", "1-2 2-3")),
        ('source,target\n2-2,"2.3"\n', "", ("2-2 2.3", "2-2-2.3")),
        ("from,to\n007,7\n", "", ("007 7", "007-7")),
        ('from,to\n"NA",EU\n', "", ("NA EU", "NA-EU")),
        ("# FromNodeId\tToNodeId\n0\t1\n0\t2\n", "", ("0 1 2", "0-1 0-2")),
        # Columns
        ("w,p,q\n5,a,b\n6,b,c\n", "--columns p,Q --no-bipartite", PATH),
        ("5 b a\n6 c b\n", "--columns 3,2", PATH),
        ("# w p q\n5 a b\n6 b c\n", "--columns p,q --no-bipartite", PATH),
        ('Title\n"x,1",y,z\na,5,b\nb,6,c\n', '--columns "x,1",z --no-bipartite', PATH),
        (
            "when,p,q\n2020-01-01,a,b\n2020-01-02,b,c\n",
            "--columns 2,3 --header yes --no-bipartite",
            PATH,
        ),
        (
            "started_at,start_time,end_time,start_station,end_station\n1,2,3,a,b\n1,2,3,b,c\n",
            "",
            PATH,
        ),
        ("id,start_lat,end_lat,from_id,to_id\n7,1.5,2.5,a,b\n8,2.5,1.5,b,c\n9,1,1,,\n", "", PATH),
        ("p,q,from,to\na,b,1999,2004\nb,c,2001,2002\n", "--columns p,q --no-bipartite", PATH),
        ("home,away,goals1,goals2\na,b,1,2\nb,c,0,0\n", "--columns 1,2 --no-bipartite", PATH),
        ("protein1,kind,protein2\na,pp,b\nb,pp,c\n", "", PATH),
        ('"p" "q"\n"1" "a" "b"\n"7" "b" "c"\n', "--no-bipartite", PATH),
        ("from to\n1 5 6\n2 6 7\n", "", ("5 6 7", "5-6 6-7")),
        ("   source  target\n0       0       4\n1       0       8\n", "", ("0 4 8", "0-4 0-8")),
        ("from to\n1 2 0.5\n2 3 1\n", "--columns 1,2", ("1 2 3", "1-2 2-3")),
        (",Unnamed: 0,p,q\n0,0,a,b\n1,1,b,c\n", "--no-bipartite", PATH),
        (",p,q\nr1,a,b\nr2,b,c\n", "--no-bipartite", PATH),
        ("0,1\na,b\nb,c\n", "", PATH),
        (",0,1\n0,1,2\n1,2,3\n", "", ("1 2 3", "1-2 2-3")),
        (
            "Source,Target,Type,Id,Label,Weight\na,b,Undirected,0,,1\nb,c,Undirected,1,,1\n",
            "",
            PATH,
        ),
        # Other columns may have empty cells, and spaces
        ("day,from,to,km\nd1,a,b,\nd2,b,c,2.5\n", "", PATH),
        ("day,from,to,km\nd1,a,b\nd2,b,c,2.5\n", "", PATH),
        ('"from","to","km"\n"1","a","b",\n"2","b","c",4\n', "", PATH),
        ("p,q,km\na,b,\nb,c,4\n", "--columns p,q --no-bipartite", PATH),
        ("\tfrom\tto\n0\ta\tb\n1\tb\tc\n", "", PATH),
        ("note\tfrom\tto\nso so\ta\tb\n\tb\tc\n", "", PATH),
        (",p,q,flag\n0,a,b,x\n1,b,c,\n", "--columns p,q --no-bipartite", PATH),
        ("from to weight\n3 4 1\n3 2 1\n", "", ("2 3 4", "3-4 3-2")),
        ("node1,node2\nn1,n2\nn2,n3\n", "", ("n1 n2 n3", "n1-n2 n2-n3")),
        ("E 1 4\nP 1 4\n", "--columns 1,2", ("E 1 P", "E-1 P-1")),
        ("p,q,1,2\nq,e,3,4\n", "--columns 1,2", ("p q e", "p-q q-e")),
        ("a → b\nb → c\n", "", PATH),
        ("a b {'weight': 4}\nb c {'weight': 5}\n", "", PATH),
        ("p,q\na,x\na,y\nb,x\nb,y\nc,x\n", "--header yes", ("a b c x y", "a-x a-y b-x b-y c-x")),
        # Dense matrices
        (",Job 1,Job 2\na,3,0\nb,0,5\n", "", ("a b Job 1 Job 2", "a-Job 1 b-Job 2")),
        ("0 1 1\n1 0 0\n1 0 0\n", "", ("1 2 3", "1-2 1-3")),
        ("3\n0 1 1\n1 0 0\n1 0 0\n", "--index-base 0", ("0 1 2", "0-1 0-2")),
        ("0 1 0\n1 0 0\n0 0 0\n", "--bipartite", ("L1 L2 L3 R1 R2 R3", "L1-R2 L2-R1")),
        ("0 1 0\n0 0 1\n0 0 0\n", "--bipartite", ("L1 L2 L3 R1 R2 R3", "L1-R2 L2-R3")),
        ("0 1 0\n0 0 1\n0 0 0\n", "--directed", ("1 2 3", "1-2 2-3")),
        ("7 2\n0 0\n", "--adjacency", ("1 2", "1-2")),
        ("2 4\n1 0 0 0\n0 0 0 1\n", "--format table", ("L1 L2 R1 R2 R3 R4", "L1-R1 L2-R4")),
        ("1,2,3\n0,1,0\n1,0,1\n0,1,0\n", "--format table", ("1 2 3", "1-2 2-3")),
        ("10,20,30\n0,4,0\n4,0,7\n0,7,0\n", "--format table", ("10 20 30", "10-20 20-30")),
        ("0,1,2\n0,1,0\n1,0,1\n0,1,0\n", "", ("0 1 2", "0-1 1-2")),
        (",0,1,2\n0,0.0,2.5,0.0\n1,2.5,0.0,1.0\n2,0.0,1.0,0.0\n", "", ("0 1 2", "0-1 1-2")),
        ('"","V1","V2","V3"\n"1",0,1,0\n"2",1,0,1\n"3",0,1,0\n', "", ("1 2 3", "1-2 2-3")),
        (",a,b\na,0,1\nb,1,0\n", "", ("a b", "a-b")),
        ("a b c\na 0 1 0\nb 1 0 1\nc 0 1 0\n", "", PATH),
        ("a,b,c\n0,1,0\n1,0,1\n0,1,0\n", "", PATH),
        ("a,0,1,0\nb,1,0,1\nc,0,1,0\n", "", PATH),
        ("km;c;b;a\na;inf;1,5;0\nb;2;0;1,5\nc;0;2;inf\n", "", PATH),
        ("Roads,,,\n,a,b,c\na,-,x,\nb,,-,x\nc,,,-\n", "", PATH),
        (",a.b,c\na b,0,1\nc,1,0\n", "", ("a b c", "a b-c")),
        ("worker,cook,drive\nann,TRUE,FALSE\nbob,TRUE,TRUE\n", "", JOBS),
        (",,,\n,,cook,drive\n,ann,3,\n,bob,4,9\n", "", JOBS),
        (",cook,drive,All\nann,1,0,1\nbob,1,1,2\nAll,2,1,3\n", "--totals", JOBS),
        ("worker,job\nann,cook\nbob,cook\nbob,drive\nTotal,3\n", "--totals", JOBS),
        ("5 0\n0 7\n", "--format table --bipartite", ("L1 L2 R1 R2", "L1-R1 L2-R2")),
        ("0 4 999.0\n4 0 2\n999.0 2 0\n", "--absent 999", ("1 2 3", "1-2 2-3")),
        ("0 4 -1\n4 0 2\n-1 2 0\n", "--absent none", ("1 2 3", "1-2 1-3 2-3")),
        ("0 4 998\n4 0 2\n998 2 0\n", "", ("1 2 3", "1-2 1-3 2-3")),
        ("0 0 999\n0 0 2\n999 2 0\n", "", ("1 2 3", "1-3 2-3")),
        ("\t0\t1\t0\n\t1\t0\t1\n\t0\t1\t0\n", "", ("1 2 3", "1-2 2-3")),
        # Adjacency lists
        ("1: 2 3\n2: 1\n3: 1\n", "", ("1 2 3", "1-2 1-3")),
        ("a: [b]\nb: [a, c]\nc: []\n", "", PATH),
        ("a b\nb a c\nc b\n", "--multigraph", PATH),
        ("a b\nb a c\nc b\n", "--directed", ("a b c", "a-b b-a b-c c-b")),
        ("1 2 3\n2 1 3\n3 1 2\n", "", ("1 2 3", "1-2 1-3 2-3")),
        ("#make.py\n# GMT Thu\n# \n0 1 2\n1\n2\n3\n", "", ("0 1 2 3", "0-1 0-2")),
        ("#make.py\n# GMT Thu\n# \na 1\nb {}\nb 1\nc {'w': 2}\nc 0\n", "", PATH),
        ("b;a;c\na\nc\n", "--format adjlist", ("b a c", "b-a b-c")),
        # Pajek
        (
            '*Network x\n*vertices 3\n1 a 0.0 0.0 ellipse\n3 "c"\n2 "b"\n'
            "*Arcs\n*Edges\n1 2 1.0\n2 3\n",
            "",
            PATH,
        ),
        ("% note\n*Vertices 3\n*Edgeslist\n1 2 3\n", "", ("1 2 3", "1-2 1-3")),
        ("*Vertices 3\n*Matrix\n0 1 0\n1 0 1\n0 1 0\n", "", ("1 2 3", "1-2 2-3")),
        ('*Vertices 3\n*Arcs :1 "likes"\n1 2\n*Edges\n2 3\n', "", ("1 2 3", "2-3 3-2 1-2")),
        ("*Vertices 4 2\n1 ann\n2 bob\n3 cook\n4 drive\n*Matrix\n1 0\n1 1\n", "", JOBS),
        (
            "*Vertices 2 1\n1 a\n2 a\n*Edges\n1 2\n*Partition p\n*Vertices 2\n1\n2\n",
            "",
            ("L:a R:a", "L:a-R:a"),
        ),
        ("*Vertices 3\n*Edges\n1: 1 2\n2: 2 3 1\n", "", ("1 2 3", "1-2 2-3")),
        # JSON
        (
            '{"graph": [], "nodes": [{"id": 1}, {"id": 0}, {"id": 2}],'
            ' "links": [{"source": 0, "target": 2}]}',
            "",
            ("1 0 2", "1-2"),
        ),
        ('{"nodes": [{"id": "NaN", "x": -Infinity}], "edges": []}', "", ("NaN", "")),
    ],
)
def test_reads(text, flags, graph):
    assert read(text, *flags.split())[:2] == graph


@pytest.mark.parametrize(
    "text, flags, cause",
    [
        ("9 2 7 8\n6 4 3 7\n5 8 1 8\n7 6 9 4\n", "", "add:\n  --format table"),
        ("worker,cook,drive,paint\nann,3,5,0\nbob,2,0,1\n", "", "--format table"),
        (",0,1,2,3\n0,2,2,0,9\n1,4,1,5,8\n", "", "--format table"),
        ("0,2,0,0\n0,0,3,0\n0,0,0,1\n", "", "--format table"),
        (",a,b,c\na,0,1,0\nb,1,0,1\nd,0,1,0\n", "", "share 2 of their names"),
        (",a,b,c\na,0,1,0\nb,1,o,1\nc,0,1,0\n", "", 'line 3: column 3: "o"'),
        ("0 1 0\n1 0\n0 1 0\n0 0 1\n", "--format table", "line 2: the row has 2 entries"),
        ("4\n0 1 1\n1 0 0\n1 0 0\n", "", "given as 4 by 4"),
        ("0 1 0\n1 0 1\n", "--format table --adjacency", "must be square"),
        ("a,b,c,d\nb,c\nc,d\n", "", "add:\n  --format adjlist"),
        ("a b c\nb c\n", "", "--format adjlist"),
        ("1 2 3 4\n2 3\n3 4 5\n", "", "--format adjlist"),
        ("1: 2,5 3,7\n2: 1,5\n", "", "expected a neighbour"),
        ("a: b(4), c(2)\nb: c(1)\n", "", "expected a neighbour"),
        ("a: b 4 c 2\nb: c 1\n", "", "seem to have weights"),
        ('node,near\n1,"[2, 3]"\n2,"[1]"\n', "", "seems to list several vertices"),
        ("1 1\n2 2\n#\n1 2\n", "", "line 3: the comment parts the rows"),
        ("# 0\n1 5\n2 7\n# 1\n2 4\n", "", "line 4: the comment parts the rows"),
        ("4 2 1\n1 2 5\n2 3 5\n", "", "line 1: the line could be an edge"),
        ("4 2 1\n1 2\n2 3\n", "", "add:\n  --format edges --header yes"),
        ("0 4 9999\n4 0 2\n9999 2 0\n", "", "add:\n  --absent 9999"),
        ("0 4 -1\n4 0 2\n-1 2 0\n", "", "add:\n  --absent -1"),
        ("0 1\n1 0\n", "--absent many", "takes a number"),
        ("a 2\nb {}\n", "--format adjlist", "promises 2 neighbours"),
        ("2020-01-01,a,b\n2020-01-02,b,d\n", "", "--columns 2,3"),
        ("0.5,a,b\n2,c,d\n", "", "--columns"),
        ("1,a,b\n2,b,c\n", "", "--columns 2,3"),
        ("0,0,1\n1,0,2\n2,1,2\n3,2,3\n", "", "--columns 2,3"),
        ("1 pp 2\n1 pp 3\n", "", "--columns 1,3"),
        (",p,q,notes\na,1,0,old\nb,0,1,new\nc,1,1,\n", "", "--columns"),
        ("a b : 4\nb c : 5\n", "", "--columns"),
        ("a likes b\nc likes d\n", "", "--columns 1,3"),
        ("Id,Label,timeset\n0,a,\n1,b,\n", "", "--columns"),
        ("SUID,interaction,name\n71,pp,a (pp) b\n72,pp,b (pp) c\n", "", "--columns"),
        ("p,q\na,b\n", "--columns p,r", 'no column is named "r"; the line has p, q'),
        ("a,b\n", "--columns 1,3", "no column 3"),
        ("a,b\n", "--columns 1,1", "both ends"),
        ("a,b\n", "--columns 1", "two columns"),
        ("a -> b -> c\n", "", "--columns"),
        ("a --> b\nb <-- c\n", "--format csv", "--columns 1,3"),
        ("a --> b\nc <-- d\n", "", "--columns 1,3"),
        ("a -> b;\nb -> c;\n", "", "--header"),
        ("[(0, 1),\n(2, 1),\n(0, 2)]\n", "", "which two columns"),
        ("| p | q |\n|---|---|\n| a | b |\n", "", "--header"),
        ("# a\nb 1.5\nc 2\n# b\nc 1\n", "", "--columns"),
        ("dl n=3\nformat=edgelist1\ndata:\n1 2\n", "", "expected two vertices"),
        ("nodedef>name VARCHAR,label VARCHAR\na,A\n", "", "--header"),
        ('<?xml version="1.0"?>\n<gexf><graph/></gexf>', "", "not GraphML"),
        ("worker,shift,available\nann,early,yes\nbob,late,no\n", "", "add:\n  --zeros none"),
        ("user,item\n1,2\n2,3\n", "", "add:\n  --bipartite"),
        ("name,friend\na,b\nb,c\n", "", "add:\n  --no-bipartite"),
        ("a,b\nb,NA\n", "", "--na missing"),
        ("0,1\n5,7\n7,9\n", "", "--header yes"),
        ("Graph 1\n1 2\n2 3\n", "", "--header yes"),
        ("3 1\n1 2\n2 3\n", "", "--header no"),
        ("3 2\n1 2\n2 3\n\n4 5\n1 2\n1 3\n1 4\n2 3\n3 4\n", "", "line 1 promises 2 edges"),
        ("0.5 0.25\n1.5 3\n", "", "--columns 1,2"),
        ("9 2 7\n6 4 3\n5 8 1\n", "", "add:\n  --format table"),
        ("worker,job\nann,cook;drive\nbob,cook\n", "", "give each a row"),
        ("from,to\nNew York, NY,Boston\na,b\n", "", "line 2: the row has 3 cells"),
        ("from,to\na,b\nTotal,1\n", "", "line 3: the last row is named like a total"),
        ("from,to\nid,id\n1,2\n2,3\n", "", "line 2: the row has words among numbers"),
        ("from,to\na,b\n# so, far\n", "", "line 3: the line could be a row or a comment"),
        ("Source,Target,Type\na,b,Directed\nb,c,Undirected\n", "", "--undirected"),
        ("worker,shift,from,to\nann,early,6,14\n", "", "--columns worker,shift"),
        (",p,Total\na,1,5\nb,0,2\n", "", "--no-totals"),
        ("0 1 0\n1 0 1\n\n0 1 1\n1 0 0\n", "--format table", "line 4: an empty row"),
        ("% sym unweighted\n% 3 3 3\n1 2\n", "", "line 2 promises 3 edges"),
        ("*Vertices 2\n*Edges\n1 3\n", "", "line 3: vertex 3 is out of range"),
        ("*Vertices 3 2\n*Edges\n1 3\n1 2\n", "", "line 4: the edge has both ends on one side"),
        ("*Vertices 2\n*Matrix\n0 1\n", "", "ends after 2"),
        ("*Vertices 2\n1 a\n1 b\n", "", "line 2 has this vertex too"),
        ("*Vertices 2\n*Triples\n", "", "no section"),
        ('{"nodes": [{"id": 0}, {"id": 5}], "links": [{"source": 0, "target": 1}]}', "", "no node"),
    ],
)
def test_refuses(text, flags, cause):
    message = refusal("solve", "matching", *flags.split(), stdin=text)
    assert cause in message
    for offered in offers(message):
        gallai("solve", "matching", *flags.split(), *offered, stdin=text)


@pytest.mark.parametrize(
    "text, note",
    [
        ("km,to,from,by\n5,a,b,air\n", "left out column by"),
        ("a b 5\nb c 7\n", "ignored the weights"),
        ("a b\n#a c\nb c\n", "line 2 as a comment"),
        ("a -> b\n", "--directed"),
        ("# Directed graph (each pair once)\n1 2\n3 2\n", "--directed"),
        ("from,to\nLyon,Nice\nNice,LYON\n", '"Lyon" and "LYON" look alike'),
        ("from,to\nZo\u00eb,Bob\nBob,Zoe\u0308\n", "look alike"),
        ("from,to\nОмск,Уфа\nУфа,омск.\n", "look alike"),
        ("from,to\n1,2\n2,\uff11\n", "look alike"),
        ("graph { a [color=red] }", "dropped the attributes color"),
        ("*Vertices 3\n*Edges :1\n1 2\n*Edges :2\n2 3\n", "several relations"),
        (",a,b\na,0,1\nb,0,0\n", "--directed"),
    ],
)
def test_notes(text, note):
    assert note in read(text)[2]


@pytest.mark.parametrize(
    "text", ["from,to\n1,2\n2,3\n", "from,to\na,A\nx1,X1\n", "user,item\n1,7\n2,8\n", "3 1\n1 2\n"]
)
def test_a_file_that_loses_nothing_gets_no_note(text):
    assert read(text)[2] == ""


@pytest.mark.parametrize(
    "text, line",
    [
        ("Nodes: 3\nEdges: 2\n1 2\n2 3\n", 1),
        ("1 2\n2 3\n(2 rows)\n", 3),
        ("1,2\n2,3\n3,4\nedges,3\n4,5\n", 4),
        ("from,to\nA,B\nB,C\n\nnode,colour\nA,red\nB,blue\n", 5),
        ("source,target\n1,2\n2,3\n\nKnoten,Farbe\n1,rot\n", 5),
        ("worker,shift\nAnn,early\nBob,late\nCount,2\n", 4),
        ("from,to\n1,2\n#REF!,3\n", 3),
        ("from,to\nAnn,-\nBob,Ann\n", 2),
    ],
)
def test_a_row_that_may_be_no_edge_is_refused(text, line):
    message = refusal("solve", "matching", stdin=text)
    assert f"line {line}: " in message and offers(message)
    for flags in offers(message):
        gallai("solve", "matching", *flags, stdin=text)


@pytest.mark.parametrize(
    "text, edges",
    [("1 2\ns 1\ns 2\n2 t\n", 4), ("1 2\n2 3\n3 sink\n", 3), ("from,to\nA,B\n\nC,D\nE,F\n", 3)],
)
def test_names_among_numbers_and_empty_rows_need_no_flag(text, edges):
    assert record("solve", "matching", stdin=text)["input"]["edges"] == edges


@pytest.mark.parametrize(
    "name, text",
    [
        ("a.vna", "*node data\na m\nb f\n*tie data\na b\n"),
        ("a.dl", "dl n=4 format=edgelist1\ndata:\n1 2\n2 3\n"),
        ("a.sif", "TP53 pp 4193\nTP53 pp 1026\n"),
    ],
)
def test_the_extension_of_another_format_is_believed(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert f"{name}, line 1: " in refusal("solve", "matching", tmp_path / name)


def test_two_named_sides_are_told_in_their_own_words():
    text = "worker,shift_id\nAnn,early\nBob,early\nCy,early\nCy,late\nDee,late\n"
    lines = gallai("solve", "matching", "--structure", stdin=text).stdout.splitlines()
    assert lines[1:4] == [
        "2 workers must stay unmatched, by Hall's theorem:",
        "  These 4 workers (Ann, Bob, Cy, Dee) can be matched only to these 2 shifts"
        " (early, late).",
        "All shifts are matched.",
    ]
    pairs = gallai("solve", "matching", stdin="Ann,early\nAnn,late\nBob,late\n").stdout
    assert "Bob -- late" in pairs


@pytest.mark.parametrize(
    "text",
    [
        "p edge 2 1\nn 1 W\ne 1 2\n",
        "p sp 3 3\na 1 2 1\na 1 3 1\na 2 3 W\n",
        "*Vertices 3\n*Edges\n1 2 1\n1 3 1\n2 3 W\n",
        ",a,b\na,0,W\nb,W,0\n",
        "graph { a -- b [weight=W] }",
        "graph [ node [ id 1 weight W ] ]",
        '{"nodes": [{"id": 1, "weight": W}], "edges": []}',
        "<graphml><key id='k' attr.name='weight'/><graph><node id='a'><data key='k'>W</data>"
        "</node></graph></graphml>",
    ],
)
def test_weights_are_not_ignored_without_a_word(text):
    assert "weights" in gallai("solve", "cover", stdin=text.replace("W", "100")).stderr
    assert "weights" not in gallai("solve", "cover", stdin=text.replace("W", "1")).stderr


def test_a_name_on_both_sides_stays_two_vertices_to_the_end(tmp_path):
    path = tmp_path / "staff.csv"
    path.write_text("pay,who,what\n1,ann,cook\n2,cook,cook\n")
    flags = ["--bipartite", "--columns", "who,what", "--certificate"]
    saved = record("solve", "geography", path, *flags, "--start", "R:cook")
    assert saved["result"]["winning_moves"] == ["ann", "L:cook"]
    assert "Accepted" in gallai("check", path, stdin=json.dumps(saved)).stdout
    for to in ("json", "pajek", "table"):
        text = gallai("convert", path, *flags[:3], "--to", to).stdout
        assert graph_of(stdin=text) == saved["input"]["graph"]


def table(*args, **options):
    return list(csv.reader(io.StringIO(gallai("solve", *args, "--csv", **options).stdout)))


def test_results_as_tables():
    text = 'source,target\n"a,1",=b\n=b,"c""2"\n'
    names = ["vertex", "a,1", "'=b", 'c"2']

    def expected(*cells):
        return [[name, *cell.split(",")] for name, cell in zip(names, cells)]

    assert table("geography", stdin=text) == expected("outcome", "P", "N", "P")
    assert table("geography", "--grundy", stdin=text) == expected(
        "outcome,grundy", "P,0", "N,1", "P,0"
    )
    assert table("geography", "--start", "=b", stdin=text)[1:] == [["'=b", "N"]]
    assert table("cover", stdin=text) == expected("in_cover", "0", "1", "0")
    assert table("cover", "--roles", stdin=text) == expected(
        "in_cover,role", "0,never", "1,always", "0,never"
    )
    assert table("matching", stdin="from,to\na,b\nc,\n") == [
        ["vertex", "mate"],
        ["a", "b"],
        ["b", "a"],
        ["c", ""],
    ]
    assert table("matching", stdin="@\n@\n") == [
        ["graph", "vertex", "mate"],
        ["1", "0", ""],
        ["2", "0", ""],
    ]
    for problem in ("geography", "matching", "cover"):
        assert "--json" in refusal("solve", problem, "--csv", "--json", stdin=text)


def test_a_large_map_names_the_outcome_of_each_place(tmp_path):
    path = tmp_path / "map.csv"
    path.write_text("from,to\n" + "".join(f"p{i},p{i + 1}\n" for i in range(300)))
    saved = record("solve", "geography", path, "--certificate")
    outcomes = [[f"p{i}", "PN"[i % 2]] for i in range(301)]
    assert list(map(list, zip(saved["input"]["names"], saved["result"]["outcomes"]))) == outcomes
    assert table("geography", path)[1:] == outcomes
    gallai("check", path, stdin=json.dumps(saved))
    saved["input"]["names"].reverse()
    assert "names[0]" in gallai("check", path, stdin=json.dumps(saved), code=1).stdout
    del saved["input"]["names"]
    gallai("check", path, stdin=json.dumps(saved))


def test_cells_are_told_apart_in_lists():
    assert '"1,1", "1,3"' in gallai("solve", "geography", stdin="...\n").stdout


@pytest.mark.parametrize(
    "command, name, noted",
    [
        ("solve matching", "out.csv", True),
        ("solve matching", "out.json", True),
        ("solve matching --json", "out.csv", True),
        ("solve cover --csv", "out.xlsx", True),
        ("convert --to dot", "out.gml", True),
        ("solve matching", "out.txt", False),
        ("solve matching --csv", "out.csv", False),
        ("solve cover --all --json", "out.json", False),
        ("convert --to table", "out.csv", False),
        ("table n --exhaustive 2", "out.csv", False),
        ("table n --exhaustive 2 --json", "out.json", False),
        ("find n==2", "out.g6", False),
        ("find n==2 --directed", "out.d6", False),
        ("find n==2", "out.csv", True),
    ],
)
def test_an_extension_that_does_not_fit_gets_a_note(tmp_path, command, name, noted):
    done = gallai(*command.split(), "-o", tmp_path / name, stdin="a b\n")
    assert ("its name says" in done.stderr) == noted


@pytest.mark.parametrize(
    "text",
    [
        'graph { a [pos="0,1.5!"]; b [pos="-2,3,7"] }',
        '{"nodes": [{"id": "a", "pos": [0, 1.5]}, {"id": "b", "x": -2, "y": 3}], "edges": []}',
        "graph [ node [ id 1 graphics [ x 0 y 1.5 ] ] node [ id 2 x -2 y 3 ] ]",
        '*Vertices 2\n1 "a" 0 1.5 0.5\n2 "b" -2 3 0.5\n',
    ],
)
def test_coordinates_reach_the_record(text):
    nodes = record("solve", "matching", stdin=text)["input"]["graph"]["nodes"]
    assert [(node["x"], node["y"]) for node in nodes] == [(0, 1.5), (-2, 3)]


@pytest.mark.parametrize("to", ("dot", "graphml", "gml", "pajek"))
def test_a_level_keeps_its_coordinates(to):
    level = gallai("generate", "level").stdout
    text = gallai("generate", "level", "--to", to).stdout
    assert graph_of(stdin=text) == graph_of(stdin=level) and "x" in graph_of(stdin=text)["nodes"][0]
    assert "keeps no coordinates" in gallai("convert", "--to", "csv", stdin=text).stderr


@pytest.mark.parametrize(
    "text",
    [
        "2 3\n-4 4 9\n6 0 9\n",
        "(-4, 4)\t(4, -4)\t(9, -9)\n(6, -6)\t(0, 0)\t(9, -9)\n",
        '"-4,14","4,6","9,1"\n"6,4","0,10","9,1"\n',
    ],
)
def test_payoffs_among_other_numbers(text):
    payoffs = record("solve", "matrix", stdin=text)["input"]["payoffs"]
    assert payoffs == [["-4", "4", "9"], ["6", "0", "9"]]


@pytest.mark.parametrize(
    "text, flags",
    [
        ("0,3,-1\n1,-2,4\n2,0,0\n", "--labels rows"),
        ("1,16,13\n2,16,18\n3,19,17\n4,11,20\n", "--labels rows"),
        ("Price,Low,High\n1,30,10\n2,20,40\n", "--labels both"),
        ("3,3\t0,5\n5,0\t1,1\n", "--decimal comma"),
        ("3,1\t0,4\n", "--pairs"),
        ("1,1,5\n1,2,0\n2,1,7\n2,2,-3\n", "--labels none"),
        (",L,M,Row min\nU,-4,4,-4\nD,6,0,0\nColumn max,6,4\n", "--totals"),
        (",Min,Max\nU,-4,4\nD,6,0\n", "--no-totals"),
    ],
)
def test_payoffs_with_another_reading_need_a_flag(text, flags):
    assert flags.split() in offers(refusal("solve", "matrix", stdin=text))
    gallai("solve", "matrix", *flags.split(), stdin=text)


def test_totals_are_left_out():
    text = ",L,M,Total\nU,-4,4,0\nD,6,0,6\nSum,2,4,6\n"
    payoffs = record("solve", "matrix", "--totals", stdin=text)["input"]["payoffs"]
    assert payoffs == [["-4", "4"], ["6", "0"]]


def test_pairs_of_payoffs_need_a_constant_sum():
    assert "not zero-sum" in refusal("solve", "matrix", stdin="(3,3)\t(0,5)\n(5,0)\t(1,1)\n")


@pytest.mark.parametrize("name", ["a:", "[", "a->b"])
@pytest.mark.parametrize("to", ["csv", "edges", "adjlist", "table"])
def test_a_name_that_looks_torn_is_read_back(name, to):
    graph = {"nodes": [{"id": name}, {"id": "c"}], "edges": [{"source": name, "target": "c"}]}
    text = gallai("convert", "-", "--to", to, stdin=json.dumps(graph)).stdout
    back = json.loads(gallai("convert", "-", "--to", "json", stdin=text).stdout)
    assert (back["nodes"], back["edges"]) == (graph["nodes"], graph["edges"])
