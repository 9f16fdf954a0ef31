// Synthetic documents with three known topics.

export const TOPIC_WORDS = [
  "apple pear plum cherry grape melon lemon peach".split(" "),
  "hammer chisel wrench pliers drill spanner mallet lathe".split(" "),
  "violin cello flute oboe trumpet piano harp organ".split(" "),
];

/** Returns a seeded Park-Miller generator: a function from `bound` to an integer in [0, bound). */
export function createRandomInteger(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Document `i` has `tokenCount` words, drawn uniformly from `TOPIC_WORDS[i % 3]`. */
export function generateDocuments(documentCount, tokenCount = 30) {
  const drawInteger = createRandomInteger(7);
  const generateDocument = (_, index) =>
    Array.from({ length: tokenCount }, () => TOPIC_WORDS[index % 3][drawInteger(8)]).join(" ");
  return Array.from({ length: documentCount }, generateDocument);
}
