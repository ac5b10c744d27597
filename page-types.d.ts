/* Made by python3 run.py generate. */ export as namespace Server;

export type Answer =
  | PageView
  | MatchView
  | Assumed
  | StudyView
  | AdviceView
  | SelectionChoice
  | EntryView
  | MadeChallenge
  | ChallengeBoard
  | OwnChallenge
  | PartingVerdicts
  | ClubView
  | Showing
  | SeriesView
  | WatchedView
  | Board
  | Invitation
  | LessonView
  | HintView
  | Dismissal
  | Ending
  | NextMistake
  | MarkedTry
  | Me
  | DeviceLink
  | Offer
  | PuzzleView
  | ToldMove
  | PuzzleRecord
  | QuickCrowd
  | RatingView
  | GradeView
  | MatchReview
  | Seats
  | Link
  | JudgedMoves
  | Step
  | ShownLines
  | SecondTry
  | TutorsWord
  | Health
  | {
      [k: string]: string[];
    };

/**
 * Private to the pages: a view, these fields, and all those of the table as it is drawn.
 */
export interface PageView {
  id: string;
  rules: string;
  seats: number;
  partners: boolean;
  /**
   * The house rules that differ from the rule set's
   */
  house: {
    [k: string]: boolean | string;
  };
  /**
   * The points that win the match; null for one round
   */
  target: number | null;
  /**
   * The viewer's seat, counted from 0
   */
  seat: number;
  hand: string[];
  /**
   * The loose cards
   */
  table: string[];
  builds: BuildData[];
  /**
   * The seat that dealt this round
   */
  dealer: number;
  /**
   * The cards that were dealt to the table this round
   */
  opening: string[];
  /**
   * The viewer's cards in each deal of this round
   */
  hands: string[][];
  /**
   * Every seat's, this round
   */
  moves: string[];
  /**
   * The number of moves and undos made in the match, so it never goes back
   */
  ply: number;
  /**
   * The seat to move; null before play starts and once it is over
   */
  turn: number | null;
  /**
   * Points from finished rounds, by seat
   */
  scores: number[];
  over: boolean;
  /**
   * The player's score, once a match against the computer is over
   */
  score: number | null;
  /**
   * The SHA-256 of the shuffle's seed, in hex
   */
  seed_hash: string;
  /**
   * In hex, once the match is over and its day, if any, has closed
   */
  seed: string | null;
  /**
   * Null unless the match has the deals of a daily
   */
  daily: DailyView | null;
  /**
   * Whether it had any help, or is a second try
   */
  practice: boolean;
  /**
   * The rules in plain words
   */
  summary: string[];
  /**
   * Whether it counts toward best scores
   */
  standard: boolean;
  /**
   * Whether a seat is free, so that no card is shown yet
   */
  waiting: boolean;
  /**
   * The seat that may give free seats to the computer
   */
  host: number;
  /**
   * The id of the rematch, once someone has begun it
   */
  rematch: string | null;
  clock: ClockView | null;
  /**
   * Who resigned or lost on time, if anyone did
   */
  forfeit: ForfeitView | null;
  /**
   * Rises whenever anything but `clock.left` changes
   */
  version: number;
  mode: string;
  level: string | null;
  players: MatchPlayer[];
  result: Result | null;
  next_rival: NextRival | null;
  rematch_open: boolean;
  yet_to_allow: number[];
  repeated: boolean;
  aids: Aids | null;
  undos: number;
  unseen: {
    [k: string]: number;
  } | null;
  bookmark: string | null;
  continues: boolean;
}
export interface BuildData {
  total: number;
  cards: string[];
  multiple: boolean;
  owners: number[];
}
export interface DailyView {
  date: string;
  /**
   * Whether the match is on the leaderboard, or would be if it ended now
   */
  ranked: boolean;
  closes_at: string;
  /**
   * The result with no spoilers, once the match is over
   */
  share: string | null;
}
export interface ClockView {
  /**
   * Allowed for each move
   */
  seconds: number;
  /**
   * Seconds left to the seat to move, as this was sent, if it is timed
   */
  left: number | null;
  /**
   * By seat, how many times running its time has run out
   */
  misses: number[];
}
export interface ForfeitView {
  seat: number;
  cause: "resigned" | "time";
}
export interface MatchPlayer {
  name: string;
  you: boolean;
  level: string | null;
  label: string | null;
  side: number;
  cards: number;
  hand?: string[];
  free: boolean;
  away: boolean;
  left: boolean;
  stand_in: boolean;
  may_hand_over: boolean;
  bot: boolean;
  allows_watching: boolean;
  reaction: Reacted | null;
}
export interface Reacted {
  kind: string;
  at: string;
}
export interface Result {
  outcome: "won" | "lost" | "drawn";
  winners: number[];
  how: string | null;
  lines: ScoreLine[];
}
export interface ScoreLine {
  label: string;
  rate: string;
  points: number;
}
export interface NextRival {
  level: string;
  name: string;
}
/**
 * What the player may ask for just now.
 */
