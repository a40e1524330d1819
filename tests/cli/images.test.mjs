// Image files natively. tests/browser/images.spec.mjs holds the page to the same texels.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CLEAR_PNG,
  CUT_IMAGES,
  IMAGE_CASES,
  nativeTexels,
  texelMismatches,
} from "../support/images.mjs";

for (const [name, expected] of Object.entries(IMAGE_CASES)) {
  test(`${name} gives its texels`, () => {
    assert.deepEqual(texelMismatches(expected, nativeTexels(name, expected.make())), []);
  });
}

for (const [name, bytes] of Object.entries(CUT_IMAGES)) {
  test(`${name} is refused`, () => assert.throws(() => nativeTexels(name, bytes), /damaged/));
}

test("an image past the limit is refused from its header", () => {
  const huge = Buffer.from(CLEAR_PNG);
  for (const at of [16, 20]) huge.writeUint32BE(16000, at);
  assert.throws(() => nativeTexels("huge.png", huge), /huge\.png' passes the limit of 250 million/);
});
