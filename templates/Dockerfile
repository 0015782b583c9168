# The CLI and the MCP mode, with Node, Python, uv and git. Build it from the root of the repository:
#   docker build -f templates/Dockerfile -t mcp-steward .
#   docker run --rm -v "$PWD:/project:ro" mcp-steward
#   docker run --rm -i mcp-steward mcp
FROM node:24-slim

RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git python3 python3-venv tini \
  && rm -rf /var/lib/apt/lists/* \
  && python3 -m venv /opt/uv \
  && /opt/uv/bin/pip install --no-cache-dir uv \
  && ln -s /opt/uv/bin/uv /opt/uv/bin/uvx /usr/local/bin/ \
  && git config --system --add safe.directory /project

COPY dist /opt/mcp-steward/dist

USER node
WORKDIR /project
ENTRYPOINT ["tini", "--", "node", "/opt/mcp-steward/dist/cli.js"]
