import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from scripts.update_catalogs import SOURCE_ROOTS, catalog_path, messages_by_package, stored_catalogs
from tablegames.core.text import LANGUAGES, SOURCE_LANGUAGE
from tests.test_prose import in_digits

MESSAGES = messages_by_package()
# Where a translation spells out a number that the English only implies, with the English words that imply it.
IMPLIED = {"triple draw": "3", "five to seven": "6", "alike score nothing extra": "3", "There are five dice": "4"}


def blanks(*patterns):
    return {(name, spec) for pattern in patterns for _, name, spec, _ in Formatter().parse(pattern) if name}


def digits(*patterns):
    """Spanish writes the variant "deuce-to-seven" as 2-7."""
    return set(re.findall(r"\d+", " ".join(patterns).replace("deuce-to-seven", "2-7")))


def spelt(patterns, language):
    """In digits or in words."""
    return digits(*patterns, in_digits(re.sub(r"{.*?}", "", " ".join(patterns)), language))


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {SOURCE_LANGUAGE}))
@pytest.mark.parametrize("package", sorted(MESSAGES))
def test_every_message_is_translated_with_the_same_facts(package, language):
    with catalog_path(package, language).open("rb") as source:
        catalog = [entry for entry in read_po(source, locale=language) if entry.id]
    assert {forms(entry.id) for entry in catalog} == set(map(forms, MESSAGES[package])), "run update_catalogs.py"
    for entry in catalog:
        assert all(forms(entry.string)), entry.id
        assert blanks(*forms(entry.string)) == blanks(*forms(entry.id)), entry.id
        assert digits(*forms(entry.string)) <= digits(*forms(entry.id)), entry.id
        implied = {number for words, number in IMPLIED.items() if words in forms(entry.id)[0]}
        assert spelt(forms(entry.string), language) <= spelt(forms(entry.id), "en") | implied, entry.id


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {SOURCE_LANGUAGE}))
def test_every_catalog_is_named_by_a_module_and_every_name_has_its_catalog(language):
    """Otherwise a moved module would fall back to English in silence."""
    assert set(stored_catalogs(language)) == {catalog_path(package, language) for package in MESSAGES}


def test_a_module_with_words_names_its_catalog_where_the_update_script_finds_it():
    sources = {
        path: path.read_text(encoding="utf-8")
        for top, root in SOURCE_ROOTS.items()
        for path in (root / top).rglob("*.py")
    }
    speaking = {path for path, text in sources.items() if re.search(r"(?<![\w.])_(\.plural)?\(", text)}
    assert len(speaking) > 100
    assert [path for path in speaking if not re.search(r'^_ = Catalog\("[\w.]+"\)$', sources[path], re.MULTILINE)] == []
