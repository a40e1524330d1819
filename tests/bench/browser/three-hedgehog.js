// The peer for a slider change: the hedgehog as one writes it in three.js, taking care over speed.
// It is indexed, allocates nothing while a slider moves, and refills and uploads only positions.
import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  HemisphereLight,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from "three";

/** The (s, t) of each grid point, one after the other. */
function gridWeights(detail) {
  const rows = 2 ** detail;
  const weights = [];
  for (let i = 0; i <= rows; i++) {
    for (let j = 0; j <= i; j++) weights.push(j / rows, 1 - i / rows);
  }
  return new Float64Array(weights);
}

/** Each hair's root and unit normal, six numbers in all. No slider that is timed changes them. */
function plantRoots({ positions, normals, indices }, detail) {
  const weights = gridWeights(detail);
  const roots = new Float32Array(indices.length * weights.length);
  let at = 0;
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => 3 * indices[first + corner]);
    for (let w = 0; w < weights.length; w += 2) {
      const blend = (from) =>
        [0, 1, 2].map(
          (k) =>
            from[a + k] +
            weights[w] * (from[b + k] - from[a + k]) +
            weights[w + 1] * (from[c + k] - from[a + k]),
        );
      const normal = blend(normals);
      roots.set([...blend(positions), ...normal.map((x) => x / Math.hypot(...normal))], at);
      at += 6;
    }
  }
  return roots;
}

function growHair(out, roots, length, step, droop) {
  let at = 0;
  for (let r = 0; r < roots.length; r += 6) {
    let x = roots[r];
    let y = roots[r + 1];
    let z = roots[r + 2];
    for (let k = 0; k <= length; k++) {
      out[at++] = x;
      out[at++] = y;
      out[at++] = z;
      x += step * roots[r + 3];
      y += step * roots[r + 4] - droop * k * k;
      z += step * roots[r + 5];
    }
  }
}

function hairGeometry(roots, length) {
  const hairs = roots.length / 6;
  const colors = new Uint8Array(4 * hairs * (length + 1));
  const segments = new Uint32Array(2 * hairs * length);
  for (let hair = 0; hair < hairs; hair++) {
    const first = hair * (length + 1);
    colors.fill(160 + 90 * roots[6 * hair + 4], 4 * first, 4 * (first + length + 1));
    for (let k = 0; k < length; k++)
      segments.set([first + k, first + k + 1], 2 * (hair * length + k));
  }
  const positions = new BufferAttribute(new Float32Array(3 * hairs * (length + 1)), 3);
  return new BufferGeometry()
    .setAttribute("position", positions.setUsage(DynamicDrawUsage))
    .setAttribute("color", new BufferAttribute(colors, 4, true))
    .setIndex(new BufferAttribute(segments, 1));
}

window.createPeer = (mesh, { uDetail, uLength, uDroop }, fieldOfView) => {
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.setSize(innerWidth, innerHeight);
  document.body.append(renderer.domElement);
  const camera = new PerspectiveCamera(fieldOfView, innerWidth / innerHeight, 0.1, 100);
  camera.position.z = 3;

  const skin = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(new Float32Array(mesh.positions), 3))
    .setAttribute("normal", new BufferAttribute(new Float32Array(mesh.normals), 3))
    .setIndex(mesh.indices);
  const roots = plantRoots(mesh, uDetail);
  const geometry = hairGeometry(roots, uLength);
  const hair = new LineSegments(geometry, new LineBasicMaterial({ vertexColors: true }));
  hair.frustumCulled = false;
  const scene = new Scene().add(
    new Mesh(skin, new MeshLambertMaterial()),
    hair,
    new HemisphereLight(),
  );

  const { position } = geometry.attributes;
  return {
    setStep(step) {
      growHair(position.array, roots, uLength, step, uDroop);
      position.needsUpdate = true;
      renderer.render(scene, camera);
    },
    /** The x, y and z of the first `count` ends of segments. */
    ends: (count) =>
      [...geometry.index.array.subarray(0, count)].map((i) => [
        ...position.array.subarray(3 * i, 3 * i + 3),
      ]),
  };
};
