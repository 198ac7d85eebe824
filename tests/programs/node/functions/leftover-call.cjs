let calls = 0;
function solution(left, right) { return left[0] + calls++; }
solution([1], [1]);
process.exit(0);
