/** On a time axis x is in milliseconds since 1970, and on a category axis it is the category's position. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Series {
  readonly name: string;
  /** A line is drawn through each stroke, and never from one stroke to the next. */
  readonly strokes: readonly (readonly Point[])[];
}

export type Range = readonly [low: number, high: number];

export interface Axis {
  readonly label?: string;
  readonly scale: "linear" | "log" | "time" | "category";
  readonly categories?: readonly string[];
  /** Whether the ticks show 0.12 as 12%. */
  readonly isPercent?: boolean;
  /** Ends that are not given fit the data. */
  readonly min?: number;
  readonly max?: number;
}

/** Everything that decides a picture. */
export interface Chart {
  /** A curve is a line with no dots on it. A histogram's points are the middles of its bins. */
  readonly kind: "curve" | "line" | "scatter" | "bar" | "histogram";
  readonly title?: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  readonly binWidth?: number;
}

export const MAX_SERIES = 8;

export function pointsOf({ strokes }: Series): readonly Point[] {
  return strokes.length === 1 ? (strokes[0] ?? []) : strokes.flat();
}

/** Strokes of the points that have a height. A point whose y is NaN parts two strokes. */
export function cutAtGaps(points: readonly Point[]): Point[][] {
  const strokes: Point[][] = [[]];
  for (const point of points) {
    if (Number.isNaN(point.y)) strokes.push([]);
    else strokes.at(-1)?.push(point);
  }
  return strokes.filter((stroke) => stroke.length > 0);
}

export function extent<T>(items: Iterable<T>, value: (item: T) => number): Range {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const item of items) {
    low = Math.min(low, value(item));
    high = Math.max(high, value(item));
  }
  return [low, high];
}
