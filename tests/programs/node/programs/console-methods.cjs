const { info, error } = console;
info(1); console.debug(2); error(3); console.warn(4); console.assert(false, 5); console.dir("6");
console.group("group"); console.count(); console.count(); console.log("a\nb"); console.groupEnd();
console.time("t"); console.timeEnd("t");
