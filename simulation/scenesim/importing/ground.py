"""An imported map, as far as it matters to where people start."""

import networkx as nx

from scenesim.importing.draft import Draft


class Ground:
    def __init__(self, draft: Draft) -> None:
        self._places = draft.sections["places"]
        routes = [it for it in draft.sections.get("routes", ()) if it.get("door") != "locked"]
        shut = {route["id"] for route in routes if route.get("door") == "closed"}
        views = [it for it in draft.sections.get("sightlines", ()) if it.get("through") not in shut]
        self._ways, self._views = (self._graph(lines) for lines in (routes, views))
        largest = max(nx.connected_components(self._ways), key=len)
        self.names: dict[str, str] = {id_: place["name"] for id_, place in self._places.items()}
        self.start = [id_ for id_ in self.names if id_ in largest]
        """The largest part that can be walked, in the map's own order."""

    def _graph(self, lines: list[dict[str, list[str]]]) -> "nx.Graph[str]":
        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from(self._places)
        graph.add_edges_from((line["between"][0], line["between"][1]) for line in lines)
        return graph

    def rename(self, names: dict[str, str]) -> None:
        for id_, name in names.items():
            self._places[id_]["name"] = self.names[id_] = name

    def reached_from(self, place: str) -> set[str]:
        return set(nx.node_connected_component(self._ways, place))

    def in_sight_of(self, place: str) -> set[str]:
        return {place, *self._views[place]}

    def hidden_from(self, place: str) -> list[str]:
        """Where someone could walk from, and cannot see it from."""
        hidden = self.reached_from(place) - self.in_sight_of(place)
        return [id_ for id_ in self.names if id_ in hidden]
