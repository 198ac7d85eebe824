console.log(Buffer.alloc(1).mark);
Buffer.prototype.mark = 1;
