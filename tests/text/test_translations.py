"""Each language's file is whole and in step with the source, and grammatical forms work."""

import pytest
from markupsafe import Markup

from cassino.hosting.people.generated_names import all_generated
from cassino.hosting.people.names import choose_name
from cassino.hosting.people.reserved_names import is_reserved
from cassino.text import Capitalised, Message, Plural, either, listed, to_tenths
from cassino.text.catalogues import translation_text
from cassino.text.languages import NO_RULES, TAGS, TRANSLATIONS, language_named, po_of
from cassino.text.scripts import script_catalogue
from cassino.text.translation import GRAMMAR, Translation, entries
from cassino.web.templating import _environment
from tests.text.faults import all_faults, english_of, faults_of, faults_of_forms
from tests.text.pseudo import made_up, messages


@pytest.mark.parametrize("tag", TAGS[1:])
def test_a_language_is_whole_and_right(tag):
    po = (TRANSLATIONS / f"{tag}.po").read_text(encoding="utf-8")
    translated = dict(entries(po))
    assert list(all_faults(messages(), translated)) == []
    assert [key for key in english_of(messages()) if not all(translated.get(key, [""]))] == []
    is_in_step = po == translation_text(tag, messages(), translated)
    assert is_in_step, "Run `python3 run.py generate`."


@pytest.mark.parametrize("tag", TAGS[1:])
def test_a_languages_generated_names_could_be_chosen(tag):
    language = language_named(tag)
    with_each_word = {word: name for name in all_generated(language) for word in name.split()}
    for name in with_each_word.values():
        assert choose_name(name) == name
        assert not is_reserved(name, language)


@pytest.mark.parametrize(
    ("english", "texts", "fault"),
    [
        (["Take {card}"], ["Ota {kortti}"], "has no parameter {kortti}"),
        (["Take {card}"], ["Ota"], "lacks {card}"),
        (["Take {card}"], ["Ota {card}|past=Otit"], "lacks {card}"),
        (["Take {card}"], ["Ota {card} {"], "stray brace"),
        (["{count} card", "{count} cards"], ["kortti", "korttia"], "lacks {count}"),
        (["{name} won it", "Won {count} times"], ["Voitto", "{count} voittoa"], "lacks {name}"),
        (["<b>%(a)s</b> won"], ["<b>%(a)s voitti"], "other tags"),
        (["Press *Take*"], ["Paina Ota"], "other tags"),
        (["%(a)s%% won"], ["%(a)s % voitettu"], "must be written %%"),
        (["Take"], ['"Ota"'], "straight quotation mark"),
        (["{time} UTC on {day}"], ["{day} klo {time} UTC"], "can't find"),
    ],
)
def test_a_wrong_translation_is_found(english, texts, fault):
    assert fault in " ".join(faults_of((None, english[0]), english, texts, in_a_template=True))


def test_a_singular_needs_only_the_parameters_of_the_english_singular():
    english = ["It is {last}.", "Over {count} matches, from {first} to {last}."]
    texts = ["Se on {last}.", "{count} ottelussa: {first}, nyt {last}."]
    assert list(faults_of((None, english[0]), english, texts, in_a_template=False)) == []


def test_wrong_forms_are_found():
    translated = {(None, "a"): ["x|of=y"], (None, "b"): ["x|of=z"], (None, "{c}"): ["{c:Of} {c:to}"]}
    assert [fault[:22] for fault in faults_of_forms(translated)] == [
        '"x" has the form of in',
        "The form to is asked f",
    ]


def test_a_file_is_read_as_other_tools_write_it():
    catalogue = Translation(
        '# A remark\nmsgid ""\n"One "\n"\\"two\\""\nmsgstr ""\n"Yksi "\n"kaksi"\n\n'
        '#, fuzzy\nmsgid "Three"\nmsgstr "Neljä"\n\nmsgid "Five"\nmsgstr ""\n\n'
        '#~ msgid "Six"\n#~ msgstr "Kuusi"'
    )
    said = map(catalogue.gettext, ['One "two"', "Three", "Five", "Six"])
    assert list(said) == ["Yksi kaksi", "Three", "Five", "Six"]
    with pytest.raises(ValueError, match="from line 3"):
        Translation('msgid "One"\nmsgstr "Yksi"\nmsgid "Two"\nmsgstr "Kaksi\n')


