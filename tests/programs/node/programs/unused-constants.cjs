const { SSL_OP_ALL } = require("constants");
const { ppid, platform, version: unused } = require("process");
console.log(platform);
