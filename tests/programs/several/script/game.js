exports.play = (n, left, right) => {
  const table = Array.from({ length: n + 1 }, () => new Int32Array(n + 1));
  for (let i = n - 1; i >= 0; i--)
    for (let j = n - 1; j >= 0; j--) {
      let best = table[i + 1][j] > table[i + 1][j + 1] ? table[i + 1][j] : table[i + 1][j + 1];
      if (right[j] <= left[i] && table[i][j + 1] + right[j] > best) best = table[i][j + 1] + right[j];
      table[i][j] = best;
    }
  return table[0][0];
};
