// The peer for size and cold load: the least that shows a shape's normals in three.js, with orbit.
import {
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  TorusGeometry,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { VertexNormalsHelper } from "three/addons/helpers/VertexNormalsHelper.js";

const renderer = new WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const camera = new PerspectiveCamera(45, innerWidth / innerHeight, 0.1, 100);
camera.position.set(1, 1, 2.6);
const torus = new Mesh(new TorusGeometry(0.7, 0.3, 16, 32), new MeshLambertMaterial());
const scene = new Scene().add(torus, new VertexNormalsHelper(torus, 0.1), new HemisphereLight());

const draw = () => renderer.render(scene, camera);
new OrbitControls(camera, renderer.domElement).addEventListener("change", draw);
draw();
