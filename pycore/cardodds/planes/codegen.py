"""Turns a circuit into a WebAssembly SIMD loop.

    run(blocks, rows, counts, counts_step, *(address, row_step, block_step for each operand))

A row is 128 lanes: one 16-byte vector for each plane, side by side. The loop runs the circuit on
each row of each block. It moves an operand's address on by `row_step` after a row, and by a further
`block_step` after a block, so a step of 0 repeats an operand. It adds how many lanes are set in
each counted wire to `counts`, as 32-bit integers, moving on by `counts_step` after a block.
"""

from collections import defaultdict

from ..wasm import encode as wasm
from ..wasm.encode import at, get, integer, put
from .registers import reorder
from .trace import Circuit, Wire

VECTOR = 16
MOST_ROWS = 4095  # A row adds up to 16 to a 16-bit counter.
BLOCKS, ROWS, COUNTS, COUNTS_STEP, FIRST_OPERAND = range(5)

GATES = {
    "and": wasm.V128_AND,
    "andnot": wasm.V128_ANDNOT,
    "or": wasm.V128_OR,
    "xor": wasm.V128_XOR,
    "add": wasm.I64X2_ADD,
    "sub": wasm.I64X2_SUB,
    "mul": wasm.I64X2_MUL,
}
SHIFTS = {"shl": wasm.I64X2_SHL, "shr": wasm.I64X2_SHR_U}


def generate(circuit: Circuit, operands: int) -> bytes:
    parameters = rows_left = _address(operands)
    first_counter = rows_left + 1
    counters = range(first_counter, first_counter + len(circuit.counted))
    local = {wire: i for i, wire in enumerate(reorder(circuit.schedule()), counters.stop)}
    addresses = [_address(operand) for operand in range(operands)]

    row = _gates(circuit, local, counters) + b"".join(_advance(a, a + 1) for a in addresses)
    block = (
        b"".join(wasm.vector(0) + put(counter) for counter in counters)
        + get(ROWS)
        + put(rows_left)
        + _repeat(rows_left, row)
        + b"".join(_write_count(counter, 4 * i) for i, counter in enumerate(counters))
        + b"".join(_advance(a, a + 2) for a in addresses)
        + _advance(COUNTS, COUNTS_STEP)
    )
    variables = [(1, wasm.I32), (len(counters) + len(local), wasm.V128)]
    return wasm.module([wasm.Function([wasm.I32] * parameters, variables, _repeat(BLOCKS, block))])


def _address(operand: int) -> int:
    return FIRST_OPERAND + 3 * operand


def _gates(circuit: Circuit, local: dict[Wire, int], counters: range) -> bytes:
    """The circuit for one row. A result leaves at once, which frees its register."""
    results: defaultdict[Wire, bytes] = defaultdict(bytes)
    for wire, operand, plane in circuit.stores:
        store = wasm.V128_STORE + at(VECTOR * plane)
        results[wire] += get(_address(operand)) + get(local[wire]) + store
    for wire, counter in zip(circuit.counted, counters):
        bits = get(local[wire]) + wasm.I8X16_POPCNT + wasm.I16X8_EXTADD_PAIRWISE_U
        results[wire] += bits + get(counter) + wasm.I16X8_ADD + put(counter)
    return b"".join(
        _compute(wire, local) + put(number) + results.get(wire, b"")
        for wire, number in local.items()
    )


def _compute(wire: Wire, local: dict[Wire, int]) -> bytes:
    """Code that leaves the wire's value on the stack."""
    if wire.op in GATES:
        a, b = wire.inputs
        return get(local[a]) + get(local[b]) + GATES[wire.op]
    if wire.op in SHIFTS:
        return get(local[wire.inputs[0]]) + integer(wire.value[0]) + SHIFTS[wire.op]
    if wire.op == "scale":
        a, b = wire.inputs
        return get(local[a]) + get(local[b]) + wasm.I64X2_EXTMUL_U[wire.value[0]]
    if wire.op == "pair":
        (a, b), start = wire.inputs, 8 * wire.value[0]
        chosen = bytes([*range(start, start + 8), *range(VECTOR + start, VECTOR + start + 8)])
        return get(local[a]) + get(local[b]) + wasm.I8X16_SHUFFLE + chosen
    if wire.op == "load":
        operand, plane = wire.value
        return get(_address(operand)) + wasm.V128_LOAD + at(VECTOR * plane)
    if wire.op == "look_up":
        table, half = wire.value
        first, second = (_entry(table, local[wire.inputs[0]], part + half) for part in (0, 2))
        return (
            second + first + wasm.V128_LOAD64_ZERO + at(0) + wasm.V128_LOAD64_LANE + at(0) + b"\1"
        )
    return wasm.vector(wire.value[0])


def _entry(table: int, index: int, part: int) -> bytes:
    """The address of the 8-byte entry that one 32-bit part of an index vector names."""
    number = get(index) + wasm.I32X4_EXTRACT_LANE + bytes([part])
    return number + integer(3) + wasm.I32_SHL + get(_address(table)) + wasm.I32_ADD


def _repeat(times: int, body: bytes) -> bytes:
    """A loop that counts a local down to 0."""
    one_less = get(times) + integer(1) + wasm.I32_SUB + wasm.LOCAL_TEE + wasm.unsigned(times)
    return wasm.LOOP + body + one_less + wasm.REPEAT_IF + wasm.END


def _advance(address: int, step: int) -> bytes:
    return get(address) + get(step) + wasm.I32_ADD + put(address)


def _write_count(counter: int, offset: int) -> bytes:
    """Adds a counter's eight parts to the integer at an offset from `counts`."""
    widen = get(counter) + wasm.I32X4_EXTADD_PAIRWISE_U + put(counter)
    parts = (get(counter) + wasm.I32X4_EXTRACT_LANE + bytes([i]) + wasm.I32_ADD for i in range(4))
    total = get(COUNTS) + wasm.I32_LOAD + at(offset) + b"".join(parts)
    return widen + get(COUNTS) + total + wasm.I32_STORE + at(offset)
