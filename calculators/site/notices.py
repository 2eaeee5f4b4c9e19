"""The licenses of what the built site bundles."""

from calculators.site.project import SITE, files_under
from calculators.view.markup import Html, join, tag


def as_html() -> Html:
    """Each file in notices/ has a title on its first line, and then the notice in full."""
    notices = (text.decode().partition("\n") for text in files_under(SITE / "notices").values())
    return join(
        tag("details", tag("summary", title), tag("pre", body.strip()), class_="fold notice")
        for title, _, body in notices
    )