def test_a_file_is_read_as_windows_saves_it_and_a_fault_names_it(tmp_path, monkeypatch):
    monkeypatch.setattr("cassino.text.languages.TRANSLATIONS", tmp_path)
    written = 'msgid "Four"\r\nmsgstr "Neljä"\r\n'
    (tmp_path / "fi.po").write_bytes(written.encode("utf-8-sig"))
    with po_of("fi") as po:
        assert Translation(po).gettext("Four") == "Neljä"
    for unreadable in (written.encode("cp1252"), b'msgid "Four"'):
        (tmp_path / "fi.po").write_bytes(unreadable)
        with pytest.raises(ValueError, match=r"fi\.po: "), po_of("fi") as po:
            Translation(po)


def test_one_and_many_fill_a_language_with_three_plural_forms():
    italian = made_up("it", {(None, "{count} card"): ["{count} carta", "{count} carte"]})
    said = [italian.say(Plural("{count} card", "{count} cards", count)) for count in (1, 2)]
    assert said == ["1 carta", "2 carte"]


@pytest.fixture(scope="module")
def inflecting():
    rules = "il: (8|A).* = l’~\nil: \\d.* = il ~\ny: [Ii].* = e ~\ny: .* = y ~"
    translated = {
        (GRAMMAR, NO_RULES.id): [rules],
        (None, "ace"): ["ässä|part=ässää"],
        (None, "{count} card"): ["{count} kortti|part={count} korttia", "{count} korttia"],
        (None, "Trail {card}"): ["{card:Il} pois"],
        (None, "Play %(level)s"): ["%(level:Part)s vastaan, %(level)s"],
        (None, "{move}."): ["{move:part}!"],
        (None, "{others} and {last}"): ["{others} {last:y}"],
        (None, "{whole}.{tenths}"): ["{whole},{tenths}"],
    }
    return made_up("fi", translated)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (Message("ace"), "ässä"),
        (Message("{move}.", move=Message("ace")), "ässää!"),
        (Message("{move}.", move=Capitalised(Message("ace"))), "Ässää!"),
        (Message("{move}.", move=Plural("{count} card", "{count} cards", 1)), "1 korttia!"),
        (Message("{move}.", move=either([Message("ace"), "{7}"])), "ässää or {7}!"),
        (Message("Trail {card}", card=listed(["8♠", "7♥", "K♦"])), "L’8♠, il 7♥ y K♦ pois"),
        (listed(["Ana", "Inés"]), "Ana e Inés"),
        (to_tenths(2.46), "2,5"),
    ],
)
def test_a_parameter_takes_the_form_that_is_asked_for(inflecting, words, said):
    assert inflecting.say(words) == said


def test_scripts_are_sent_the_forms_that_they_ask_for(inflecting):
    catalogue = script_catalogue(inflecting)
    assert ("^(?:ässä)$", "ässää") in catalogue[":part"]
    assert ":y" not in catalogue


@pytest.mark.parametrize(
    ("value", "said"),
    [
        (Message("ace"), "Ässää vastaan, ässä"),
        (Markup("ässä"), "Ässää vastaan, ässä"),
        (Markup("<b>Gull</b>"), "<b>Gull</b> vastaan, <b>Gull</b>"),
        ("<i>", "&lt;i&gt; vastaan, &lt;i&gt;"),
    ],
)
def test_a_templates_parameter_takes_its_form_and_stays_text(inflecting, value, said):
    page = _environment(inflecting).from_string("{% trans %}Play {{ level }}{% endtrans %}")
    assert page.render(level=value) == said
