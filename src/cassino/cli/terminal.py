"""A match in the terminal. The person has seat 0."""

import re
from collections.abc import Iterable

from rich.console import Console
from rich.table import Table
from rich.text import Text

from cassino.display.events import CountEvent, events
from cassino.display.result import score_lines
from cassino.display.viewer import YOU, Viewer, computer_names
from cassino.game.card_names import build_name
from cassino.game.cards import SUIT_MARKS, SUITS, Card
from cassino.game.errors import CassinoError, TooManyMovesError
from cassino.game.families.styles import FRENCH
from cassino.game.match import Match
from cassino.game.moves import Move
from cassino.game.rules import Rules
from cassino.game.score import player_score
from cassino.game.shuffle import computer_seed
from cassino.game.view import View
from cassino.players.candidates import candidates
from cassino.players.levels import Level
from cassino.players.worth import move_worth
from cassino.text import ENGLISH, counted, listed

MOST_LISTED = 30
_KINDS = ("take", "build", "raise", "trail")
_CODE = re.compile(r"\b([2-9ATJQK])([CDHS])\b")


def _coloured(words: str) -> Text:
    text = Text(words)
    text.highlight_regex(r"(10|[2-9AJQK])[♦♥]", "bold red")
    text.highlight_regex(r"(10|[2-9AJQK])[♣♠]", "bold")
    return text


def _labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


def _shown(move: Move) -> str:
    return _CODE.sub(lambda code: code[1].replace("T", "10") + SUIT_MARKS["CDHS".index(code[2])], str(move))


def _help(rules: Rules) -> Text:
    lines = ['Type a number from the list, "resign", "quit", or a move:']
    if rules.builds:
        lines.append('"KH trail", "8S take 3D 5C [8]", "3D build 8 with 5C", "2C raise 7 to 9".')
    else:
        lines.append(f'"KH trail", "{"7S take 3D 5C" if rules.taking.together else "7S take 3D 4C"}".')
    courts = {card.rank: rules.value(card) for card in rules.family.pack if card.rank in "JQK"}
    if all(courts.values()):
        lines.append(f"{listed(courts)} count {listed(map(str, courts.values()))}.")
    if (style := rules.family.style) is not FRENCH:
        suits = (f"{mark} {style.suits[suit]}" for suit, mark in zip(SUITS, SUIT_MARKS, strict=True))
        lines.append(f"The suits are {listed(suits)}.")
    return Text("\n".join(lines), "dim")


class Terminal:
    def __init__(self, match: Match, level: Level, console: Console) -> None:
        self.match = match
        self.level = level
        self.console = console
        self.names = [str(name) for name in (YOU, *computer_names(range(1, match.rules.seats)).values())]
        self.told = -1

    def play(self) -> None:
        """Returns when the match is over, or the person quits."""
        self.console.print(_help(self.match.rules))
        while (seat := self.match.turn) is not None:
            if seat:
                self.match.play(self.level.choose(self.match.view(seat), computer_seed(self.match.seed)))
                continue
            self._tell()
            if not self._take_turn(self.match.view(0)):
                return
        self._tell()
        outcome = "You win!" if 0 in self.match.winners else "You lose." if self.match.winners else "A draw."
        if self.match.forfeit:
            outcome = "You resigned."
        self.console.print(Text(f"{outcome} Your score is {player_score(self.match, 0)}:", "bold"))
        for line in score_lines(self.match, 0, ENGLISH):
            self.console.print(f"  {line['points']:4}  {line['label']}  {line['rate']}".rstrip())

    def _tell(self) -> None:
        for event in events(self.match, Viewer(0, self.names, ENGLISH)):
            if event["step"] > self.told:
                self.told = event["step"]
                self.console.print(_coloured(event["text"]))
                if event["type"] == "count":
                    self._show_count(event)

    def _show_count(self, count: CountEvent) -> None:
        table = Table("", *self.names[: self.match.rules.sides], title=f"Round {count['round']}")
        for line in count["lines"]:
            cells = zip(line["points"], line["counts"], strict=True)
            has = " (has {})" if any(line["counts"]) else ""
            table.add_row(line["label"], *(f"{points}{has.format(number)}" for points, number in cells))
        table.add_row("Match", *map(str, count["scores"]), style="bold")
        self.console.print(table)

    def _show(self, view: View, moves: list[Move]) -> None:
        sides = zip(self.names, view.scores, view.piles, strict=False)
        scores = " · ".join(
            f"{name} {score} ({counted(len(pile.cards), 'card')})" for name, score, pile in sides
        )
        self.console.rule(f"{scores} · {counted(view.deals_left, 'deal')} left")
        self.console.print(_coloured(f"Table  {_labels(view.table) or '-'}"))
        for build in view.builds:
            owners = listed(self.names[owner] for owner in build.owners)
            name = build_name(build.total, build.multiple)
            self.console.print(_coloured(f"Build  {name}: {_labels(build.cards)} ({owners})"))
        self.console.print(_coloured(f"Hand   {_labels(view.hand)}\n"))
        for number, move in enumerate(moves[:MOST_LISTED], start=1):
            self.console.print(_coloured(f"  {number:2}  {_shown(move)}"))
        if len(moves) > MOST_LISTED:
            self.console.print(Text("      There are more: any legal move can be typed.", "dim"))

    def _take_turn(self, view: View) -> bool:
        """False if the person quits."""
        try:
            moves = view.legal_moves(1000)
        except TooManyMovesError:
            moves = candidates(view)
        moves.sort(key=lambda move: (_KINDS.index(move.kind), -move_worth(view, move)))
        self._show(view, moves)
        numbered = {str(number): move for number, move in enumerate(moves[:MOST_LISTED], start=1)}
        while (typed := self.console.input("Your move: ").strip()).lower() not in ("quit", "q"):
            if typed.lower() in ("", "?", "help"):
                self.console.print(_help(view.rules))
            elif typed.lower() == "resign":
                self.match.concede(view.seat)
                return True
            elif typed.isdecimal() and typed not in numbered:
                self.console.print(Text(f"Choose a number from 1 to {len(numbered)}.", "yellow"))
            else:
                try:
                    self.match.play(numbered.get(typed, typed))
                except CassinoError as error:
                    self.console.print(Text(str(error), "yellow"))
                else:
                    return True
        return False
