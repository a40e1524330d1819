// The formats that Assimp reads for us: no file may crash the program or lose faces in silence.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { hedgehog } from "../support/cli.mjs";
import { tempFolder } from "../support/paths.mjs";

function info(name, bytes) {
  const { status, stdout, stderr } = hedgehog([
    "info",
    join(tempFolder({ [name]: bytes }), name),
    "--json",
  ]);
  if (status) return { error: stderr };
  const { triangles, area } = JSON.parse(stdout);
  return { triangles, area };
}

/** One face: a comb of 20 teeth, with a spare corner on its back. It has 83 corners. */
const COMB = [
  ...Array.from({ length: 20 }, (_, i) => [
    [2 * i, 1],
    [2 * i, 3],
    [2 * i + 1, 3],
    [2 * i + 1, 1],
  ]).flat(),
  [39, 0],
  [20, 0],
  [0, 0],
].map((point) => `${point.join(" ")} 0`);
const CORNERS = [...COMB.keys()];
const WHOLE_COMB = { triangles: 81, area: 79 };

const lines = (...items) => `${items.flat().join("\n")}\n`;
const SQUARE = ["0 0 0", "1 0 0", "1 1 0", "0 1 0"];
const HALVES = [
  [0, 1, 2],
  [0, 2, 3],
];
const WHOLE_SQUARE = { triangles: 2, area: 1 };

const FILES = {
  "comb.dae": [
    WHOLE_COMB,
    `<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<library_geometries><geometry id="g"><mesh>
<source id="s"><float_array id="a" count="${3 * COMB.length}">${COMB.join(" ")}</float_array>
<technique_common><accessor source="#a" count="${COMB.length}" stride="3">
<param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
</accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#s"/></vertices>
<polylist count="1"><input semantic="VERTEX" source="#v" offset="0"/>
<vcount>${COMB.length}</vcount><p>${CORNERS.join(" ")}</p></polylist>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="w"><node><instance_geometry url="#g"/></node>
</visual_scene></library_visual_scenes><scene><instance_visual_scene url="#w"/></scene>
</COLLADA>
`,
  ],
  "comb.ac": [
    WHOLE_COMB,
    lines(
      ["AC3Db", "OBJECT world", "kids 2", "OBJECT group", "kids 0", "OBJECT poly"],
      [`numvert ${COMB.length}`, ...COMB, "numsurf 1", "SURF 0x0", `refs ${COMB.length}`],
      CORNERS.map((corner) => `${corner} 0 0`),
      "kids 0",
    ),
  ],
  "square.dxf": [
    WHOLE_SQUARE,
    lines(
      [0, "SECTION", 2, "ENTITIES"],
      ...HALVES.map((face) => [
        ...[0, "3DFACE", 8, 0],
        ...[...face, face[2]].flatMap((corner, i) =>
          SQUARE[corner].split(" ").map((value, axis) => `${10 * (axis + 1) + i}\n${value}`),
        ),
      ]),
      [0, "ENDSEC", 0, "EOF"],
    ),
  ],
  "square.smd": [
    WHOLE_SQUARE,
    lines(
      ["version 1", "nodes", '0 "root" -1', "end", "skeleton", "time 0", "0 0 0 0 0 0 0", "end"],
      "triangles",
      ...HALVES.map((face) => ["skin", ...face.map((corner) => `0 ${SQUARE[corner]} 0 0 1 0 0`)]),
      "end",
    ),
  ],
  "square.md5mesh": [
    WHOLE_SQUARE,
    lines(
      ["MD5Version 10", 'commandline ""', "numJoints 1", "numMeshes 1\n", "joints {"],
      ['"root" -1 ( 0 0 0 ) ( 0 0 0 )', "}\n", "mesh {", 'shader "a"', "numverts 4"],
      SQUARE.map((_, i) => `vert ${i} ( 0 0 ) ${i} 1`),
      ["numtris 2", ...HALVES.map((face, i) => `tri ${i} ${face.join(" ")}`), "numweights 4"],
      SQUARE.map((point, i) => `weight ${i} 0 1 ( ${point} )`),
      "}\n",
    ),
  ],
};

for (const [name, [whole, text]] of Object.entries(FILES)) {
  test(`${name} has all its faces, and is refused when it is cut short`, () => {
    assert.deepEqual(info(name, text), whole);
    for (let tenths = 1; tenths < 10; tenths++) {
      const cut = text.slice(0, text.lastIndexOf("\n", (text.length * tenths) / 10) + 1);
      assert.match(info(name, cut).error ?? "no error", RegExp(name), `${tenths} tenths`);
    }
  });
}

test("a face that Assimp would only log as wrong is refused", () => {
  const [, text] = FILES["comb.ac"];
  assert.match(info("a.ac", text.replace("82 0 0", "83 0 0")).error, /Invalid vertex reference/);
});

test("a file that crashes Assimp is refused", () => {
  const chunk = Buffer.alloc(40);
  chunk.write("PolH");
  chunk.writeUint32LE(1000, 16);
  const bytes = Buffer.concat([Buffer.from("Caligari V00.01BLH".padEnd(31).concat("\n")), chunk]);
  assert.match(info("a.cob", bytes).error, /a\.cob: /);
});

test("a format that cannot be read, or checked for a cut, is refused, with what to do", () => {
  assert.match(info("a.raw", "0 0 0 1 0 0 0 1 0\n").error, /not supported; convert it/);
  assert.match(info("a.wrl", "#VRML V2.0 utf8\n").error, /not supported; convert it/);
});
