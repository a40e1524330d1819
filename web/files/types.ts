export interface ReadOptions {
  /** The axis that points up in the file: "x", "y" (the default) or "z". */
  up?: string;
  /** "auto" (the default), "smooth", "flat", or a crease angle in degrees. */
  normals?: string;
  /** Where the mesh was fetched from. Only with this are a glTF file's buffers fetched too. */
  base?: URL;
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with a fraction that rises from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export interface MeshInfo {
  /** The name of the file that held the mesh. */
  name: string;
  triangles: number;
  warnings: string[];
}

export interface ReadResult {
  /** What hh_mesh_unpack takes. */
  packed: ArrayBuffer;
  info: MeshInfo;
}
