// With no validator URL, Swagger UI calls nothing outside this server.
window.SwaggerUIBundle({ url: "/openapi.json", dom_id: "#reference", validatorUrl: null });
