window.SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#reference",
  displayOperationId: true,
  // With no validator URL, Swagger UI calls nothing outside this server.
  validatorUrl: null,
});
