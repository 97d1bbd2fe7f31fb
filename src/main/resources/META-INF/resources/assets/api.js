// Shows the OpenAPI document with Swagger UI, in the system's light or dark theme.
const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followTheme);
followTheme();

SwaggerUIBundle({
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
