// Getting an exercise by its address, opening it, and keeping which are solved.

import type { EffectFiles, ViewState } from "../../element/types.ts";
import { downloadBytes, siteUrl } from "../../engine/downloads.ts";
import { listDrafts, savedWhen } from "../drafts/store.ts";
import { storedFile, storeFile } from "../file-store.ts";
import { showMessage } from "../messages.ts";
import { recall, remember } from "../preferences.ts";
import { addressOf, BY_TITLE, LESSON, titleOf, withAddress } from "./address.ts";
import { Judge } from "./judge.ts";
import { viewpointOf } from "./posing.ts";
import { askSheet, IN_SHEET } from "./sheet.ts";
import type { Exercise, Page } from "./types.ts";

/** A key that starts with no time is never forgotten by the store of files. */
const STORED = "stored:";
const SOLVED_KEY = "hedgehog.solved.1.";
const TITLE_KEY = "hedgehog.exercise-titled.1.";

/** For as long as the page lasts, since storage may be blocked. */
const files = new Map<string, Uint8Array>();
/** The addresses that an answer has named, and that could not be had. */
const lacked = new Set<string | undefined>();
let latest: { address: string; judge: Judge } | undefined;

async function fileAt(address: string): Promise<Uint8Array> {
  if (address.startsWith(IN_SHEET)) return askSheet(address);
  if (!address.startsWith(STORED) && address !== BY_TITLE) return downloadBytes(siteUrl(address));
  const file = await storedFile(address).catch(() => undefined);
  if (file) return new Uint8Array(await file.arrayBuffer());
  throw new Error(
    "To check this answer, drop its exercise's file here, or open its link in another tab and reload this one.",
  );
}

/** The address of the exercise that these files answer, if they answer one. */
export function exerciseOf(answer: EffectFiles): string | undefined {
  const address = addressOf(answer);
  return (address === BY_TITLE && recall(TITLE_KEY + titleOf(answer[LESSON]))) || address;
}

export async function judgeAt(address: string): Promise<Judge> {
  lacked.add(address);
  const file = files.get(address) ?? (await fileAt(address));
  lacked.delete(address);
  files.set(address, file);
  if (latest?.address !== address) {
    latest?.judge.close();
    latest = { address, judge: new Judge(file) };
  }
  return latest.judge;
}

/** FNV-1a. The browser's own hashes need a secure origin. */
function hashOf(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return `${bytes.length.toString(36)}-${(hash >>> 0).toString(36)}`;
}

/** Gives an exercise that came as a file or in a link an address. It is not stored. */
export function hold(file: Uint8Array): string {
  const address = STORED + hashOf(file);
  files.set(address, file);
  return address;
}

export const isSolved = (address: string) => !!recall(SOLVED_KEY + address);
export const noteSolved = (address: string) => remember(SOLVED_KEY + address, "yes");
export const draftFor = (address: string) =>
  listDrafts().find(({ work }) => exerciseOf(work.files) === address);

/** These files as an answer, seen as the solution opens. */
function stateOf(address: string, exercise: Exercise, answer: EffectFiles): ViewState {
  const lesson = withAddress(exercise.lesson, address);
  return { files: { ...answer, [LESSON]: lesson }, ...viewpointOf(exercise.opening) };
}

/** It becomes a draft only once it is edited. */
export function openAnswer(
  { session }: Page,
  address: string,
  exercise: Exercise,
  answer: EffectFiles,
) {
  return session.open(stateOf(address, exercise, answer));
}

/** The answer with other files in the places of those that they are most like. */
export async function joinAnswer(inHand: EffectFiles, given: EffectFiles): Promise<EffectFiles> {
  const judge = await judgeAt(exerciseOf(inHand) ?? "");
  return { ...(await judge.join(inHand, given)), [LESSON]: inHand[LESSON] };
}

/** An exercise that is published again has another address, and keeps its title. */
function isAnswerLike(answer: EffectFiles, { lesson }: Exercise): boolean {
  const title = titleOf(lesson);
  return !!title && !!addressOf(answer) && titleOf(answer[LESSON]) === title;
}

function offerOlderAnswer(page: Page, address: string, exercise: Exercise): void {
  const draft = listDrafts().find(({ work }) => isAnswerLike(work.files, exercise));
  if (!draft) return;
  const run = () => page.session.openAsDraft(stateOf(address, exercise, draft.work.files));
  showMessage("drop", {
    text: `You have an answer from ${savedWhen(draft)} to an exercise of this title.`,
    actions: [{ label: "Go on with it", run }],
  });
}

/** Goes on with the open answer if that was waiting for it, or with its newest draft, or starts. */
export async function openExercise(page: Page, address: string): Promise<void> {
  const open = page.session.copy.files;
  const wasWaiting = lacked.has(exerciseOf(open)) && !page.session.draftName;
  const exercise = await (await judgeAt(address)).open();
  if (address.startsWith(STORED)) {
    // The keeper of drafts tells the user if storage is blocked.
    storeFile(address, new File([files.get(address) as BlobPart], "exercise")).catch(() => {});
  }
  remember(TITLE_KEY + titleOf(exercise.lesson), address);
  const draft = draftFor(address);
  if (wasWaiting && isAnswerLike(open, exercise)) {
    await page.session.openAsDraft(stateOf(address, exercise, open));
  } else if (draft) {
    await page.session.openDraft(draft);
  } else {
    await openAnswer(page, address, exercise, exercise.starter);
    offerOlderAnswer(page, address, exercise);
  }
  await page.code.reveal();
}

/** Takes "#exercise=…", which holds one, or "#exercise-file=URL". */
export function openLinkedExercise(page: Page, hash: string): Promise<void> {
  const [, path] = /^#exercise-file=(.+)/.exec(hash) ?? [];
  // The address must not depend on which copy of the site the link led to.
  if (!path) return openExercise(page, hold(new TextEncoder().encode(`https://site/${hash}`)));
  const [site, { href }] = [siteUrl(".").href, siteUrl(path)];
  return openExercise(page, href.startsWith(site) ? href.slice(site.length) : href);
}
