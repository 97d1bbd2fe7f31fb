# The descriptions in the OpenAPI document. ApiDescription adds them when the server is built, and ApiDescriptionTest
# fails if one is missing or names something that is gone. The texts are Markdown.

# Parameters that mean the same on many routes. A path parameter is named with the segment before it.
parameters:
  limit: The most items to return, from 1 to 1000. The default is 50.
  after: The `next` value of the previous page. Leave it out for the first page.
  reason: Why you are doing this, for the log. Up to 1000 characters.
  revision: >-
    The number of a revision that has passed its check, for trying it before it is published. It is for the problem's
    owners, and for the staff of a contest in which an owner listed the problem. The default is the published revision,
    or the newest one that has passed if none is published.
  contest: >-
    The slug of the contest that the work counts in. If you leave it out, the server chooses the contest that is running
    for you and lists the problem, or practice if there is none. If several contests fit, the answer is 409 and names
    them.
  around: >-
    Returns the page with this student in the middle, or 404 if they are not on the board. Give the name that the board
    shows you, which may be an alias or a pseudonym.
  section: Returns only this section's students, ranked among themselves, or 404 if there is no such section.
  student: A username. Returns only the entries about that student.
  attempts/{id}: The attempt's id.
  submissions/{id}: The submission's id.
  rejudges/{id}: The rejudge's id.
  tokens/{id}: The token's id.
  announcements/{id}: The announcement's id.
  join-links/{id}: The join link's id.
  drills/{id}: The drill's id.
  counterexamples/{key}: The `key` of a group in the problem's insight.
  problems/{slug}: The problem's slug.
  contests/{slug}: The contest's slug.
  courses/{slug}: The course's slug.
  revisions/{n}: The revision's number, from 1.
  attachments/{name}: The attachment's name, as the problem lists it.
  users/{username}: The account's username.
  owners/{username}: The owner's username.
  staff/{username}: The staff member's username.
  roster/{username}: The student's username.
  grades/{username}: The student's username.
  extensions/{username}: The student's username.
  adjustments/{username}: The student's username.
  excusals/{username}: The student's username.
  accommodations/{username}: The student's username.
  platforms/{name}: The LMS's name here, which is a slug.
  columns/{contest}: The slug of a contest in the course.
  join/{code}: The code at the end of the join link.
  password-links/{secret}: The secret at the end of the password link.

