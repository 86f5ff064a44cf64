// A link as a QR code. The build bundles this with its library, apart from the rest of the page.

import qrcode from "qrcode-generator";

const MOST_BYTES = 2953; // in the largest code, with the least correction
const MARGIN = 4; // modules
const MODULE_PIXELS = 8;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} link In ASCII.
 * @returns {boolean} False if it does not fit.
 */
export function drawQrCode(canvas, link) {
  const pen = canvas.getContext("2d");
  if (!pen || link.length > MOST_BYTES) return false;
  const code = qrcode(0, "L");
  code.addData(link);
  code.make();
  canvas.width = canvas.height = (code.getModuleCount() + 2 * MARGIN) * MODULE_PIXELS;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(MARGIN * MODULE_PIXELS, MARGIN * MODULE_PIXELS);
  code.renderTo2dContext(pen, MODULE_PIXELS);
  return true;
}