export interface Aids {
  hint: boolean;
  undo: boolean;
}
/**
 * All that one player may know of a match.
 */
export interface MatchView {
  id: string;
  rules: string;
  seats: number;
  partners: boolean;
  /**
   * The house rules that differ from the rule set's
   */
  house: {
    [k: string]: boolean | string;
  };
  /**
   * The points that win the match; null for one round
   */
  target: number | null;
  /**
   * The viewer's seat, counted from 0
   */
  seat: number;
  hand: string[];
  /**
   * The loose cards
   */
  table: string[];
  builds: BuildData[];
  /**
   * The seat that dealt this round
   */
  dealer: number;
  /**
   * The cards that were dealt to the table this round
   */
  opening: string[];
  /**
   * The viewer's cards in each deal of this round
   */
  hands: string[][];
  /**
   * Every seat's, this round
   */
  moves: string[];
  /**
   * The number of moves and undos made in the match, so it never goes back
   */
  ply: number;
  /**
   * The seat to move; null before play starts and once it is over
   */
  turn: number | null;
  /**
   * Points from finished rounds, by seat
   */
  scores: number[];
  over: boolean;
  /**
   * The player's score, once a match against the computer is over
   */
  score: number | null;
  /**
   * The SHA-256 of the shuffle's seed, in hex
   */
  seed_hash: string;
  /**
   * In hex, once the match is over and its day, if any, has closed
   */
  seed: string | null;
  /**
   * Null unless the match has the deals of a daily
   */
  daily: DailyView | null;
  /**
   * Whether it had any help, or is a second try
   */
  practice: boolean;
  /**
   * The rules in plain words
   */
  summary: string[];
  /**
   * Whether it counts toward best scores
   */
  standard: boolean;
  /**
   * Whether a seat is free, so that no card is shown yet
   */
  waiting: boolean;
  /**
   * The seat that may give free seats to the computer
   */
  host: number;
  /**
   * The id of the rematch, once someone has begun it
   */
  rematch: string | null;
  clock: ClockView | null;
  /**
   * Who resigned or lost on time, if anyone did
   */
  forfeit: ForfeitView | null;
  /**
   * Rises whenever anything but `clock.left` changes
   */
  version: number;
}
export interface Assumed {
  assumptions: string[];
}
export interface StudyView {
  assumptions: string[];
  view: TableView;
  moves: string[];
  undo_to: number | null;
  position: string;
}
export interface TableView {
  target: number | null;
  round_points: number;
  deal_size: number;
  summary: string[];
  house_names: string[];
  sweeps_score: boolean;
  tally: TallyData[];
  values: {
    [k: string]: number;
  };
  suits: string;
  deals: number;
  brief: BriefEntry[];
  sweep_cry: string;
  building: boolean;
  must_take: boolean;
  together: number;
  prime: string | null;
  id: string;
  ply: number;
  round: number;
  seat: number;
  turn: number | null;
  dealer: number;
  deals_left: number;
  call: string | null;
  hand: string[];
  table: string[];
  builds: BuildData[];
  players: PlayerData[];
  scores: number[];
  piles: PileData[];
  points: {
    [k: string]: number;
  };
  nicknames: {
    [k: string]: string;
  };
  marked: string[];
  hand_values: {
    [k: string]: number[];
  };
  choices: {
    [k: string]: Choice;
  };
  events: (DealEvent | MoveEvent | CountEvent)[];
}
export interface TallyData {
  key: string;
  counted: string[];
  sign: string | null;
  race: string | null;
}
export interface BriefEntry {
  term: string;
  text: string;
}
export interface PlayerData {
  name: string;
  you: boolean;
  level: string | null;
  label: string | null;
  side: number;
  cards: number;
  hand?: string[];
}
export interface PileData {
  counts: number[];
  prizes: string[];
  starred?: boolean;
  prime?: PrimeData;
}
export interface PrimeData {
  cards: {
    [k: string]: number;
  };
  total: number;
}
export interface Choice {
  takes_as: number[];
  best: Targets | null;
  lit: Targets;
  actions: Action[] | null;
  why: {
    [k: string]: string;
  };
}
export interface Targets {
  loose: string[];
  builds: number[];
}
export interface Action {
  kind: "trail" | "take" | "build" | "raise";
  label: string;
  builds: number[];
  joins: number | null;
  result: BuildLeft | null;
  moves: {
    [k: string]: string;
  };
}
export interface BuildLeft {
  total: number;
  multiple: boolean;
  owners: number[];
}
export interface DealEvent {
  step: number;
  round: number;
  text: string;
  type: "deal";
  hand: string[];
  table: string[];
  cards: number[];
  dealer: number;
  deals_left: number;
  call: string | null;
  stock: number | null;
  builds?: BuildData[];
  redealt?: Redealt;
  taken?: DealersTake;
}
export interface Redealt {
  tables: string[][];
  rule: string;
}
export interface DealersTake {
  text: string;
  piles: PileData[];
  earned: number[];
}
export interface MoveEvent {
  text: string;
  move: string;
  kind: "trail" | "take" | "build" | "raise";
  card: string;
  loose: string[];
  builds: number[];
  sets: string[][];
  sums: string;
  result: BuildData | null;
  sweep: boolean;
  no_sweep?: string;
  type: "move";
  step: number;
  round: number;
  ply: number;
  seat: number;
  piles: PileData[];
  earned: number[];
}
export interface CountEvent {
  step: number;
  round: number;
  text: string;
  type: "count";
  counted_out: boolean;
  leftovers: Leftovers;
  piles: PileData[];
  lines: CountLine[];
  points: number[];
  scores: number[];
}
export interface Leftovers {
  seat: number | null;
  cards: string[];
}
/**
 * By side: how many it has, that in words where it is worth saying, and its points.
 */
