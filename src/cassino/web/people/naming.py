"""The field in which a visitor says who they are, just before other people see them."""

from dataclasses import dataclass

from cassino.hosting.people.generated_names import generated_name, is_generated
from cassino.hosting.people.register import Register
from cassino.text import Language


@dataclass(frozen=True)
class Naming:
    name: str
    """The visitor's, or the one that a newcomer is offered."""
    is_chosen: bool


def naming(people: Register, visitor: int | None, language: Language) -> Naming:
    name = generated_name(language) if visitor is None else people.read(visitor).name
    return Naming(name, not is_generated(name))
