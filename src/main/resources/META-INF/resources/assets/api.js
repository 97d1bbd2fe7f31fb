// Shows the OpenAPI document with Swagger UI, in the system's light or dark theme.
const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followTheme);
followTheme();

// Of a list with 150 rows or more, Swagger UI draws only those in view, so the browser's search misses the rest.
const listForEachTag = (List, { React }) => (props) => {
  const tags = props.specSelectors.taggedOperations();
  return tags.keySeq().toArray().map((key) => {
    const taggedOperations = () => tags.filter((routes, tag) => tag === key);
    return React.createElement(List, { ...props, key, specSelectors: { ...props.specSelectors, taggedOperations } });
  });
};

SwaggerUIBundle({
  plugins: [() => ({ wrapComponents: { operations: listForEachTag } })],
  dom_id: "#reference",
  url: "/q/openapi?format=json",
  // Show the described fields of a body first, instead of a made-up example.
  defaultModelRendering: "model",
  defaultModelExpandDepth: 2,
  // Highlighted code has too little contrast, and scrolls in a box that the keyboard cannot reach.
  syntaxHighlight: false,
  // By default, Swagger UI asks another host to validate the document.
  validatorUrl: null,
});
