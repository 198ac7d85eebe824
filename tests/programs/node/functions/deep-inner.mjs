export function solution(left, right) {
  const go = (k) => (k ? +go(k - 1) : left[0]);
  return go(50000);
}
