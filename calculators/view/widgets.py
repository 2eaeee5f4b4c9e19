"""The two interactive elements as they are built into a page, before any script runs."""

from calculators.catalog import game_of
from calculators.core.calculator import Calculator
from calculators.core.engine import solve
from calculators.core.maps import Example, Frame
from calculators.view import chat
from calculators.view.form import Form
from calculators.view.links import Links
from calculators.view.maps import draw_map
from calculators.view.markup import Html, button, tag
from calculators.view.working import flag, working

NO_SCRIPT = "JavaScript is off, so this answer is for the default inputs alone, whatever you enter."
NOT_STARTED = (
    "No answer yet: the page's scripts haven't started. If this stays, reload; "
    "a browser from before 2023 may be too old."
)


def _action(label: str, action: str, style: str = "action", **attributes: object) -> Html:
    return button(label, class_=style, data_action=action, **attributes)


def calculator_element(calculator: type[Calculator], links: Links, *, own_page: bool) -> Html:
    answer = solve(calculator, {})
    has_dice = bool(calculator.roll_fields)
    tools = tag(
        "div",
        tag("span", class_="activity"),
        _action(flag(answer), "show-flag", "flag"),
        _action("Retry", "retry", hidden=True),
        _action("Undo", "undo", hidden=True),
        _action("Roll", "roll", "action primary") if has_dice else None,
        _action("Copy link", "copy-link"),
        class_="tools",
    )
    verdict = tag(
        "div",
        tag("p", answer.verdict, role="status"),
        tag("p", NOT_STARTED, class_="not-started"),
        tools,
        tag("progress", aria_label="Loading Python", hidden=True),
        class_="verdict",
    )
    actions = tag(
        "p",
        _action("Copy as text", "copy-text"),
        _action("Share", "share", hidden=True),
        _action("Clear dice", "clear-dice") if has_dice else None,
        _action("Reset", "reset"),
        class_="actions scripted",
    )
    form = tag(
        "form",
        tag("noscript", tag("p", NO_SCRIPT, class_="aside")),
        tag("div", class_="strays"),
        Form(calculator, links).sections(),
        actions,
        links.caveat(None if own_page else game_of(calculator).caveat),
        aria_label=f"{calculator.title} calculator",
        autocomplete="off",
        novalidate=True,
    )
    return tag(
        "rules-calculator",
        verdict,
        form,
        tag("div", working(answer, links), class_="working"),
        name=calculator.name,
        data_state="prerendered",
        data_own_page=own_page,
        data_chat=chat.message(calculator, answer, links.rules),
    )


def example_element(example: Example, links: Links) -> Html:
    """Every frame is in the page, so that the example reads in full with scripts off."""

    def frame(frame: Frame) -> Html:
        try_it = tag("p", links.handover(frame.try_it), class_="actions") if frame.try_it else None
        moment = tag("p", frame.moment, class_="caption")
        return tag(
            "div", moment, draw_map(frame.map), links.steps(frame.steps), try_it, class_="frame"
        )

    controls = tag(
        "p",
        button("Previous", class_="action", data_turn=-1),
        tag("output", f"1 of {len(example.frames)}", aria_live="off"),
        button("Next", class_="action primary", data_turn=1),
        class_="player scripted",
    )
    illustrative = tag("p", tag("strong", "Illustrative: "), example.illustrative, class_="caveat")
    frames = tag("div", map(frame, example.frames), aria_live="polite")
    return tag("worked-example", controls, frames, illustrative)
