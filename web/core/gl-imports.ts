// The GL functions that src/render/gl.h imports, in terms of WebGL2. C names an object by a number
// and an array by its address; everything else passes straight through.

type Untyped = Record<string, (...values: unknown[]) => unknown>;
type Import = (...values: number[]) => unknown;
type Named = WebGLBuffer | WebGLProgram | WebGLShader | WebGLTexture | WebGLUniformLocation;

const FLOAT = 0x1406;
const UNSIGNED_INT = 0x1405;
const FIRST_VERTEX = 0x8e4d;
const LAST_VERTEX = 0x8e4e;

/** Which arguments name an object, as a bit for each. */
const OBJECT_ARGUMENTS: Record<string, number> = {
  AttachShader: 3,
  BindBuffer: 2,
  BindBufferBase: 4,
  BindTexture: 2,
  BindVertexArray: 1,
  CompileShader: 1,
  LinkProgram: 1,
  UseProgram: 1,
};

export function glImports(
  context: WebGL2RenderingContext,
  memory: () => WebAssembly.Memory,
): WebAssembly.ModuleImports {
  const gl = context as unknown as Untyped;
  const call = (name: string, ...values: unknown[]) => gl[name]?.(...values);
  const objects = new Map<number, Named>();
  const locations = new Map<number, number[]>(); // By program, since they go when it does.
  let lastName = 0;

  const named = (object: unknown) => {
    objects.set(++lastName, object as Named);
    return lastName;
  };
  const bytes = (at: number, length?: number) => new Uint8Array(memory().buffer, at >>> 0, length);
  const words = (at: number, length?: number) => new Uint32Array(memory().buffer, at >>> 0, length);
  const floats = (at: number, length?: number) =>
    new Float32Array(memory().buffer, at >>> 0, length);
  const text = (at: number) => new TextDecoder().decode(bytes(at, bytes(at).indexOf(0)));
  // Firefox refuses a view of more than 2 GB, so each is cut to a size that surely holds the data.
  const pixels = (type: number, at: number, texels: number) => {
    const most = (size: number) => Math.min(texels * 4, (bytes(at).length / size) | 0);
    // With no address, the pixels start the bound unpack buffer, if there is one.
    if (!at) return context.getParameter(context.PIXEL_UNPACK_BUFFER_BINDING) && 0;
    if (type === FLOAT) return floats(at, most(4));
    return type === UNSIGNED_INT ? words(at, most(4)) : bytes(at, most(1));
  };
  const remove = (kind: string, name: number) => {
    if (objects.has(name)) call(`delete${kind}`, objects.get(name));
    for (const gone of [name, ...(locations.get(name) ?? [])]) objects.delete(gone);
    locations.delete(name);
  };

  const imports: Record<string, Import> = {
    BufferData: (target = 0, size = 0, at = 0, usage = 0) =>
      call("bufferData", target, at ? bytes(at, size) : size, usage),
    GetBufferSubData: (target = 0, offset = 0, size = 0, at = 0) =>
      context.getBufferSubData(target, offset, bytes(at, size)),
    GetIntegerv: (what = 0, at = 0) => words(at, 1).fill(context.getParameter(what)),
    GetUniformLocation(program = 0, at = 0) {
      const location = call("getUniformLocation", objects.get(program), text(at));
      if (!location) return -1;
      if (!locations.has(program)) locations.set(program, []);
      locations.get(program)?.push(named(location));
      return lastName;
    },
    Provoking(isFirst) {
      // Browsers offer this only where the first vertex is the quicker choice.
      const provoking = context.getExtension("WEBGL_provoking_vertex");
      provoking?.provokingVertexWEBGL(isFirst ? FIRST_VERTEX : LAST_VERTEX);
      return Boolean(provoking);
    },
    ShaderSource: (shader = 0, _count = 0, at = 0) =>
      call("shaderSource", objects.get(shader), text(words(at, 1)[0] ?? 0)),
    TransformFeedbackVaryings: (program = 0, count = 0, at = 0, mode = 0) =>
      call(
        "transformFeedbackVaryings",
        objects.get(program),
        Array.from(words(at, count), text),
        mode,
      ),
    Uniform(location = 0, code = 0, rows = 0, columns = 0, count = 0, at = 0) {
      if (location < 0) return;
      const kind = { 102: "f", 117: "ui" }[code] ?? "i";
      const length = rows * (columns || 1) * count;
      const values =
        kind === "i"
          ? new Int32Array(memory().buffer, at >>> 0, length)
          : (kind === "f" ? floats : words)(at, length);
      const shape = columns === rows ? rows : `${columns}x${rows}`;
      if (columns > 1) call(`uniformMatrix${shape}fv`, objects.get(location), false, values);
      else call(`uniform${rows}${kind}v`, objects.get(location), values);
    },
    VertexAttrib4fv: (index = 0, at = 0) => context.vertexAttrib4fv(index, floats(at, 4)),
  };
  for (const kind of ["Buffer", "Texture", "VertexArray"]) {
    imports[`Gen${kind}s`] = (_count, at = 0) => words(at, 1).fill(named(call(`create${kind}`)));
    imports[`Delete${kind}s`] = (count, at = 0) => {
      for (const name of words(at, count)) remove(kind, name);
    };
  }
  for (const kind of ["Program", "Shader"]) {
    imports[`Create${kind}`] = (type) => named(call(`create${kind}`, type));
    imports[`Delete${kind}`] = (name = 0) => remove(kind, name);
    imports[`Get${kind}iv`] = (name = 0, what = 0, at = 0) =>
      words(at, 1).fill(Number(call(`get${kind}Parameter`, objects.get(name), what)));
    imports[`Get${kind}InfoLog`] = (name = 0, size = 0, _length = 0, at = 0) => {
      const log = String(call(`get${kind}InfoLog`, objects.get(name)));
      new TextEncoder().encodeInto(log, bytes(at, size).fill(0).subarray(0, -1));
    };
  }
  // These end with a type and the pixels. Each has its sizes from the given argument on.
  for (const [name, sizes, last] of [
    ["exImage2D", 3, 5],
    ["exImage3D", 3, 6],
    ["exSubImage2D", 4, 6],
  ] as const) {
    imports[`T${name}`] = (...values) => {
      const [type = 0, at = 0] = values.slice(-2);
      const texels = values.slice(sizes, last).reduce((product, size) => product * size);
      call(`t${name}`, ...values.slice(0, -1), pixels(type, at, texels));
    };
  }

  return new Proxy(imports, {
    get(_, name: string) {
      const method = name.charAt(0).toLowerCase() + name.slice(1);
      const isObject = (index: number) => ((OBJECT_ARGUMENTS[name] ?? 0) >> index) & 1;
      return (
        imports[name] ??
        ((...values: number[]) =>
          call(method, ...values.map((value, i) => (isObject(i) ? objects.get(value) : value))))
      );
    },
  });
}