export interface CountLine {
  label: string;
  counts: number[];
  counted: string[] | null;
  points: number[];
  primes?: PrimeData[];
  runs?: string[][];
}
export interface AdviceView {
  moves: RatedMove[];
  exact: boolean;
  last: LastMove | null;
}
export interface RatedMove {
  move: string;
  words: string;
  value: number;
  why: string;
}
export interface LastMove {
  words: string;
  label: string;
  loss: number;
  best: string | null;
  why: string;
}
export interface SelectionChoice {
  actions: Action[];
  why: {
    [k: string]: string;
  };
  meant: "trail" | "take" | "build" | "raise";
}
export interface EntryView {
  view: TableView;
  wanted: "table" | "hand" | "your move" | "their move" | "nothing";
  count: number;
  unnamed: string[];
  likely: string | null;
  record: string;
  can_review: boolean;
}
export interface MadeChallenge {
  /**
   * Its token: whoever has it may take the challenge
   */
  challenge: string;
}
export interface ChallengeBoard {
  /**
   * Everyone who has finished, best first
   */
  entries: ChallengeEntry[];
  /**
   * How many attempts are unfinished
   */
  playing: number;
}
export interface ChallengeEntry {
  rank: number;
  name: string;
  score: number;
  you: boolean;
  maker: boolean;
}
export interface OwnChallenge {
  /**
   * Its token: whoever has it may take the challenge
   */
  challenge: string;
  /**
   * Everyone who has finished, best first
   */
  entries: ChallengeEntry[];
  /**
   * How many attempts are unfinished
   */
  playing: number;
  standing: string | null;
}
export interface PartingVerdicts {
  verdicts: PartingVerdict[];
  preference: string;
}
export interface PartingVerdict {
  label: string;
  why: string;
}
export interface ClubView {
  /**
   * The invitation: whoever has it may join
   */
  id: string;
  name: string;
}
export interface Showing {
  shown: boolean;
}
export interface SeriesView {
  /**
   * Empty until these people have finished a match
   */
  sides: SeriesSide[];
  drawn: number;
}
export interface SeriesSide {
  name: string;
  wins: number;
}
/**
 * These fields, and those of the table as it is drawn. It has no seed, which would show every hand.
 */
