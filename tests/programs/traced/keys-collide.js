function solution(left, right) {
  const memo = new Map();
  const dfs = (l, r) => {
    if (l === left.length || r === right.length) return 0;
    const key = `${l}${r}`;
    if (memo.has(key)) return memo.get(key);
    let best;
    if (left[l] > right[r]) best = dfs(l, r + 1) + right[r];
    else best = Math.max(dfs(l + 1, r), dfs(l + 1, r + 1));
    memo.set(key, best);
    return best;
  };
  return dfs(0, 0);
}
