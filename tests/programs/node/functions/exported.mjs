import assert from "assert";
export default (left, right) => left[0];
