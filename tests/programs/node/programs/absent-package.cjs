require("left-pad-of-cards");
