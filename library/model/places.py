"""Where dots go when the user changes topics."""

from collections.abc import Collection, Sequence

import numpy as np

from library.model.atlas import FittedTopic, MappedPaper, Places
from viz.placement.free_spots import free_spot
from viz.placement.map_layout import NO_ISLAND, regroup


def places_in_topic(
    nodes: Sequence[MappedPaper], moved: Collection[int], topic: FittedTopic
) -> Places:
    """For papers that the user moves to a topic, free spots beside their nearest papers in it."""
    hosts = {node.id: node for node in nodes if node.topic == topic.id}
    dots, places = np.array([(node.x, node.y) for node in nodes]), {}
    for row, node in enumerate(nodes):
        if node.id in moved and node.id not in hosts:
            near = [neighbour.id for neighbour in node.neighbours] + [*topic.typical, *hosts]
            host = next(hosts[key] for key in near if key in hosts)
            x, y = dots[row] = free_spot(np.array([host.x, host.y]), dots).tolist()
            places[node.id] = x, y
    return places


def places_after_regrouping(nodes: Sequence[MappedPaper], changed: Collection[int]) -> Places:
    """Of the dots that must move for each of the changed topics to be one island."""
    before = np.array([(node.x, node.y) for node in nodes])
    islands = np.array([NO_ISLAND if node.topic is None else node.topic for node in nodes])
    after = regroup(before, islands, changed).tolist()
    return {
        node.id: (x, y)
        for node, (x, y) in zip(nodes, after, strict=True)
        if (x, y) != (node.x, node.y)
    }
