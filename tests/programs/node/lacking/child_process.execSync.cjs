try { require("child_process").execSync("true"); } catch { console.log(0); }
