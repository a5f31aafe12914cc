"""What the tests of file formats share: ways to see how the program read a graph."""

import json

from support import gallai, records

FORMATS = (
    "contest edges csv dimacs pace metis mtx graph6 sparse6 digraph6 dot graphml gml json grid "
    "table adjlist pajek edgelist"
).split()


def graph_of(*args, **options):
    return json.loads(gallai("convert", *args, "--to", "json", **options).stdout)


def named_edges(graph):
    return [(edge["source"], edge["target"]) for edge in graph["edges"]]


def read(text, *flags):
    """The vertices as "a b", the edges as "a-b", and the notes."""
    done = gallai("convert", *flags, "--to", "json", stdin=text)
    graph = json.loads(done.stdout)
    vertices = " ".join(node["id"] for node in graph["nodes"])
    return vertices, " ".join(map("-".join, named_edges(graph))), done.stderr


def facts(*args, **options):
    """Vertices, edges, matching size and losing starts, summed over the graphs of a file."""
    rows = [
        (
            record["input"]["vertices"],
            record["input"]["edges"],
            record["result"]["matching_size"],
            record["result"]["outcomes"].count("P"),
        )
        for record in records("solve", "geography", *args, **options)
    ]
    return tuple(map(sum, zip(*rows)))
