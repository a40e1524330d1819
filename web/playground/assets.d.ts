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

declare module "*.tesc" {
  const text: string;
  export default text;
}

declare module "*.tese" {
  const text: string;
  export default text;
}
