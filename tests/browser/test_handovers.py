"""From one calculator to the next, rulings and typed values come along."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

STUN = "given-as=successes&attack-roll=1&damage-roll=5&soak-roll=0&creature=garou"


def follow(reader, label, calculator):
    reader.page.get_by_role("link", name=label).click()
    arrive(reader, calculator)


def arrive(reader, calculator):
    expect(reader.calculator).to_have_attribute("name", calculator)
    reader.wait_for()


def test_a_chain_of_handovers_keeps_the_links_ruling_and_the_blow(reader):
    blow = "dice=9&damage-dice=8&kind=aggravated&lethal-soak=armor-only"
    reader.open(f"calculators/attack/?{STUN}&{blow}&already-lost=1", "ready")
    follow(reader, "Attack on the stunned", "difficulty")
    reader.page.reload()
    reader.wait_for()
    follow(reader, "On to damage and stun", "attack")
    expected = dict(parse_qsl(f"{blow}&difficulty=4&wounds=6&already-lost=0"))
    assert expected.items() <= reader.inputs.items()
    assert reader.inputs["attack-roll"] == ""
    spelled_out = dict(parse_qsl(urlsplit(reader.page.url).query))
    assert spelled_out == {name: text for name, text in reader.inputs.items() if text}

    reader.open("calculators/attack/?dice=4")
    assert (reader.inputs["damage-dice"], reader.inputs["lethal-soak"]) == ("5", "by-creature")


def test_a_handover_keeps_what_was_typed_and_not_what_another_filled_in(reader):
    reader.open("calculators/soak/?hits=6&soaked=1", "ready")
    follow(reader, "Your next turn", "difficulty")
    assert reader.inputs["wounds"] == "5"
    reader.fill({"dice": "8"})
    reader.page.go_back()
    arrive(reader, "soak")
    follow(reader, "Attack on the stunned", "difficulty")
    expect(reader.verdict).to_contain_text("Difficulty 4: 8 dice")


def test_a_handover_names_what_it_kept_and_clears_what_it_leaves_blank(reader):
    earlier = "damage-dice=9&wounds=5&stunned-now=yes&usual-difficulty=8"
    reader.open(f"calculators/attack/?{earlier}", "ready")
    reader.open("calculators/difficulty/", "ready")
    reader.page.get_by_role("link", name="On to damage and stun").click()
    expect(reader.notices).to_have_text("Kept from before: Damage dice and Lost in earlier turns.")
    arrive(reader, "attack")
    assert reader.inputs["usual-difficulty"] == ""


def test_a_hold_comes_back_from_attack_as_itself_and_a_change_of_action_passes(reader):
    reader.open("calculators/difficulty/?target-held=partly&changed=from-other", "ready")
    follow(reader, "On to damage and stun", "attack")
    reader.fill({"given-as": "successes", "attack-roll": "1", "damage-roll": "5", "soak-roll": "0"})
    reader.wait_for()
    follow(reader, "Attack on the stunned", "difficulty")
    assert {"base": "6", "target-held": "partly", "changed": "no"}.items() <= reader.inputs.items()


def test_undo_leaves_the_flag_room_and_brings_back_dice_that_a_reading_cleared(reader):
    reader.open("calculators/soak/?creature=garou&hits=6&soaked=4", "ready")
    reader.tap("Another reading differs")
    reader.tap("Use this reading")
    expect(reader.verdict).to_contain_text("Soaking with 2 dice")
    flag = reader.calculator.locator(".flag")
    for width, height in [(360, 740), (740, 360), (1366, 800)]:
        reader.page.set_viewport_size({"width": width, "height": height})
        assert flag.evaluate("f => f.scrollHeight <= f.clientHeight && f.clientWidth > 90")
    reader.tap("Undo")
    assert reader.inputs["soaked"] == "4"
