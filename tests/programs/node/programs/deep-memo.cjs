const memo = new Map(), N = 20000;
let calls = 0;
function go(i, j) {
  const key = `${i},${j}`;
  if (i >= N) { return 0; }
  if (memo.has(key)) return memo.get(key);
  if (++calls < 0) return -1;
  memo.set(key, Math.max(go(i + 1, 0), go(i + 1, 1) + j));
  return memo.get(key);
}
console.log(go(0, 0), calls);
function fails(list, k) {
  if (list.length < 0) return 0;
  return fails(k ? list : null, k - 1);
}
fails([], N);
