function best(L,R){const n=L.length;let b=new Int32Array(n+1);for(let i=n-1;i>=0;i--){const h=new Int32Array(n+1);for(let j=n-1;j>=0;j--)h[j]=R[j]<L[i]?h[j+1]+R[j]:Math.max(b[j],b[j+1]);b=h}return b[0]}
const x = [];
require("readline").createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => x.push(line.split(" ").map(Number)))
  .on("close", () => { console.log(best(x[1], x[2])); process.exit(); });
