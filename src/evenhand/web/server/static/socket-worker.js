/**
 * A worker that holds the socket. A browser sends a picture in several pieces, and on the page's own thread
 * each piece would wait for a drawing to finish.
 */

/** @import { SocketEvent } from "./connection.js" */

/** @type {WebSocket | null} */
let socket = null;

/** @param {SocketEvent} event */
function post(event) {
  postMessage(event);
}

/** @param {string} address */
function connect(address) {
  socket = new WebSocket(address);
  socket.onopen = () => post({ type: "open" });
  socket.onmessage = ({ data }) => post({ type: "message", text: data });
  socket.onclose = ({ code, reason }) => post({ type: "close", code, reason });
}

/** @param {MessageEvent<{address?: string, text?: string, picture?: ArrayBuffer}>} event */
function handle({ data: { address, text, picture } }) {
  if (address) connect(address);
  if (socket?.readyState !== WebSocket.OPEN) return;
  if (text) socket.send(text);
  // Pictures must not queue, so one is dropped while another is on its way.
  if (picture && socket.bufferedAmount === 0) socket.send(picture);
}

addEventListener("message", handle);
