/**
 * A worker that holds the socket. A browser sends a picture in several pieces, and on the page's own thread
 * each piece would wait for a drawing to finish.
 */

/** @import { News } from "./connection.js" */

/** @type {WebSocket | null} */
let socket = null;

/** @param {News} news */
function tell(news) {
  postMessage(news);
}

/** @param {string} address */
function connect(address) {
  socket = new WebSocket(address);
  socket.onopen = () => tell({ type: "open" });
  socket.onmessage = ({ data }) => tell({ type: "message", text: data });
  socket.onclose = ({ code, reason }) => tell({ type: "close", code, reason });
}

/** @param {MessageEvent<{address?: string, text?: string, picture?: ArrayBuffer}>} event */
function obey({ data: { address, text, picture } }) {
  if (address) connect(address);
  if (socket?.readyState !== WebSocket.OPEN) return;
  if (text) socket.send(text);
  // Pictures must not queue, so one is dropped while another is on its way.
  if (picture && socket.bufferedAmount === 0) socket.send(picture);
}

addEventListener("message", obey);
