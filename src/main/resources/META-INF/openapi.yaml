# The parts of the OpenAPI document that no Java code yields. The fields are described in api-descriptions.yaml.
openapi: 3.1.0
info:
  title: Umpire
  description: |
    Get a token from `POST /api/v1/tokens` or from your account page, and send it as `Authorization: Bearer <token>`.
    A route without a lock needs no token, but a token that you send must be valid.

    Fields are in `snake_case`, and times are ISO 8601 in UTC. A JSON body is read as JSON whatever its `Content-Type`.
    You can send back what a `GET` gave you, because `PUT` and `PATCH` skip read-only fields.

    A slug names a problem, a course or a contest. It has up to 64 lower-case letters and digits, and after the first
    character also `-` and `_`.
tags:
  - name: Accounts
    description: Registering, tokens, passwords and aliases.
  - name: Problems
    description: Statements and their files.
  - name: Solving
    description: >-
      Attempts, outputs, games, programs and drills. The staff of an attempt or a submission are its problem's owners,
      its contest's staff and the admins.
  - name: Standings
    description: >-
      Leaderboards and grades. Send a leaderboard page's `ETag` as `If-None-Match` to get 304 while it is unchanged.
  - name: Setting problems
    description: >-
      Uploading, publishing and rejudging. Unless a route says otherwise, it is for the problem's owners. Anybody else
      gets 404 for reading and 403 for changing.
  - name: Courses
    description: Rosters, staff and links. Somebody outside a course gets 404 for reading and 403 for changing.
  - name: LMS
    description: Registering Canvas, Moodle or another LMS by LTI 1.3, and a course's link to it.
  - name: Contests
    description: Contests and assignments, with their extensions, adjustments, excusals and announcements.
  - name: Exams
    description: >-
      Sittings and the room. While a student sits an exam, every route that is not about it answers 403 with the code
      "exam_in_progress".
  - name: Sources
    description: The programs that came with outputs, for a contest's staff.
security:
  - token: []
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
  responses:
    Error:
      description: An error. Its `detail` names the cause. After a 429 or a 503, wait for `Retry-After` seconds.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
  schemas:
    ProblemDetails:
      type: object
      description: An error, as RFC 9457 describes it.
      properties:
        type:
          type: string
          description: Always `about:blank`.
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
          description: The HTTP status.
        detail:
          type: string
          description: What went wrong, and what to do about it.
        code:
          type: string
          description: >-
            The kind of error, for programs. It is one of malformed (400, 405, 406 and 415), token_needed (401 without a
            token), not_signed_in (401 for a wrong password or an unknown token), forbidden (403), not_found (404),
            wrong_state (409), too_large (413), invalid (422), rate_limited (429), server_error (500) and unavailable (503).
        field:
          type: string
          description: The field at fault, such as `ends_at` or `late.until`. It is sent only if the error is about one field's value.
