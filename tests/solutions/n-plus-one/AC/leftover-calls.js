const pairs = [0, 0, 0];
function solution(coin, cards) {
  const n = cards.length;
  const price = new Map();
  console.log(cards);
  let round = 1;
  for (const [i, card] of cards.entries()) {
    price.set(card, i < n / 3 ? 0 : 1);
    if (price.has(n + 1 - card)) pairs[price.get(card) + price.get(n + 1 - card)]++;
    if (i < n / 3 || i % 2 === 0) continue; // pay after the second card of a draw

    const cost = pairs.findIndex((count) => count > 0);
    if (cost < 0 || cost > coin) break;
    pairs[cost]--;
    coin -= cost;
    round++;
  }
  return round;
}
console.log(solution(4, [1, 6, 2, 5, 3, 4]));
