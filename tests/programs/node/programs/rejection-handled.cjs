const promise = Promise.reject(new Error("a"));
process.nextTick(() => promise.catch((fault) => console.log(fault.message)));
