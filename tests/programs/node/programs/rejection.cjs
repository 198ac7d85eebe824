console.log("a");
(async () => { throw new Error("late"); })();
