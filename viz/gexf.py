"""GEXF 1.3 that opens in Gephi already laid out, coloured and sized."""

from pathlib import Path

import networkx as nx

from viz.columns import tabulate
from viz.dots import Dot


def write_gexf(graph: nx.DiGraph, path: Path) -> None:
    """Write a graph that `viz.graph.build_graph` made."""
    nx.write_gexf(tabulate(graph, _looks), path, prettyprint=False, version="1.3")


def _looks(dot: Dot, rgb: dict[str, int]) -> dict[str, object]:
    # networkx writes "None" for a missing z or colour channel, and Gephi aborts on that.
    position = {"x": dot.x, "y": dot.y, "z": 0.0}
    return {"viz": {"position": position, "color": rgb, "size": dot.radius}}
