"""A bank to start from, with an example of each type of answer."""

from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.core.sheets import sheets_content

FORMATS = ("xlsx", "csv", "tsv")


def template_content(file_format: str, lang: Language) -> bytes:
    rows = [line.split("|") for line in Message("banks.template").render(lang).strip().splitlines()]
    return sheets_content({Message("banks.sheet").render(lang): rows}, file_format)