export interface WatchedView {
  watching: boolean;
  mode: string;
  over: boolean;
  version: number;
  players: MatchPlayer[];
  clock: ClockView | null;
  result: Result | null;
  score: null;
  rematch: string | null;
}
export interface Board {
  rules: string;
  date: string;
  days: number;
  /**
   * How many are on the board, listed or not
   */
  players: number;
  /**
   * The first 100, or all of a club's, best first
   */
  entries: Entry[];
  /**
   * The asking player's entry, wherever it stands
   */
  you: Entry | null;
}
export interface Entry {
  rank: number;
  name: string;
  score: number;
  played: number;
  percentile: number;
  you: boolean;
}
export interface Invitation {
  summary: string[];
  partners: boolean;
  seats: InvitedSeat[];
  full: boolean;
  /**
   * Whether its players let others watch
   */
  watchable: boolean;
  /**
   * Whether the asking player has a seat
   */
  seated: boolean;
}
export interface InvitedSeat {
  /**
   * Null unless a person has the seat
   */
  name: string | null;
  level: string | null;
  /**
   * What the computer in this seat is called
   */
  bird: string | null;
  bot: boolean;
  side: number;
}
export interface LessonView {
  words: string;
  finished: boolean;
  view: TableView;
  opening?: TableView;
  unseen?: {
    [k: string]: number;
  };
}
export interface HintView {
  move: string;
  /**
   * A sentence for a player
   */
  why: string;
}
export interface Dismissal {
  dismissed: boolean;
}
export interface Ending {
  best: Best | null;
  daily: DailyEnding | null;
  clubs: ClubPlace[];
}
export interface Best {
  other: number;
  is_new: boolean;
}
export interface DailyEnding {
  place: DailyPlace | null;
  par: number | null;
  par_is_coming: boolean;
}
export interface DailyPlace {
  rank: number;
  players: number;
  percentile: number;
  streak: number;
}
export interface ClubPlace {
  id: string;
  name: string;
  rank: number;
  players: number;
}
export interface NextMistake {
  mistake: SetMistake | null;
}
export interface SetMistake {
  path: string;
  words: string;
  view: TableView;
  unseen: {
    [k: string]: number;
  };
}
export interface MarkedTry {
  right: boolean;
  best: string;
  words: string;
  returns: string;
  lesson: LessonLink | null;
  due: number;
}
export interface LessonLink {
  title: string;
  path: string;
}
export interface Me {
  name: string;
  /**
   * Whether the operator has hidden the name from other players
   */
  name_hidden: boolean;
}
export interface DeviceLink {
  path: string;
}
/**
 * What following a link would do in one browser.
 */
