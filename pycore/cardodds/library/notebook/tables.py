"""The tables in each kind of reply, the main one first."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

Json = Mapping[str, Any]
Row = dict[str, Any]
Tables = dict[str, Iterable[Row]]

CARD_LISTS = ("lead", "tie", "under")  # a hand's outs, and what a mulligan puts under


def tables(request: Json, reply: Json) -> dict[str, list[Row]]:
    """`figures` has the reply's own numbers, and is the main table where there is no other."""
    own = OWN.get(request["ask"], lambda *_: {})(request, reply)
    lists = (key for key in CARD_LISTS if key in reply)
    cards = {key: ", ".join(card or "another card" for card in reply[key]) for key in lists}
    every = {**own, "figures": own.get("figures", [flat(reply, **cards)])}
    return {name: found for name, rows in every.items() if (found := list(rows))}


def flat(record: Json, **first: object) -> Row:
    """A record's single values, with counted and simulated chances as floats."""
    values = {key: number(value) for key, value in record.items()}
    return first | {
        key: value for key, value in values.items() if not isinstance(value, dict | list)
    }


def number(value: Any) -> Any:
    is_chance = isinstance(value, dict) and isinstance(value.get("float"), float)
    return value["float"] if is_chance else value


def across(**columns: Iterable[object]) -> list[Row]:
    return [dict(zip(columns, map(number, row))) for row in zip(*columns.values())]


def of_players(request: Json, reply: Json) -> Tables:
    players = list(zip(request["players"], reply["players"]))
    details = {
        detail: [
            {"player": text, label: key, figure: value}
            for text, player in players
            for key, value in player.get(detail, {}).items()
        ]
        for detail, label, figure in (
            ("combos", "hand", "equity"),
            ("next_card", "card", "equity"),
            ("categories", "category", "chance"),
        )
    }
    rows = [flat(player, player=text) for text, player in players]
    return {"players": rows, **details, **of_gains(request, reply)}


def of_call(request: Json, reply: Json) -> Tables:
    return {**of_players(request, reply), "figures": [flat(reply["price"]) | flat(reply)]}


def of_gains(_request: Json, reply: Json) -> Tables:
    combos = reply.get("by_hand", {}).get("combos", {})
    return {"hands": [flat(gain, hand=hand) for hand, gain in combos.items()]}


def of_classes(_request: Json, reply: Json) -> Tables:
    def figures(name: str) -> Json:
        if "classes" in reply:
            return dict(reply["classes"][name])
        return {"flops": reply["counts"][name], "chance": reply["chances"][name]}

    rows = (flat(figures(row["name"]), name=row["label"]) for row in reply["rows"])
    return {"classes": [row for row in rows if row.get("chance") or row.get("share")]}


def of_push_fold(_request: Json, reply: Json) -> Tables:
    spots = [(spot_name(spot, reply), spot) for spot in every_spot(reply)]
    hands = (
        {"spot": name, **row}
        for name, spot in spots
        for row in across(hand=reply["classes"], play=spot["play"], gain=spot["gains"])
    )
    ranges = [{"spot": name, "share": spot["share"], "range": spot["text"]} for name, spot in spots]
    return {"ranges": ranges, "hands": hands}


def every_spot(reply: Json) -> list[Json]:
    return [*reply["ranges"], *reply.get("overcalls", []), *reply.get("reshoves", [])]


def spot_name(spot: Json, reply: Json) -> str:
    positions = reply["positions"]
    faced = ["the raise"] * spot["raised"] + [positions[seat] for seat in spot["after"]]
    before = " and ".join(faced)
    return f"{positions[spot['seat']]} {f'against {before}' if before else 'first in'}"


def of_solve(_request: Json, reply: Json) -> Tables:
    point = reply["point"]
    actions = [each["action"] for each in point["actions"]]
    hands = (
        {"hand": hand, "weight": play["weight"], **row}
        for hand, play in point["hands"].items()
        for row in across(action=actions, frequency=play["frequencies"], value=play["values"])
    )
    figures = flat(reply, **dict(zip(("first_value", "second_value"), reply["values"])))
    return {"actions": map(flat, point["actions"]), "hands": hands, "figures": [figures]}


def of_line(_request: Json, reply: Json) -> Tables:
    streets = (
        {"street": street["street"], "board": street["board"], "player": seat + 1, "range": text}
        | ({"equity": street["equity"][seat]} if "equity" in street else {})
        for street in reply["streets"]
        for seat, text in enumerate(street["after"])
    )
    return {"streets": streets, "steps": map(flat, reply["steps"])}


def of_icm(request: Json, reply: Json) -> Tables:
    deal, stacks = reply.get("deal", {}), request["stacks"]
    columns = {
        "value": reply["values"],
        "share": reply["shares"],
        "chip_share": reply["chip_shares"],
        "bounty_value": reply.get("bounty_values"),
        "icm_deal": deal.get("icm"),
        "chip_chop": deal.get("chips"),
    }
    pressure = (
        {"player": player, "against": other, "extra_equity": extra}
        for player, row in enumerate(reply.get("pressure", ()), 1)
        for other, extra in enumerate(row, 1)
        if extra is not None
    )
    given = {name: column for name, column in columns.items() if column}
    return {"players": across(stack=stacks, **given), "pressure": pressure}


def of_flops(_request: Json, reply: Json) -> Tables:
    def row(found: Json) -> Row:
        return flat(found) | dict(zip(("first_strong", "second_strong"), found["strong"]))

    kinds = reply["overall"], *reply["kinds"]
    return {"kinds": map(row, kinds), "flops": map(row, reply["flops"])}


def of_deck(_request: Json, reply: Json) -> Tables:
    turns = (
        {"going": seat, "turn": turn, **row}
        for seat, chart in reply.get("by_turn", {}).items()
        for turn, row in enumerate(across(draws=chart["draws"], chance=chart["chances"]), 1)
    )
    return {"turns": turns}


def of_deck_report(_request: Json, reply: Json) -> Tables:
    def drawn(card: Json) -> Row:
        chances = zip(reply["draws"], map(number, card["chances"]))
        return flat(card) | {f"chance after {draws}": chance for draws, chance in chances}

    return {"cards": map(drawn, reply["cards"]), "tags": map(drawn, reply["tags"])}


def of_tuning(_request: Json, reply: Json) -> Tables:
    return {"best": [best["cards"] | flat(best) for best in reply["best"]]}


def listed(*keys: str) -> Callable[[Json, Json], Tables]:
    return lambda _, reply: {key: map(flat, reply[key]) for key in keys}


OWN: dict[str, Callable[[Json, Json], Tables]] = {
    "equity": of_players,
    "allin": of_players,
    "call": of_call,
    "shove": of_gains,
    "flop": of_classes,
    "holdings": of_classes,
    "flops": of_flops,
    "line": of_line,
    "icm": of_icm,
    "pushfold": of_push_fold,
    "solve": of_solve,
    "history": listed("hands"),
    "session": listed("totals", "hands"),
    "draw": listed("by_draws", "by_copies"),
    "deck": of_deck,
    "deck_report": of_deck_report,
    "deck_tune": of_tuning,
}
