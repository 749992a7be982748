// Written by clients/write_types.py, from /openapi.json.

/** One exchange, as it was committed. */
export interface Turn {
  number: number;
  kind: string;
  at: string;
  character: string;
  text: string | null;
  event: string | null;
  label: string | null;
  reply: string;
  lines: Line[];
  results: Result[];
  pending: Offer | null;
  order: Order | null;
  receipt: Receipt;
  sources: Passage[];
}

export interface ThreadView {
  id: string;
  player: string | null;
  state: Record<string, unknown>;
  opening: Line[];
  pending: Offer | null;
  orders: Order[];
}

export interface Save {
  name: string;
  turn: number;
}

export interface Token {
  token: string;
  player: string;
  thread: string | null;
  expires_at: string;
}

/** One stretch of a reply. An author's has an `id` that is the same in every language. */
export interface Line {
  speaker: string;
  text: string;
  by: "author" | "model";
  id: string | null;
  emotion: string | null;
  gesture: string | null;
}

/** An action that waits for the player's yes. */
export interface Offer {
  id: string;
  action: string;
  args: Record<string, unknown>;
  options: Option[];
  character: string;
  asked_by: "player" | "game";
  hint: boolean;
}

/** An action that the game is to perform, and report on. Nothing has changed yet. */
export interface Order {
  id: string;
  action: string;
  args: Record<string, unknown>;
  character: string;
  expires_at: string;
  confirmed: Change[] | null;
}

/** A part of a document. `source` is its path or URL, with a `#section` if it is in one. */
export interface Passage {
  source: string;
  text: string;
  score: number;
}

/** Why the turn went as it did. */
export interface Receipt {
  why: string;
  candidates: Candidate[];
  proposed: Proposed[];
  lookups: Finding[];
  checks: Check[];
  changes: Change[];
  dropped: Dropped[];
  memories: string[];
  faults: Fault[];
  rolls: Roll[];
  triggers: string[];
  verdict: string;
  usage: Usage;
}

/** What came of trying one action. `changes` holds only what was applied. */
export interface Result {
  action: string | null;
  args: Record<string, unknown>;
  success: boolean;
  reason: string;
  changes: Change[];
  trigger: string | null;
}

/** One way to take an offer, with its terms in words and the changes that it would make. */
export interface Option {
  id: string;
  label: string;
  terms: string;
  args: Record<string, unknown>;
  changes: Change[];
}

/** One field's new value. With a `key`, one record's: None before is new, None after is gone. */
export interface Change {
  field: string;
  key: Record<string, unknown> | null;
  before: unknown;
  after: unknown;
}

/** Something that the line may have been about. An example itself scores about 1. */
export interface Candidate {
  kind: "action" | "lookup" | "state" | "talk" | "topic" | "none";
  name: string;
  score: number;
}

/** One thing that the validator tested. Its name is the reason if it failed. */
export interface Check {
  action: string | null;
  name: string;
  passed: boolean;
  detail: string;
}

/** Words from a model that were not released. */
export interface Dropped {
  words: string;
  reason: string;
}

/** A model, tool or look-up that did not do its part. */
export interface Fault {
  source: "model" | "tool" | "lookup";
  kind: string;
  detail: string;
}

/** A look-up, and the line that it answered with. */
export interface Finding {
  lookup: string;
  args: Record<string, unknown>;
  answer: string;
}

/** An action that was asked for, and by whom, before it was validated. */
export interface Proposed {
  by: "matcher" | "model" | "game" | "player";
  action: string | null;
  args: Record<string, unknown>;
}

/** One roll of the dice, as `2d6+1`, and what it came to. */
export interface Roll {
  dice: string;
  value: number;
}

/** What the turn's calls to a model took, the judge's too. */
export interface Usage {
  calls: number;
  input_tokens: number;
  output_tokens: number;
  seconds: number;
}
