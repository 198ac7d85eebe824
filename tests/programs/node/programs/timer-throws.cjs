setTimeout(() => { console.log("a"); null.b; });
setTimeout(() => console.log("never"), 50);
