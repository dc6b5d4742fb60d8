from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from viz.graph import Node, Similarity, build_graph
from viz.picture import PAGE, draw, write_picture


def crowded(count, topics):
    places = np.random.default_rng(0).normal(size=(count, 2)).tolist()
    nodes = [
        Node(
            n,
            f"A paper, number {n}",
            topic=f"subject {n % topics}, and more",
            colour=n % topics,
            x=x,
            y=y,
        )
        for n, (x, y) in enumerate(places)
    ]
    return build_graph(nodes, [Similarity(n, n + 1, 0.5) for n in range(count)])


@pytest.mark.parametrize(("count", "topics"), [(1, 1), (40, 6), (400, 18)])
def test_labels_stay_apart_and_on_the_page(count, topics):
    boxes = [text.get_window_extent() for text in draw(crowded(count, topics)).axes[0].texts]
    assert len(boxes) >= topics
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all((box.min >= 0).all() and (box.max <= PAGE).all() for box in boxes)


def test_any_label_stays_text_in_an_svg(tmp_path):
    label = "$x^$ <b>&\x07 神经网络"
    graph = build_graph([Node(1, "\ud800\x00", topic=label, colour=0, x=0, y=0), Node(2, "")])
    write_picture(graph, tmp_path / "map.svg")
    texts = ElementTree.parse(tmp_path / "map.svg").iter("{http://www.w3.org/2000/svg}text")
    assert "$x^$ <b>& 神经网络" in [text.text for text in texts]


@pytest.mark.parametrize("graph", [build_graph([]), crowded(20, 2)])
def test_a_png_has_the_shape_of_a_slide(tmp_path, graph):
    write_picture(graph, tmp_path / "map.png")
    with Image.open(tmp_path / "map.png") as picture:
        assert picture.size == (2560, 1440)
        assert picture.convert("L").getextrema()[0] < 128
