"""What tests need to know of WebAssembly's memory."""


def in_use(pool):
    """The bytes that have been taken and not given back."""
    pool._take_back()
    return sum(pool._edges[::2]) - sum(pool._edges[1::2])
