# The full image has the compiler that SQLite's binding may need.
FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN npm run setup
RUN npx pnpm --filter wiki deploy --prod --legacy /opt/wiki

FROM node:24-bookworm-slim
# Repository wikis read checkouts with git.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates git \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/wiki /opt/wiki
RUN ln -s /opt/wiki/dist/wiki.js /usr/local/bin/wiki \
  && install -d -o node -g node -m 700 /data
# The image's user `node`, by number, so that an orchestrator can tell that it is not root.
USER 1000:1000
ENV NODE_ENV=production WIKI_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8080/health?ready').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["wiki"]
CMD ["serve", "--addr", "0.0.0.0:8080"]
