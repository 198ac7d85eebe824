console.log("loaded", 6 * 7);
function solution(left, right) {
  console.log("called");
  return 9999;
}
console.log(solution([1], [1]));
