"""The translations: a folder for each language, with its messages and its pages' passages."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from calculators.core.errors import InputError, quoted
from calculators.core.messages import ENGLISH, say, speaking
from calculators.core.words import one_of

FOLDER = Path(__file__).parent
SOURCE = "en"


def path_of(language: str, domain: str) -> Path:
    return FOLDER / language / f"{domain}.po"


def read(language: str, domain: str) -> Catalog:
    path = path_of(language, domain)
    if not path.exists():
        return Catalog(locale=language)
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file, locale=language, ignore_obsolete=True, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    """As the standard library's gettext reads it, here and in the browser."""
    # Babel would write the time of the build, and every reader would download the file anew.
    catalog.creation_date = datetime.fromtimestamp(0, UTC)
    buffer = BytesIO()
    write_mo(buffer, catalog)
    return buffer.getvalue()


def languages() -> list[str]:
    return [SOURCE, *sorted(path.parent.name for path in FOLDER.glob("*/messages.po"))]


@cache
def translations(language: str) -> NullTranslations:
    if language not in (known := languages()):
        unknown = say(
            "There is no language {typed}. Enter {known}.",
            typed=quoted(language),
            known=one_of(known),
        )
        raise InputError(unknown, "language")
    if language == SOURCE:
        return ENGLISH
    return GNUTranslations(BytesIO(compiled(read(language, "messages"))))


@contextmanager
def answering_in(language: str) -> Iterator[None]:
    """Speak it meanwhile. An `InputError` leaves in its words too."""
    with speaking(translations(language)):
        try:
            yield
        except InputError as error:
            raise _in_words(error) from None


def _in_words(error: InputError) -> InputError:
    return InputError(str(error.message), error.field, [*map(_in_words, error.others)])
