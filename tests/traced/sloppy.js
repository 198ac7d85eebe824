const solution = (left, right) => {
  total = 0
  for (card of left) total += card
  return total + bonus
}
const bonus = 1
console.log(solution([1], [1]))
