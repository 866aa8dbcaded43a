/**
 * A worker that holds the socket. A browser sends a picture in several pieces, and on the page's own thread
 * each piece would wait for a drawing to finish.
 */

/** @import { SocketEvent } from "./connection.js" */

/** @type {WebSocket | null} */
let socket = null;
let largestPicture = 0; // in bytes, like the next two
let bufferedBefore = 0;
let miscounted = 0;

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
  if (!picture || !isIdle(socket.bufferedAmount)) return;
  largestPicture = Math.max(largestPicture, picture.byteLength);
  socket.send(picture);
}

/**
 * If Firefox answers a ping while it sends a message, its count keeps most of that message for ever.
 * So a count that stands still, below the size of a picture, is taken for the new zero.
 * @param {number} buffered The bytes that the socket says it has yet to send.
 */
function isIdle(buffered) {
  const isStuck = buffered === bufferedBefore && buffered < largestPicture;
  if (isStuck || buffered < miscounted) miscounted = buffered;
  bufferedBefore = buffered;
  return buffered === miscounted;
}

addEventListener("message", handle);
