// Times the inspector's questions, natively, on a small mesh and on one of the dragon's size.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { bumpyTorus, toBinaryPly } from "../support/meshes.mjs";
import { tempFolder, testProgram } from "../support/paths.mjs";

const large = join(tempFolder({ "large.ply": toBinaryPly(bumpyTorus(870_000)) }), "large.ply");
console.log("## Inspecting a scene (CPU time)");
for (const effect of ["hedgehog", "silhouette"]) {
  for (const [name, mesh] of Object.entries({ bunny: "bunny", "870,000 triangles": large })) {
    const times = execFileSync(testProgram("bench_scene"), [effect, mesh], { encoding: "utf8" });
    console.log(`- ${effect}, ${name}: ${times.trim()}`);
  }
}
