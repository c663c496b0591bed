/**
 * The nearest-rank percentile.
 *
 * @param {number[]} samples
 * @param {number} percent
 */
export function percentile(samples, percent) {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
}

/** @param {number[]} samples */
export const median = (samples) => percentile(samples, 50);

/** @param {number} time */
export const milliseconds = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/**
 * The ratio of two medians, with both.
 *
 * @param {number[]} samples
 * @param {number[]} reference
 */
export function ratio(samples, reference) {
  const [time, against] = [median(samples), median(reference)];
  return `${(time / against).toFixed(2)}× (${milliseconds(time)} against ${milliseconds(against)})`;
}
