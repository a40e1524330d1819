// Opens what some files hold, and says which of them were not used.

import type { EffectFiles, HedgehogView } from "../../element/types.ts";
import { samplerOf } from "../../engine/assignments.ts";
import { lazily } from "../../engine/downloads.ts";
import { byId } from "../../ui/widgets.ts";
import { chooseAnew } from "../choices.ts";
import type { CodePane } from "../code-pane.ts";
import { BACKUP_INDEX, restoreDrafts } from "../drafts/backup.ts";
import { addressOf } from "../exercise/address.ts";
import { type Action, showError, showMessage } from "../messages.ts";
import type { Session } from "../session.ts";
import { type Given, gather } from "./gather.ts";
import { dealImages } from "./images.ts";
import { addToScene } from "./scenes.ts";
import { type Program, type Sorted, sortFiles } from "./sort.ts";

/** Of the files that were not used. A whole repository would bury the picture. */
const MOST_NAMED = 20;

interface Page {
  view: HedgehogView;
  session: Session;
  code: CodePane;
}

/** The open files with `program` in place of one stage, if it is a lone vertex or fragment shader. */
async function joined(program: Program, { view, session }: Page): Promise<EffectFiles | undefined> {
  if (view.description?.scene) return undefined;
  const [core, table] = await Promise.all([view.inspect(), view.stages()]);
  const stagesOf = async ([name, text]: [string, string]) =>
    (await core.classifyFile(name, text)).stages;
  const [given, ...more] = (await Promise.all(Object.entries(program.files).map(stagesOf))).flat();
  const isRequired = table.some(({ name, isRequired }) => isRequired && name === given);
  if (more.length || !isRequired) return undefined;
  const others: EffectFiles = {};
  let hasStage = false;
  for (const entry of Object.entries(session.copy.files)) {
    const stages = await stagesOf(entry);
    if (stages.includes(given)) continue;
    others[entry[0]] = entry[1];
    hasStage ||= stages.length > 0;
  }
  return hasStage ? { ...others, ...program.files } : undefined;
}

/** Opens one of several programs, with a note that offers the rest. */
async function openOneOf(
  programs: Program[],
  chosen: Program,
  page: Page,
  offers: Action[],
): Promise<void> {
  const { view, session } = page;
  await session.openAsDraft({ files: chosen.files, assets: chosen.assets });
  await chooseAnew(view);
  const others = programs
    .filter((each) => each !== chosen)
    .map((each) => ({ label: each.name, run: () => openOneOf(programs, each, page, offers) }));
  showMessage("drop", {
    text: `These files hold ${programs.length} ${chosen.assets ? "scenes" : "programs"}, and this is “${chosen.name}”.`,
    actions: [...offers, ...others],
  });
}

/** Opens a program as a new draft, and offers what else the user may have meant. */
async function openProgram({ programs, recipe }: Sorted, page: Page): Promise<void> {
  const { session } = page;
  const [program] = programs;
  const { files: before } = session.copy;
  const { state } = session;
  const given: EffectFiles = Object.assign({}, ...programs.map(({ files }) => files));
  const isLoose = programs.length === 1 && !recipe && !program.assets;
  const mayAnswer = addressOf(before) && !addressOf(given);
  const openWith = (files: EffectFiles) => session.openAsDraft({ ...state, files });
  if (isLoose && mayAnswer && Object.keys(given).every((name) => name in before)) {
    return openWith({ ...before, ...given });
  }

  const label = `Put it into ${session.title ?? "the last one"} instead`;
  const offers: Action[] = [];
  if (mayAnswer) {
    const run = async () => {
      const { joinAnswer } = await lazily(import("../exercise/library.ts"));
      await openWith(await joinAnswer(before, given));
    };
    offers.push({ label, run });
  } else if (isLoose) {
    const together = await joined(program, page);
    if (together) offers.push({ label, run: () => openWith(together) });
  }
  if (programs.length > 1) return openOneOf(programs, program, page, offers);
  await session.openAsDraft({ ...recipe?.state, files: program.files, assets: program.assets });
  if (!offers.length) return;
  const text = `${Object.keys(program.files)[0]} is opened as a program of its own.`;
  showMessage("drop", { text, actions: offers });
}

