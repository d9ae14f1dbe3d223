/** @import { Play, ServerMessage, Side, State } from "./protocol.js" */
import { withStorage } from "./board.js";
import { Connection } from "./connection.js";
import { spoken, words } from "./words.js";

const LEFT = 1000;
const REPLACED = 4001;
const ROOM_GONE = 4002;

/**
 * What the browser keeps of a seat. With the key, asking twice gives the same seat.
 * @typedef {{key: string, name: string, token?: string, unconfirmed?: Play}} SavedSeat
 */

/** @param {State} state */
export function offerIn(state) {
  const offers = /** @type {const} */ ([["draw", state.drawOffer], ["take-back", state.takeBackOffer], ["rematch", state.rematchOffer]]);
  return offers.flatMap(([kind, by]) => (by ? [{ kind, by }] : []))[0] ?? null;
}

/** One person's stay in a room: the seat, the latest state, and a move that the server has not confirmed yet. */
export class RoomClient {
  /** @type {"connecting" | "up" | "down" | "gone" | "replaced"} */
  link = "connecting";
  /** @type {State | null} */
  state = null;
  /** When the state came, by performance.now(). */
  receivedAt = 0;
  /** When a state last brought a move, a new phase or another offer. */
  changedAt = 0;
  /**
   * Null while only peeking.
   * @type {Side | "spectator" | null}
   */
  role = null;
  /** What there is to say of the last thing that happened. */
  notice = "";
  choseToWatch = false;
  code;
  /** @type {SavedSeat | null} */
  #seat;
  /** @type {object | null} */
  #creation = null;
  #resend = false;
  #changed;
  #connection = new Connection({
    opened: () => this.#enter(),
    received: (message) => this.#received(message),
    closed: (code) => this.#closed(code),
  });

  /**
   * @param {string} code empty before a room is opened
   * @param {() => void} changed
   */
  constructor(code, changed) {
    this.code = code;
    this.#changed = changed;
    this.#seat = withStorage((storage) => JSON.parse(storage.getItem(`janggi.seat.${code}`) ?? "null"));
  }

  get side() {
    return this.role === "spectator" ? null : this.role;
  }

  get unconfirmed() {
    return this.#seat?.unconfirmed ?? null;
  }

  connect() {
    this.#connection.start();
  }

  /**
   * @param {string} name
   * @param {{rules: string, side: string, clock?: string}} terms
   */
  create(name, terms) {
    this.#creation = terms;
    this.#seat = { key: this.#seat?.key ?? newKey(), name };
    this.connect();
  }

  /** @param {string} name */
  join(name) {
    this.#keep({ key: this.#seat?.key ?? newKey(), name });
    this.#enter();
  }

  watch() {
    this.choseToWatch = true;
    this.#enter();
  }

  /**
   * Shows the move at once, and keeps it until a state has it.
   * @param {string} move
   */
  play(move) {
    if (this.state && this.#seat) {
      const unconfirmed = { n: this.state.moves.length + 1, move, epoch: this.state.epoch };
      this.#keep({ ...this.#seat, unconfirmed });
      this.send("move", unconfirmed);
    }
  }

  /**
   * It names the state on view, so that it cannot act on a changed game.
   * @param {string} type
   * @param {object} [fields]
   */
  send(type, fields) {
    const seen = (this.state?.moves.length ?? 0) + (this.unconfirmed ? 1 : 0);
    this.#connection.send({ type, epoch: this.state?.epoch, seen, ...fields });
    this.notice = "";
    this.#changed();
  }

  /** Only a tap takes a free seat. Until then the page peeks, so a chat's preview of the link changes nothing. */
  #enter() {
    const seat = this.#seat;
    const request = { room: this.code, board: true, name: seat?.name, key: seat?.key, token: seat?.token };
    if (this.#creation) {
      this.#connection.send({ ...request, ...this.#creation, type: "create" });
    } else if (seat || this.choseToWatch || this.role) {
      this.#connection.send({ ...request, type: "join", watch: !seat });
    } else {
      this.#connection.send({ type: "peek", room: this.code });
    }
  }

  /** @param {ServerMessage} message */
  #received(message) {
    if (message.type === "seated") {
      this.code = message.room;
      this.role = message.side;
      this.#resend = true;
      this.#creation = null;
      history.replaceState(null, "", `#${this.code}`);
      this.#keep(this.#seat && message.token ? { ...this.#seat, token: message.token } : null);
      // The state that goes with this seat comes next.
      return;
    } else if (message.type === "state") {
      this.#saw(message);
    } else if (message.type === "error") {
      this.#refused(message.code, spoken(message.words));
    }
    this.#changed();
  }

  /** @param {State} state */
  #saw(state) {
    if (!this.role && state.phase !== "waiting") {
      this.watch();
      return;
    }
    const before = this.state;
    const unchanged = before?.epoch === state.epoch && before.phase === state.phase && before.moves.length === state.moves.length;
    const declined = unchanged && offerIn(before)?.by === this.side && !offerIn(state);
    this.notice = declined ? words.declined : unchanged && !offerIn(state) && this.link === "up" ? this.notice : "";
    this.state = state;
    this.receivedAt = performance.now();
    if (!unchanged || offerIn(before)?.kind !== offerIn(state)?.kind) {
      this.changedAt = this.receivedAt;
    }
    this.link = "up";
    const mine = this.unconfirmed;
    if (mine && (state.phase !== "playing" || state.epoch !== mine.epoch || state.moves.length + 1 !== mine.n)) {
      this.#dropUnconfirmed();
    } else if (mine && this.#resend) {
      this.#connection.send({ type: "move", ...mine });
    }
    this.#resend = false;
  }

  /**
   * @param {string} code
   * @param {string} cause
   */
  #refused(code, cause) {
    if (code === "no-room") {
      this.#closed(ROOM_GONE);
    } else if (code === "bad-token") {
      this.#giveUpSeat();
      this.#enter();
    } else {
      this.notice = code === "limit" ? words.busy : cause && words.cannotMove(cause);
      // Before the seat is back, a refusal is not about the move.
      if (this.link === "up") {
        this.#dropUnconfirmed();
      } else if (code === "limit" && this.code) {
        // The socket stays open after a refusal, so nothing else would ask again.
        this.#connection.retry();
      }
    }
  }

  /** @param {number} code */
  #closed(code) {
    this.link = code === ROOM_GONE ? "gone" : code === REPLACED ? "replaced" : "down";
    if (this.link !== "down") {
      this.#connection.stop();
    }
    if (code === ROOM_GONE) {
      this.#keep(null);
    } else if (code === LEFT && this.state?.phase === "waiting" && this.side && !this.state.players[this.side]) {
      this.#giveUpSeat();
    }
    this.#changed();
  }

  #giveUpSeat() {
    this.#keep(null);
    this.role = this.state = null;
    this.link = "connecting";
  }

  #dropUnconfirmed() {
    if (this.#seat?.unconfirmed) {
      this.#keep({ ...this.#seat, unconfirmed: undefined });
    }
  }

  /** @param {SavedSeat | null} seat */
  #keep(seat) {
    this.#seat = seat;
    const name = `janggi.seat.${this.code}`;
    withStorage((storage) => (seat ? storage.setItem(name, JSON.stringify(seat)) : storage.removeItem(name)));
  }
}

function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(18)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
