// What MDN's data says of the browsers that the site supports.
import { createRequire } from "node:module";
import { BROWSERS } from "../../tools/browsers.mjs";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const isAtMost = (a, b) => a.replace("≤", "").localeCompare(b, "en", { numeric: true }) <= 0;

function holdsAt(version, { version_added: added, version_removed: removed, flags }) {
  return !flags && added && isAtMost(added, version) && !(removed && isAtMost(removed, version));
}

/**
 * The browsers that lack one of the data's features, such as ["safari 16.4"]. `prefixes` are those
 * that the code also writes it with.
 */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return BROWSERS.filter(
    ([name, version]) =>
      ![support[name === "ios_saf" ? "safari_ios" : name] ?? []]
        .flat()
        .some(
          (way) =>
            holdsAt(version, way) &&
            !way.alternative_name &&
            (!way.prefix || prefixes.includes(way.prefix)),
        ),
  ).map((browser) => browser.join(" "));
}

/** A line for a report, in a list; or an empty list if every browser has the feature. */
export function complaint(what, feature, prefixes) {
  const browsers = lacking(feature, prefixes);
  return browsers.length ? [`${what} is not in ${browsers.join(", ")}`] : [];
}
