// Installs the last commit by its git URL. npm builds it from nothing, which is too slow for
// `make test`: run `make test-install`.
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../support/paths.mjs";
import { assertMainJobRuns, install } from "./installed.mjs";

it("runs from a git URL", () => assertMainJobRuns(install(`git+${pathToFileURL(ROOT)}`)));
