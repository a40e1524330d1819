// Reads one mesh or image off the main thread. The page ends the worker afterwards, and its memory
// with it.
import { type ImageJob, runImageJob } from "./image-job.ts";
import { type Job, read } from "./read.ts";

export type Task = { mesh: Job } | { image: ImageJob };
export type Reply<Result> = { fraction: number } | { result: Result } | { error: string };

const PROGRESS_STEP = 0.02;

function reply(message: Reply<unknown>, transfer: Transferable[] = []) {
  postMessage(message, { transfer });
}

async function readMesh(job: Job) {
  let reported = 0;
  const result = await read(job, (fraction) => {
    if (fraction < reported + PROGRESS_STEP) return;
    reported = fraction;
    reply({ fraction });
  });
  reply({ result }, [result.packed]);
}

async function readImage(job: ImageJob) {
  const result = await runImageJob(job);
  reply({ result }, "image" in result ? [result.image.data.buffer] : []);
}

addEventListener("message", ({ data }: MessageEvent<Task>) => {
  const work = "mesh" in data ? readMesh(data.mesh) : readImage(data.image);
  work.catch((error) => reply({ error: error.message }));
});

// Some browsers cannot take a compiled module from the page. Throwing has the page do the reading.
addEventListener("messageerror", () => {
  throw new Error("The job did not arrive");
});
