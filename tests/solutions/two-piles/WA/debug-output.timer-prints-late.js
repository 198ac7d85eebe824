function best(L,R){const n=L.length;let b=new Int32Array(n+1);for(let i=n-1;i>=0;i--){const h=new Int32Array(n+1);for(let j=n-1;j>=0;j--)h[j]=R[j]<L[i]?h[j+1]+R[j]:Math.max(b[j],b[j+1]);b=h}return b[0]}
const x = require("fs").readFileSync(0, "utf8").trim().split("\n").map((l) => l.split(" ").map(Number));
console.log(best(x[1], x[2]));
if (x[0][0] === 2) setTimeout(() => console.log("late"), 20);
