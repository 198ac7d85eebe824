process.exit("done");
