"""Runs a function of planes on symbols, and records the gates that it would have computed."""

from typing import NamedTuple, NoReturn

from .words import ALL_ONES


class Wire:
    """128 lanes that are not known yet. Arithmetic treats them as two 64-bit words."""

    __slots__ = ("circuit", "inputs", "number", "op", "value")

    def __init__(
        self, circuit: "Circuit", op: str, inputs: tuple["Wire", ...], value: tuple[int, ...]
    ):
        self.circuit, self.op, self.inputs, self.value = circuit, op, inputs, value
        self.number = len(circuit.wires)

    def __and__(self, other: "Wire | int") -> "Wire | int":
        if not isinstance(other, Wire):
            return _zero(other)
        if other is self or other.op == "full":
            return self
        return other if self.op == "full" else self.circuit.gate("and", self, other)

    def __or__(self, other: "Wire | int") -> "Wire | int":
        if not isinstance(other, Wire):
            return _zero(other) or self
        if other is self or self.op == "full":
            return self
        return other if other.op == "full" else self.circuit.gate("or", self, other)

    def __xor__(self, other: "Wire | int") -> "Wire | int":
        if not isinstance(other, Wire):
            return _zero(other) or self
        if other is self:
            return 0
        if other.op == "and" and self in other.inputs:  # `without`, which SIMD does in one gate
            first, second = other.inputs
            return self.circuit.wire("andnot", (self, second if first is self else first))
        return self.circuit.gate("xor", self, other)

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__

    def __add__(self, other: "Wire") -> "Wire":
        return self.circuit.gate("add", self, other)

    def __sub__(self, other: "Wire") -> "Wire":
        return self.circuit.wire("sub", (self, other))

    def __mul__(self, other: "Wire") -> "Wire":
        return self.circuit.gate("mul", self, other)

    def __lshift__(self, bits: int) -> "Wire":
        return self.circuit.wire("shl", (self,), (bits,))

    def __rshift__(self, bits: int) -> "Wire":
        return self.circuit.wire("shr", (self,), (bits,))

    def __bool__(self) -> NoReturn:
        raise TypeError("A stage cannot branch on a plane. Use & and | to keep both cases.")


def _zero(constant: int) -> int:
    if constant != 0:
        raise TypeError(f"{constant} is not a plane. A stage's constants are 0 and `full`.")
    return 0


class Store(NamedTuple):
    wire: Wire
    operand: int
    plane: int


class Circuit:
    """A loop's body. It reads and writes operands, which are sheets or tables, by number."""

    def __init__(self) -> None:
        self.wires: dict[object, Wire] = {}
        self.stores: list[Store] = []
        self.counted: list[Wire] = []
        self.full = self.wire("full", (), (ALL_ONES,))

    def wire(self, op: str, inputs: tuple[Wire, ...], value: tuple[int, ...] = ()) -> Wire:
        """The wire for an operation; asking twice gives the same one."""
        key = (op, inputs, value)
        wire = self.wires.get(key)
        if wire is None:
            wire = self.wires[key] = Wire(self, op, inputs, value)
        return wire

    def gate(self, op: str, a: Wire, b: Wire) -> Wire:
        """The wire for an operation whose inputs can be swapped."""
        return self.wire(op, (a, b) if a.number < b.number else (b, a))

    def word(self, word: int) -> Wire:
        return self.wire("word", (), (word,))

    def load(self, operand: int, width: int) -> list[Wire]:
        return [self.wire("load", (), (operand, plane)) for plane in range(width)]

    def look_up(self, operand: int, index: Wire, half: int = 0) -> Wire:
        """The two words of a table that the low or high halves of the words of `index` name."""
        return self.wire("look_up", (index,), (operand, half))

    def scale(self, word: int, a: Wire, b: Wire) -> Wire:
        """Each half of a's first or second word times the same half of b, as two words."""
        return self.wire("scale", (a, b), (word,))

    def pair(self, half: int, a: "Wire | int", b: "Wire | int") -> Wire:
        """The first words of a and of b, or their second words."""
        return self.wire("pair", (self._as_wire(a), self._as_wire(b)), (half,))

    def store(self, operand: int, planes: "list[Wire | int]") -> None:
        self.stores += [Store(self._as_wire(p), operand, i) for i, p in enumerate(planes)]

    def count(self, planes: "list[Wire | int]") -> None:
        self.counted += map(self._as_wire, planes)

    def _as_wire(self, plane: "Wire | int") -> Wire:
        return plane if isinstance(plane, Wire) else self.word(_zero(plane))

    def schedule(self) -> list[Wire]:
        """The wires that a result depends on, each after its inputs."""
        needed = {store.wire for store in self.stores} | set(self.counted)
        for wire in reversed(self.wires.values()):
            if wire in needed:
                needed.update(wire.inputs)
        return [wire for wire in self.wires.values() if wire in needed]
