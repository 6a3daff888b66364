"""The basic lands, in the languages that Arena writes a list in."""

from collections.abc import Iterator

from ..facts import BASIC_TYPES, Facts

BASICS = {
    **{name: Facts(("Basic", "Land"), (name,), makes=to) for name, to in BASIC_TYPES.items()},
    "Wastes": Facts(("Basic", "Land"), makes="C"),
}
# In the order of BASICS, with the forms of their snow-covered names.
LANGUAGES = {
    "Plains Island Swamp Mountain Forest Wastes": ("Snow-Covered {}",),
    "Llanura Isla Pantano Montaña Bosque Yermos": ("{} nevada", "{} nevado"),
    "Plaine Île Marais Montagne Forêt": ("{} enneigée", "{} enneigé"),
    "Ebene Insel Sumpf Gebirge Wald Ödnis": (
        "Verschneite {}",
        "Verschneiter {}",
        "Verschneites {}",
    ),
    "Pianura Isola Palude Montagna Foresta": ("{} Innevata",),
    "Planície Ilha Pântano Montanha Floresta": ("{} da Neve",),
    "平地 島 沼 山 森 荒地": ("冠雪の{}",),
    "平地（へいち） 島（しま） 沼（ぬま） 山（やま） 森（もり）": (),
    "들 섬 늪 산 숲": ("눈 덮인 {}",),
    "Равнина Остров Болото Гора Лес": ("Заснеженная {}", "Заснеженный {}", "Заснеженное {}"),
    "平原 海岛 沼泽 山脉 树林": ("覆雪{}",),
    "平原 海島 沼澤 山脈 樹林": ("覆雪{}",),
}


def basic_lands() -> Iterator[tuple[str, Facts]]:
    for names, snowy in LANGUAGES.items():
        for name, facts in zip(names.split(), BASICS.values()):
            yield name, facts
            for form in snowy:
                yield form.format(name), facts._replace(types=("Basic", "Snow", "Land"))
