"""Making a challenge, and reading its board. It is taken as any match is started."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from cassino.hosting.challenges.attempts import make_challenge
from cassino.hosting.challenges.board import Board, board_of_match, read_board
from cassino.hosting.challenges.comparing import compare, judge_round
from cassino.text import Language
from cassino.web.challenges.words import coachs_preference, standing_of
from cassino.web.language import TheLanguage
from cassino.web.people.visitor import Visitor
from cassino.web.routing import TheHost

router = APIRouter(prefix="/api")


class MadeChallenge(BaseModel):
    challenge: str = Field(description="Its token: whoever has it may take the challenge")


class ChallengeEntry(BaseModel):
    rank: int
    name: str
    score: int
    you: bool
    maker: bool


class ChallengeBoard(BaseModel):
    entries: list[ChallengeEntry] = Field(description="Everyone who has finished, best first")
    playing: int = Field(description="How many attempts are unfinished")


class OwnChallenge(ChallengeBoard, MadeChallenge):
    standing: str | None


class PartingVerdict(BaseModel):
    label: str
    why: str


class PartingVerdicts(BaseModel):
    verdicts: list[PartingVerdict]
    preference: str


def _entries(board: Board, language: Language) -> list[ChallengeEntry]:
    return [
        ChallengeEntry.model_validate(vars(result) | {"name": language.say(result.name)})
        for result in board.results
    ]


@router.post("/matches/{match_id}/challenge")
def make_a_challenge(match_id: str, host: TheHost, visitor: Visitor) -> MadeChallenge:
    """Make a challenge of a finished solo match that is not practice. Safe to send again."""
    return MadeChallenge(challenge=make_challenge(host.matches, match_id, visitor))


@router.get("/challenges/{token}")
def read_challenge(token: str, host: TheHost, visitor: Visitor, language: TheLanguage) -> ChallengeBoard:
    """A challenge's board, its maker included. It shows no card or seed."""
    board = read_board(host.database, token, visitor)
    return ChallengeBoard(entries=_entries(board, language), playing=board.playing)


@router.get("/matches/{match_id}/challenge")
def read_own_challenge(match_id: str, host: TheHost, visitor: Visitor, language: TheLanguage) -> OwnChallenge:
    """Private to the table page: the challenge that this match is an entry in."""
    board = board_of_match(host.matches, match_id, visitor)
    standing = standing_of(board)
    return OwnChallenge(
        challenge=board.token,
        entries=_entries(board, language),
        playing=board.playing,
        standing=language.say(standing) if standing else None,
    )


@router.get("/challenges/{token}/against/{key}/rounds/{number}")
def judge_a_parting(
    token: str, key: str, number: int, host: TheHost, visitor: Visitor, language: TheLanguage
) -> PartingVerdicts:
    """Private to the comparison's page: the coach's view of the player's move, and then of the other's."""
    comparison = compare(host.matches, token, key, visitor)
    verdicts = judge_round(host.thinker, comparison, number)
    return PartingVerdicts(
        verdicts=[PartingVerdict(label=verdict.label, why=language.say(verdict.why)) for verdict in verdicts],
        preference=language.say(coachs_preference(*verdicts)),
    )
