process.on("uncaughtException", (fault) => console.log(fault.message));
throw new Error("handled");
