"""A cache for long work, which `lru_cache` cannot hold since it comes in steps."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from ..steps import Steps

T = TypeVar("T")


class Recent(Generic[T]):
    """The results that were last used, up to `most` of them."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.results: dict[Hashable, T] = {}

    def recall(self, key: Hashable, work: Steps[T]) -> Steps[T]:
        """The result for a key. The work is run only if that is not kept."""
        result = self.results.pop(key) if key in self.results else (yield from work)
        self.results[key] = result
        if len(self.results) > self.most:
            del self.results[next(iter(self.results))]
        return result
