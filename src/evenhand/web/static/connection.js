/** The line to the server, through the socket that courier.js holds. It reconnects by itself. */

const [REFUSED, RELOAD, WAIT] = [4000, 4001, 4002]; // as in _outbox.py
const STOPPED = "Evenhand has stopped. When it is started again, this page goes on. Nothing saved is lost.";
const RETRY_MS = 1000;
const PICTURE_HEADER_BYTES = 12;

/**
 * @template Messages By their types.
 * @typedef {{[Kind in keyof Messages]: (message: Messages[Kind]) => void}} Handlers
 */

/**
 * What the courier tells of its socket.
 * @typedef {{type: "open"}
 *   | {type: "message", text: string}
 *   | {type: "close", code: number, reason: string}} News
 */

export class Connection {
  #courier = new Worker(new URL("courier.js", import.meta.url), { type: "module" });

  /**
   * @param {Handlers<Record<string, any>>} handlers
   * @param {(reason: string) => void} onLost
   * @param {() => void} onOpen
   */
  constructor(handlers, onLost, onOpen) {
    /** @param {MessageEvent<News>} event */
    this.#courier.onmessage = ({ data: news }) => {
      if (news.type === "open") return onOpen();
      if (news.type === "message") {
        const message = JSON.parse(news.text);
        return handlers[message.type](message);
      }
      if (news.code === REFUSED) return onLost(news.reason);
      if (news.code === RELOAD) return location.reload();
      onLost(news.code === WAIT ? news.reason : STOPPED);
      setTimeout(() => this.#connect(), RETRY_MS);
    };
    this.#connect();
  }

  #connect() {
    const beside = `${location.origin.replace("http", "ws")}${location.pathname.replace(/\/$/, "")}`;
    this.#courier.postMessage({ address: `${beside}/_socket?page=${document.body.dataset.page ?? ""}` });
  }

  /**
   * @param {string} type
   * @param {object} fields
   */
  send(type, fields = {}) {
    this.#courier.postMessage({ text: JSON.stringify({ type, ...fields }) });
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
    this.#courier.postMessage({ picture: message.buffer }, [message.buffer]);
  }
}
