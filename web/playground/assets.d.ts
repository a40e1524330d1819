// The bundler gives a shader as its text.
declare module "*.vert" {
  const text: string;
  export default text;
}

declare module "*.geom" {
  const text: string;
  export default text;
}

declare module "*.frag" {
  const text: string;
  export default text;
}
