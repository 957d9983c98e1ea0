"""The examples of the manual and of the package's README."""

import doctest
import re

import pytest


@pytest.mark.usefixtures("maps")
@pytest.mark.parametrize("page", ["docs/maps/python.md", "crates/puzzles-py/README.md"])
def test_the_examples_show_what_really_happens(root, page):
    blocks = re.findall(r"```pycon\n(.*?)```", (root / page).read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 0 and failed == 0
