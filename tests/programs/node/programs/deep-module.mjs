export default function go(k) { return k && 1 + go(k - 1); }
console.log(go(50000));
