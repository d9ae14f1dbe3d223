// What stands under the board: a line on what is happening, and the buttons for what can be done.

/** @import { Side, State } from "./protocol.js" */
/** @import { RoomClient } from "./client.js" */
import { pieceIcon, pointsOf } from "./board.js";
import { offerIn } from "./client.js";
import { button, byId, element, fill, say } from "./dom.js";
import { termsOf } from "./entry.js";
import { nameOf } from "./seats.js";
import { spoken, words } from "./words.js";

const SETUPS = ["HEHE", "EHEH", "HEEH", "EHHE"];

/** A button that comes where another was, as Accept does for Undo, must not take a tap that was already on its way. */
const SETTLE_MILLIS = 600;

/** @param {RoomClient} client */
const hasJustChanged = (client) => performance.now() - client.changedAt < SETTLE_MILLIS;

/**
 * @typedef {object} Action
 * @property {"undo" | "pass" | "draw" | "resign" | "playOn" | "accept" | "decline" | "claim" | "rematch" | "leave"
 *   | "backToGame" | "follow" | "playHere"} id
 * @property {() => void} run
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 */

/** @typedef {{status: string, detail?: string, countsDown?: boolean, actions?: Action[], asks?: "setup" | "friend"}} Prompt */

/**
 * What the person has done on this page alone.
 * @typedef {object} Viewing
 * @property {number | null} at so many moves are on the board, or with null the game or its review as it stands
 * @property {boolean} resigning
 */

/** @param {Side} side */
export const opponent = (side) => (side === "cho" ? "han" : "cho");

/** @param {string} move */
const isPass = (move) => pointsOf(move)[0] === pointsOf(move)[1];

/** @type {Action[]} */
let actions = [];

/**
 * @param {RoomClient} client
 * @param {State} state
 * @param {Viewing} viewing
 * @param {(change: Partial<Viewing>) => void} view
 */
export function showPrompt(client, state, viewing, view) {
  const prompt = promptFor(client, state, viewing, view);
  say(byId("status"), prompt.status);
  // A screen reader must not read out every second.
  byId("detail").setAttribute("aria-live", prompt.countsDown ? "off" : "polite");
  say(byId("detail"), client.notice || (prompt.detail ?? ""));
  actions = prompt.actions ?? [];
  fill(byId("actions"), [prompt.asks, client.side, actions.map(({ id, primary }) => [id, primary])], () => [
    ...(prompt.asks === "setup" ? SETUPS.map((setup) => setupButton(client, setup)) : []),
    ...(prompt.asks === "friend" ? invitation() : []),
    ...actions.map(({ id, primary }, index) => button({ "data-action": id, class: primary ? "primary" : "" }, () => actions[index].run(), words[id])),
  ]);
  byId("actions").querySelectorAll("[data-action]").forEach((each, index) => each.toggleAttribute("disabled", Boolean(actions[index].disabled)));
}

/**
 * The most pressing thing first.
 * @param {RoomClient} client
 * @param {State} state
 * @param {Viewing} viewing
 * @param {(change: Partial<Viewing>) => void} view
 * @returns {Prompt}
 */
function promptFor(client, state, viewing, view) {
  const { side, link } = client;
  const { board } = state;
  const offer = offerIn(state);
  if (link === "replaced") {
    return { status: words.replaced, actions: [{ id: "playHere", primary: true, run: () => client.connect() }] };
  } else if (link !== "up" && state.phase === "over") {
    return { status: spoken(board.headline), detail: `${spoken(board.detail)}. ${words.hostLeft}` };
  } else if (link !== "up") {
    const detail = client.unconfirmed ? words.moveKept : state.start ? "" : words.hostLeft;
    return link === "gone" ? { status: words.gone } : { status: words.reconnecting, detail };
  } else if (side && offer?.by === opponent(side) && !client.unconfirmed) {
    const isFresh = state.phase === "playing" && hasJustChanged(client);
    return {
      status: words.asked[offer.kind],
      // A quick offer of a rematch must not hide who has won.
      detail: state.phase === "over" ? `${spoken(board.headline)} · ${spoken(board.detail)}` : "",
      actions: [
        { id: "accept", primary: true, disabled: isFresh, run: () => client.send(offer.kind) },
        { id: "decline", run: () => client.send("decline") },
      ],
    };
  } else if (state.phase === "over") {
    return afterGame(client, state, viewing, view);
  } else if (viewing.at !== null) {
    return { status: words.lookingBack, actions: [{ id: "backToGame", primary: true, run: () => view({ at: null }) }] };
  } else if (viewing.resigning) {
    return {
      status: words.reallyResign,
      // Not where Resign was, so that a double tap loses no game.
      actions: [
        { id: "resign", run: () => client.send("resign") },
        { id: "playOn", primary: true, run: () => view({ resigning: false }) },
      ],
    };
  }
  return state.phase === "playing" ? inGame(client, state, view) : beforeGame(client, state);
}

