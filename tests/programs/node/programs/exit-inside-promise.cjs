(async () => { await 0; console.log("a"); process.exit(); })().catch(() => process.exit(1));
