new MessageChannel().port1.close();
