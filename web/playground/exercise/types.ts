// What exercise.wasm gives, from src/wasm/exercise/exports.c, and what its panels are given.

import type { EffectFiles, HedgehogView } from "../../element/types.ts";
import type { CodePane } from "../code-pane.ts";
import type { Session } from "../session.ts";

export interface Page {
  view: HedgehogView;
  session: Session;
  code: CodePane;
  /** Opens an input primitive in the inspector. */
  inspect(primitive: number): unknown;
}

export interface Setup {
  /** Empty for a scene that names all its own shapes. */
  mesh: string;
  camera: string;
  /** Such as "uCount=2 uTip=1,0,0". */
  values: string;
  time: number;
}

export interface Exercise {
  title: string;
  lesson: string;
  starter: EffectFiles;
  /** Its images and models as data URLs, by path. */
  assets: Record<string, string>;
  /** The path of each sampler's image. A scene names its own, and has none of these. */
  images?: Record<string, string>;
  /** The executor's instructions for the solution, in all the checks. */
  work: number;
  /** The solution's picture, as a data URL. */
  poster: string | null;
  /** So it has the cases that were not published. */
  isFromSource: boolean;
  opening: Setup;
}

export interface Check extends Setup {
  name: string;
  outcome: "passed" | "failed" | "untried";
}

export interface Shape {
  /** Each corner's x and y, in normalised device coordinates. */
  points: number[];
  depth: number;
  /** The other side has none like it. */
  isWrong: boolean;
  /** The input primitive that made it, if the check fails. */
  input: number | null;
}

export interface Report {
  matches: boolean;
  passed: number;
  firstFailed: number | null;
  /** On that check. */
  message: string | null;
  checks: Check[];
  /** One check in full. It has shapes or pictures, or both, as the exercise judges. */
  shown: {
    index: number;
    message: string | null;
    /** With no projection, the shapes stretch with the picture. */
    isProjected: boolean;
    expected: Shape[];
    given: Shape[];
    expectedPicture: string | null;
    givenPicture: string | null;
  };
}

export interface Submission {
  name: string;
  /** Why it has no files, or empty. */
  fault: string;
  files: EffectFiles;
}

export interface Mark {
  name: string;
  result: "right" | "wrong" | "broken";
  passed: number;
  checks: number;
  remark: string;
  /** The whole answer, or none if it could not be read. */
  files: EffectFiles;
  thumbnail: string | null;
  csvRow: string;
}
