#!/bin/sh
# Audits the project in the folder $1, and announces the result. No model takes part, and nothing but our own
# announcement reaches the chat, since OpenClaw would read a report's audited text as markup.
set -eu

report=$(mktemp)
trap 'rm -f "$report"' EXIT

# A bad verdict is news to announce, and so is an audit that could not run.
mcp-steward audit --dir "${1:?Name the folder of the project.}" --online --json >"$report" || true
TELEGRAM_ANNOUNCE_TO=${TELEGRAM_ANNOUNCE_TO:-$TELEGRAM_USER_ID} mcp-steward publish "$report" --to telegram
