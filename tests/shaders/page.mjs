// Running shaders in a page, with results shaped like those of the native probe.
import { PNG } from "pngjs";

export const takesPhoto = (shaders) =>
  Object.values(shaders).some((text) => text.includes("uPhoto"));

/** The native probe's picture for a sampler named uPhoto: red and green over blue and white. */
function photo() {
  const png = new PNG({ width: 2, height: 2 });
  png.data = Buffer.from("ff0000ff" + "00ff00ff" + "0000ffff" + "ffffffff", "hex");
  return [...PNG.sync.write(png)];
}

/** As the native probe does, turns one number into an undeclared name on its way to the driver. */
export function spoilSources() {
  const { prototype } = WebGL2RenderingContext;
  const real = prototype.shaderSource;
  prototype.shaderSource = function (shader, text) {
    real.call(this, shader, text.replaceAll("666.25", "spoilt"));
  };
}

/** Runs in the page. */
async function runView({ shaders, path, image, inspects }) {
  const view = document.createElement("hedgehog-view");
  view.style = "width: 96px; height: 96px";
  view.setAttribute("effect", "none");
  view.setAttribute("path", path);
  for (const [stage, text] of Object.entries(shaders)) {
    const type = `x-shader/x-${stage.replace(/[A-Z]/, "-$&").toLowerCase()}`;
    view.append(Object.assign(document.createElement("script"), { type, text }));
  }
  document.body.replaceChildren(view);
  try {
    await view.ready;
    const inspector = inspects && (await view.inspect());
    if (image) await inspector.setTexture("uPhoto", new Blob([new Uint8Array(image)]));
    await view.render();
    const counts = view.stats;
    const png = await view.snapshot({ width: 96, height: 96 });
    const picture = [...new Uint8Array(await png.arrayBuffer())];
    if (!inspects) return { counts, picture, diagnostics: view.warnings };
    const { columns, data } = await view.expand();
    return {
      counts,
      picture,
      diagnostics: view.warnings,
      columns,
      data: [...data],
      trace: await view.trace(0),
      explanations: (await inspector.explain()).explanations,
    };
  } catch (error) {
    if (!error.diagnostics) throw error;
    return { diagnostics: error.diagnostics };
  }
}

/**
 * Puts the shaders in a new view, as a course page would, and gathers what it shows. All but the
 * picture and the counts comes from inspecting it, which moves the page to inspect.wasm.
 */
export async function runInPage(page, shaders, path, inspects = true) {
  const image = takesPhoto(shaders) && photo();
  const run = await page.evaluate(runView, { shaders, path, image, inspects });
  return { ...run, picture: run.picture && Buffer.from(run.picture) };
}
