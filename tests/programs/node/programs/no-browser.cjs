console.log(typeof window, typeof self, typeof prompt, typeof alert, typeof document, typeof location, typeof postMessage, typeof close, typeof name);
name = [1]; onmessage = 2; origin = 3;
console.log(name, onmessage, origin);
