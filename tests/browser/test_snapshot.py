"""Python's memory, saved after its first start."""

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


def test_a_later_visit_resumes_from_a_snapshot_and_still_rolls_fresh_dice(reader):
    reader.open("calculators/dice-pool/?dice=30", "ready")
    reader.page.evaluate(WITH_THE_SNAPSHOT % "return")
    rolls = set()
    for _ in range(2):
        reader.open("calculators/dice-pool/?dice=30", "ready")
        reader.tap("Roll")
        reader.wait_for()
        rolls.add(reader.inputs["rolled"])
    assert len(rolls) == 2

    # That damage is noticed also shows that the snapshot is what a later visit starts from.
    reader.page.evaluate(WITH_THE_SNAPSHOT % "return cache.put(key, new Response('damaged'))")
    reader.open("calculators/dice-pool/")
    expect(reader.verdict).to_contain_text("couldn't be loaded")
    reader.tap("Retry")
    reader.wait_for()
