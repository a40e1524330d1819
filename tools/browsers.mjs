// The oldest browsers that the site supports, from package.json, and lowering for them.
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";
import { browserslistToTargets, bundle } from "lightningcss";

const list = browserslist(undefined, { path: fileURLToPath(new URL("..", import.meta.url)) });

/** Such as [["ios_saf", "16.4"], ...]. */
export const BROWSERS = list.map((browser) => browser.split(" "));

/** For esbuild, which lowers the scripts' syntax. */
export const scriptTargets = BROWSERS.map(([name, version]) => name.replace("_saf", "") + version);

/** A style sheet with its imports, lowered and minified. */
export function lowerStyles(filename) {
  const { code, warnings } = bundle({
    filename,
    targets: browserslistToTargets(list),
    minify: true,
  });
  if (warnings.length) throw new Error(`${filename}: ${warnings[0].message}`);
  return code.toString();
}
