// The bundler gives a shader as its text.
declare module "*.geom" {
  const text: string;
  export default text;
}
