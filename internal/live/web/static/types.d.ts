// The shapes that the server and the WebAssembly scorer send. The Go types are the source.

type Pair<T> = [T, T];
type Family = "chess" | "racket" | "grid";
type Children = import("preact").ComponentChildren;

interface Outcome {
  status: "playing" | "won" | "draw";
  winner?: string;
  reason?: string;
}

interface Fault {
  code: string;
  message: string;
  severity?: "error" | "warning";
  line?: number;
  column?: number;
  event?: number;
  text?: string;
  squares?: string[];
  state?: string;
  /** The faults that this one sums up. */
  parts?: Fault[];
}

interface Verdict {
  record: number;
  line: number;
  id?: string;
  game: string;
  valid: boolean;
  events: number;
  state: string;
  outcome: Outcome;
  faults: Fault[];
  detail?: { players?: Pair<string>; line?: string[] };
}

/** An event with the key that makes sending it twice harmless. */
interface Entry {
  key: string;
  event: string;
}

/** What is said of a match, apart from its play. */
interface Setup {
  game: string;
  family: Family;
  rules: string;
  from: string;
  players: Pair<string>;
  court: string;
  archived?: boolean;
}

interface MatchState extends Setup {
  id: string;
  seq: number;
  revision: number;
  sides: Pair<string>;
  archived: boolean;
  created: string;
  started: boolean;
  court_name: string;
  round: string;
  label?: string;
  paper?: string;
  start: string;
  order: number;
  sources?: Pair<Source>;
  link_id: string;
  /** When this device saw it end. The page adds this. */
  seenToEnd?: number;
  last?: Entry & { at: string };
  can_undo: boolean;
  verdict: Verdict;
  racket?: RacketView;
  board?: BoardView;
}

/** The earlier match from which a side comes. */
interface Source {
  match?: string;
  takes?: "winner" | "loser";
  label?: string;
  side?: number;
  /** Who should be playing by the results as they now stand, in a match that has started. */
  instead?: string;
}

/** A row of an order of play, as the server understood it. */
interface PreviewRow {
  line: number;
  game: string;
  rules?: string;
  from?: string;
  players?: Pair<string>;
  label?: string;
  round?: string;
  start?: string;
  court_name?: string;
  doubles?: boolean;
  bye?: boolean;
  feeds?: Pair<string>;
  existing?: string;
  doubtful?: string[];
  fault?: Fault;
}

type GrantedMatch = MatchState & { token: string; link: string };

interface BoardView {
  rows: string[];
  turn?: string;
  legal: string[];
  last?: string[];
  marked?: string[];
  claims?: string[];
  forbidden?: string[];
  gravity?: boolean;
  pockets?: Record<string, string>;
  checks?: Record<string, number>;
  note?: string;
}

interface RacketView {
  score: string;
  outcome: Outcome;
  best_of: number;
  doubles: boolean;
  has_sets: boolean;
  sets: { score: Pair<number>; in_points: boolean; tiebreak: Pair<number>; winner: string }[];
  sets_won: Pair<number>;
  games: Pair<number>;
  points: Pair<string>;
  tiebreak: boolean;
  call: string;
  serve?: Serve;
  ends_swapped: boolean;
  prompts: { change_ends: boolean; new_balls: boolean; interval: string };
  big_point: Pair<string>;
  deciding_point: boolean;
  stats: Pair<SideStats>;
  momentum: string;
}

interface Serve {
  side: string;
  server: string;
  server_name: string;
  receiver: string;
  receiver_name: string;
  court: string;
  second: boolean;
  number: number;
}

interface SideStats {
  points: number;
  serve_points: number;
  serve_points_won: number;
  return_points: number;
  return_points_won: number;
  aces: number;
  double_faults: number;
  break_points: number;
  break_points_won: number;
  longest_run: number;
}

/** A step of the line of play that stands. */
interface Moment {
  seq: number;
  event: string;
  corrected_by?: number;
  text: string;
  side?: string;
  won?: string;
  state: string;
}

/** What a correction does to a later step. */
interface Change {
  seq: number;
  fate: "respelled" | "restated" | "moved" | "lapsed" | "altered" | "dropped";
  event?: string;
  text?: string;
}

interface Question extends Pick<Setup, "game" | "rules" | "from" | "players"> {
  events: string[];
  next: string;
  narrate?: boolean;
  overrule?: string[];
}

interface Answer extends Pick<MatchState, "sides" | "racket" | "board"> {
  fault?: Fault;
  verdict: Pick<Verdict, "state" | "outcome">;
  undoes: number;
  latest?: Moment;
  allowed?: string[];
  choices?: ("server" | "receiver")[];
  kept?: string;
  changes?: Change[];
  line?: Moment[];
  record?: { from: string; play: string; termination: string; details: string };
  amends?: string[];
}

/** A match as the device's own rules see it. */
type Scored = Setup & Answer;

interface GameInfo {
  name: string;
  family: Family;
  sides: Pair<string>;
  presets: { name: string; rules: string; summary: string; doubles: boolean }[];
}

interface CheckFault extends Fault {
  suggestions?: { message: string }[];
}

interface CheckResult extends Verdict {
  source: string;
  title?: string;
  declared?: Outcome;
  faults: CheckFault[];
  excerpts?: { before: string; after: string }[];
}

interface CheckReport {
  summary: {
    records: number; invalid: number; warned: number; events: number; unsupported?: number; failed?: number;
    failures?: string[]; notes?: string[]; codes?: { code: string; severity: string; faults: number }[];
  };
  results: CheckResult[];
}

/** What was checked: its bytes as they were then, and the options. Pasted text has no name. */
interface Checked {
  name: string;
  body: Blob;
  options: Record<string, string>;
}

interface MendedFile {
  name?: string;
  content?: string;
  mended: number;
  invalid: number;
  changes?: { source: string; line: number; message: string }[];
}

declare function refereeAsk(question: Question): Answer;

declare var trustedTypes:
  | { createPolicy(name: string, rules: { createScriptURL(url: string): string }): { createScriptURL(url: string): string } }
  | undefined;
