// Names, events and outcomes as people read them.

export const racketSides = /** @type {Pair<string>} */ (["A", "B"]);

/** @type {Record<string, string>} */
const gameTitles = {
  tictactoe: "Tic-tac-toe",
  connect4: "Connect Four",
  "gomoku-standard": "Gomoku (exactly five)",
  mnk: "K in a row",
};

/** @type {Record<string, string>} */
const reasons = {
  completed: "",
  line: "with a line",
  foul: "by a forbidden move",
  timeout: "on time",
  infraction: "by illegal moves",
  "king-exploded": "by exploding the king",
  "no-pieces-left": "with no pieces left",
  "horde-captured": "by capturing the horde",
  "goal-reached": "at the eighth rank",
  "third-check": "by a third check",
  "king-in-centre": "with the king in the centre",
  "full-board": "on a full board",
  "two-passes": "after two passes",
  "fifty-moves": "by the fifty-move rule",
  "seventy-five-moves": "by the seventy-five-move rule",
};

/** What follows a player's name, for the events that name one. @type {Record<string, string>} */
const eventPhrases = {
  warning: "is warned",
  "penalty-point": "gets a point penalty",
  "penalty-game": "gets a game penalty",
  "technical-foul": "gets a technical foul",
  retire: "retires",
  walkover: "gives a walkover",
  default: "is defaulted",
  server: "to serve",
  receiver: "to receive",
  resign: "resigns",
  flag: "is out of time",
  illegal: "loses by illegal moves",
  forfeit: "forfeits",
};

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Starts a message as a sentence, unless it starts with a square or a move.
 * @param {string} message
 */
export function sentence(message) {
  return (/^[a-z]+\b(?!\d)/.test(message) ? capital(message) : message).replace(/[^.?!]$/, "$&.");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** @param {string} game */
export function gameTitle(game) {
  return gameTitles[game] ?? capital(game.replaceAll("-", " "));
}

/**
 * A court that is only a number is called "Court 3", or "Board 3".
 * @param {Setup} match
 */
export function courtTitle({ court, family }) {
  return /^\d+$/.test(court) ? `${family === "racket" ? "Court" : "Board"} ${court}` : court;
}

/**
 * The sides' names. A side with none goes by its letter or colour.
 * @param {{players: Pair<string>, sides?: Pair<string>}} match
 * @returns {Pair<string>}
 */
export function namesOf({ players, sides = racketSides }) {
  return [players[0] || capital(sides[0]), players[1] || capital(sides[1])];
}

/**
 * Splits a pair's names. A slash between two single letters, as in "s/o", is part of a name.
 * @param {string} name one player's, or a pair's
 */
export function partnersOf(name) {
  const parted = name.includes(" / ")
    ? name
    : name.replace(/(?:^|\s)[a-z]\/[a-z]\.?(?=\s)|\//gi, (found) => (found === "/" ? " / " : found));
  return parted.split(" / ").map((partner) => partner.trim());
}

/**
 * Names a side, such as "B" or "white", or one of a pair, such as "B2".
 * @param {string} who
 * @param {Pair<string>} names
 * @param {Pair<string>} sides
 */
export function nameOf(who, names, sides = racketSides) {
  const [, side, partner] = /^(\D*)(.*)$/.exec(who) ?? [];
  const name = names[sides.indexOf(side)] ?? who;
  if (!partner) return name;
  const partners = partnersOf(name);
  return partners.length === 2 ? partners[Number(partner) - 1] : `${name} (${partner})`;
}

/**
 * @param {Outcome} outcome one that is over
 * @param {Pair<string>} names
 * @param {Pair<string>} sides
 */
export function outcomeText({ winner, reason = "completed" }, names, sides = racketSides) {
  if (reason === "double-forfeit") return "Both forfeited";
  if (reason === "bye") return `${nameOf(winner ?? "", names, sides)} has a bye`;
  const how = reasons[reason] ?? `by ${reason.replaceAll("-", " ")}`;
  return `${winner ? `${nameOf(winner, names, sides)} won` : "Drawn"} ${how}`.trim();
}

/**
 * Describes an event that is play. A move stays as it is written.
 * @param {string} event
 * @param {Pair<string>} names
 * @param {Pair<string>} sides
 */
export function eventText(event, names, sides = racketSides) {
  const [word, subject] = event.split(":");
  if (racketSides.includes(event)) return `Rally to ${nameOf(event, names)}`;
  if (eventPhrases[word]) return `${nameOf(subject, names, sides)} ${eventPhrases[word]}`;
  if (word === "court") return `Serve from the ${subject}`;
  if (word === "result") return `Result from paper: ${event.slice("result:".length)}`;
  if (word === "claim") return "Draw claimed";
  if (word === "draw") return "Draw agreed";
  return ["ace", "fault", "double-fault", "let", "pass"].includes(word) ? capital(word.replace("-", " ")) : event;
}

/**
 * Says what hangs on the next rally, such as "Set point, Lee".
 * @param {RacketView} view
 * @param {Pair<string>} names
 */
export function stakesOf(view, names) {
  const stakes = view.big_point.flatMap((stake, side) => (stake ? [`${capital(stake)}, ${names[side]}`] : []));
  if (view.deciding_point) return ["Deciding point", ...stakes.filter((stake) => /^(Set|Match)/.test(stake))];
  return stakes.length === 0 && view.tiebreak ? ["Tiebreak"] : stakes;
}

/**
 * Says in a few words how a match stands, or nothing if the score says it all.
 * @param {MatchState | Scored} match
 */
export function standingText(match) {
  const names = namesOf(match);
  const { outcome } = match.verdict;
  if (outcome.status !== "playing") return outcomeText(outcome, names, match.sides);
  if (match.racket) return stakesOf(match.racket, names).join(" · ");
  const inCheck = match.family === "chess" && match.board?.marked;
  return `${nameOf(match.board?.turn ?? "", names, match.sides)} to move${inCheck ? ", in check" : ""}`;
}

/**
 * Says that a match is still to start, or else how it stands.
 * @param {MatchState} match
 */
export function progressText(match) {
  return match.started ? standingText(match) : ["Not started", match.start].filter(Boolean).join(" · ");
}

/**
 * Says where a match is played, and in which round.
 * @param {MatchState} match
 */
export function placeText(match) {
  return [match.court_name || gameTitle(match.game), roundTitle(match)].filter(Boolean).join(" · ");
}

/** @param {MatchState} match */
export function pairingText(match) {
  return namesOf(match).join(" v ");
}

/**
 * Says in which round a match is played, and when.
 * @param {MatchState} match
 */
export function scheduleText(match) {
  return [roundTitle(match), match.start].filter(Boolean).join(" · ");
}

/**
 * Names a round, and a match's label within it.
 * @param {{round?: string, label?: string}} match
 */
export function roundTitle({ round = "", label = "" }) {
  const numbered = (/** @type {string} */ word, /** @type {string} */ text) => text.replace(/^\d+$/, `${word} $&`);
  return [...new Set([numbered("Round", round), numbered("Match", label)])].filter(Boolean).join(" · ");
}

/** The letters that have no accent to take off. The server's search, in list.go, has the same list. */
const plainLetters = new Map(Object.entries({
  ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ",
}));

/**
 * Returns the letters and digits of a name, in lower case and without accents.
 * @param {string} name
 */
export function plainSpelling(name) {
  const letters = name.normalize("NFKD").toLowerCase().match(/[\p{Ll}\p{Lu}\p{Lo}\p{Nd}\p{Mc}]/gu) ?? [];
  return letters.map((letter) => plainLetters.get(letter) ?? letter).join("");
}
