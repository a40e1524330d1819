// Answers to one exercise, in the forms in which a class hands them in.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { ROOT } from "../support/paths.mjs";

export const SOURCE = join(ROOT, "exercises/05-shrink");
export const LESSON = readFileSync(join(SOURCE, "lesson.md"), "utf8");
export const STARTER = readFileSync(join(SOURCE, "starter/shrink.geom"), "utf8");
export const RIGHT = readFileSync(join(SOURCE, "solution/shrink.geom"), "utf8");

/** The solution, with a statement at the start of main. */
export const startingWith = (statement) => RIGHT.replace("void main() {", `$& ${statement}`);

/** Right for just these values of uScale. */
export const rightOnlyFor = (values) =>
  startingWith(`if (${values.map((value) => `uScale != float(${value})`).join(" && ")}) return;`);

export const ENDLESS = startingWith("for (float x = 0.0; uScale > -1.0; x++) gl_Position.x += x;");

export const zip = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, data]) => [
          path,
          typeof data === "string" ? strToU8(data) : data,
        ]),
      ),
    ),
  );

export const linkTo = (contents, query = "", format = 2) =>
  `https://example.edu/gl/index.html?${query}#shaders=${format}.${deflateSync(JSON.stringify(contents)).toString("base64url")}`;

const LINK = linkTo({ files: { "a.geom": RIGHT } }, "a=1&amp;b=2");

/** A zip as Canvas names its files, with each student's result. */
export const CANVAS = {
  zip: zip({
    "adamsann_10001_900001_shrink.zip": zip({
      "shrink/shrink.geom": RIGHT,
      "shrink/README.txt": "x",
      "__MACOSX/shrink/._shrink.geom": "x",
    }),
    "bakerbo_LATE_10002_900002_mine-1.geom": RIGHT.replace(
      "void emit",
      '#include "mine.glsl"\nvoid emit',
    ),
    "bakerbo_LATE_10002_900003_mine.glsl": "const float UNUSED = 1.0;",
    "cruzcy_10003_link.html": `<meta http-equiv="Refresh" content="0; url=${LINK}"><a href="${LINK}">Go</a>`,
    "dunndee_10004_900004_shrink.geom": STARTER,
    "endlessed_10005_900005_shrink.geom": ENDLESS,
    "faultfay_10006_900006_shrink.geom": RIGHT.replace("middle =", "middle"),
    "hugehal_10007_900007_shrink.geom": RIGHT + " ".repeat(3e6),
    "manymo_10008_900008_shrink.geom": `${RIGHT}#pragma hedgehog instances 1000000\n`,
    "papersam_10009_900009_report.pdf": "%PDF",
    "torntia_10010_900010_shrink.zip": "PK and no more",
    '=cmd|<b>"x",y_10011_900011_shrink.geom': RIGHT,
  }),
  results: {
    adamsann: "right",
    bakerbo: "right",
    cruzcy: "right",
    dunndee: "wrong",
    endlessed: "broken",
    faultfay: "broken",
    hugehal: "broken",
    manymo: "broken",
    papersam: "broken",
    torntia: "broken",
    '=cmd|<b>"x",y': "right",
  },
};

/** So many students, of whom every fourth is wrong. No two have the same text. */
export function largeClass(count, right = { "a.geom": RIGHT }, wrong = { "a.geom": STARTER }) {
  const signed = (files, at) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, `${text}// ${at}\n`]));
  const entries = Array.from({ length: count }, (_, at) => [
    `student${at}_${10000 + at}_${90000 + at}_answer.zip`,
    zip(signed(at % 4 ? right : wrong, at)),
  ]);
  return zip(Object.fromEntries(entries));
}

export const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [`${folder}/${name}`, data]));
