const { isNumber } = require("util");
const { spawn } = require("child_process");
const { watch, nothing } = require("fs");
const { memoryUsage } = require("process");
const http = require("node:http");
console.log(typeof spawn, nothing);