/**
 * @param {RoomClient} client
 * @param {State} state
 * @returns {Prompt}
 */
function beforeGame(client, state) {
  const chooser = state.setups.han ? "cho" : "han";
  /** @type {Action[]} */
  const leave = client.side ? [{ id: "leave", run: () => client.send("leave") }] : [];
  if (state.phase === "waiting") {
    return { status: client.side ? words.sendLink : words.awaitPlayers, detail: termsOf(state), asks: client.side ? "friend" : undefined, actions: leave };
  }
  return chooser === client.side
    ? { status: words.pickSetup, detail: words.setupHint, asks: "setup" }
    : { status: words.awaitSetup(words[chooser]), detail: termsOf(state), actions: leave };
}

/**
 * @param {RoomClient} client
 * @param {State} state
 * @param {(change: Partial<Viewing>) => void} view
 * @returns {Prompt}
 */
function inGame(client, state, view) {
  const { side, unconfirmed } = client;
  const { board } = state;
  const turn = unconfirmed ? opponent(board.turn) : board.turn;
  const warning = unconfirmed ? "" : board.check ? words.check : board.bikjang ? words.bikjang : "";
  const status = `${warning} ${turn === side ? words.yourMove : words.toMove(words[turn])}`.trim();
  const last = unconfirmed?.move ?? state.moves[state.moves.length - 1];
  // The board shows nothing of a pass.
  const passed = last && isPass(last) ? words.hasPassed(words[opponent(turn)]) : "";
  const detail = spoken(board.detail) || passed || (state.spectators ? words.watchers(state.spectators) : "");
  if (!side) {
    return { status, detail };
  }
  const offered = offerIn(state)?.by === side;
  const pass = board.legal.find(isPass);
  /** @type {Action[]} */
  const passing = board.hasPass ? [{ id: "pass", disabled: turn !== side || !pass, run: () => pass && client.play(pass) }] : [];
  /** @type {Action[]} */
  const usual = [
    { id: "undo", disabled: offered || !board.mayTakeBack.includes(side), run: () => client.send("take-back") },
    ...passing,
    { id: "draw", disabled: offered, run: () => client.send("draw") },
    { id: "resign", run: () => view({ resigning: true }) },
  ];
  const claimIn = state.players[opponent(side)]?.claimInMillis ?? null;
  if (claimIn === null) {
    return { status, detail: offered ? words.awaitAnswer : detail, actions: usual };
  }
  const seconds = Math.ceil((claimIn - (performance.now() - client.receivedAt)) / 1000);
  return seconds > 0
    ? { status, detail: words.claimIn(seconds), countsDown: true, actions: usual }
    : { status, detail: words.mayClaim, actions: [...usual, { id: "claim", primary: true, run: () => client.send("claim") }] };
}

/**
 * @param {RoomClient} client
 * @param {State} state
 * @param {Viewing} viewing
 * @param {(change: Partial<Viewing>) => void} view
 * @returns {Prompt}
 */
function afterGame(client, state, viewing, view) {
  const { review, headline, detail } = state.board;
  const offered = client.side !== null && state.rematchOffer === client.side;
  const absent = client.side !== null && !state.players[opponent(client.side)]?.connected;
  const isFresh = !review && hasJustChanged(client);
  /** @type {Action[]} */
  const rematch = client.side ? [{ id: "rematch", primary: !review, disabled: offered || absent || isFresh, run: () => client.send("rematch") }] : [];
  if (review && viewing.at === null) {
    return { status: words.reviewing(nameOf(state, review.by)), detail: review.moves.length ? words.variation : spoken(headline), actions: rematch };
  }
  /** @type {Action[]} */
  const follow = review ? [{ id: "follow", primary: true, run: () => view({ at: null }) }] : [];
  return { status: spoken(headline), detail: offered ? words.awaitAnswer : spoken(detail), actions: [...follow, ...rematch] };
}

/**
 * @param {RoomClient} client
 * @param {string} setup
 */
function setupButton(client, setup) {
  const letters = client.side === "cho" ? "NB" : "nb";
  return button({ "data-setup": setup }, () => client.send("setup", { setup }), ...[...setup].map((kind) => pieceIcon(letters[kind === "H" ? 0 : 1])));
}

function invitation() {
  const link = element("input", { readonly: "", "aria-label": words.link, value: location.href });
  const copy = button({ class: "primary" }, () => {
    // The newer way to the clipboard is closed to a page without TLS.
    link.select();
    say(copy, document.execCommand("copy") ? words.copied : words.copy);
  }, words.copy);
  return [link, copy];
}
