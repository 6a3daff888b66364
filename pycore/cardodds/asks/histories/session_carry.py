"""What one piece of a session hands on to the next, since the core keeps nothing between asks."""

from collections import Counter
from typing import TypedDict, TypeVar, get_args

from ...errors import quote
from ...fields import Fields
from ...poker.histories.session.all_ins import Reason
from ...poker.histories.session.luck import MOST_SUMS, MOST_SWINGS, Luck, Swing
from ...poker.histories.session.report import MOST_HANDS, Remark, SoFar
from ...poker.histories.session.totals import Totals
from ...poker.histories.split import Rest

LARGEST = 1e60
Name = TypeVar("Name", Reason, Remark)


class CarriedGain(TypedDict):
    gain: float
    chance: float


class CarriedSwing(TypedDict):
    gains: list[CarriedGain]


class CarriedTotals(TypedDict):
    unit: str
    count: int
    net: float
    adjusted: float
    all_ins: int
    count_in_blinds: int
    net_in_blinds: float
    adjusted_in_blinds: float
    not_adjusted: dict[str, int]
    swings: list[CarriedSwing]
    other_variance: float


class SessionCarry(TypedDict):
    rest: str
    line: int
    hands: int
    remarks: dict[str, int]
    totals: list[CarriedTotals]


def carry(so_far: SoFar) -> SessionCarry:
    return {
        "rest": so_far.rest.text,
        "line": so_far.rest.line,
        "hands": so_far.hands,
        "remarks": {str(remark): count for remark, count in so_far.remarks.items()},
        "totals": [_carried(unit, totals) for unit, totals in so_far.totals.items()],
    }


def _carried(unit: str, totals: Totals) -> CarriedTotals:
    return {
        "unit": unit,
        "count": totals.count,
        "net": totals.net,
        "adjusted": totals.adjusted,
        "all_ins": totals.all_ins,
        "count_in_blinds": totals.count_in_blinds,
        "net_in_blinds": totals.net_in_blinds,
        "adjusted_in_blinds": totals.adjusted_in_blinds,
        "not_adjusted": {str(reason): count for reason, count in totals.not_adjusted.items()},
        "swings": [
            {"gains": [{"gain": gain, "chance": chance} for gain, chance in swing]}
            for swing in totals.luck.largest
        ],
        "other_variance": totals.luck.other_variance,
    }


def read_carry(request: Fields) -> SoFar:
    if not request.has("carry"):
        return SoFar()
    fields = _within(request.value("carry"), SessionCarry)
    units = [_within(given, CarriedTotals) for given in fields.items("totals")]
    return SoFar(
        {unit.text("unit"): _read_totals(unit) for unit in units},
        _read_counts(fields.value("remarks"), get_args(Remark)),
        fields.whole("hands", most=MOST_HANDS),
        Rest(fields.text("rest"), fields.whole("line", least=-9, most=2**53)),
    )


def _within(given: object, shape: type) -> Fields:
    return Fields(given, shape.__annotations__, "carry")


def _read_totals(fields: Fields) -> Totals:
    def amount(key: str) -> float:
        return fields.number(key, least=-LARGEST, most=LARGEST)

    if len(swings := fields.items("swings")) > MOST_SWINGS:
        raise fields.error("swings", f"{quote(swings)} is too long. Send carry back unchanged.")
    return Totals(
        fields.whole("count", most=MOST_HANDS),
        amount("net"),
        amount("adjusted"),
        fields.whole("all_ins", most=MOST_HANDS),
        fields.whole("count_in_blinds", most=MOST_HANDS),
        amount("net_in_blinds"),
        amount("adjusted_in_blinds"),
        _read_counts(fields.value("not_adjusted"), get_args(Reason)),
        Luck(list(map(_read_swing, swings)), fields.number("other_variance", most=LARGEST)),
    )


def _read_swing(given: object) -> Swing:
    gains = _within(given, CarriedSwing).items("gains")[:MOST_SUMS]
    return [
        (one.number("gain", least=-LARGEST, most=LARGEST), one.number("chance", most=2))
        for one in (_within(gain, CarriedGain) for gain in gains)
    ]


def _read_counts(given: object, names: tuple[Name, ...]) -> Counter[Name]:
    fields = Fields(given, names, "carry")
    return Counter({name: fields.whole(name, 0, most=MOST_HANDS) for name in names})
