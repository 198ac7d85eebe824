function say(variables) {
  console.log(Object.entries(variables).map(([name, value]) => `${name}=${JSON.stringify(value)}`).join(";"));
  return 0;
}
let count = 0;
function move(a, b) {
  say({ a, b, count });
  b.push(a.pop());
  say({ a, b, count });
}
function play(n) {
  const memo = {}, table = [[0, 0], [0, 0]], queue = [[1, 0], [0, 0], [0, 1]];
  const go = (i, j) => {
    say({ i, j, n, memo, table, count });
    if (i === n || i * n + j in memo) return 1;
    count++;
    say({ i, j, n, memo, table, count });
    const moves = [go(i + 1, j), go(i + 1, 1 + say({ i, j, n, memo, table, count }))];
    say({ i, j, n, memo, table, count, moves });
    memo[i * n + j] = table[i][j] = moves[0] + moves[1];
    return table[i][j] + say({ i, j, n, memo, table, count, moves });
  };
  say({ n, memo, table, queue, count });
  while (queue.length > 0) {
    say({ n, memo, table, queue, count });
    go(queue.shift()[0], say({ n, memo, table, queue, count }));
    say({ n, memo, table, queue, count });
  }
  [1, 0].forEach((j) => go(0, j + say({ n, memo, table, queue, count })));
  for (let k = 0; k + say({ n, memo, table, queue, count, k }) < 2; k++) {
    const twice = [k, k];
    say({ n, memo, table, queue, count, k, twice });
  }
  say({ n, memo, table, queue, count });
}
function trade() {
  const hand = [1, 2, 3], same = hand, pool = [];
  say({ hand, same, pool, count });
  move(hand, pool), say({ hand, same, pool, count }), move(pool, same);
  say({ hand, same, pool, count });
}
function solution(left, right) {
  play(left.length), trade();
  return 1;
}