# Each route has a summary, and may have a description, parameters of its own and a body.
# "answers" lists its statuses unless the usual one will do. "bodyType" and "answerType" are for media types other than
# JSON. Give "schema" only where the generated document lacks the answer's.
routes:
  POST /users:
    summary: Register a student
    description: >-
      Anybody may register while registration is open. When it is closed, only admins may make accounts. The new account
      is a student.
    body: The new account.
  GET /users:
    summary: List the accounts, or those with some text in their username, name or role (admins)
    description: For admins. The oldest account comes first.
    parameters:
      search: Part of a username or a name, or a role. Up to 200 characters.
  PATCH /users/{username}:
    summary: Set an account's role or password (admins)
    description: For admins. Demoting the last admin gives 409.
    body: The fields to change. A field that you leave out stays as it is.
  POST /users/{username}/anonymise:
    summary: Erase an account's names for good, and keep its results (admins)
    description: >-
      For admins. It cannot be undone. The answer is the account under its new name. An admin's account gives 409.
  POST /users/{username}/password-link:
    summary: Issue a one-time link to set an account's password
    description: >-
      An admin gets a link for any account. Course staff get one only for a student whose account was made by one of
      their rosters, who is in nobody else's course, and who is not staff anywhere. An anonymised account gives 409.
    schema: IssuedLink
    answers:
      201: The link, shown only this once
  PUT /password-links/{secret}:
    summary: Set a password by a one-time link, and revoke the account's tokens
    description: Anybody who has the link may use it, once.
    body: The password to set.
  POST /password-links/{secret}/claim:
    summary: Take the seats behind a first password link with the caller's own account
    description: >-
      Use this if a roster made an account for you although you already have one. It takes the link that was issued for
      the new account's first password, and moves that account's places in courses to yours. The answer lists those
      courses. If one of them already lists you as a different student, the answer is 409.
  PUT /me/password:
    summary: Change the caller's password, and revoke their other tokens
    description: It revokes your other tokens and all your sessions. A wrong `current_password` gives 403.
    body: Your present password and the new one.
  PUT /me/alias:
    summary: Choose the name that leaderboards show, or null for none, and the courses that show it
    description: An alias that is somebody else's username or alias gives 409. You may use your own username.
    body: Your alias, and the courses that show it.
  POST /tokens:
    summary: Sign in
    description: The token is shown only once, and lasts until it is revoked. A wrong password gives 401.
    body: Your username and password.
  GET /sign-in-methods:
    summary: Show how people sign in to this server
  POST /device-codes:
    summary: Begin to sign in without a password
    description: Show the code and the address to the user, and then ask for the token about once a second.
    answers:
      201: A code, which lasts ten minutes
  POST /device-tokens:
    summary: Get the token for a code that has been approved in a browser
    description: The token is given once. A code that has expired, was turned down or has been used gives 404.
    body: The code's secret.
  GET /lti/platforms:
    summary: List the registered LMSs (admins)
  GET /lti/platforms/{name}:
    summary: Show a registered LMS (admins)
  PUT /lti/platforms/{name}:
    summary: Register an LMS, or change its registration (admins)
    description: Two LMSs cannot have the same issuer and client id. The issuer cannot change while courses use the LMS.
    body: What the LMS says of itself.
    answers:
      201: A new registration
      200: The changed registration
  DELETE /lti/platforms/{name}:
    summary: Remove an LMS (admins)
    description: Its courses are unlinked, and the sessions and tokens from its launches end. Accounts, seats and work stay.
  POST /lti/invitations:
    summary: Get an address with which an LMS registers itself (admins)
    body: The LMS that may use it.
    answers:
      201: The address to paste into the LMS
  GET /lti/canvas-key:
    summary: Get the JSON for a Canvas developer key (admins)
  POST /lti/keys/rotate:
    summary: Sign with the next key from now on (admins)
  PUT /courses/{slug}/lms:
    summary: Link a course to a course of an LMS (admins)
    description: >-
      It replaces any other link of the course. If another course has that link, the answer is 409. An instructor links a
      course by opening Umpire from the LMS.
    body: The LMS's course.
  GET /courses/{slug}/lms:
    summary: Show a course's link to its LMS (staff)
  DELETE /courses/{slug}/lms:
    summary: Unlink a course from its LMS (instructors)
    description: Seats and work stay, and so do the grades that were sent.
  GET /courses/{slug}/lms/roster:
    summary: Show the last reading of the LMS's roster (staff)
  POST /courses/{slug}/lms/roster:
    summary: Read the LMS's roster now (instructors)
    description: If the LMS fails, the answer is 502 and nobody is dropped.
    parameters:
      confirm_drops: With `true`, those who are missing are dropped even if they are many.
  GET /courses/{slug}/lms/columns:
    summary: Count each contest's grades that were sent, wait or failed (staff)
  PUT /courses/{slug}/lms/columns/{contest}:
    summary: Have the LMS make a column for a contest that has none (instructors)
    description: It is made in the background. If the LMS does not allow that, the answer is 409.
  DELETE /courses/{slug}/lms/columns/{contest}:
    summary: Forget a contest's columns, and stop sending its grades (instructors)
  GET /courses/{slug}/lms/columns/{contest}/grades:
    summary: List what became of each student's grade in a contest (staff)
    description: Those that failed come first.
  POST /courses/{slug}/lms/columns/{contest}/resend:
    summary: Send a contest's grades again (staff)
    parameters:
      student: A username. Only that student's grade is sent.
  GET /languages:
    summary: List the languages in which programs are judged
    description: >-
      A language is listed once its self-test has passed on some worker. A problem or a contest may take fewer.
  GET /problems:
    summary: List the public problems, and those of your contests that have started
    description: The oldest problem comes first. A problem must meet every parameter that you give.
    parameters:
      search: >-
        Words, of up to 200 characters together. Each must occur in the slug, the title or a tag, or begin a word of the
        statement. Case does not matter.
      tag: A tag, or several with commas between them. The problem must have all of them.
      difficulty: "`easy`, `medium` or `hard`."
      archived: With `true`, it lists the archived problems instead of the others.
  DELETE /problems/{slug}:
    summary: Delete a problem on which nobody has worked
    description: >-
      For its owners. Their own attempts and submissions are deleted with it, and the slug is free again. The answer is
      409 if anybody else has an attempt or a submission, if a contest lists it, while an owner's program is being judged
      on it, or if it is in the server's own folder.
  POST /problems/{slug}/archive:
    summary: Archive a problem
    description: >-
      For its owners. It leaves the list of problems, and takes no new practice and no new contest. The contests that
      list it go on, and all submissions and grades stay.
    answers:
      204: Archived
  DELETE /problems/{slug}/archive:
    summary: Bring an archived problem back
    description: For its owners.
  GET /problems/{slug}/editorial:
    summary: Show how a problem is solved
    description: >-
      You may read it once you have solved every part, or a contest of yours that lists the problem has closed for
      everybody. While any contest that lists it is open or still to come, only its owners may. Otherwise the answer is
      403, and 404 if there is no editorial. The same holds for its files.
  GET /problems/{slug}/editorial/image:
    summary: Get an image, by the name that the editorial gives it
    parameters:
      name: The image's name, as the editorial writes it.
  GET /problems/{slug}/editorial.pdf:
    summary: Get the editorial as a PDF, if the package has one
  GET /problems/{slug}:
    summary: Show a problem
    description: >-
      Anybody may read a public problem. A hidden problem is for its owners and for the contests in which an owner
      listed it. The same holds for the problem's files.
    parameters:
      contest: >-
        The slug of the contest whose languages and time factors apply. If you leave it out, that is the one contest that
        is running for you and lists the problem, or else practice.
  GET /problems/{slug}/image:
    summary: Get an image, by the name that the statement gives it
    parameters:
      name: The image's name, as the statement writes it.
  PUT /problems/{slug}:
    summary: Upload a zipped package as the problem's next revision
    description: >-
      For the problem's owners. An instructor who uploads a new slug becomes its owner. The check runs afterwards, so
      poll the revision until its `status` is no longer `checking`. A file that is not a zip, or is an unsafe one, gives
      422 at once and nothing is stored. If a new problem's check fails, the problem is removed and its slug is free
      again, but you can still read that revision's report.
    body: The zipped package, up to 512 MiB.
    schema: RevisionView
    bodyType: application/zip
    answers:
      202: Stored, and being checked
  PUT /problems/{slug}/form:
    summary: Make the problem's next revision from a statement, a reference solver, and a description or a generator
    description: >-
      Builds an ordinary package from the fields, and then treats it like an upload. A mistake in the description gives
      422 at once, with its line and column.
    body: The problem.
    schema: RevisionView
    answers:
      202: Stored, and being checked
  POST /form/examples:
    summary: Try a form's description and reference solver, and store nothing
    description: >-
      For instructors. It gives the description's mistakes, or else up to three small inputs with the reference's answers.
      The reference runs in the sandbox, with 3 s and 512 MiB for each.
    body: The form as far as it goes. No field is required.
  GET /problems/{slug}/revisions/{n}/form:
    summary: Show the form that a revision was made from
    description: A revision that was uploaded as a zip gives 404.
  POST /problems/{slug}/revisions/{n}/recheck:
    summary: Store a revision's package again as the next revision, and check it
    description: Use it to repair a revision that has a `warning`.
    schema: RevisionView
    answers:
      202: Stored, and being checked
  POST /problems/{slug}/revisions/{n}/publish:
    summary: Publish a revision that has passed
    description: >-
      A revision that has not passed its check gives 409. Changing the visibility does not end open attempts or take
      points away.
    body: Who may see the problem.
    bodyIsOptional: true
  POST /problems/{slug}/hide:
    summary: As an admin, hide a problem from all but its owners and their contests
    description: >-
      For admins, on anybody's problem. It sets the visibility to `contest`. A contest loses the problem unless one of
      the problem's owners listed it there.
  PUT /problems/{slug}/owners/{username}:
    summary: Add an instructor to the owners
    description: For owners and admins. The answer is the new list of owners. A student's account gives 422.
  DELETE /problems/{slug}/owners/{username}:
    summary: Remove an owner, unless it is the last
    description: For owners and admins. The answer is the new list of owners. Removing the last owner gives 409.
  GET /problems/{slug}/insight:
    summary: Show who is stuck, the commonest mistakes, and outputs that answer another's input (staff)
    description: >-
      For the problem's owners, and with `contest` for that contest's staff. It leaves out the staff's own attempts, and
      students who were dropped from the contest's course.
    parameters:
      contest: A contest's slug. Without it, the answer covers all work on the problem, in contests and in practice.
  PUT /problems/{slug}/counterexamples/{key}/hint:
    summary: Attach a hint to all who fail on one counterexample (owners)
    description: >-
      Every submission with that counterexample, earlier or later and in any revision, gets it as its `hint`, in place
      of any other. Students see it whenever they may see counterexamples.
    body: The hint.
  DELETE /problems/{slug}/counterexamples/{key}/hint:
    summary: Remove the hint from a counterexample (owners)
  POST /problems/{slug}/rejudges:
    summary: Judge the stored submissions again by the published revision, changing nothing yet
    description: Poll the rejudge until it is `ready`, and then apply or discard it.
    parameters:
      contest: >-
        The slug of the one contest to rejudge. Without it, the rejudge covers practice and all contests, including
        those of past terms.
    schema: RejudgeView
    answers:
      202: The preview has begun
  POST /rejudges/{id}/apply:
    summary: Make a ready rejudge's judgements the current ones
    description: >-
      All changes are made in one transaction. The answer is 409 if the rejudge is not ready, or if another revision has
      been published since it began. It is also 409 if the rejudge would now cover other submissions than its preview
      did; the preview is then brought up to date.
    body: How to apply it.
    bodyIsOptional: true
  GET /status:
    summary: Show the state of the pools, the jobs and the workers (admins)
    description: For admins.
  POST /problems/{slug}/attempts:
    summary: Get an input of your own
    description: >-
      If you already have an open attempt at this part in the same contest, or in practice, you get that one. The answer
      is 409 if the problem takes neither outputs nor moves, if the contest is not open for you, or if you have used up
      its attempts. It is 413 if your storage limit leaves no room for the input and a right output; that uses no
      attempt.
    parameters:
      part: The part's name. The default is the first part.
    answers:
      201: A new attempt
      200: The attempt that you already have open at this part
  GET /attempts/{id}:
    summary: Show an attempt
    description: For the attempt's student and its staff.
  GET /attempts/{id}/input:
    summary: Download an attempt's input
    description: For the attempt's student and its staff. It works in every state of the attempt.
    answerType: text/plain
    answers:
      200: The same bytes every time
  DELETE /attempts/{id}:
    summary: Give an attempt up, so that the next one gets a new input
    description: For the attempt's student. An attempt that has already ended stays as it is.
  POST /attempts/{id}/submissions:
    summary: "Send an output: the raw body, or the file `output` of a multipart form; either may be gzipped"
    description: >-
      For the attempt's student. The answer comes only once the submission is on disk. A refused output is not stored
      and costs no try. Sending the same output again costs no try either, even after the attempt has closed, so retry
      after a lost connection or a 5xx. A `source` that comes with a repeated output is not stored. The answer is 409 if
      the attempt is not open, if pending submissions hold its last tries, or if it no longer fits a contest.
    body: >-
      The output as the raw body, whatever its `Content-Type`. Or a `multipart/form-data` form with the field `output`,
      and optionally the field `source` with the program that made it. Either may be sent with `Content-Encoding: gzip`.
      The problem's `output_limit` applies after unzipping, and its `code_limit` applies to the source. The source may be a
      zip of up to 32 MiB, or several fields of that name. Litter is then left out, and a bad zip gives 422.
    bodyType: application/octet-stream
    answers:
      201: Stored and judged
      202: Stored, and still pending after 2 s
      200: The earlier submission of the same bytes
  GET /attempts/{id}/moves:
    summary: List all of a game's moves, with the replies
    description: For the attempt's student and its staff.
  POST /attempts/{id}/moves:
    summary: Make a move in a game; with its number, it is safe to send again
    description: >-
      For the attempt's student. The answer comes once the move is on disk. A move that the game's rules forbid ends the
      game with `WA`. A move past the 2000th, or past your storage limit, gives 413 and is not played.
    parameters:
      n: >-
        The move's number, from 1. The default is the next move. Sending an earlier move's number with the same line
        gives that move's answer again, even after the game has ended. An earlier number with a different line gives
        409, and so does a number past the next one.
    body: One line of up to 4 KiB. An empty body, several lines or a control character gives 422, and nothing is played.
    bodyType: text/plain
  POST /problems/{slug}/programs:
    summary: Send a program to be run on the problem's test cases; with a key, it is safe to send again
    description: The submission is pending until the program has run. Follow it at `GET /submissions/{id}/cases`.
    parameters:
      language: >-
        Required, unless `file_name` tells it, or the body is a zip whose sources are all in one language.
        One of the problem's `languages`, such as `python3`. One that the problem or the contest does not
        allow gives 422, and one that no worker runs gives 503.
      file_name: The name of the source file in the body. Its ending gives the language, if that is not named.
      key: >-
        A new key of your choice, of 1 to 64 letters, digits, hyphens or underscores, which makes a retry safe. The same
        source, language and key give 200 and the latest such submission. With `contest`, only a submission in that
        contest matches. An owner's trial matches only for the same revision.
    body: >-
      The source code, up to the problem's `code_limit`. Or a zip of up to 32 MiB, from which the program is picked: at
      most 200 files, which together keep to that limit. An empty or binary body gives 422, and so do a bad zip and a form.
    bodyType: text/plain
    answers:
      202: Stored and queued
      200: The earlier submission with the same key, program, language and contest
  POST /problems/{slug}/tryouts:
    summary: Run a program on your own input, or on a counterexample, without submitting it
    description: >-
      For those who may send the problem a program now. The program is built as a submission is, and runs once under the
      problem's limits. Nothing is kept, and it costs no try and no penalty. An interactive problem gives 409, and so does
      a second tryout while your first is under way. The answer comes when the run has ended. If that takes 45 seconds
      more than the time limit, as it may in a rush of submissions, the status is 503.
    body: The program, and either `input` or `counterexample`.
  GET /problems/{slug}/drills:
    summary: List tiny cases with their answers, smallest first
    description: >-
      The list is shorter than `count` if the generator runs out of new inputs, and empty if the problem has no drills.
      Drills are made when they are first asked for. The request waits up to 8 s for that, and then gives 503 with the
      progress. While a contest with `drills` set to false runs for you, the answer is 409.
    parameters:
      count: >-
        How many drills, from 1 to 200. The default is 20. A smaller count gives the shortest of the first 20, and a
        larger one adds new drills.
  POST /problems/{slug}/drills/{id}/check:
    summary: Judge an output for a drill, and store nothing
    description: >-
      The problem's validator judges the output, so any right answer passes. While a contest with `drills` set to false
      runs for you, the answer is 409.
    body: Your output for the drill, up to 128 KiB.
    bodyType: application/octet-stream
  POST /problems/{slug}/drills/{id}/shrink:
    summary: Get the next smaller input to try, for a drill that your program gets wrong
    description: >-
      Send your program's run on the drill. Run it on the `next` input of the answer, add that run, and send all the runs
      again, until `next` is null. Nothing is stored. While a contest withholds drills or counterexamples from you, the
      answer is 409.
    body: The runs so far.
  GET /submissions:
    summary: "List submissions, newest first: your own, and those of your problems and contests"
    parameters:
      problem: Only submissions to the problem with this slug.
      user: Only submissions by this username.
      contest: Only submissions in the contest with this slug.
      verdict: Only submissions with this verdict, such as `WA`.
  GET /submissions/{id}:
    summary: Show a submission and its verdict
    description: For the submission's student and its staff.
  GET /submissions/{id}/content:
    summary: Download the bytes that were sent
    description: >-
      For the submission's student and its staff. It is the output or program after unzipping and after taking it out of
      its form, but before decoding its text. A program of several files is a zip of those that were picked.
    answerType: application/octet-stream
  GET /submissions/{id}/source:
    summary: Download the program that came with the output
    description: For the submission's student and its staff. Several files come as a zip. The answer is 404 if no program came with the output.
    answerType: application/octet-stream
  GET /submissions/{id}/judgements:
    summary: List every judgement that a submission has had, newest first
    description: For the submission's student and its staff.
  GET /submissions/{id}/lateness:
    summary: Show how late a submission is, and what it is worth for that
    description: For the submission's student and its staff.
  GET /submissions/{id}/counterexample:
    summary: Show a tiny input on which a rejected submission fails
    description: >-
      For the submission's student and its staff. Asking starts the search if it has not begun, and puts it before those
      that nobody has asked for. Poll until the status is no longer `searching`. An output without a source gets the
      smallest wrong test of its own input once its attempt is over, which `DELETE /attempts/{id}` brings about.
  GET /submissions/{id}/cases:
    summary: Show how a program does on each case, also while it is being judged
    description: For the submission's student and its staff.
  GET /submissions/{id}/failed-case:
    summary: Show the case on which a program failed (staff)
    description: >-
      For the submission's staff. A contest's staff get a secret case only if an owner of the problem listed it there, and
      otherwise a `reason`. A submission that is not a program that failed on a case gives 409.
  GET /submissions/{id}/failed-case/input:
    summary: Download the input of the case on which a program failed (staff)
    description: The status is 503 while the case is being fetched, and 403 if it is a secret that you may not see.
    answerType: text/plain
  GET /submissions/{id}/failed-case/answer:
    summary: Download the answer of the case on which a program failed (staff)
    description: The status is 503 while the case is being fetched, and 403 if it is a secret that you may not see.
    answerType: text/plain
  GET /submissions/{id}/answer:
    summary: Download the output that was expected (staff)
    description: >-
      For the submission's staff. It is the answer of the revision that gave the current judgement. The status is 503
      while that is being computed again, and 409 if computing it failed or if the submission is a game or a program.
  GET /submissions/{id}/comparison:
    summary: Show an output's first difference beside the expected output (staff)
    description: For the submission's staff.
  POST /submissions/{id}/settle:
    summary: "Settle a judge error: accept the submission, mark it wrong, or let the error stand"
    description: >-
      For the problem's owners and the contest's staff. The student gets a notice. A submission whose verdict is not
      `JE` gives 409.
    body: Your decision.
  GET /me/notices:
    summary: List what you have been told of changes to your results, newest first
    description: >-
      Students are told when a rejudge changes their points and when an outage affects them. Staff are also told of
      judge errors, and when one of their contests loses a problem.
  POST /submissions/{id}/replay:
    summary: Run the program that came with an output on its student's input
    description: For the submission's staff. A replay changes no score.
    answers:
      202: Queued
  POST /contests/{slug}/replays:
    summary: Replay all of a contest's programs that have not been replayed, or that failed
    description: For the contest's staff. A replay changes no score.
    answers:
      202: Queued
  GET /contests/{slug}/sources:
    summary: Download a contest's sources, in the folders that JPlag and MOSS read
    description: For the contest's staff. Each file in the zip has the path `problem/username/file`, and a program of several files is a folder there.
    answerType: application/zip
  PUT /courses/{slug}:
    summary: Make or change a course
    description: For instructors. Whoever makes a course is its first instructor.
    body: The course's settings.
    answers:
      201: A new course
      200: The changed course
  GET /courses/{slug}:
    summary: Show a course
    description: For the course's members.
  GET /courses/{slug}/staff:
    summary: List a course's instructors and assistants
    description: For the course's members.
  PUT /courses/{slug}/staff/{username}:
    summary: Add an assistant or an instructor
    description: >-
      For the course's instructors. The answer is the new list of staff. Making the last instructor an assistant gives
      409. With campus sign-in, the name may be an email, or a campus login with `campus: true`. The seat then waits for
      that person.
    body: The role to give.
    bodyIsOptional: true
  DELETE /courses/{slug}/staff/{username}:
    summary: Remove one of the staff, unless it is the last instructor
    description: >-
      For the course's instructors. The answer is the new list of staff. Removing the last instructor gives 409.
  POST /courses/{slug}/copies:
    summary: Copy a course to a new term, with its dates shifted
    description: >-
      For the course's instructors, who must own every hidden problem in its contests.
    body: The new course. Give either `shift_days` or `starts_on`.
    answers:
      201: The new course and its contests
  GET /courses/{slug}/log:
    summary: List what staff have done to the grades of a course, newest first
    description: For the course's staff. It includes the logs of the course's contests.
  PUT /courses/{slug}/roster:
    summary: Make the rows of a CSV file the course's students. Choose a column with `<field>_column`.
    description: >-
      For the course's instructors. Students who are missing from the file are dropped. The import is all or nothing,
      and a bad row gives a 422 that names its line. If you previewed this file and somebody has since joined, left or
      registered one of its usernames, the answer is 409 until you preview again. To choose a column, add a parameter
      such as `email_column`, whose value is the header, or the column's number from 1, or empty to ignore the field.
      RosterField lists the fields.
    parameters:
      dry_run: With `true`, the answer is a preview and nothing changes. The default is `false`.
      confirm: >-
        Usernames, separated by commas, or `*` for all. You confirm that these registered accounts belong to the
        students whom the file lists under those usernames.
    body: The CSV file, or a form with that one file. Up to 32 MiB and 50,000 rows.
    bodyType: text/csv
  GET /courses/{slug}/roster:
    summary: List the enrolled students, or the dropped ones
    description: For the course's staff.
    parameters:
      dropped: With `true`, lists the dropped students instead of the enrolled ones.
  PUT /courses/{slug}/roster/{username}:
    summary: Enrol one account, or change the course's record of it
    description: >-
      For the course's instructors. Enrolling an account also confirms it. Another student's id or email gives 409.
    body: The course's record of the student. A field that you leave out stays as it is.
    bodyIsOptional: true
  DELETE /courses/{slug}/roster/{username}:
    summary: Drop one student, who keeps their work
    description: For the course's instructors.
  POST /courses/{slug}/roster/{username}/confirm:
    summary: Confirm that a registered account belongs to the student whose login it has
    description: >-
      For the course's instructors. The account takes the place on the roster that was waiting for that student.
  POST /courses/{slug}/roster/{username}/reject:
    summary: Drop an unconfirmed account, and make a new one for the student whose login it has
    description: For the course's instructors. The answer is a password link for the real student.
    schema: IssuedLink
    answers:
      201: The real student's link, shown only this once
  POST /courses/{slug}/roster/{username}/merge:
    summary: Give this student the record and the work that a second account of theirs has in the course
    description: >-
      For the course's instructors. The account in the path stays. A merge cannot be undone. The answer is 409 if the
      two records look like different people.
    body: The account that leaves.
  POST /courses/{slug}/password-links:
    summary: Issue new links for the students who have no password yet
    description: For the course's staff.
  POST /courses/{slug}/join-links:
    summary: Make a link by which students enrol themselves
    description: For the course's instructors.
    body: The link's section and expiry.
    bodyIsOptional: true
    schema: JoinLinkView
    answers:
      201: The new link
  GET /courses/{slug}/join-links:
    summary: List the join links that work
    description: For the course's staff.
  DELETE /courses/{slug}/join-links/{id}:
    summary: Revoke a join link
    description: For the course's instructors.
  POST /join/{code}:
    summary: Enrol by the code of a join link
    description: A student who was dropped cannot return this way.
  GET /courses/{slug}/gradebook:
    summary: "Download the grades as CSV: plain, or for Canvas or Moodle to import"
    description: For the course's staff. It has one row for each enrolled student.
    parameters:
      format: "`plain`, `canvas` or `moodle`. The default is `plain`."
      contest: The slug of a contest to include. Repeat it for several. The default is all contests.
      skip_unknown: >-
        With `true`, leaves out the students whom the LMS could not find. Otherwise such students cause a 409 that names
        them.
    answerType: text/csv
  GET /courses/{slug}/grades/{username}:
    summary: "Show one student's grades: your own, or as staff anybody's"
    description: It covers the contests that have started.
  GET /me/score:
    summary: Show your score on each problem of a contest, or outside contests
    parameters:
      contest: A contest's slug. Without it, you get your score in practice.
  GET /contests:
    summary: List the contests outside courses, and those of your courses
    parameters:
      course: Only the contests of the course with this slug.
  GET /contests/{slug}:
    summary: Show a contest, with your own terms in it
    description: >-
      For the members of its course. Anybody may read a contest that has no course, or whose leaderboard is public.
  PUT /contests/{slug}:
    summary: Make a contest or an assignment, or replace its settings
    description: >-
      For instructors. It replaces all settings, so an option that you leave out returns to its default. The exceptions
      are `course`, `leaderboard`, `languages` and `time_factors`. You can send back what a GET gave you.
    body: The contest's settings.
    answers:
      201: A new contest
      200: The changed contest
  DELETE /contests/{slug}:
    summary: Delete a contest in which nobody has worked
    description: For the contest's instructors. Once it has an attempt or an adjustment, the answer is 409.
  POST /contests/{slug}/thaw:
    summary: End the freeze
    description: For the contest's instructors, at any time.
    body: The reason.
    bodyIsOptional: true
  POST /contests/{slug}/start:
    summary: Start your sitting
    description: >-
      Starts your clock, and shows you the problems. Starting again changes nothing. A wrong code, network or browser
      gives 403. Outside your window or during a pause it gives 409.
    body: The access code, if the contest has one.
    bodyIsOptional: true
  POST /contests/{slug}/finish:
    summary: Hand in
    description: >-
      Ends your sitting early, which opens your other work again. Only staff can undo it, by giving you more time.
  GET /contests/{slug}/room:
    summary: See how the sittings stand
    description: For the contest's staff.
  POST /contests/{slug}/more-time:
    summary: Give more time
    description: For the contest's staff. Each request adds its minutes, so do not repeat one that may have arrived.
    body: The minutes, and for whom.
  POST /contests/{slug}/pause:
    summary: Stop all clocks
    description: >-
      For the contest's staff. No work is taken until the pause ends, which it does by itself after six hours.
    body: The reason.
    bodyIsOptional: true
  POST /contests/{slug}/resume:
    summary: End the pause
    description: For the contest's staff. Every clock that was running gets the pause's length back.
    body: The reason.
    bodyIsOptional: true
  POST /contests/{slug}/release:
    summary: Release the results
    description: >-
      For the instructors of a contest whose feedback is `none`. It shows the results of all work so far. Later work
      needs another release.
    body: The reason.
    bodyIsOptional: true
  PUT /contests/{slug}/excusals/{username}:
    summary: Excuse a student
    description: For the contest's staff. The assignment is left out of the student's total.
    body: The reason.
    bodyIsOptional: true
  DELETE /contests/{slug}/excusals/{username}:
    summary: Count an assignment again
    description: For the contest's staff.
  GET /contests/{slug}/excusals:
    summary: List who is excused
    description: For the contest's staff. All are on one page.
  PUT /courses/{slug}/accommodations/{username}:
    summary: Set a student's accommodation
    description: For the course's staff. It holds in all the course's contests, past ones too.
    body: The time factor.
  GET /courses/{slug}/accommodations/{username}:
    summary: See a student's accommodation
    description: For the course's staff and the student. Without one, the answer is 404.
  DELETE /courses/{slug}/accommodations/{username}:
    summary: Remove a student's accommodation
    description: For the course's staff. Work that the student sent in their extra time stops counting.
  GET /courses/{slug}/accommodations:
    summary: List a course's accommodations
    description: For the course's staff. All are on one page.
  POST /courses/{slug}/preview:
    summary: Preview a change to a course's policy
    description: For the course's instructors. It tells who would gain and lose, and stores nothing.
    body: What you would PUT to the course.
  POST /contests/{slug}/preview:
    summary: Preview a change to a contest's settings
    description: For the contest's instructors. It tells who would gain and lose, and stores nothing.
    body: What you would PUT to the contest.
  GET /me/calendar:
    summary: Get the address of your calendar
    description: The address gives your deadlines in all your courses as iCalendar, to anybody who has it.
  POST /me/calendar:
    summary: Replace your calendar's address
    description: The old address stops working.
  GET /problems/{slug}/drafts:
    summary: List your drafts, newest first
    description: You have one for each language, in practice and in each contest. Nobody else can read them.
  PUT /problems/{slug}/drafts:
    summary: Save a draft
    description: It replaces your draft in that language, and counts for nothing. It may be as large as a program.
    body: The draft.
  POST /contests/{slug}/announcements:
    summary: Tell all participants something
    description: For the contest's staff.
    body: The announcement.
    schema: AnnouncementView
    answers:
      201: The new announcement
  GET /contests/{slug}/announcements:
    summary: List a contest's announcements, newest first
    description: For the contest's participants. One from while anybody could work is shown only with the problems.
  DELETE /contests/{slug}/announcements/{id}:
    summary: Withdraw an announcement
    description: For the contest's staff.
  GET /contests/{slug}/extensions:
    summary: List a contest's extensions
    description: For the contest's staff.
  PUT /contests/{slug}/extensions/{username}:
    summary: Give a student a deadline of their own, or longer windows
    description: For the contest's staff.
    body: The extension. A field that you leave out stays as it is.
  DELETE /contests/{slug}/extensions/{username}:
    summary: Take a student's extension back
    description: For the contest's staff.
  GET /contests/{slug}/adjustments:
    summary: List a contest's adjustments
    description: For the contest's staff.
  PUT /contests/{slug}/adjustments/{username}:
    summary: Set the points and further attempts that a student is given by hand
    description: >-
      For the contest's staff. The numbers are the student's totals, so sending them twice does not give them twice, and
      0 takes them back.
    body: The adjustment. A number that you leave out stays as it is.
  GET /contests/{slug}/outages:
    summary: List when the server was down during a contest, and whom that affected (staff)
    description: For the contest's staff. The newest outage comes first.
  GET /contests/{slug}/log:
    summary: List what staff have done to the grades of a contest, newest first
    description: For the contest's staff.
  GET /leaderboard:
    summary: Show the overall leaderboard, from the top or around a student
    description: It counts what accounts with the role `student` sent outside contests.
  GET /contests/{slug}/leaderboard:
    summary: Show a contest's leaderboard, from the top or around a student
    description: The contest's `leaderboard` setting says who may see it.
  GET /courses/{slug}/leaderboard:
    summary: Show a course's leaderboard, from the top or around a student
    description: >-
      For the course's members. It sums the grades in the course's contests. For students, it leaves out the contests
      whose board is only for staff.
  GET /me:
    summary: Show the caller's account
  GET /tokens:
    summary: List the caller's tokens
  DELETE /tokens/{id}:
    summary: Revoke one of the caller's tokens
  DELETE /tokens/current:
    summary: "Sign out: revoke the token of this request"
  GET /contests/{slug}/pools:
    summary: Show whether a contest's inputs are ready for its start (staff)
  GET /courses:
    summary: List your courses
  GET /me/alias:
    summary: Show the caller's alias, and the names that others see on each leaderboard
  GET /problems/{slug}/progress:
    summary: Show where you stand with each part, without opening an attempt
  GET /problems/{slug}/rejudges:
    summary: List a problem's rejudges, newest first
  GET /rejudges/{id}:
    summary: Show a rejudge's progress, or who gains and who loses
  POST /rejudges/{id}/discard:
    summary: Give a rejudge up
  GET /submissions/{id}/replay:
    summary: Show whether the program that came with an output makes that output
  GET /contests/{slug}/replays:
    summary: List all of a contest's outputs that came with a program, with their replays
  GET /problems/{slug}/attachments/{name}:
    summary: Download an attachment
  GET /problems/{slug}/statement.pdf:
    summary: Get the statement as a PDF, if the package has one
  GET /me/problems:
    summary: List the problems that you own
  GET /problems/{slug}/revisions:
    summary: List a problem's revisions, newest first, without their reports
  GET /problems/{slug}/revisions/{n}:
    summary: Show a revision, with the progress or the report of its check
  GET /problems/{slug}/revisions/{n}/package:
    summary: Download the zip as it was uploaded
  GET /problems/{slug}/owners:
    summary: List a problem's owners
  GET /leaderboard/events:
    summary: Follow the overall leaderboard by server-sent events
    answerType: text/event-stream
  GET /leaderboard/history:
    summary: Show the scores over time of a page of the overall leaderboard
  GET /courses/{slug}/leaderboard/events:
    summary: Follow a course's leaderboard by server-sent events
    answerType: text/event-stream
  GET /courses/{slug}/leaderboard/history:
    summary: Show the scores over time of a page of a course's leaderboard
  GET /contests/{slug}/leaderboard/events:
    summary: Follow a contest's leaderboard by server-sent events
    answerType: text/event-stream
  GET /contests/{slug}/leaderboard/history:
    summary: Show the scores over time of a page of a contest's leaderboard
  GET /me/due:
    summary: List your contests that have not closed for you, the most urgent first, with your scores

