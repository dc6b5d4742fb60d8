"""GraphML, for Cytoscape, yEd, igraph and networkx."""

from pathlib import Path

import networkx as nx

from viz.columns import tabulate
from viz.dots import Dot


def write_graphml(graph: nx.DiGraph, path: Path) -> None:
    """Write a graph that `viz.graph.build_graph` made."""
    # `write_graphml` would give different bytes where lxml happens to be installed.
    nx.write_graphml_xml(tabulate(graph, _looks), path, named_key_ids=True)


def _looks(dot: Dot, rgb: dict[str, int]) -> dict[str, object]:
    """GraphML has no notion of appearance, but Gephi knows columns of these names."""
    return {"x": dot.x, "y": dot.y, "size": dot.radius, **rgb}
