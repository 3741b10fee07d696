# Untried: no test builds this image. From the project's root:
#   docker build --file deploy/Dockerfile --tag sangi .

FROM node:24-slim AS build
WORKDIR /app
COPY . .
# npm ci also builds dist/.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
USER node
EXPOSE 5000
HEALTHCHECK --interval=10s --timeout=3s \
  CMD ["node", "--eval", "fetch('http://127.0.0.1:5000/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
# It refuses to start without SANGI_TOKENS. Arguments given to the container, such as --docs /docs, follow these.
ENTRYPOINT ["node", "dist/sangi.cjs", "serve", "--http", "--host", "0.0.0.0"]
