from cassino.text.scripts import script_catalogue
from tests.text.pseudo import made_up, messages


def test_scripts_get_every_plural_form_of_a_language():
    counted = [(each.context, each.id[0]) for each in messages() if each.pluralizable]
    polish = made_up("pl", dict.fromkeys(counted, ("one", "few", "many")))
    forms = [words for words in script_catalogue(polish).values() if isinstance(words, list)]
    assert forms
    assert all(words[:3] == ["one", "few", "many"] for words in forms)