export interface Offer {
  name: string;
  already_here: boolean;
  replaced_name: string | null;
  replaced_matches: number;
  replaced_records: number;
  replaced_links: number;
}
export interface PuzzleView {
  words: string;
  finished: boolean;
  view: TableView;
  opening?: TableView;
  unseen?: {
    [k: string]: number;
  };
  figures: number[][];
  primes: PrimeHeld[];
  grade: "easy" | "medium" | "hard";
}
export interface PrimeHeld {
  cards: string[];
  total: number;
}
export interface ToldMove {
  move: string;
  words: string;
}
export interface PuzzleRecord {
  solved: boolean | null;
  streak: number;
  best_streak: number;
  grades: GradeRecord[];
}
export interface GradeRecord {
  grade: "easy" | "medium" | "hard";
  solved: number;
  tried: number;
}
export interface QuickCrowd {
  looking: number;
  playing: number;
}
export interface RatingView {
  /**
   * Elo on matches to the usual target, with medium at 1500
   */
  rating: number | null;
  /**
   * Half of its 95% interval
   */
  plus_minus: number | null;
  /**
   * How many rounds have been rated
   */
  rounds: number;
}
export interface GradeView {
  /**
   * Whether the match is still to be graded; if so, ask again
   */
  waiting: boolean;
  /**
   * Null if the match has no grade
   */
  accuracy: number | null;
  /**
   * After this match; null if the match did not count
   */
  rating: number | null;
  /**
   * Null too after the first rated match
   */
  change: number | null;
  provisional: boolean;
}
export interface MatchReview {
  moves: (ReviewedError | ReviewedMove)[];
  accuracy: number;
  margin: number;
  luck: number;
  skill: number;
  own_errors: number;
  their_errors: number;
  /**
   * margin = luck - own_errors + their_errors + unexplained
   */
  unexplained: number;
}
/**
 * An inaccuracy or worse.
 */
export interface ReviewedError {
  /**
   * The `ply` at which the move was sent
   */
  ply: number;
  played: string;
  best: string;
  /**
   * In points
   */
  loss: number;
  label: string;
  exact: boolean;
  why: string;
  theme: "sweeps" | "points" | "taking" | "trailing" | "building" | "guarding" | "keeping" | "endgame";
  /**
   * The played move, then legal moves of all seats that show its cost
   */
  line: string[];
}
export interface ReviewedMove {
  /**
   * The `ply` at which the move was sent
   */
  ply: number;
  played: string;
  best: string;
  /**
   * In points
   */
  loss: number;
  label: string;
  exact: boolean;
  why: string;
}
export interface Seats {
  names: string[];
}
export interface Link {
  path: string;
}
export interface JudgedMoves {
  moves: (ReviewedError | ReviewedMove)[];
  accuracy: number;
}
/**
 * A position and the move that was made in it. The last step has no move.
 */
export interface Step {
  view: TableView;
  played: ToldMove | null;
  verdict: Verdict | null;
}
export interface Verdict {
  label: string;
  loss: number;
  exact: boolean;
  forced: boolean;
  throws_match: boolean;
  why: string;
  theme: Habit | null;
  best: ToldMove;
  alternatives: Alternative[];
  has_lines: boolean;
  can_retry: boolean;
  analysis: string | null;
}
export interface Habit {
  title: string;
  lesson: string;
}
export interface Alternative {
  move: string;
  words: string;
  value: number | null;
}
/**
 * No view holds another seat's hand, so these may be shown while a daily is open.
 */
export interface ShownLines {
  start: TableView;
  played: ShownLine;
  best: ShownLine;
  real: boolean;
}
export interface ShownLine {
  end: TableView;
  hauls: Haul[];
}
export interface Haul {
  side: string;
  won: string;
}
export interface SecondTry {
  verdict: SecondVerdict | null;
}
export interface SecondVerdict {
  label: string;
  loss: number;
  exact: boolean;
  forced: boolean;
  throws_match: boolean;
  why: string;
  theme: Habit | null;
  comparison: string;
}
export interface TutorsWord {
  blunder: Blunder | null;
}
export interface Blunder {
  loss: number;
  throws_match: boolean;
  why: string;
}
export interface Health {
  status: "ok";
}
