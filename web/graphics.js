// Opens WebGL 2, at the start and again when a lost context has come back.
import { element, wasm } from './bridge.js';

export const canvas = /** @type {HTMLCanvasElement} */ (element('screen'));

/** False if the browser has none. */
export function openGraphics() {
  if (!wasm._web_open_graphics()) return false;
  // WebGL takes a shader's `flat` values from a triangle's last corner, and Apple's Metal from the first, so Safari
  // would reorder the corners for every draw. Ours are the same at each corner, so the first will do.
  const extension = canvas.getContext('webgl2')?.getExtension('WEBGL_provoking_vertex');
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
  return true;
}
