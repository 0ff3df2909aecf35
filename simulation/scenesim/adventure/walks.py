"""How long it takes to get anywhere, doors aside."""

from functools import lru_cache

from scenesim.scenario.model import Scenario


@lru_cache(maxsize=64)
def walks_from(scenario: Scenario, origin: str) -> dict[str, int]:
    import networkx as nx

    ways: nx.MultiGraph[str] = nx.MultiGraph()
    ways.add_node(origin)
    for route in scenario.routes:
        ways.add_edge(route.between[0], route.between[1], weight=route.takes)
    lengths = nx.single_source_dijkstra_path_length(ways, origin)
    return {place: int(ticks) for place, ticks in lengths.items()}