/** A file that is dropped by itself has lost its folder, so it takes the place of its namesake. */
function withIncludes(files: EffectFiles, includes: EffectFiles): EffectFiles {
  const placeOf = (name: string) =>
    (!(name in files) && Object.keys(files).find((path) => path.endsWith(`/${name}`))) || name;
  const placed = Object.entries(includes).map(([name, text]) => [placeOf(name), text]);
  return { ...files, ...Object.fromEntries(placed) };
}

/** Gives images to the samplers that a README names, or else to those that suit. Returns those left over. */
async function openImages(
  { images, recipe }: Sorted,
  all: Map<string, File>,
  { view, session: { own } }: Page,
) {
  const named = new Map<string, File>();
  for (const [sampler, path] of recipe?.images ?? []) {
    const file = all.get(path);
    if (file) named.set(sampler, file);
  }
  if (named.size) await own.addImages(named);
  const taken = [...named.keys()].map(samplerOf);
  const free = (view.description?.parameters ?? []).filter(
    ({ name, kind }) => kind === "sampler" && !taken.includes(name),
  );
  const rest = new Map([...images].filter(([, file]) => ![...named.values()].includes(file)));
  const dealt = await dealImages(rest, free, await view.inspect());
  for (const [sampler, files] of dealt) await own.setImages(sampler, files);
  return [...rest.values()].filter((file) => ![...dealt.values()].flat().includes(file));
}

/** Returns a clause for each file that the mesh has no use for. The view tells of a failure. */
async function openModel({ model, recipe }: Sorted, { view, session }: Page): Promise<string[]> {
  try {
    await session.own.openModel(model, recipe?.model);
  } catch {
    return [];
  }
  const read = view.loadedMesh?.name;
  return model
    .filter(
      ({ name }) => name !== read && !(/\.gl(tf|b)$/i.test(read ?? "") && /\.bin$/i.test(name)),
    )
    .map(({ name }) => `${name} is not needed for the mesh in ${read}`);
}

export async function openFiles(given: Given[], page: Page): Promise<void> {
  const { view, session, code } = page;
  const core = await view.inspect();
  const files = await gather(given, core);
  const index = [...files.keys()].find((path) => path.endsWith(BACKUP_INDEX));
  if (index) {
    const actions = [{ label: "Show the drafts", run: () => byId("gallery-button").click() }];
    return showMessage("drop", { text: await restoreDrafts(files, index), actions });
  }

  if (await addToScene(files, page)) return chooseAnew(view);
  const sorted = await sortFiles(files, core);
  // A scene takes its own images and models, and the rest of its folder is no concern of ours.
  const scenes = sorted.programs.filter(({ assets }) => assets);
  if (scenes.length) {
    await openProgram({ ...sorted, programs: scenes }, page);
    if (!sorted.recipe) await chooseAnew(view);
    return code.setOpen(true);
  }
  const { programs, includes, model, unused } = sorted;
  const includeNames = Object.keys(includes);
  if (programs.length) {
    await openProgram(sorted, page);
    await code.setOpen(true);
    unused.push(...includeNames.map((name) => `${name} is included by no shader`));
  } else if (includeNames.length) {
    const all = withIncludes(session.copy.files, includes);
    await code.rewrite((rewriter) => rewriter.apply(`Added ${includeNames.join(", ")}`, all));
  }
  try {
    const spare = await openImages(sorted, files, page);
    unused.push(...spare.map(({ name }) => `${name} has no sampler to show it`));
  } catch (error) {
    showError("open", error);
  }
  if (model.length) unused.push(...(await openModel(sorted, page)));
  // An exported folder says how it looked. An image may take the place of a chosen picture.
  if (programs.length ? !sorted.recipe : sorted.images.size && view.choice) await chooseAnew(view);
  if (!unused.length) return;
  const rest = unused.length > MOST_NAMED ? `; and ${unused.length - MOST_NAMED} more` : "";
  const text = `Not used: ${unused.slice(0, MOST_NAMED).join("; ")}${rest}.`;
  showMessage("unused", { text, tone: "warning" });
}
