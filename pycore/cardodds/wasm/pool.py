"""Hands out stretches of a memory that can grow but never shrink."""

from bisect import bisect


class Pool:
    """Takes the lowest stretch that fits, and joins free neighbours.

    So the memory is about as large as the most that was ever in use at once, and the same few
    addresses stay in the cache.
    """

    def __init__(self) -> None:
        # (start, end) pairs given back. The collector may add one at any moment, even in `take`.
        self.freed: list[tuple[int, int]] = []
        # Where each free stretch starts and ends, in order. The last one has no end.
        self._edges = [0]

    def take(self, size: int) -> int:
        self._take_back()
        edges, i, last = self._edges, 0, len(self._edges) - 1
        while i < last and edges[i + 1] - edges[i] < size:
            i += 2
        start = edges[i]
        edges[i] += size
        if i < last and edges[i] == edges[i + 1]:
            del edges[i : i + 2]
        return start

    def _take_back(self) -> None:
        edges = self._edges
        while self.freed:
            start, end = self.freed.pop()
            i = bisect(edges, start)
            # An edge that two free stretches would share goes.
            if edges[i] == end:
                edges[i] = start
            else:
                edges[i:i] = start, end
            if i and edges[i - 1] == start:
                del edges[i - 1 : i + 1]
