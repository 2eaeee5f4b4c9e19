"""The licenses of what the built site bundles."""

from calculators.publish.authoring import read_text
from calculators.publish.project import PUBLISH
from calculators.view.markup import Html, join, tag


def as_html(*others: str, with_python: bool = True) -> Html:
    """Each file in notices/ has a title on its first line, and then the notice in full.

    Those numbered 2 to 4 are the Python runtime's. The `others` have the same form.
    """
    files = sorted((PUBLISH / "notices").glob("[!.]*.txt" if with_python else "[!.2-4]*.txt"))
    notices = (text.partition("\n") for text in (*map(read_text, files), *others))
    return join(
        tag("details", tag("summary", title), tag("pre", body.strip("\n")), class_="fold notice")
        for title, _, body in notices
    )
