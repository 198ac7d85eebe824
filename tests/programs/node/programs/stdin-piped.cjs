const { Transform } = require("stream");
process.stdin.pipe(new Transform({ transform: (piece, _, done) => done(null, `<${piece}>`) })).pipe(process.stdout);
