process.stdout.cork();
process.stdout.write("a");
process.stdout.end("b\n");
