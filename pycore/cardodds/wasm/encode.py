"""The few parts of WebAssembly's binary format that the code generator uses."""

from collections.abc import Sequence
from functools import cache
from struct import pack
from typing import NamedTuple


@cache
def unsigned(n: int) -> bytes:
    """LEB128: seven bits a byte, lowest first, with the top bit set on all but the last."""
    return bytes([n]) if n < 0x80 else bytes([n & 0x7F | 0x80]) + unsigned(n >> 7)


def _signed(n: int) -> bytes:
    """Signed LEB128, in whose last byte the top bit of seven is the sign."""
    return bytes([n & 0x7F]) if -0x40 <= n < 0x40 else bytes([n & 0x7F | 0x80]) + _signed(n >> 7)


def _simd(opcode: int) -> bytes:
    return b"\xfd" + unsigned(opcode)


I32, I64, F64, V128 = b"\x7f", b"\x7e", b"\x7c", b"\x7b"

BLOCK, LOOP, IF, END = b"\x02\x40", b"\x03\x40", b"\x04\x40", b"\x0b"
REPEAT, REPEAT_IF = b"\x0c\x00", b"\x0d\x00"  # the innermost loop
LEAVE_IF = b"\x0d\x01"  # the block around that loop
CALL = b"\x10"
LOCAL_GET, LOCAL_SET, LOCAL_TEE = b"\x20", b"\x21", b"\x22"
I32_LOAD, I32_STORE, I32_CONST = b"\x28", b"\x36", b"\x41"
I32_ADD, I32_SUB, I32_SHL = b"\x6a", b"\x6b", b"\x74"
I32_WRAP, I64_EXTEND_U = b"\xa7", b"\xad"
I64_LOAD16_U, I64_LOAD32_U, I64_STORE16, I64_STORE32 = b"\x33", b"\x35", b"\x3d", b"\x3e"
F32_LOAD, F32_STORE, F32_DEMOTE, F64_PROMOTE = b"\x2a", b"\x38", b"\xb6", b"\xbb"
F64_CONVERT_S, F64_CONVERT_U = b"\xb9", b"\xba"
F64_SQRT, I64_TRUNC_SAT_U = b"\x9f", b"\xfc\x07"
I64_LOAD, I64_STORE, I64_CONST = b"\x29", b"\x37", b"\x42"
I64_EQ, I64_NE = b"\x51", b"\x52"
I64_LT_S, I64_LT_U, I64_LE_S, I64_LE_U = b"\x53", b"\x54", b"\x57", b"\x58"
I64_ADD, I64_SUB, I64_MUL = b"\x7c", b"\x7d", b"\x7e"
I64_AND, I64_OR, I64_XOR = b"\x83", b"\x84", b"\x85"
I64_SHL, I64_SHR_U = b"\x86", b"\x88"
F64_LOAD, F64_STORE, F64_CONST = b"\x2b", b"\x39", b"\x44"
F64_ADD, F64_SUB, F64_MUL, F64_DIV = b"\xa0", b"\xa1", b"\xa2", b"\xa3"
F64_EQ, F64_NE, F64_LT, F64_LE = b"\x61", b"\x62", b"\x63", b"\x65"

V128_LOAD, V128_STORE, V128_CONST = _simd(0x00), _simd(0x0B), _simd(0x0C)
V128_LOAD64_LANE, V128_LOAD64_ZERO = _simd(0x57), _simd(0x5D)
V128_AND, V128_ANDNOT, V128_OR, V128_XOR = _simd(0x4E), _simd(0x4F), _simd(0x50), _simd(0x51)
I8X16_SHUFFLE, I8X16_POPCNT = _simd(0x0D), _simd(0x62)
I16X8_ADD, I16X8_EXTADD_PAIRWISE_U = _simd(0x8E), _simd(0x7D)
I32X4_EXTRACT_LANE, I32X4_EXTADD_PAIRWISE_U = _simd(0x1B), _simd(0x7F)
I64X2_SHL, I64X2_SHR_U = _simd(0xCB), _simd(0xCD)
I64X2_ADD, I64X2_SUB, I64X2_MUL = _simd(0xCE), _simd(0xD1), _simd(0xD5)
I64X2_EXTMUL_U = _simd(0xDE), _simd(0xDF)  # of the low two 32-bit parts, and of the high two
V128_LOAD16X4_U, V128_STORE64_LANE, I16X8_NARROW_U = _simd(0x04), _simd(0x5B), _simd(0x86)
I32X4_SHL, I32X4_SHR_S, I32X4_ADD, I32X4_SUB = _simd(0xAB), _simd(0xAC), _simd(0xAE), _simd(0xB1)
F32X4_ADD, F32X4_SUB, F32X4_MUL, F32X4_DIV = _simd(0xE4), _simd(0xE5), _simd(0xE6), _simd(0xE7)
F32X4_SPLAT, F32X4_PMAX = _simd(0x13), _simd(0xEB)

HEADER = b"\0asm\1\0\0\0"
TYPE_SECTION, IMPORT_SECTION, FUNCTION_SECTION, EXPORT_SECTION, CODE_SECTION = 1, 2, 3, 7, 10
FUNCTION_TYPE, FUNCTION_KIND, MEMORY_KIND, NO_MAXIMUM = b"\x60", b"\x00", b"\x02", b"\x00"


@cache
def get(local: int) -> bytes:
    return LOCAL_GET + unsigned(local)


@cache
def put(local: int) -> bytes:
    return LOCAL_SET + unsigned(local)


def integer(n: int) -> bytes:
    return I32_CONST + _signed(n)


def word(n: int) -> bytes:
    """The lowest 64 bits of any whole number."""
    return I64_CONST + _signed((n + (1 << 63)) % (1 << 64) - (1 << 63))


def real(x: float) -> bytes:
    return F64_CONST + pack("<d", x)


def vector(word: int) -> bytes:
    return V128_CONST + word.to_bytes(8, "little") * 2


def at(offset: int) -> bytes:
    """What follows a load or a store: no promise of alignment, and an offset."""
    return b"\x00" + unsigned(offset)


def _list(*items: bytes) -> bytes:
    return unsigned(len(items)) + b"".join(items)


def _sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content


class Function(NamedTuple):
    """It has no result. Its locals are numbered parameters first."""

    parameters: Sequence[bytes]
    variables: Sequence[tuple[int, bytes]]  # so many of a type
    code: bytes


def module(functions: Sequence[Function]) -> bytes:
    """A module that imports `planes.memory`, and exports its first function as `run`."""
    memory = _sized(b"planes") + _sized(b"memory") + MEMORY_KIND + NO_MAXIMUM + b"\0"
    sections = {
        TYPE_SECTION: [FUNCTION_TYPE + _list(*each.parameters) + _list() for each in functions],
        IMPORT_SECTION: [memory],
        FUNCTION_SECTION: list(map(unsigned, range(len(functions)))),
        EXPORT_SECTION: [_sized(b"run") + FUNCTION_KIND + unsigned(0)],
        CODE_SECTION: [
            _sized(_list(*(unsigned(count) + kind for count, kind in variables)) + code + END)
            for _, variables, code in functions
        ],
    }
    return HEADER + b"".join(bytes([n]) + _sized(_list(*items)) for n, items in sections.items())
