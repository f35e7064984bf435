/** What one search of one position may spend, unless its technique says otherwise. */
const SEARCH_ALLOWANCE = 5_000_000;
/** What a whole solve may spend. */
const SOLVE_LIMIT = 1_000_000_000;
const CLOCK_INTERVAL = 50_000;

export interface Limits {
  /** Units of work for the whole solve. */
  readonly work?: number;
  /** Seconds by the clock. Unlike `work`, this can give different results on different machines. */
  readonly seconds?: number;
  /** When the clock started, by `Date.now`. By default, when the budget is made. */
  readonly since?: number;
  /** Called now and then while a search runs. */
  readonly onWork?: () => void;
}

/** The same limits with the clock started, so that all the budgets made from them share one deadline. */
export function running(limits: Limits = {}): Limits {
  return limits.seconds === undefined ? limits : { ...limits, since: limits.since ?? Date.now() };
}

/** Bounds searches by a count of work, so that results repeat. A unit is about one node of a search. */
export class Budget {
  /** Some search stopped before it had looked everywhere. */
  truncated = false;
  private spent = 0;
  private searchEnd = SEARCH_ALLOWANCE;
  private nextClockCheck = 0;
  private limit: number;
  private readonly deadline: number | undefined;
  private readonly onWork: (() => void) | undefined;

  constructor({ work = SOLVE_LIMIT, seconds, since, onWork }: Limits = {}) {
    this.onWork = onWork;
    this.limit = work;
    this.deadline = seconds === undefined ? undefined : (since ?? Date.now()) + seconds * 1000;
  }

  /** For one search that may use all that the limits allow. */
  static whole(limits?: Limits): Budget {
    const budget = new Budget(limits);
    budget.begin(Number.POSITIVE_INFINITY);
    return budget;
  }

  /** For work that is known to end soon, and must not be cut short. */
  static unlimited(): Budget {
    return Budget.whole({ work: Number.POSITIVE_INFINITY });
  }

  /** The whole solve has reached its limit. */
  get exhausted(): boolean {
    if (this.deadline !== undefined && Date.now() >= this.deadline) this.limit = 0;
    return this.spent >= this.limit;
  }

  /** As `exhausted`, for a caller with more to look at, which is then noted as cut short. */
  mustStop(): boolean {
    const { exhausted } = this;
    this.truncated ||= exhausted;
    return exhausted;
  }

  /** Gives the next search its own allowance. */
  begin(allowance: number = SEARCH_ALLOWANCE): void {
    this.searchEnd = this.spent + allowance;
  }

  /** Counts work. When it returns false the search must stop. */
  spend(units = 1): boolean {
    this.spent += units;
    if (this.spent >= this.nextClockCheck) {
      this.nextClockCheck = this.spent + CLOCK_INTERVAL;
      if (this.exhausted) this.searchEnd = 0;
      this.onWork?.();
    }
    if (this.spent <= this.searchEnd && this.spent <= this.limit) return true;
    this.truncated = true;
    return false;
  }
}
