// The JSON that the server sends. Amounts of money are text, as they are printed.

interface Face {
  card: string;
  state: string;
  plays_as: string | null;
}
interface Spread {
  kind: string;
  caption: string;
  cards: { face: Face; column: number; row: number }[];
}

interface Seat {
  name: string;
  stack: string | null;
  bet: string;
  status: string;
  cards: Face[];
  marker: Face | null;
  passes_to: string;
  deals: boolean;
  acts: boolean;
  out: boolean;
}

interface Result {
  number: number;
  pushes: { player: string; amount: string; in_colours: string }[];
  board: Spread | null;
  wild: string;
  script: { heading: string; text: string }[];
  sides: string[];
  hands: {
    player: string;
    cards: Face[];
    best: ({ names: string[]; cards: Face[]; wins: boolean } | null)[];
  }[];
}

interface Tournament {
  title: string;
  level: number;
  on_break: boolean;
  blinds: string;
  limits: string;
  following: string;
  figure: string;
  seconds: number | null;
  hands_left: number | null;
  to_break: number | null;
  state: "not started" | "running" | "paused" | "over";
  facts: string[];
  prizes: [string, string][];
  places: [string, string, string][];
  tables: Record<string, [number, string][]>;
  notes: string[];
}

interface Table {
  revision: number;
  stage: "seating" | "stakes" | "playing" | "over";
  number: number;
  game: { id: string; name: string; twist_words: Record<string, string> } | null;
  stakes: string;
  keeps_money: boolean;
  seats: Seat[];
  pot: string;
  hand: {
    steps: string[];
    step: number;
    spreads: Spread[];
    pots: { short_name: string; amount: string }[];
    warning: string;
  } | null;
  reminders: { is_wild: boolean; text: string }[];
  prompt: {
    kind: string;
    told: string[];
    player: string | null;
    asks: string;
    is_choice: boolean;
    is_secret: boolean;
    price: string | null;
  };
  said: string[];
  result: Result | null;
  tournament: Tournament | null;
}

interface Supplies {
  chip: string;
  buy_in: string | null;
  currency: string;
  colours: Record<string, string>;
  lowest_rank: number;
  jokers: number;
}

interface Settled {
  net: [string, string][];
  payments: [string, string, string][];
  notes: string[];
}
interface Slots {
  label: string;
  least: number;
  most: number;
  usual: number;
}

// A field that is left out has its default: nothing, false or 0.
interface Control {
  does: string;
  word?: string;
  form?: "amount" | "cards" | "players" | "count" | "text" | "game";
  label: string;
  detail?: string;
  heading?: string;
  tone?: string;
  confirm?: string;
  is_dealers?: boolean;
  is_secret?: boolean;
  least?: number;
  most?: number;
  all_in_at?: number;
  presets?: Record<string, number>;
  slots?: Slots[];
  is_open?: boolean;
  needs_every_slot?: boolean;
  among?: string[];
  repeats?: boolean;
}

interface Answer {
  amount?: number;
  cards?: string[][];
  players?: string[];
  text?: string;
  twists?: string[];
  then_done?: boolean;
  colours?: Record<string, number>;
}

interface Own {
  name: string;
  step: string;
  part: string;
  has_chosen: boolean;
  controls: Control[];
  bought: string | null;
  net: string | null;
  seat: string;
  offers: Record<string, string>;
}

interface Snapshot {
  table: Table;
  at: number | null; // the server's time when it was made
  age: number; // seconds since then, as it arrives
  alert: { count: number; text: string; say: string };
  supplies: Supplies;
  settled: Settled | null;
  phones: [string, boolean][];
  theme: Record<string, string | number | boolean>;
  // For the table's screen:
  say?: string;
  code?: string[] | null;
  // For a phone:
  you?: Own | null;
  asked?: [string, boolean] | null; // whose, and whether it is for chips
  is_denied?: boolean;
}

interface Listed {
  id: string;
  name: string;
  summary: string;
  fit: string;
}

interface Rules {
  id: string;
  title: string;
  summary: string;
  steps: string[];
  now: number | null;
  picture: string[];
  facts: Record<string, string>;
  rulings: string[];
  twists: string[];
}

interface Rankings {
  heading: string;
  high: Record<string, string>;
  others: Record<string, string>;
  ties: string;
}

// What a control's form can do.
interface Phone {
  supplies(): Supplies;
  step(): string;
  // What is on a card pad and has not been sent, if anything.
  pad?: { control: Control; cards: string[][]; isWhole: boolean };
  send(control: Control, answer?: Answer, question?: string): void;
  chooseGame(control: Control): void;
}

type Child = Node | string | null | undefined | false;
