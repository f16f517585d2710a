// What a test's script may use in the report's page.
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((element) => element.textContent);

function expect(actual, wanted) {
  const [got, expected] = [actual, wanted].map((value) => JSON.stringify(value));
  if (got !== expected) throw new Error(`expected ${expected}, got ${got}`);
}

function type(selector, text) {
  const [input] = all(selector);
  input.value = text;
  input.dispatchEvent(new Event("input"));
}

function press(selector, label) {
  all(selector).find((element) => element.textContent === label).click();
}
