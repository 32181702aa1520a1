"""Two pieces of graph work, each in time that follows the size of the graph."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Mapping, Sequence


class Inference[N: Hashable]:
    """Rules of the form "these together bring those", and all that follows from what is granted."""

    def __init__(self) -> None:
        self.true: set[N] = set()
        self.news: deque[N] = deque()  # what has come true, for whoever wants to work through it
        self._alone: dict[N, list[N]] = defaultdict(list)
        self._joint: dict[N, list[tuple[set[N], Sequence[N]]]] = defaultdict(list)
        self._given: list[N] = []

    def rule(self, needs: Iterable[N], *gives: N) -> None:
        """Every rule comes before the first `grant`."""
        unmet = set(needs)
        if len(unmet) == 1:
            self._alone[unmet.pop()].extend(gives)
        elif not unmet:
            self._given += gives
        for need in unmet:
            self._joint[need].append((unmet, gives))

    def grant(self, *facts: N) -> None:
        waiting, self._given = [*facts, *self._given], []
        for fact in waiting:
            if fact not in self.true:
                self.true.add(fact)
                self.news.append(fact)
                waiting += self._alone.get(fact, ())
                for unmet, gives in self._joint.get(fact, ()):
                    unmet.discard(fact)
                    waiting += () if unmet else gives


def spread[N: Hashable](
    origins: Iterable[N], edges: Mapping[N, Iterable[N]], seen: set[N]
) -> list[N]:
    """Those that can be reached and were not yet `seen`, which they now join."""
    found = [node for node in dict.fromkeys(origins) if node not in seen]
    seen.update(found)
    for node in found:
        for onward in edges.get(node, ()):
            if onward not in seen:
                seen.add(onward)
                found.append(onward)
    return found


def reversed_edges[N: Hashable](edges: Mapping[N, Iterable[N]]) -> dict[N, list[N]]:
    back: dict[N, list[N]] = defaultdict(list)
    for node, onward in edges.items():
        for each in onward:
            back[each].append(node)
    return back


def components[N: Hashable](edges: Mapping[N, Iterable[N]]) -> list[list[N]]:
    """The strongly connected ones, each before those that it leads to (Kosaraju)."""
    finished: list[N] = []
    seen: set[N] = set()
    for root in edges:
        stack = [] if root in seen else [(root, iter(edges[root]))]
        seen.add(root)
        while stack:
            for onward in stack[-1][1]:
                if onward not in seen:
                    seen.add(onward)
                    stack.append((onward, iter(edges.get(onward, ()))))
                    break
            else:
                finished.append(stack.pop()[0])
    back, seen = reversed_edges(edges), set()
    return [spread([node], back, seen) for node in reversed(finished) if node not in seen]
