// The socket to the table. It comes back by itself after a locked screen or lost Wi-Fi.

/** @import {FromTable} from "./protocol.js" */

const PING_EVERY = 4000;
const PATIENCE = 2500;
const LONGEST_WAIT = 3000;

export class Connection {
  /**
   * @param {() => object} hello
   * @param {(message: FromTable) => void} onMessage
   * @param {(up: boolean) => void} onStatus
   */
  constructor(hello, onMessage, onStatus) {
    this.hello = hello;
    this.onMessage = onMessage;
    this.onStatus = onStatus;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.wanted = false;
    this.wait = 250;
    this.timer = 0;
    // A locked phone can leave its socket dead with no word of it.
    const waken = () => document.hidden || this.probe();
    document.addEventListener("visibilitychange", waken);
    for (const name of ["pageshow", "online"]) window.addEventListener(name, waken);
  }

  open() {
    this.close();
    this.wanted = true;
    const socket = new WebSocket(`ws://${location.host}/table`);
    this.socket = socket;
    socket.onopen = () => this.send({ type: "hello", ...this.hello() });
    socket.onclose = () => this.lost();
    socket.onmessage = (event) => {
      this.wait = 250;
      this.after(PING_EVERY, () => this.probe());
      this.onStatus(true);
      this.onMessage(JSON.parse(event.data));
    };
    this.after(2 * PATIENCE, () => this.lost());
  }

  close() {
    this.wanted = false;
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = null;
  }

  /** Nothing is kept to send later, since the table will have moved on. @param {object} message */
  send(message) {
    const up = this.socket?.readyState === WebSocket.OPEN;
    if (up) this.socket?.send(JSON.stringify(message));
    return up;
  }

  probe() {
    if (!this.wanted) return;
    if (this.send({ type: "ask", what: "ping" })) this.after(PATIENCE, () => this.lost());
    else if (this.socket?.readyState !== WebSocket.CONNECTING) this.open();
  }

  lost() {
    this.onStatus(false);
    this.after(this.wait, () => this.open());
    this.wait = Math.min(LONGEST_WAIT, 2 * this.wait);
  }

  /** @param {number} milliseconds @param {() => void} then */
  after(milliseconds, then) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(then, milliseconds);
  }
}
