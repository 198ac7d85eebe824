function firstTry(left, right) { return 0; }
const secondTry = (left, right) => { const size = left.length; return size; };
function show(answer) { const size = 1; console.log(answer, size); }
