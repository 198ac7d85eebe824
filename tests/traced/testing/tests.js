const say = console.log
function solution(left, right) {
  let n = left.length, none = null, top, stack = [1, 2]
  if (n === 2 || n === 3) say("+n === 2")
  if ((none ?? 0) || none?.size) return 7; else say("-(none ?? 0) || none?.size")
  if (n > 5 || // a remark
      n < 0) return 7
  else if (n > 1 && (left[0] === 9 || left[1] === 9) && right) return 7
  else say("-n > 5 || n < 0\n-left[0] === 9 || left[1] === 9")
  if (top = 4, none || top === 5) return 7; else say("-top = 4, none || top === 5")
  while (stack.length && (top = stack.pop()) > 1) say("+stack.length && (top = stack.pop()) > 1")
  say("-(top = stack.pop()) > 1")
  for (let i = 0; i < 1 && "//카드"; i++) say('+i < 1 && "//카드"')
  say("-i < 1")
  outer: for (const card of left) {
    for (const other of right) {
      if (card === other) { say("+card === other"); break outer }
      say("-card === other")
    }
  }
  while (true) break
  return -1
}
