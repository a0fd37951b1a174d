// What the firmware's screens give as their `describe`. A tap's name goes back to it unread.

interface Action {
  tap: string;
  does: string;
  note: string;
}

interface Choice {
  tap: string;
  text: string;
  chosen: boolean;
  note: string;
}

interface Card {
  letter: string;
  horse?: boolean;
  hand?: boolean;
  tap?: string;
  marked?: boolean;
}

interface Race {
  modes: string;
  teams: { space: number; reach: number; out: boolean }[];
}

/** Every screen has this much, and `plain.js` draws one that has no more. */
interface View {
  name: string;
  title: string;
  lines: string[];
  buttons: Action[];
  over: boolean;
  waits: boolean;
  notice: string | null;
  team_label: string;
  /** How many menus and the like lie over the game. */
  depth: number;
  /** How many are in use. */
  own_words: number;
  is_blind: boolean;
}

interface Setting {
  label: string;
  choices: Choice[];
}

interface SetupView extends View {
  teams: { child: boolean; tap: string | null }[];
  count: Setting;
  length: Setting | null;
  time: Setting;
  example: string;
}

interface ReadyView extends View {
  team: number;
  explainer: string;
  mode: number;
  task: string;
  example: string;
  modes: Choice[];
  race: Race | null;
}

interface Place {
  tap: string;
  worth: number;
  marked: boolean;
}

interface Chain {
  cards: Card[];
  add?: Place;
  cover?: Place;
  stand?: Place;
}

interface TurnView extends View {
  team: number;
  mode: number;
  points: number;
  errors: number;
  seconds: number;
  full: number;
  cards?: Card[];
  joker?: boolean;
  chains?: Chain[];
  in_hand?: Card[];
  beginning?: Card[];
  /** In a pause, the one that was suggested. */
  word?: string | null;
}

interface Word {
  number: number;
  label: string;
  cards: Card[];
  state: string;
  tap: string;
  points?: number;
  bonus?: boolean;
  struck?: boolean;
  strike?: string | null;
}

interface Sum {
  count: number;
  spaces: string | null;
  less: string | null;
  more: string;
}

interface SummaryView extends View {
  team: number;
  sums: { points: Sum; errors: Sum };
  move: string | null;
  way: [from: number, to: number] | null;
  words: Word[];
}

interface ReviewView extends View {
  words: Word[];
  open: number;
  fitting: string[];
}

interface Result {
  won: boolean;
  wins: number | null;
  space: number | null;
  points: number;
  errors: number;
  best: number;
}

interface ResultsView extends View {
  results: Result[];
}

interface WonView extends ResultsView {
  team: number;
  race: Race | null;
}

interface Row {
  tap: string;
  label: string;
  value: string;
  leads_on: boolean;
  lit: boolean;
  help: string;
  choices: Choice[] | null;
}

interface MenuView extends View {
  rows: Row[];
}

/** The builder copies it from npm. */
declare module "*/lit-html.js" {
  export function html(strings: TemplateStringsArray, ...values: unknown[]): object;
  export function svg(strings: TemplateStringsArray, ...values: unknown[]): object;
  export function render(value: unknown, container: HTMLElement): void;
  export const nothing: symbol;
}