# Each schema is named after its Java record or enum, and "(about)" describes it as a whole. "Page" stands for all lists.
schemas:
  Page:
    (about): One page of a list.
    items: The items on this page.
    next: Pass it as `after` to get the following page. It is null on the last page.
  Instant:
    (about): A time in ISO 8601, in UTC.
  Registration:
    (about): A request for a new account.
    username: >-
      Required. From 1 to 64 ASCII letters and digits; after the first character, `. _ @ + -` are allowed too. It must
      be unique ignoring case, and must not be somebody's alias.
    password: Required. From 8 to 1024 characters.
    name: The person's name, up to 200 characters. The default is the username.
  Profile:
    (about): An account.
    username: The name with which it signs in.
    name: The person's name.
    role: What the account may do.
  Role:
    (about): >-
      A `student` solves problems and is listed on the overall leaderboard. An `instructor` also sets problems and makes
      courses and contests, and is not listed there. An `admin` is an instructor who also manages accounts, runs every
      course and contest, and reads all attempts, submissions and metrics.
  AccountChange:
    (about): An admin's change to an account.
    role: "`student`, `instructor` or `admin`."
    password: A new password of 8 to 1024 characters. It revokes all of the account's tokens and sessions.
    username: You may send it back unchanged. A different value gives 422.
    name: You may send it back unchanged. A different value gives 422.
  PasswordChange:
    (about): A change of your own password.
    current_password: Required. Your present password.
    password: Required. The new password, from 8 to 1024 characters.
  NewPassword:
    (about): The password to set with a password link.
    password: Required. From 8 to 1024 characters.
  Credentials:
    (about): A request for a token.
    username: Required. Your username.
    password: Required. Your password.
    label: A note of up to 100 characters that helps you recognise the token later.
  IssuedToken:
    (about): A new token.
    id: The id with which you can revoke it.
    token: The secret to send as a bearer token. It is never shown again.
  ListedToken:
    (about): One of your tokens.
    id: The id with which you can revoke it.
    label: The note that you gave it, or null.
    created_at: When it was made.
    current: Whether it is the token of this request.
  IssuedLink:
    (about): A password link. It works once.
    username: The account whose password it sets.
    url: >-
      The page to give to that person. It is never shown again. It is built from the request's `Host` and
      `X-Forwarded-Proto`, so ask at the address that students use.
    expires_at: When it stops working, 14 days after it was issued.
  Alias:
    (about): The names under which other people see you on leaderboards.
    alias: The name that you chose, up to 32 characters, or null for none.
    courses: The slugs of the courses that show your alias. The default is all courses in which you are a student now.
    practice_name: Read-only. What others call you on the overall leaderboard.
    course_names: Read-only. What others call you in each course.
  CourseName:
    (about): Your name on one course's leaderboards.
    course: The course's slug.
    title: The course's title.
    name: Your alias or pseudonym there.
  ProblemView:
    (about): A problem as a student sees it.
    slug: Its name in addresses.
    title: Its name for people.
    statement: Markdown, with TeX between dollar signs. It is empty if there is only a PDF.
    statement_pdf: The path of the PDF statement on this server, or null.
    modes: The ways in which it can be answered. They follow from its package.
    parts: The parts that earn points.
    samples: Example inputs with their answers.
    attachments: Files for students to download.
    images: The images of the statement, under the names that the statement uses.
    revision: >-
      The number of the revision shown. It is the published one, except that the students of a closed contest keep the
      revision of a hidden problem that they last had.
    time_limit_seconds: >-
      The CPU time that a program gets for one test case with the time factor 1, or null if it is not known. It does not
      apply to outputs.
    output_limit: The largest output, in bytes.
    code_limit: The largest source file, in bytes.
    memory_limit: A program's memory limit, in bytes. It is null for a revision that was stored without one.
    languages: >-
      The codes of the languages in which it takes programs. The problem, the contest and some worker must all allow a
      language. In a list of problems, no contest applies.
    language_limits: The same languages, each with its version and its time limit.
    tags: Its topics. The list is empty while a contest that lists the problem runs with you as a student.
    difficulty: How hard its author thinks it is, or null. It is withheld like the tags.
    has_editorial: Whether it has an editorial, which you may not be allowed to read yet.
    archived: Whether it is archived, and so takes no new practice.
  LanguageOffer:
    (about): A language in which a problem takes programs.
    code: Its name in requests.
    name: Its name for people.
    version: The version of its compiler or interpreter, or null if that is not known.
    time_limit_seconds: The CPU time that a program in it gets for one test case, or null if it is not known.
  Difficulty:
    (about): How hard a problem is, in its author's view.
  EditorialView:
    (about): How a problem is solved.
    problem: The problem's slug.
    revision: The number of the revision that it belongs to.
    text: Markdown, with TeX between dollar signs. It is empty if there is only a PDF.
    pdf: The path of the PDF on this server, or null.
    images: Its images, under the names that the text uses.
  Mode:
    (about): >-
      With `output` you send the output for an input. With `play` you play a game against the judge. With `source` you
      send a program, which the server runs.
  PartView:
    (about): One part of a problem.
    name: The part's name.
    points: What a right answer earns.
    submissions: The number of tries for each input.
    window_seconds: The time to answer an input, or null for no limit.
  Sample:
    (about): An example from the statement.
    input: The input. It is empty for an interactive problem.
    answer: The answer. It is empty for an interactive problem.
    interaction: The lines of the dialogue, for an interactive problem.
  FileView:
    (about): A file of a problem.
    name: The file's name.
    url: Its path on this server.
  Visibility:
    (about): >-
      Anybody sees a `public` problem. With `contest` the problem is hidden from everybody but its owners and the
      contests in which an owner listed it.
  OwnProblem:
    (about): A problem that you own.
    slug: The problem's slug.
    visibility: Who may see it.
    published: The number of the published revision, or null.
    latest: The number of the newest revision.
    warning: Null unless the published revision is known to give wrong points.
    archived: Whether it is archived.
  ListedProblem:
    (about): A problem as admins see it.
    slug: The problem's slug.
    title: The problem's title.
    published: Whether it has a published revision.
    visibility: Who may see it.
    owners: Its owners. A problem from the server's own folder may have none.
  RevisionView:
    (about): One uploaded package, with the result of its check.
    problem: The problem's slug.
    revision: The revision's number, from 1.
    status: How the check stands. Once it has ended, the revision never changes.
    progress: A line that says how far the check has come, or null once it has ended.
    report: The check's findings. It is empty while the check runs, and in a list of revisions.
    solutions: How each of the package's solutions did.
    published: Whether this is the published revision.
    visibility: Who may see the problem. It is null unless this is the published revision.
    uploaded_by: >-
      The uploader's username. It is null for a revision from the server's own folder, which counts as passed and has no
      report.
    uploaded_at: When it was stored.
    warning: Null unless the revision is known to give wrong points. Recheck it to repair that.
  CheckStatus:
    (about): The state of a revision's check. Only a revision that has `passed` can be published.
  Finding:
    (about): One line of a check's report.
    level: How serious it is.
    path: The file in the package that it is about.
    message: What was found.
  Level:
    (about): >-
      An `error` keeps the revision from being published. A `warning` does not. An `info` gives something that was
      measured.
  SolutionTable:
    (about): The verdicts of a package's solutions.
    columns: >-
      `sample`, then the parts and the groups of secret data. A column covers both the test group and the generated
      cases of that name.
    rows: One row for each solution.
  Row:
    (about): One solution in the table of a check.
    solution: The solution's path.
    cells: One cell for each column.
    score: The points that a student would get for it. It is null unless the problem is a scoring one.
  Cell:
    (about): How one solution did on one column's cases.
    verdict: The verdict of its first failure, or `AC`. It is null if the solution ran on none of the cases.
    seconds: Its longest CPU time.
  Publication:
    (about): A request to publish a revision.
    visibility: >-
      `public` or `contest`. If you leave it out, the visibility stays as it was. A first publication is `public` by
      default, but `contest` if a contest that has not started lists the problem, or if the package's embargo has not
      ended.
  SimpleProblem:
    (about): A problem that is given as fields instead of as a package.
    title: Required. Up to 200 characters.
    statement: Required. Markdown, with TeX between dollar signs.
    input: The layout of the input, as in `umpire.yaml`. It is required unless there is a `generator`.
    where: The rules for the input's values, one in each item.
    generator: >-
      A program that prints an input. Its arguments are the seed, and then the part's `arguments`. If there is one, it
      makes the inputs of every part, and a description validates them.
    reference: Required. The program that reads an input and prints its answer.
    parts: From 1 to 20 parts. They are required with a `generator`. The default is one part of 100 points.
    sample_input: An example input. Give it together with `sample_answer`, or give neither.
    sample_answer: The answer to the example input.
    tolerance: >-
      The absolute or relative error allowed in numbers, as text such as `1e-6`. By default, numbers are compared as
      text.
    drill_arguments: >-
      The generator's arguments after the seed for making a drill, up to 1000 characters. Without them, only a
      description makes drills.
    wrong_solutions: Up to ten wrong programs, each with its hint. Put the commonest mistake first.
    checker: The name of a checker, such as `lines in any order`, or several names with commas between them.
    checker_program: A program that judges outputs, in place of `checker` and `tolerance`.
    tags: Up to 20 topics of up to 40 characters.
    difficulty: "`easy`, `medium` or `hard`."
    editorial: How the problem is solved, in Markdown like the statement.
    images: Up to 20 images for the statement and the editorial. The whole JSON document may have 1 MiB.
  Image:
    (about): An image that a text shows by its name, as in `![](tree.png)`.
    name: Required. The name of a PNG, JPEG, GIF, WebP or SVG file, of letters, digits, `_`, `.` and `-`.
    content: Required. The file, in Base64.
  Examples:
    (about): What a form's description and reference solver give so far.
    mistakes: The description's mistakes. If there are any, there are no examples.
    examples: Small inputs, from the parts in turn. Texts are cut after 2000 characters.
    failure: Why answers are missing, such as the compiler's message. It is null if none is, or there is no reference yet.
  Example:
    (about): A small input that a description makes.
    part: The position, from 1, of the part whose own rules it meets, or null.
    input: The input.
    answer: What the reference solver printed for it, or null.
  FormMistake:
    (about): A mistake in a form's description.
    field: "`input` or `where`."
    part: The position, from 1, of the part whose `where` it is in. It is null for the problem's own fields.
    line: The line of `input`, or the item of `where`, from 1.
    column: The column, from 1.
    message: What is wrong, and what to write.
  Code:
    (about): A program of one file.
    language: Required. `java`, `python3`, `cpp` or `c`.
    source: Required. The source code.
  SimplePart:
    (about): One part of a simple problem.
    name: Required. Unique in the problem, and up to 64 letters, digits, `_`, `.` and `-`.
    points: Required. From 0 to 1000000, with at most two decimals.
    arguments: The generator's arguments after the seed, split at spaces. Up to 1000 characters.
    window: The time to answer an input, such as `90s`, `10m`, `1h30m` or `2d`. The default is no limit.
    submissions: The number of tries for each input, from 1 to 1000000. The default is 10.
    where: Rules that hold in this part besides the problem's.
  Wrong:
    (about): A wrong solution, and the hint for a student whose output matches it.
    program: Required. The wrong program.
    hint: Required. One sentence of up to 1000 characters. It is shown as it is, so name the mistake and not the answer.
  RejudgeView:
    (about): A rejudge and what it would change. Its lists are empty while it runs.
    id: The rejudge's id.
    problem: The problem's slug.
    contest: The slug of the one contest that it covers, or null if it covers all work.
    revision: The number of the revision that judges.
    status: How the rejudge stands.
    done: The number of submissions judged so far.
    total: The number of submissions to judge.
    students: >-
      The students whose points for the problem change, in a contest or in practice. The numbers are the gradebook's,
      after lateness and extensions; under ICPC scoring a solved problem is 1. Staff and owners earn nothing and are not
      listed. An applied rejudge keeps these numbers, and a discarded one has none.
    full_scores: The contests whose full score changes.
    with_lower_nobody: >-
      The same two lists as they would be if you applied it with `lower_nobody`. It is null unless the rejudge is ready.
    shown_to: >-
      The closed contests whose students would come to see this hidden revision. It is empty unless the rejudge is
      ready.
    changes: The submissions whose verdict or score changes.
    kept: The submissions that keep their old judgement.
    started_at: When it began.
  ListedRejudge:
    (about): A rejudge without its findings.
    id: The rejudge's id.
    contest: The slug of the one contest that it covers, or null if it covers all work.
    revision: The number of the revision that judges.
    status: How the rejudge stands.
    started_at: When it began.
  Status:
    (about): A rejudge is `running` until its preview is `ready`. Then it is `applied` or `discarded`.
  GradeChanges:
    (about): What a rejudge does to grades.
    students: The students whose points for the problem change.
    full_scores: The contests whose full score changes.
  StudentChange:
    (about): A change in one student's points for the problem.
    username: The student's username.
    contest: The contest's slug, or null for practice.
    before: Their points for the problem before the rejudge.
    after: Their points for the problem after it.
    grade_before: >-
      Their grade for the whole contest before the rejudge. It is null in practice, and unless you are on that contest's
      staff.
    grade_after: Their grade for the whole contest after it. It is null whenever `grade_before` is.
  FullScoreChange:
    (about): A change in the most that can be earned in a contest.
    contest: The contest's slug.
    before: The full score before the rejudge.
    after: The full score after it.
  Change:
    (about): A submission whose verdict or score a rejudge changes.
    submission: The submission's id.
    username: The student's username.
    part: The part's name, or null for a program.
    before: The old verdict.
    after: The new verdict.
    score_before: The old score.
    score_after: The new score.
  Kept:
    (about): A submission that keeps its judgement in a rejudge.
    submission: The submission's id.
    username: The student's username.
    part: The part's name, or null for a program.
    verdict: The verdict that stays.
    reason: Why it stays.
  Decision:
    (about): A request to apply a rejudge.
    lower_nobody: With true, every judgement that would get worse stays as it is. The default is false.
    reason: For the logs of the contests. Up to 1000 characters.
  AttemptView:
    (about): One student's hold on one input.
    id: The attempt's id.
    problem: The problem's slug.
    part: The part's name.
    contest: The slug of the contest that it counts in, or null for practice.
    state: Whether it still takes outputs, and if not, why.
    opened_at: When it was opened.
    expires_at: >-
      An output whose last byte arrives by this time is in time, however long judging takes. It is null if neither a
      window nor a contest ends the attempt.
    submissions_left: The tries that are neither used nor held by a pending submission.
    input_url: The input's path on this server, including `/api/v1`.
  AttemptState:
    (about): >-
      Only an `open` attempt takes a new output. It is `solved` once a submission is accepted, and `spent` once all
      tries are used. It is `expired` when its window has passed or its contest has closed. It is `abandoned` if the
      student gave it up or a rejudge closed it.
  ProblemProgress:
    (about): Where you stand with one problem.
    contest: The slug of the contest in which your work would count, or null for practice.
    obstacle: >-
      Why you cannot open an attempt now, or null if you can. A full storage limit is reported here if you have no open
      attempt and no part's next input would fit.
    program_obstacle: Why you cannot send a program now, or null if you can.
    parts: Your progress on each part.
    programs_left: How many more programs you may send. It is absent where there is no limit.
  PartProgress:
    (about): Where you stand with one part.
    name: The part's name.
    solved: Whether you have solved it.
    attempt: Your newest attempt. It is null before your first, and when the contest does not admit you.
    attempts_left: How many more inputs you may take, or null for no limit.
    window_seconds: Your own time to answer an input, or null for no limit.
  SubmissionView:
    (about): An output, a game or a program, with its current judgement.
    id: The submission's id.
    username: The student's username.
    problem: The problem's slug.
    part: The part's name, or null for a program.
    attempt: The attempt's id, or null for a program.
    language: A program's language. It is null for an output or a game.
    contest: The slug of the contest that it counts in, or null for practice.
    status: >-
      `judged`, `pending`, or `withheld` until its contest releases the result. Unless it is judged, `verdict`, `score`
      and `message` are null.
    verdict: The verdict. An output or a game gets only `AC`, `WA` or `JE`.
    score: >-
      The part's points for `AC`, or the share that a scoring validator gives, and otherwise 0. For a program it is the
      sum over the parts.
    worth: >-
      What it counts for, if that differs from `score`, and otherwise null. It differs if the work is late, or if its
      contest has other points for the part or no longer lists the problem. The answer to sending an output may lack it.
    message: >-
      What is wrong, or null. The default validator gives the place of the difference, and never an expected value. A
      contest's `feedback` setting may withhold it.
    hint: A sentence that names the mistake, or null.
    hint_pending: Whether the server is still looking for a hint.
    submitted_at: When the last byte of the request arrived.
    staff_message: >-
      The expected and the found token, or the cause of a `JE`. It is sent only to staff, and only if there is one.
  Verdict:
    (about): >-
      `AC` is accepted, `WA` wrong answer, `TLE` time limit exceeded, `MLE` memory limit exceeded, `OLE` output limit
      exceeded, `RTE` run-time error and `CE` compile error. `JE` is a judge error, which is never the student's fault
      and costs no try.
  JudgementView:
    (about): One of the judgements that a submission has had.
    verdict: The verdict.
    score: The points that it gave.
    message: What was wrong, or null.
    revision: The number of the revision that judged.
    current: Whether this is the judgement that counts.
    rejudge: The id of the rejudge that made it. It is null for a first judgement, and for one that replaced a `JE`.
    judged_at: When it was made.
    staff_message: The expected and the found token, or the cause of a `JE`. It is sent only to staff.
  Lateness:
    (about): A submission compared with its student's deadline.
    deadline: The student's own deadline as it stands now. It is null in practice, and for the contest's staff.
    days_late: The number of days begun since the deadline and any grace period.
    worth: >-
      What the submission counts for, after lateness and under the contest's points. It is null while the submission is
      pending or withheld.
    hours_late: The same in hours. It is null unless the contest charges by the hour.
    slip_days: How many of those days the student's slip days cover.
  CounterexampleView:
    (about): How the search for a counterexample stands. The input and all about it are null unless one was found.
    status: How the search stands.
    input: A valid input on which the submission fails.
    expected: A right output for it.
    output: The start of what the program printed for it, or that test's part of the output that was sent.
    verdict: The verdict on this input, which may differ from the submission's.
    errors: The start and the end of the program's standard error.
    reason: Why there is no counterexample, or why it is withheld. It is null for the other statuses.
    message: What went wrong on this input.
    varies: Whether the program did something else when it was run on the input again.
    hint: The submission's hint, or null. It may come without a counterexample.
    growth: For a program that is too slow, how its time grows. Otherwise it is null.
    can_give_up: Whether giving up your open attempt would let a test of its input be shown.
  SearchStatus:
    (about): >-
      It is `searching` until the submission is judged and the search has ended. It is then `found`, or `none` if there
      is no counterexample, or `withheld` if a contest or an open input keeps it from being shown for now.
  GrowthPlot:
    (about): A slow program's CPU time at rising sizes, beside the reference's.
    yours: The program's times, by rising size.
    reference: The reference's times, by rising size.
    limit_seconds: The time limit.
  Point:
    (about): The CPU time at one size.
    size: The size of the input, which the hint calls `n`.
    seconds: The CPU time.
  HintText:
    (about): An owner's hint for a counterexample.
    hint: Required. Plain text of up to 1000 characters.
  Settlement:
    (about): A decision on a judge error.
    verdict: >-
      Required. `AC` gives full points, and `WA` gives none. `JE` lets the error stand, with no points and no penalty.
    reason: Required. It goes into the log, and the student does not see it. Up to 1000 characters.
  Comparison:
    (about): >-
      An output beside the expected one. The excerpts are around the first difference, or from the start if there is
      none to show.
    revision: The number of the revision that gives the expected output.
    computing: Whether the expected output is still being computed. If so, ask again shortly.
    failure: Why the expected output could not be computed, or null.
    own_validator: >-
      Whether the package has its own validator. If so, other outputs may be right too, and no difference is marked.
    difference: A description of the first difference, or null.
    sent: An excerpt of the student's output.
    expected: An excerpt of the expected output. It is null while that is being computed, and after a failure.
  Excerpt:
    (about): A few lines of a long text.
    lines: The lines. An ellipsis marks where a long line was cut.
    more: Whether the text goes on after these lines.
  Line:
    (about): One line of an excerpt, in three pieces.
    number: The line's number, from 1.
    before: The text before the marked token, or the whole line if nothing in it is marked.
    marked: The token that differs, or empty.
    after: The text after the marked token, or empty.
  NoticeView:
    (about): A message from the server to you.
    id: The notice's id.
    problem: The slug of the problem that it is about.
    message: The text.
    created_at: When it was written.
  MoveView:
    (about): A move in a game, with the judge's reply.
    n: The move's number, from 1.
    move: The line that you sent.
    reply: The line that the judge answered.
    finished: Whether this move ended the game.
    verdict: The game's verdict, or null until it is finished.
    message: Why the game was lost, or null. A contest whose `feedback` is `verdict` withholds it.
    submission: The id of the submission that the moves became, or null until the game is finished.
  DrillView:
    (about): A tiny input with its answer.
    id: The drill's id.
    input: The input.
    answer: A right answer.
  DrillVerdict:
    (about): The result of checking an output for a drill.
    verdict: The verdict.
    message: What is wrong, or null.
  ShrinkRequest:
    (about): What your program has done so far.
    runs: Required. The run on the drill, and then one for each input that was asked for, in that order.
  ShrinkRun:
    (about): One run of your program.
    input: Required. The input, exactly as it was given.
    output: Required. What the program printed.
    fault: How the run failed, such as by a crash, or null if it ended well.
  ShrinkStep:
    (about): What follows from the runs so far.
    next: The input to run next, or null when the shrinking has ended.
    smallest: The smallest input that failed. It is null until the end, and if the drill did not fail.
  ProgramView:
    (about): How a program has done so far.
    stage: How far judging has come.
    queue_position: >-
      The program's place in the queue, where 1 is the next to start. It is null unless the stage is `queued`. Students
      take turns, so the place of your second program can go up.
    compiler: The start of the compiler's message after a `CE`, or null.
    parts: The result for each part. It is empty until the program is judged.
    cases: The cases that have been run, group by group. A case that can no longer change the score is not run.
    total: The number of all cases. It is 0 until the program is compiled.
    largest_seconds: >-
      The CPU time of the slowest secret case, rounded up to a tenth. It is null until the program is judged, and if no
      secret case was run.
    time_limit_seconds: >-
      The CPU time that it was given for each case, with its language's time factor. It is null until the program runs,
      and for a verdict that was stored without it.
  FailedCaseView:
    (about): The case that gave a program its verdict.
    number: The case's place in the list of cases, from 1.
    name: The case's name.
    verdict: The verdict on this case.
    computing: Whether the case is still being fetched from a node that judges. If so, ask again.
    reason: Why the case is not shown, or null.
    input: The first lines of the input. It is null while `computing`, and when there is a `reason`.
    input_bytes: The size of the whole input, or null.
    expected: The first lines of the answer, or null.
    expected_bytes: The size of the whole answer, or null.
  TryoutRequest:
    (about): A program to be run once, and what it is to be run on.
    language: One of the problem's `languages`. Required, unless the sources in `zip` are all in one language.
    source: The source code, up to the problem's `code_limit`. Required without `zip`. The whole body may have 1 MiB.
    zip: A program of several files, as a zip in Base64, in place of `source`.
    input: Your own input, up to 256 KiB. The program gets it with an LF after every line. It is not validated.
    counterexample: The id of a submission to this problem whose counterexample you may see.
  TryoutView:
    (about): What a program did in one run.
    ended: How the run ended. `finished` says nothing about whether the output is right.
    verdict: The verdict on a counterexample. It is always null for your own input.
    message: What went wrong, or null.
    compiler: The start of the compiler's message if the program could not be built, or null.
    output: The first 64 KiB of the output, with `?` for each control character.
    output_truncated: Whether the program printed more than `output` holds.
    errors: The start and the end of the program's standard error.
    exit_code: The exit code, or 128 plus the number of a signal. It is null unless the program ended by itself.
    seconds: The CPU time, or null if the program could not be built.
    memory_bytes: The peak memory, or null if the program could not be built.
  RunEnd:
    (about): How a program's run ended.
  Stage:
    (about): >-
      How far the judging of a program has come. A student sees only `withheld` until their contest releases the result.
  PartResult:
    (about): What a program earns on one part.
    part: The part's name.
    verdict: The verdict on that part.
    score: The points earned.
  CaseView:
    (about): A program's run on one case. For a secret case, a student gets only the number, the group and the verdict.
    number: The case's place in the list of cases, from 1.
    group: The case's folder under `data/`.
    verdict: The verdict on this case.
    name: The case's name, or null if you may not see it.
    seconds: The CPU time, or null if you may not see it.
    memory_bytes: The peak memory, or null if you may not see it.
    detail: The exit code, the standard error and the validator's message. Only the problem's owners get it.
    failure: Null unless the case is a sample that failed.
  Failure:
    (about): Why a program failed a sample.
    message: What went wrong.
    errors: The start and the end of the program's standard error.
    input: An excerpt of the input, or null for an interactive problem.
    output: An excerpt of the program's output, or null for an interactive problem.
    expected: An excerpt of the answer, or null for an interactive problem.
  ReplayView:
    (about): An output that came with a program, and the result of running that program on the student's input.
    submission: The submission's id.
    username: The student's username.
    problem: The problem's slug.
    part: The part's name.
    verdict: The output's verdict, or null while it is pending.
    source: The name of the program's file.
    replay: >-
      `none` before a replay, and `pending` during one. Afterwards `same` if the program printed the submitted output,
      `different` if it printed something else, or `failed`.
    detail: The difference or the cause of the failure, or null.
  ClassView:
    (about): How a class is doing on one problem.
    problem: The problem's slug.
    title: The problem's title.
    contest: The contest's slug, or null if the view covers all work on the problem.
    students: >-
      In a course, the number of enrolled students. Elsewhere, the number who have taken an input of the problem.
    parts: One entry for each part. A contest that is over shows the parts that it had.
    counterexamples: >-
      The students grouped by counterexample, the largest group first. Each student is counted once, by their latest
      submission that has one.
  CounterexampleGroup:
    (about): The students who fail on one input.
    key: Names the input in the route for its hint.
    summary: The input in a few words.
    input: The input.
    expected: A right output for it.
    count: The number of students.
    hint: The hint that an owner has attached, or null.
    students: The students, by username.
  Refuted:
    (about): A student who fails on a group's input.
    username: The student's username.
    name: The student's name.
    submission: The id of the submission that fails on it.
    solved: Whether a later program of theirs was accepted, or a later output for the same part.
  PartInsight:
    (about): >-
      How a class is doing on one part. Each student is counted in exactly one of `not_started`, `working`, `stuck` and
      `solved`.
    name: The part's name.
    not_started: The students who have no attempt at this part and have sent no program.
    working: The number who have started, and are neither stuck nor done.
    stuck: The students who have not solved it after three wrong submissions, or a day after their first input.
    solved: The number who have solved it.
    median_tries: The median of `tries`, or null until somebody has solved the part.
    median_seconds: The median of `times`, or null until somebody has solved the part.
    tries: >-
      A histogram of how many submissions the solvers needed, over all their attempts and including the accepted one.
    times: A histogram of the time from a solver's first input to their first accepted submission.
    mistakes: The wrong submissions grouped by hint, commonest first.
    watched: >-
      Whether the part's answers differ enough to tell whose input an output answers. Only a watched part has flags.
    flags: The wrong outputs that answer a classmate's input.
  Student:
    (about): A student.
    username: The student's username.
    name: The student's name.
  Stuck:
    (about): A student who is stuck on a part.
    username: The student's username.
    name: The student's name.
    wrong: The number of their wrong submissions.
    since: When they took their first input.
    hint: The last hint found for them, whether or not they were shown it, or null.
  Bar:
    (about): One bar of a histogram.
    label: The range that it covers.
    students: The number of students in that range.
  Mistake:
    (about): The wrong submissions that share one hint.
    hint: The hint. The last entry has null, for all submissions whose mistake was not recognised.
    students: The number of students who made this mistake.
    submissions: The number of submissions with it.
  Flag:
    (about): A wrong output that answers another student's input.
    submission: The id of the wrong submission.
    username: The sender's username.
    attempt: The id of the sender's attempt.
    submitted_at: When the output arrived.
    other_username: The student whose input it answers.
    other_attempt: The id of that student's attempt.
    other_opened_at: When that student got the input.
    other_submission: >-
      The id of that student's accepted submission, or else of their last one. It is null if they have sent none.
  CourseRequest:
    (about): A course's settings.
    title: Required. Up to 200 characters.
    time_zone: >-
      The IANA name of the zone in which late days are counted. A new course has UTC by default, and an existing one
      keeps its zone.
    reason: For the log. Up to 1000 characters.
    slip_days: >-
      The late days that cost each student nothing in the whole term, from 0 to 365. If you leave it out, it stays as it
      is.
    categories: >-
      Up to 50 groups of assignments. If you leave it out, it stays as it is. One that has an assignment cannot be
      removed.
  CourseView:
    (about): A course.
    slug: Its name in addresses.
    title: Its name for people.
    time_zone: The zone in which late days are counted.
    role: Your role in it.
    slip_days: The late days that cost each student nothing in the whole term.
    categories: Its groups of assignments.
  Seat:
    (about): >-
      A role in a course or contest. An `assistant` or `instructor` is on its staff, and an `outsider` has no role in
      it.
  Appointment:
    (about): A request to put an account on a course's staff.
    role: >-
      `assistant` or `instructor`. The default is `assistant`, which any account can be. To be an `instructor` here, the
      account needs the role `instructor`.
    campus: With `true`, the name is a campus login or email, and not a username.
  StaffMember:
    (about): A member of a course's staff.
    username: The account's username.
    name: The person's name.
    role: "`assistant` or `instructor`."
  CourseCopy:
    (about): A course that was copied from another.
    course: The new course.
    contests: Its contests, with their new dates.
  CopyRequest:
    (about): A request to copy a course to a new term.
    slug: Required. The new course's slug. Its contests are renamed after it.
    title: The new course's title. The default is the old one.
    time_zone: The new course's zone. The default is the old one.
    shift_days: The number of days by which every date moves, from -36500 to 36500. Each date keeps its time of day.
    starts_on: The date on which the first contest is to start, such as `2028-01-17`.
  StudentView:
    (about): A course's record of a student.
    username: The account's username.
    name: The student's name.
    email: The student's email address, or null.
    student_id: The id that the roster gave, or null.
    section: The student's section, or null.
    has_password: Whether the account has a password yet.
    campus: Whether the account signs in through the campus or an LMS.
    unconfirmed: >-
      A registered account that has this student's login as its username, and that staff have not confirmed. It is null
      if there is none.
  Unconfirmed:
    (about): An account that anybody may have registered.
    username: The account's username.
    name: The name that was given at registration.
  Enrolment:
    (about): A change to a course's record of a student.
    name: The student's name, up to 200 characters.
    email: The student's email address, up to 200 characters.
    student_id: The student's id, up to 200 characters.
    section: The student's section, up to 200 characters.
    reason: For the log. Up to 1000 characters.
  MergeRequest:
    (about): A request to merge two accounts of one student.
    from: Required. The username of the account that leaves the course.
    reason: For the log. Up to 1000 characters.
  RosterReport:
    (about): What an import did, or in a preview what it would do.
    dry_run: Whether this was only a preview.
    added: The number of new students, including dropped ones who return.
    updated: The number of students whose record changes.
    unchanged: The number of students whose record stays the same.
    dropped: The number of students who are dropped because the file lacks them.
    skipped: The number of rows that were skipped.
    join_links: A password link for each new account. It is empty in a preview.
    updates: The changes for each updated or returning student.
    dropped_students: The usernames of the dropped students.
    new_accounts: The accounts that the import makes.
    unverified: >-
      Existing accounts that have a row's username, but that anybody may have registered. The import does not enrol them
      unless you name them in `confirm`.
    shared: The rows that enrol an account which is known from another course.
    skipped_rows: >-
      The rows of staff, of anonymised accounts and of suspended students, repeated rows, and Canvas's points row,
      posting row and test student.
    columns: Which column was read as which field.
  Update:
    (about): What one row changes in a student's record.
    line: The row's line in the file.
    username: The student's username.
    changes: Each field that changes, with its value before and after.
  RowAccount:
    (about): The account of one row of a roster.
    line: The row's line in the file.
    username: The account's username.
    name: The account's own name, for comparing with the row's.
  SkippedRow:
    (about): A row that an import skipped.
    line: The row's line in the file.
    reason: Why it was skipped.
  UsedColumn:
    (about): A column that an import read.
    field: The field that it was read as.
    header: Its header. A column without one has a name such as `column 2`.
  RosterField:
    (about): A field that a roster's column can hold.
  CourseLinks:
    (about): New password links for a course's students who have no password yet.
    join_links: The password links.
    need_admin: The usernames of the students for whom only an admin can issue a link.
  JoinLinkRequest:
    (about): A request for a join link.
    section: The section into which it enrols students, up to 200 characters. The default is none.
    expires_at: When it stops working. The default is in 14 days.
    time_zone: The IANA name of the zone in which to read `expires_at`, if that has no offset.
  JoinLinkView:
    (about): A link by which students enrol themselves.
    id: The id with which you can revoke it.
    code: The code at the end of the link.
    url: The page to give to students.
    section: The section into which it enrols students, or null.
    expires_at: When it stops working.
  LogEntry:
    (about): One change that bears on grades.
    id: The entry's id.
    at: When the change was made.
    by: The username of whoever made it, or `(server)` for an upgrade or a revision from the server's own folder.
    action: >-
      For a contest, `create`, `edit`, `delete`, `thaw`, `extension`, `adjustment`, `settle`, `publish`, `rejudge`,
      `hide` or `upgrade`. For a course, `enrol`, `drop`, `merge`, `staff`, `password_link` or `course`.
    contest: The contest's slug, or null if the entry is about the course.
    student: The student's username, or null if the entry concerns everybody.
    detail: What changed, with the values before and after.
    reason: The reason that was given, or null.
  ContestRequest:
    (about): >-
      A contest's settings. Each time needs an offset, or a `time_zone` in the same body, and must lie in the years 2000
      to 2899.
    title: Required. Up to 200 characters.
    course: >-
      The slug of its course, which makes it an assignment. The default is none. Once it is set, it stays if you leave
      it out. It can change only while the contest has no attempt or adjustment.
    starts_at: Required. When it starts.
    ends_at: >-
      Required. The deadline, which must be after the start. Under points scoring, a deadline that is given to the
      minute includes that whole minute.
    time_zone: >-
      An IANA name such as `America/New_York`, for the times that have no offset. Outside a course, late days are
      counted in this zone too. The default is UTC.
    scoring: Required. `points` or `icpc`.
    problems: >-
      Required. Up to 200 slugs, in order. You may list public problems, your own, and those that the contest lists
      already or listed before.
    attempts: How many inputs each student may take for each part, from 1 to 10000. The default is 3.
    modes: >-
      The ways of answering that count, from `output`, `play` and `source`. The default is all three. With only
      `source`, every answer is held to the time limit.
    languages: >-
      The codes of the languages in which it takes programs. An empty list allows all, as a new contest does. If you leave
      it out, the contest keeps its list.
    time_factors: >-
      For a language's code, how many times the problem's time limit its programs get, from 0.1 to 20. Other languages
      have the factor of their description. If you leave it out, the contest keeps its factors, and `{}` removes them.
      Programs that have been judged keep their verdicts until a rejudge.
    feedback: >-
      `none`, `verdict`, `line` or `hints`. The default is `hints`, and in an exam `verdict`. If you leave it out later,
      `none` stays, so a save never shows withheld results by accident.
    drills: >-
      Whether its students may use drills while it runs. The default is true, but false in an exam or with the feedback
      `none`. An exam cannot have them.
    require_source: >-
      Whether an output must come with the program that made it. An output without one then gives 422 and costs no try.
      It does not apply to games. The default is false.
    leaderboard: >-
      Who sees the board, which is `public`, `participants` or `staff`. The default is `staff` for an exam,
      `participants` in a course, and `public` elsewhere. If you leave it out later, `staff` and `participants` stay, so
      a save never makes a board public by accident.
    freeze_at: >-
      When the leaderboard freezes, between the start and the end of the late days. The default is no freeze. A new
      value starts a new freeze, even after a thaw.
    penalty_minutes: Under ICPC scoring, the penalty for each rejected submission, from 0 to 10000. The default is 20.
    late: >-
      The rules for late work, under points scoring only and not for a contest with sittings. By default no late work is
      taken.
    reason: For the log. Up to 1000 characters.
    version: >-
      The `version` that you read. If the settings have changed since, the save gives 409, unless it would change
      nothing. Leave it out to overwrite whatever is stored.
    exam: >-
      Whether a student's other work and practice are shut away while they sit it. If you leave it out, it stays as it
      is.
    duration_minutes: >-
      The length of each student's clock, which begins at their own start. If you leave it out, it stays as it is, and
      null removes it.
    access_code: >-
      What students must give to start, in up to 100 characters. Case is ignored. If you leave it out, it stays as it
      is, and null removes it.
    networks: >-
      Up to 200 CIDR blocks from which students may take part. If you leave it out, it stays as it is, and `[]` allows
      all.
    seb_config_keys: >-
      The config keys of Safe Exam Browser, one of which each student's request must prove. If you leave it out, it
      stays as it is, and `[]` allows any client.
    programs: >-
      How many programs each student may send for each problem, from 1 to 10000. If you leave it out, it stays as it is,
      and null removes the limit.
    points: >-
      For a problem's slug, what it is worth here, from 0 to 1000000. Other problems are worth what their packages say.
      If you leave it out, it stays as it is, and `{}` removes all.
    weight: >-
      What the assignment adds to the course's total at full score, from 0 to 1000000. If you leave it out, it stays as
      it is. With null, its score counts as it is.
    category: The name of one of the course's categories. If you leave it out, it stays as it is, and null removes it.
    sections: >-
      Up to 200 sections that have times of their own. If you leave it out, it stays as it is, and `[]` removes all.
  LateRequest:
    (about): The rules for late work. It needs `until` and one of the percentages, unless it has only `grace_minutes`.
    until: The end of the late days. It must not be before the deadline.
    percent_per_day: The percentage lost for each day begun, from 0 to 100, with at most two decimals.
    percent_per_hour: The percentage lost for each hour begun, from 0 to 100, with at most two decimals.
    grace_minutes: How long after the deadline lateness begins, from 0 to 1440. The default is 0.
  ContestView:
    (about): A contest. You can send it back as a ContestRequest.
    slug: Its name in addresses.
    title: Its name for people.
    course: The slug of its course, or null.
    starts_at: When it starts.
    ends_at: The deadline, as it was given.
    time_zone: The contest's time zone.
    scoring: How it is scored.
    problems: The slugs of its problems, in order. It is empty for all but staff until you have begun.
    attempts: How many inputs each student may take for each part.
    modes: The ways of answering that count.
    languages: The codes of the languages in which it takes programs. It is empty if it takes all.
    time_factors: For a language's code, how many times the problem's time limit its programs get here.
    feedback: How much students are told about a wrong answer.
    drills: Whether its students may use drills while it runs.
    require_source: Whether an output must come with the program that made it.
    leaderboard: Who sees the board.
    freeze_at: When the board freezes, or null.
    thawed_at: When the freeze was ended, or null.
    frozen: Whether the board is frozen now.
    penalty_minutes: Under ICPC scoring, the penalty for each rejected submission.
    late: The rules for late work, or null.
    version: >-
      A value that changes with any setting. Send it back to avoid overwriting somebody else's change. It is null for
      all but staff.
    role: Your role in the contest.
    yours: Your own deadlines and limits. It is null unless you are a student here.
    slip_days: The course's budget of slip days, if they can be spent here, and otherwise 0.
    exam: Whether a student's other work is shut away while they sit it.
    duration_minutes: The length of each student's clock, or null.
    access_code: What students must give to start. It is null if there is none, and for all but staff.
    needs_code: Whether starting takes an access code.
    networks: The CIDR blocks from which students may take part, or `[]` for all. It is null for all but staff.
    seb_config_keys: The config keys of Safe Exam Browser, or `[]` for any client. It is null for all but staff.
    sealed: Whether its problems and its students' work are shut to all who are not sitting it.
    released_at: When its withheld results were last released, or null.
    programs: How many programs each student may send for each problem, or null for no limit.
    points: For a problem's slug, what it is worth here. It is empty while `problems` is.
    weight: What it adds to the course's total at full score, or null if its score counts as it is.
    category: Its category in the course, or null.
    sections: The sections that have times of their own. It is null for all but staff.
  Late:
    (about): The rules for late work.
    until: The end of the late days.
    percent_per_day: The percentage lost for each day begun. It is absent if lateness is by the hour.
    percent_per_hour: The percentage lost for each hour begun. It is absent if lateness is by the day.
    grace_minutes: How long after the deadline lateness begins. It is absent without a grace period.
  Scoring:
    (about): >-
      With `points`, the best submission for each part counts. With `icpc`, students rank by problems solved and then by
      penalty time.
  Feedback:
    (about): >-
      With `none`, students see no result until staff release it, and then what `verdict` shows. With `verdict`, they
      get no message, except for a `JE`. With `line` they get the message. With `hints` they also get a hint.
  Audience:
    (about): Who may see a contest's leaderboard.
  Allowance:
    (about): One student's deadlines and limits in one contest, with all that their section and staff have changed.
    ends_at: The deadline as it was given, such as `2027-11-03T23:59:00Z`, or the end of the student's own clock.
    closes_at: The end of the late days as it was given, or the deadline if there are none.
    on_time_until: >-
      The last instant at which work is not late, such as `2027-11-03T23:59:59.999999Z`. It includes any grace period.
    open_until: The last instant at which work is taken. No attempt expires later.
    time_factor: The number by which the student's clock and the windows of their attempts are multiplied.
    attempts: How many inputs the student may take for each part.
    starts_at: From when the student may take part.
    programs: How many programs the student may send for each problem, or null for no limit.
    must_start: Whether the student has yet to start their sitting.
    started_at: When they started, or null.
    finished_at: When they handed in, or null.
    pauses: The times in which the contest's clocks stood still. The other fields already allow for them.
  Reason:
    (about): A reason for the log.
    reason: Up to 1000 characters.
  AnnouncementRequest:
    (about): A new announcement.
    text: Required. Up to 10,000 characters.
  AnnouncementView:
    (about): An announcement.
    id: The announcement's id.
    text: Its text.
    author: Who wrote it.
    created_at: When it was made.
  ExtensionRequest:
    (about): A change to a student's extension.
    ends_at: The student's own deadline. The end of their late days moves by the same days and hours.
    closes_at: >-
      It follows from `ends_at` and sets nothing. You may send back the stored value or the resulting one; any other
      gives 422.
    time_zone: The IANA name of the zone in which to read times that have no offset.
    time_factor: >-
      From 0.1 to 99, with at most two decimals. It multiplies the student's time in an exam or on their own clock, and
      the windows of their attempts. If they have an accommodation too, the larger factor holds.
    reason: For the log. Up to 1000 characters.
    starts_at: >-
      The student's own start, as for a make-up sitting. A sitting that they began before it is void, so they can start
      again.
  ExtensionView:
    (about): A student's extension.
    username: The student's username.
    ends_at: The deadline that holds for them, before any time is added to a sitting.
    closes_at: The end of their late days, or the deadline if there are none.
    time_factor: The extension's own time factor.
    reason: The reason that was given, or null.
    warning: >-
      Usually null. It warns if the time factor gives nothing because no problem has a window, or if the extension shows
      the student a later revision of a hidden problem.
    starts_at: The start that holds for them.
  AdjustmentRequest:
    (about): A change to what a student is given by hand.
    points: >-
      The points added to their grade, from -1000000 to 1000000, with at most two decimals. The grade never falls below
      zero.
    attempts: >-
      The extra inputs that they may take for every part, from 0 to 10000. Where programs are limited, they may also
      send that many more for every problem.
    reason: Required. For the log. Up to 1000 characters.
  AdjustmentView:
    (about): All that a student has been given by hand in one contest.
    username: The student's username.
    points: The points added to their grade.
    attempts: The extra inputs that they may take for every part.
    reason: The reason that was given.
    given_at: When it was last changed.
  Readiness:
    (about): Whether enough inputs are ready for a contest's start.
    participants: >-
      The number of students in its course. Outside a course it is the number of all students, but at most 100 times
      `UMPIRE_POOL_SIZE`.
    fills_from: When its pools begin to be filled, 24 hours before the start.
    ready: Whether every pool has as many cases as it needs.
    pools: One pool for each generated part.
  PoolProgress:
    (about): The pool of one part of a contest's problem.
    problem: The problem's slug.
    part: The part's name.
    cases: The number of cases that are ready.
    needed: >-
      The number of participants, plus those of other contests with this problem that start within 24 hours. It is 0
      once the contest has started.
    failing: Whether no case can be made at present. The server's log has the cause.
  OutageView:
    (about): A time when the server was down during a contest.
    id: The outage's id.
    began_at: When it began.
    ended_at: When it ended.
    attempts: The attempts that were given back because their window was running.
    deadlines: The students with work left whose deadline fell in the outage or soon after it.
  ReturnedAttempt:
    (about): An attempt that no longer counts towards the contest's limit.
    username: The student's username.
    attempt: The attempt's id.
    problem: The problem's slug.
    title: The problem's title.
    part: The part's name.
  NearDeadline:
    (about): A student whose deadline was close to an outage.
    username: The student's username.
    deadline: The deadline that they had at the time.
  StandingPage:
    (about): One page of a leaderboard.
    items: The rows on this page.
    next: Pass it as `after` to get the following page. It is null on the last page.
  Standing:
    (about): One row of a leaderboard.
    rank: The rank. Equal results share one, as in 1, 1, 3.
    username: >-
      The username if the row is yours or you are the board's staff. Otherwise it may be an alias or a pseudonym.
    score: The points. Under ICPC scoring it equals `solved`.
    solved: The number of problems with every part accepted.
    penalty: The penalty in minutes. It is 0 except on an ICPC contest's board.
    adjustment: The part of the score that was given by hand. It is sent only if there is one.
    problems: A cell for each problem that the student has submitted to.
  Cell1:
    (about): One student's result on one problem of a leaderboard.
    contest: The contest's slug. It is sent only on a course's board.
    problem: The problem's slug.
    score: The points for the problem.
    solved: Whether every part is accepted.
    submissions: The number of judged submissions. It leaves out `JE`, and under ICPC scoring those after the solve.
    pending: >-
      The number of submissions that are frozen, not yet judged, or have a `JE` that is not settled. It is sent only if
      there are some.
    minute: The minute of the solve. It is sent only under ICPC scoring.
    first: It is sent, as true, if nobody on the whole board solved the problem earlier.
  History:
    (about): One student's scores over time.
    username: The name that the leaderboard shows.
    scores: One entry for each change of the score.
  Moment:
    (about): A student's totals just after they changed.
    at: When they changed.
    score: The points.
    solved: The number of problems solved.
    penalty: The penalty in minutes.
  Grades:
    (about): One student's grades in a course.
    username: The student's username.
    contests: >-
      The grade in each contest that has opened for the student, and in any other in which the student has points or is excused.
    total: The total by the course's weights. Without weights, categories and excusals, it is the sum of the grades.
    categories: What each category adds to the total.
    out_of: The most that the contests which count could give.
    percent: The total as a percentage of that, or null while nothing counts.
    slip_days: The course's budget of slip days.
    slip_days_left: How many of them the student has not spent.
  Grade:
    (about): One student's grade in one contest.
    contest: The contest's slug.
    title: The contest's title.
    score: The grade, including any adjustment. For the student, it lacks what is withheld.
    full_score: The most that can be earned.
    adjustment: The part of the grade that was given by hand.
    status: What the grade is to the total.
    category: The contest's category, or null.
    weight: What it adds at full score, or null if its score counts as it is.
    deadline: The student's own deadline.
    slip_days: How many slip days were spent here.
    problems: >-
      Each problem's share of the grade. It is empty while the student may not know the problems or their results.
  OwnScore:
    (about): Your score, after any lateness. Under ICPC scoring a solved problem is worth 1.
    score: Your points, including any adjustment.
    full_score: The most that can be earned.
    adjustment: The part of the score that was given by hand.
    problems: Your score on each problem. Before a contest starts, it is empty for all but staff.
    withheld: Whether results wait for a release, and are missing from the score.
  ProblemScore:
    (about): Your score on one problem.
    problem: The problem's slug.
    title: The problem's title.
    score: Your points.
    full_score: The most that can be earned.
    solved: Whether every part is accepted.
    submissions: The number of your judged submissions.
    pending: The number of your submissions whose verdicts are pending or withheld.
  Due:
    (about): A contest that has not closed for you, by your own deadline.
    contest: The contest.
    score: Your score in it so far.
  ServerStatus:
    (about): The state of the installation.
    sandbox_defect: Why no worker can run uploaded programs, or null if one can.
    pool_size: The number of cases that each pool should hold.
    pools: The pool of each published part.
    jobs: The queue of each kind of job.
    workers: The nodes that run jobs, with their languages.
  WorkerReport:
    (about): What a worker has last reported of itself.
    host: The name of its machine.
    data_folder: Its data folder, which tells apart the workers on one machine.
    seen_at: When it last reported. It does so every 10 s.
    up: Whether it has reported in the last 30 s.
    sandbox_defect: Why its sandbox does not work, or null.
    languages: The result of each language's self-test.
  LanguageReport:
    (about): A language's self-test on one worker. Both the version and the defect are null until it has ended.
    code: The language's code.
    version: The version of its compiler or interpreter, or null unless the test has passed.
    defect: Why the test failed and what to do about it, or null.
  LanguageView:
    (about): A language that some worker can run.
    code: What to send as a program's `language`.
    name: Its name for people.
    version: The version of its compiler or interpreter. Where workers differ, their versions are joined by "or".
    endings: The endings of its source files, each with its dot.
  PoolStatus:
    (about): The pool of one published part.
    problem: The problem's slug.
    part: The part's name.
    cases: The number of cases that are ready.
    failing: Whether making cases is paused because the part's programs keep failing.
  Backlog:
    (about): The queue of one kind of job.
    job: The job's name.
    running: The number that are running.
    due: The number that wait for a worker.
    later: The number that are scheduled for later.
    failing: The number whose last run ended in an error.
    longest_wait_seconds: The longest wait among those that are due.
  SignInMethods:
    (about): The ways to sign in to this server.
    passwords: False when only admins have a password.
    oidc: Whether there is campus sign-in.
    lms: Whether an LMS is registered.
  DeviceCode:
    (about): A code that waits to be approved.
    device_code: The secret for getting the token. Do not show it.
    user_code: The code to show.
    url: The page on which the user approves it.
    expires_at: When the code ends.
  DeviceSecret:
    (about): A request for the token of a code.
    device_code: Required. The secret that came with the code.
  DeviceToken:
    (about): How a code stands.
    token: A token with the rights of the session that approved the code, or null while it waits.
  PlatformRequest:
    (about): A registration. All but `origins` is required, and each URL must be https, or http on the server's own machine.
    issuer: The LMS's issuer, which Moodle calls the platform ID.
    client_id: The id that the LMS has given Umpire.
    deployment_ids: The deployments whose launches are accepted.
    authorization_url: Where the LMS authenticates a launch.
    token_url: Where Umpire gets access tokens for the roster and the grades.
    keys_url: The LMS's public key set.
    origins: >-
      The LMS's addresses beside those above, such as a school's own Canvas. Only all these may frame Umpire or post to
      it, and only these are called. If it is left out, the list stays as it is.
  PlatformView:
    (about): A registered LMS.
    name: Its name here.
    issuer: The LMS's issuer, which Moodle calls the platform ID.
    client_id: The id that the LMS has given Umpire.
    deployment_ids: The deployments whose launches are accepted.
    authorization_url: Where the LMS authenticates a launch.
    token_url: Where Umpire gets access tokens for the roster and the grades.
    keys_url: The LMS's public key set.
    origins: The LMS's other addresses.
    unknown_deployment: The last deployment that sent a signed launch and is not listed, or null.
  InvitationRequest:
    (about): The LMS that may register itself.
    name: Required. The name that it will have here.
    origins: Required. Its addresses, such as `https://lms.example.edu`.
  InvitationView:
    (about): An invitation, which registers one LMS.
    url: The address to paste into the LMS. It is shown only this once.
    expires_at: When it ends.
  SigningKey:
    (about): The key with which Umpire signs.
    key_id: Its id in the published key set.
  LinkRequest:
    (about): A course of an LMS.
    platform: Required. The name of the registered LMS.
    context_id: Required. The id that the LMS's launches give the course.
  LinkView:
    (about): A course's link to an LMS.
    platform: The LMS's name here.
    context_id: The LMS's id of its course.
    reads_roster: Whether a launch has offered the roster.
    adds_columns: Whether the LMS lets Umpire make columns.
  RosterState:
    (about): How the readings of the LMS's roster stand.
    read_at: When it was last read, or null.
    report: What that did, or null.
    failure: Why a later try failed, or null.
  SyncReport:
    (about): What a reading of the LMS's roster did.
    people: How many students and staff the LMS lists.
    enrolled: How many got a seat, or another one.
    dropped: The usernames of those who lost their seat.
    held: Those who are missing from a list that may be cut short, and were not dropped.
    not_in_lms: The students who were enrolled here, and whom the LMS does not know. Their grades are not sent.
  ColumnView:
    (about): How one contest's grades stand in the LMS.
    contest: The contest's slug.
    title: The contest's title.
    columns: How many of the LMS's columns get the grades.
    sought: Whether a column is being looked for or made.
    failure: Why that has not worked, or null.
    sent: How many grades the LMS has as they are now.
    waiting: How many are about to be sent.
    failed: How many the last try failed for.
  Delivery:
    (about): One student's grade in one column of the LMS.
    username: The student's username.
    name: The student's name.
    status: How the grade stands.
    score: What the LMS should hold, or null for no grade.
    sent_score: What the LMS last took, or null.
    sent_at: When it took that, or null.
    failure: Why the last try failed, or null.
    next_try_at: When it is sent, or null if it is not.
  DeliveryStatus:
    (about): How a grade stands. There is nothing to send while a student has no grade, or while it is frozen.
  Resent:
    (about): The answer to a request to send grades again.
    grades: How many will be sent.
  SectionRequest:
    (about): One section's own times. A student in several such sections has those with the latest deadline.
    name: Required. The section as the roster names it. Case is ignored.
    starts_at: The section's start. The default is the contest's.
    ends_at: Required. The section's deadline. The end of its late days moves with it.
  SectionTimes:
    (about): One section's own times.
    name: The section's name.
    starts_at: Its start, or null where the contest's holds.
    ends_at: Its deadline.
  Pause:
    (about): A time in which the clocks of a contest's sittings stand still.
    from: When it began.
    until: When it ended. While it lasts, this is when it would end by itself.
    by_staff: It is false for an outage of the server.
  StartRequest:
    (about): What starting a sitting takes.
    code: The contest's access code.
  TimeRequest:
    (about): More time in a sitting.
    minutes: >-
      Required. From -1440 to 1440. Negative minutes take back time that was given. For a student whose time is up, they
      count from now. A student who has handed in can go on, even with 0.
    username: The student. The default is everybody who is sitting now.
    reason: For the log. Up to 1000 characters.
  TimeGiven:
    (about): The effect of giving time.
    students: How many students it concerned.
  RoomView:
    (about): How a contest's sittings stand.
    paused_since: When staff stopped the clocks, or null while they run.
    withheld: The number of submissions whose results wait for a release.
    students: The course's students, or outside a course those who have started.
  SeatView:
    (about): One student in the room.
    username: Their username.
    name: Their name.
    section: Their section, which may be empty.
    state: How their sitting stands.
    starts_at: From when they may sit it.
    started_at: When they started, or null.
    ends_at: The last instant at which their work is taken.
    seconds_left: Their time left, or null unless they are sitting. It stands still during a pause.
    time_factor: The number by which their time is multiplied.
    last_activity: When they last made a request that no page made by itself, or null.
    flags: What staff should look into.
    sightings: The browsers, tokens and addresses that they used while they sat it, oldest first.
  SittingState:
    (about): How a student's sitting stands. One who did not start in time is `absent`.
  RoomFlag:
    (about): >-
      A student used two browsers, two tokens or two addresses, or made a request from outside the contest's networks or
      its Safe Exam Browser.
  Sighting:
    (about): One browser or token at one address.
    client: The same number for the same session or token.
    browser: It is false for a token.
    address: The address, as far as the trusted proxies vouch for it.
    outside: Whether the contest's networks or its config keys exclude it.
    first_at: When it was first seen.
    last_at: When it was last seen.
  AccommodationRequest:
    (about): A student's accommodation.
    time_factor: Required. From 1 to 10, with at most two decimals.
    reason: For the log, which assistants read too. Up to 1000 characters.
  AccommodationView:
    (about): A student's accommodation in a course.
    username: The student's username.
    time_factor: The number by which their time in exams and the windows of their attempts are multiplied.
  ExcusalView:
    (about): A student who is excused from an assignment.
    username: The student's username.
    reason: The reason that was given, or null.
  CalendarAddress:
    (about): Where a calendar is.
    url: The address to subscribe to. It needs no token.
  DraftRequest:
    (about): A draft to save.
    language: Required. The code of one of the problem's languages.
    source: Its text. The default is empty.
    saved_at: That of the draft that you read. If another has been saved since, the answer is 412. Leave it out to replace any.
  DraftView:
    (about): A program that has been saved and not sent.
    language: The code of its language.
    source: Its text.
    saved_at: When it was saved.
  CategoryRequest:
    (about): A group of assignments.
    name: Required. Up to 60 characters.
    weight: >-
      What it adds to the total at full score, from 0 to 1000000. By default its assignments count as they would outside
      it.
    drop_lowest: >-
      How many of a student's lowest assignments in it are left out, from 0 to 200. One always stays. The default is 0.
  Category:
    (about): A group of assignments.
    name: Its name.
    weight: What it adds to the total at full score, or null if its assignments count as they would outside it.
    drop_lowest: How many of a student's lowest assignments in it are left out.
  GradeStatus:
    (about): >-
      Only a grade that `counts` is in the total. A student's own grade is `withheld` until its results are released.
  ProblemGrade:
    (about): One problem's share of a grade.
    problem: The problem's slug.
    title: The problem's title.
    earned: What the work would count for if none of it were late.
    late_penalty: What lateness costs, after slip days.
    score: What the work counts for.
    full_score: What the problem is worth in the contest.
    lateness: How late the submission was that last raised the score. It is null if none earned anything.
  CategoryGrade:
    (about): What one category adds to a student's total.
    name: The category's name, or null for the contests outside all categories.
    drop_lowest: How many of its lowest grades it leaves out.
    earned: The weighted sum of its grades that count.
    possible: The sum of their weights.
    points: What it adds to the total.
    out_of: The most that it could add.
  Preview:
    (about): What a change of settings would do to grades.
    gain: How many students would have a larger share of what is possible.
    lose: How many would have a smaller one.
    students: Everybody whose grades or total would change. Those who lose most come first.
  PolicyEffect:
    (about): What a change of settings would do to one student.
    username: The student's username.
    direction: It is 1 if they gain, -1 if they lose, and 0 if their share stays the same.
    before: Their total now.
    after: Their total with the change.
    grades: Their grades that would change.
  TotalView:
    (about): A student's total in a course, or their grade in a contest outside courses.
    total: The points.
    out_of: The most that is possible.
    percent: The points as a percentage of that, or null while nothing counts.
  GradeChange:
    (about): A grade that would change.
    contest: The contest's slug.
    before: The grade now.
    after: The grade with the change.
