/** The socket to the server. It reconnects by itself. */

const [REFUSED, RELOAD, WAIT] = [4000, 4001, 4002]; // as in _outbox.py
const STOPPED = "Evenhand has stopped. When it is started again, this page goes on. Nothing saved is lost.";
const RETRY_MS = 1000;
const PICTURE_HEADER_BYTES = 12;

/**
 * @template Messages By their types.
 * @typedef {{[Kind in keyof Messages]: (message: Messages[Kind]) => void}} Handlers
 */

export class Connection {
  #socket;

  /**
   * @param {Handlers<Record<string, any>>} handlers
   * @param {(reason: string) => void} onLost
   * @param {() => void} onOpen
   */
  constructor(handlers, onLost, onOpen) {
    const open = () => {
      const beside = `${location.origin.replace("http", "ws")}${location.pathname.replace(/\/$/, "")}`;
      const socket = new WebSocket(`${beside}/_socket?page=${document.body.dataset.page ?? ""}`);
      socket.onopen = onOpen;
      socket.onmessage = (event) => {
        const message = JSON.parse(event.data);
        handlers[message.type](message);
      };
      socket.onclose = (event) => {
        if (event.code === REFUSED) return onLost(event.reason);
        if (event.code === RELOAD) return location.reload();
        onLost(event.code === WAIT ? event.reason : STOPPED);
        setTimeout(() => {
          this.#socket = open();
        }, RETRY_MS);
      };
      return socket;
    };
    this.#socket = open();
  }

  /**
   * @param {string} type
   * @param {object} fields
   */
  send(type, fields = {}) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify({ type, ...fields }));
  }

  /** Pictures must not queue, so none is taken while another is on its way. */
  get wantsPicture() {
    return this.#socket.readyState === WebSocket.OPEN && this.#socket.bufferedAmount === 0;
  }

  /**
   * @param {number} seconds
   * @param {ImageData} picture
   */
  sendPicture(seconds, picture) {
    const message = new Uint8Array(PICTURE_HEADER_BYTES + picture.data.length);
    const header = new DataView(message.buffer);
    header.setFloat64(0, seconds, true);
    header.setUint16(8, picture.width, true);
    header.setUint16(10, picture.height, true);
    message.set(picture.data, PICTURE_HEADER_BYTES);
    this.#socket.send(message);
  }
}
