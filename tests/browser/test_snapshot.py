"""Python's memory, saved after its first start."""

import re

import pytest
from playwright.sync_api import expect

WITH_THE_SNAPSHOT = """async () => {
  for (let tries = 0; tries < 300; tries++) {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      const [key] = await cache.keys();
      if (key) %s;
    }
    await new Promise((again) => setTimeout(again, 100));
  }
  throw new Error("No snapshot was saved");
}"""


# Only a start from nothing saves a snapshot, and that replaces the marked one.
REWRITE = """{
  const saved = await cache.match(key);
  let memory = new Uint8Array(await saved.arrayBuffer());
  %s;
  return cache.put(key, new Response(memory, { headers: [...saved.headers, ["Marked", "yes"]] }));
}"""
IS_MARKED = "(await cache.match(key))?.headers.has('Marked')"
LINK = "calculators/dice-pool/?dice=30"


def test_a_later_visit_resumes_from_a_snapshot_in_its_own_language_and_with_fresh_dice(reader):
    reader.open(f"ru/{LINK}", "ready")
    reader.page.evaluate(WITH_THE_SNAPSHOT % (REWRITE % ""))
    rolls = set()
    for _ in range(2):
        reader.open(LINK, "ready")
        reader.tap("Roll")
        reader.wait_for()
        rolls.add(reader.inputs["rolled"])
    assert len(rolls) == 2
    expect(reader.verdict).to_have_text(re.compile("^[^а-я]+$"))
    reader.page.wait_for_timeout(1000)
    assert reader.page.evaluate(WITH_THE_SNAPSHOT % f"return {IS_MARKED}")


def test_a_snapshot_holds_none_of_a_fights_code_which_may_change_without_it(reader):
    reader.open("fights/werewolf/")
    holds = """{
      const memory = await (await cache.match(key)).text();
      return ["/calculators.zip", "/fights.zip"].filter((archive) => memory.includes(archive));
    }"""
    assert reader.page.evaluate(WITH_THE_SNAPSHOT % holds) == ["/calculators.zip"]


@pytest.mark.parametrize("damage", ["memory = memory.slice(0, 1001)", "memory[5_000_000] ^= 1"])
def test_a_damaged_snapshot_is_replaced_unnoticed(reader, damage):
    reader.open(LINK, "ready")
    reader.page.evaluate(WITH_THE_SNAPSHOT % (REWRITE % damage))
    reader.open("calculators/withdrawal/?ours=9&theirs=3", "ready")
    expect(reader.verdict).to_contain_text("6 of you")
    reader.page.evaluate(WITH_THE_SNAPSHOT % f"if ({IS_MARKED} === false) return")
