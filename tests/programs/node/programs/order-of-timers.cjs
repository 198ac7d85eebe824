setTimeout(console.log, 150, "late");
clearTimeout(setTimeout(console.log, 1, "cleared"));
setTimeout(console.log, 5000, "not waited for").unref();
setTimeout(() => {
  setTimeout(console.log, 0, "timer");
  setImmediate(console.log, "immediate");
  queueMicrotask(() => console.log("microtask"));
  process.nextTick(console.log, "tick");
});
