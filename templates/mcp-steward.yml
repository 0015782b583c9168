# yaml-language-server: $schema=../schemas/settings.schema.json
# Settings for mcp-steward. Every option of the command line can stand here, and the command line wins.

# The server: a command, or `http: URL`. With neither, it is found from the project's manifest.
stdio: node build/server.js

# It gets only a short allow-list of variables, and these. A bare name passes on the value that the audit was given.
# env: [API_TOKEN, LOG_LEVEL=error]

# min-score: 80

# The limits of these clients become errors.
# clients: [claude, vscode]

# rules:
#   quality/long-description: 'off'

# suppress:
#   - rule: security/unannotated-write
#     subject: legacy_*
#     reason: These tools go away with version 2.
#     expires: 2027-06-30

# tools:
#   skip: [rebuild_index]
#   arguments:
#     get_book: { isbn: '9780141439549' }

# boot:
#   - transport: http
#     command: node build/server.js --port {port}
#     url: http://127.0.0.1:{port}/mcp

# contract:
#   - tool: find_books
#     arguments: { author: Austen }
#     live: true
#     min-count: 3
#     rubric: Each book has a title and a year.

# Only for the graded command, which asks a model.
# graded: { writer: claude, grader: 'ollama:llama3.1' }

# pins:
#   - { repository: acme/checklists, file: src/rules.py, constant: CHECKLISTS_TAG }

# own-checks:
#   lint: npm run lint
