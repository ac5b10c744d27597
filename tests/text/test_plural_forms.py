from babel.messages import Catalog

from cassino.text.catalogues import extracted, language_of, script_catalogue


def test_scripts_get_every_plural_form_of_a_language():
    polish = Catalog(locale="pl")
    counted = [message for message in extracted() if message.pluralizable]
    for message in counted:
        polish.add(message.id, ("one", "few", "many"))
    forms = [words for words in script_catalogue(language_of(polish)).values() if isinstance(words, list)]
    assert forms
    assert all(words[:3] == ["one", "few", "many"] for words in forms)
