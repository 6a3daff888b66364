"""PokerStars, as its Portuguese client writes it."""

from ..record import Record
from . import pokerstars
from .parts import MONEY, Block, Phrases, Wording

starts = r"Mão [a-z ]{0,20}PokerStars[a-z ]{0,20} #\d"

REMARK = r"(?: e .*| ?\([^()]*\))?"  # such as "e está all-in"
WORDING = Wording(
    seat=rf"Lugar (\d{{1,9}}): (.+) \(({MONEY}),? em fichas[^()]*\)",
    after_name=": ",
    moves=Phrases(
        rf"desiste(?: <show>)?<fold>{REMARK}",
        rf"(?:passa<check>|iguala <call>|aposta <bet>|aumenta <amount> para <raise>){REMARK}",
        rf"paga (?:o )?(?:small blind <small_blind>|big blind <big_blind>){REMARK}",
        rf"paga (?:os? )?small (?:&|e) big blinds? <both_blinds>{REMARK}",
        rf"coloca ante <ante>{REMARK}",
        r"mostra <show>.*",
        r"(?:não mostra|esconde) .*|está .*",
    ),
    lines=Phrases(
        r"Mesa '.*|Aposta não-igualada .*",
        r"<name> recebe <dealt>",
        r"<name> recebeu <won> do (?:[^ ]+ )?pote.*",
        r".* (?:está (?:sem ligação|ligado|sit out)|voltou|gastou o tempo|poderá jogar)\b.*",
        r".* (?:o torneio|eliminar) .*",
        *pokerstars.LINES,
    ),
    summary="SUMÁRIO",
    results=Phrases(
        r"(?:\([^()]+\) )*(?:mostrou|escondeu)[^\[]* <show>.*",
        r"Total pote <pot>[^|]*?(?: \| comissão <rake>)?",
        r"(?:Mesa|Board) <board>",
    ),
    summary_line=r"Lugar \d|Total pote|Mesa \[|Board",
    example='"iguala 90", "aumenta 90 para 150" or "mostra [Ah Kd]"',
)
cut = WORDING.cut


def read(block: Block) -> Record:
    return pokerstars.read_layout(block, WORDING, "PokerStars")
