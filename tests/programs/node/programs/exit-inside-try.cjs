for (let tries = 0; tries < 1e6; tries++) {
  try { console.log("once"); process.exit(0); } catch { console.log("caught"); } finally { console.log("finally"); }
}
