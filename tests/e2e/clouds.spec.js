import { expect, test } from "./support/test.js";

/**
 * Makes the timestamp of each animation frame exactly `stepMs` later than that of the previous one,
 * however long the frame took. Clouds animate by these timestamps.
 */
function installFrameClock(page, stepMs) {
  return page.addInitScript((stepMs) => {
    const requestFrame = window.requestAnimationFrame;
    let previousRealTime;
    let virtualTime = 0;
    window.requestAnimationFrame = (callback) =>
      requestFrame((realTime) => {
        if (realTime !== previousRealTime) virtualTime += stepMs;
        previousRealTime = realTime;
        callback(virtualTime);
      });
  }, stepMs);
}

/**
 * Returns the box of each cloud and of its visible words, for each of at least `minFrameCount`
 * consecutive frames. The capture continues while the run is in progress.
 */
function captureFrames(page, minFrameCount) {
  return page.evaluate(async (minFrameCount) => {
    const measureBox = (element) => ({
      text: element.textContent,
      ...element.getBoundingClientRect().toJSON(),
    });
    const measureCloud = (list) => ({
      ...measureBox(list),
      words: [...list.children].map(measureBox).filter((word) => word.height > 0),
    });
    const isRunning = () => document.querySelector("[data-testid=run][data-state=running]");
    // A ResizeObserver reports a newly observed element after the frame's animation callbacks,
    // whose order varies. Every cloud has therefore advanced by exactly one frame.
    const waitForFrameEnd = async () => {
      await new Promise(requestAnimationFrame);
      const { promise, resolve } = Promise.withResolvers();
      const observer = new ResizeObserver(resolve);
      observer.observe(document.body);
      await promise;
      observer.disconnect();
    };
    const frames = [];
    while (frames.length < minFrameCount || isRunning()) {
      await waitForFrameEnd();
      frames.push([...document.querySelectorAll(".word-cloud")].map(measureCloud));
    }
    return frames;
  }, minFrameCount);
}

/** Waits until no word has moved for 30 frames, and returns the clouds. */
async function waitForStableClouds(page) {
  let frames;
  await expect(async () => {
    frames = await captureFrames(page, 30);
    expect(frames.at(-1)).toEqual(frames[0]);
  }).toPass();
  return frames[0];
}

/** The distance between the centers of two boxes. */
function computeDistance(first, second) {
  return Math.hypot(
    first.x + first.width / 2 - (second.x + second.width / 2),
    first.y + first.height / 2 - (second.y + second.height / 2),
  );
}

/** The depth by which two boxes overlap, which is negative if they are apart. */
function computeOverlap(first, second) {
  return Math.min(
    first.right - second.left,
    second.right - first.left,
    first.bottom - second.top,
    second.bottom - first.top,
    first.height,
    second.height,
  );
}

/** The distance by which a word extends outside its cloud. */
function computeOverflow(word, cloud) {
  return Math.max(
    cloud.left - word.left,
    word.right - cloud.right,
    cloud.top - word.top,
    word.bottom - cloud.bottom,
  );
}

/** Describes each overlap or overflow of more than half a pixel. */
function findLayoutErrors(cloud) {
  return cloud.words.flatMap((word, index) => [
    ...(computeOverflow(word, cloud) > 0.5 ? [`${word.text} is clipped`] : []),
    ...cloud.words
      .slice(index + 1)
      .filter((other) => computeOverlap(word, other) > 0.5)
      .map((other) => `${word.text} overlaps ${other.text}`),
  ]);
}

/** The displacement and the growth in height of each word between consecutive frames. */
function listMovements(frames) {
  return frames.slice(1).flatMap((clouds, previousIndex) =>
    clouds.flatMap((cloud, topic) =>
      cloud.words.map((word) => {
        const previous = frames[previousIndex][topic].words.find(({ text }) => text === word.text);
        return previous
          ? { displacement: computeDistance(word, previous), growth: word.height - previous.height }
          : { displacement: 0, growth: word.height };
      }),
    ),
  );
}

for (const frameRate of [60, 20]) {
  test(`cloud motion at ${frameRate} frames per second has no jumps, overlap or clipping`, async ({
    app,
    page,
  }) => {
    await installFrameClock(page, 1000 / frameRate);
    await app.openLink("topics?example=sonnets&seed=1&sweeps=200&paused=1");
    await app.waitForState("paused");
    await waitForStableClouds(page);
    await app.clickTestId("play");
    const frames = await captureFrames(page, 200);
    expect(frames.flat().flatMap(findLayoutErrors)).toEqual([]);

    const movements = listMovements(frames);
    expect(movements.filter(({ displacement }) => displacement > 0.5).length).toBeGreaterThan(500);
    expect(
      movements.filter(({ displacement, growth }) => displacement > 10 || growth > 15),
    ).toEqual([]);
  });
}

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 360, height: 2000 },
]) {
  test(`cloud layout at width ${viewport.width} is legible, with heavy words large and central`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.openLink("topics?example=sonnets&seed=3&sweeps=120");
    await app.waitForState("done");
    const clouds = await waitForStableClouds(page);
    expect(clouds).toHaveLength(6);
    for (const cloud of clouds) {
      const { words } = cloud;
      const computeMeanRadius = (subset) =>
        subset.reduce((sum, word) => sum + computeDistance(word, cloud), 0) / subset.length;
      expect(findLayoutErrors(cloud)).toEqual([]);
      expect(words).toHaveLength(25);
      expect(Math.min(...words.map((word) => word.height))).toBeGreaterThan(11);
      expect(words[0].height).toBeGreaterThan(1.3 * words[24].height);
      expect(
        words.filter((word, rank) => rank && word.height > 1.12 * words[rank - 1].height),
      ).toEqual([]);
      expect(computeMeanRadius(words.slice(0, 5))).toBeLessThan(
        0.75 * computeMeanRadius(words.slice(5)),
      );
    }
  });
}

test("cloud renders very long words and markup as text, inside its bounds", async ({
  app,
  page,
}) => {
  await app.openLink("topics?k=2&seed=1&sweeps=10&clean=off&split=lines");
  await app.chooseFiles({ "a.txt": `${"w".repeat(120)} <b>bold</b> 世界 a\n`.repeat(20) });
  await app.waitForState("done");
  expect((await waitForStableClouds(page)).flatMap(findLayoutErrors)).toEqual([]);
  expect((await app.getTopicWords()).flat()).toContain("<b>bold</b>");
});
