const go = (k) => k && 1 + go(k - 1);
(async () => console.log(go(50000)))().catch(() => console.log("failed"));
