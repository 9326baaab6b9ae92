const discounted = (gains: number[]): number =>
  gains.reduce((sum, gain, index) => sum + gain / Math.log2(index + 2), 0);

/** `gains` are the grades of the hits in order; `grades` those of every relevant document. */
export function ndcg(gains: number[], grades: number[], depth: number): number {
  const ideal = grades.toSorted((a, b) => b - a);
  return discounted(gains.slice(0, depth)) / discounted(ideal.slice(0, depth));
}

export const recall = (gains: number[], grades: number[]): number =>
  gains.filter((gain) => gain > 0).length / grades.length;
