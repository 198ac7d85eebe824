console.log(Buffer.from("a").latin1Slice(0, 1));
