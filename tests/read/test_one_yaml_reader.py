"""A form's edit reads a text just as a build does."""

import pytest

from printkit.diagnostics import Fault
from printkit.read.yaml.splice.document import Document
from printkit.read.yaml.splice.marks import marked


def test_a_file_with_an_emoji_in_json_escapes_takes_an_edit_and_keeps_its_other_lines():
    document = Document('{"title": "\\ud83d\\ude00",\n "rounds": "1"}')
    document.put(("rounds",), "2")
    assert document.text == '{"title": "\\ud83d\\ude00",\n "rounds": "2"}'


def test_marks_count_the_characters_of_the_text_as_it_was_read():
    text, tree, root = marked("npcs:\n\t- name: &a Orc  # big\n\t  hp: [1, 2]\n")
    assert tree == {"npcs": [{"name": "Orc", "hp": ["1", "2"]}]}
    assert [text[node.start : node.end] for node in root.at(("npcs", 0)).items] == ["Orc", "[1, 2]"]


def test_marking_keeps_the_limit_on_nesting():
    with pytest.raises(Fault, match="nesting"):
        marked("a: " + "[" * 200 + "]" * 200)
