package dev.umpire.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.Client;
import dev.umpire.testing.Fleet;
import dev.umpire.testing.HalfSent;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.awaitility.core.ConditionFactory;

/**
 * Students who solve problems whose answer is their input, at either web node, and send a request again until it is
 * answered. They write down all that they send and are told.
 */
final class Crowd {
    /** A submission, with the verdict that it deserves and the one that its student heard. */
    record Sent(String student, String id, String due, String reported) {}

    /** An attempt, and how many different outputs it was sent. */
    record Held(String id, String input, int outputs) {}

    private static final int THREADS = 10;

    final Queue<Sent> sent = new ConcurrentLinkedQueue<>();
    final Queue<Held> attempts = new ConcurrentLinkedQueue<>();

    /** The requests that got a 503 or no answer. */
    final AtomicInteger failures = new AtomicInteger();

    /** So many of the next outputs are first sent by a client that hangs up. */
    final AtomicInteger hangUps = new AtomicInteger();

    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final List<Future<?>> work = new ArrayList<>();
    private final AtomicInteger programs = new AtomicInteger();

    /** The attempts whose right output got a JE. They stay open until it is judged again, and need no more. */
    private final Set<String> unsettled = ConcurrentHashMap.newKeySet();

    private final Fleet fleet;
    private final Match match;
    private volatile boolean stopped;

    /** The first thread's students send programs for the first problem; the others take attempts at any. */
    Crowd(Fleet fleet, Match match, List<String> problems, List<Client> students, long seed) {
        this.fleet = fleet;
        this.match = match;
        for (int thread = 0; thread < THREADS; thread++) {
            int own = thread;
            Random random = new Random(seed + thread);
            work.add(threads.submit(() -> {
                while (!stopped) {
                    Client student = students.get(random.nextInt(students.size() / THREADS) * THREADS + own);
                    if (own == 0) {
                        sendProgram(student, problems.get(0), random);
                    } else {
                        solve(student, problems.get(random.nextInt(problems.size())), random);
                    }
                    ask(student, random, client -> client.get(match.path() + "/leaderboard?limit=1"))
                            .expect(200);
                }
                return null;
            }));
        }
    }

    private void solve(Client student, String problem, Random random) {
        Reply opened = ask(student, random, client -> match.tryToOpen(client, problem, ""));
        assertThat(opened.status()).as(opened::text).isIn(200, 201);
        String id = opened.field("id");
        if (unsettled.contains(id)) {
            return;
        }
        String input = ask(student, random, client -> client.get("attempts/" + id + "/input"))
                .expect(200)
                .text();
        int outputs = 1 + random.nextInt(4);
        for (int left = outputs - 1; left >= 0; left--) {
            // Some are too large for a row, and go by way of the disk.
            String output = left == 0 ? input : left + " wrong".repeat(random.nextInt(20) == 0 ? 25_000 : 1);
            if (hangUps.getAndUpdate(count -> Math.max(0, count - 1)) > 0) {
                hangUp(anywhere(student, random), id, output, random.nextBoolean());
            }
            Reply reply = ask(student, random, client -> new HeldAttempt(client, id).submit(output));
            if (note(student, reply, left == 0, random).equals("JE") && left == 0) {
                unsettled.add(id);
            }
        }
        attempts.add(new Held(id, input, outputs));
    }

    private void hangUp(Client student, String attempt, String output, boolean afterAll) {
        try (HalfSent request = new HalfSent(student, "POST", "attempts/" + attempt + "/submissions", output)) {
            if (afterAll) {
                request.finish();
            }
        } catch (IOException e) {
            failures.incrementAndGet();
        }
    }

    private void sendProgram(Client student, String problem, Random random) {
        boolean right = random.nextBoolean();
        String query = "language=python3&contest=" + match.slug() + "&key=program-" + programs.incrementAndGet();
        byte[] source = (right ? HeldProgram.ECHO : "print('wrong')").getBytes(UTF_8);
        note(student, ask(student, random, client -> HeldProgram.offer(client, problem, query, source)), right, random);
    }

    /** Gives the verdict. */
    private String note(Client student, Reply reply, boolean right, Random random) {
        assertThat(reply.status()).as(reply::text).isIn(200, 201, 202);
        String id = reply.field("id");
        Reply judged = reply.field("status").equals("judged")
                ? reply
                : patiently()
                        .until(
                                () -> ask(student, random, client -> client.get("submissions/" + id))
                                        .expect(200),
                                polled -> polled.field("status").equals("judged"));
        sent.add(new Sent(student.username(), id, right ? "AC" : "WA", judged.field("verdict")));
        return judged.field("verdict");
    }

    private Client anywhere(Client student, Random random) {
        return fleet.at(Fleet.WEB.get(random.nextInt(Fleet.WEB.size())), student);
    }

    private Reply ask(Client student, Random random, Function<Client, Reply> request) {
        return patiently()
                .until(() -> answer(anywhere(student, random), request), Optional::isPresent)
                .orElseThrow();
    }

    private Optional<Reply> answer(Client student, Function<Client, Reply> request) {
        try {
            Reply reply = request.apply(student);
            if (reply.status() != 503) {
                return Optional.of(reply);
            }
            assertThat(reply.header("Retry-After")).as(reply::text).isNotNull();
        } catch (AssertionError e) {
            if (!(e.getCause() instanceof IOException)) {
                throw e;
            }
        }
        failures.incrementAndGet();
        return Optional.empty();
    }

    private static ConditionFactory patiently() {
        return await().atMost(Duration.ofMinutes(3))
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50));
    }

    /** Fails as soon as a student has. */
    void goOnUntil(Callable<Boolean> enough) {
        patiently().until(() -> {
            for (Future<?> thread : work) {
                if (thread.isDone()) {
                    thread.get();
                }
            }
            return enough.call();
        });
    }

    void goOnFor(int verdicts) {
        int goal = sent.size() + verdicts;
        goOnUntil(() -> sent.size() >= goal);
    }

    /** Each student finishes the problem at hand. */
    void finish() throws InterruptedException, ExecutionException {
        stopped = true;
        for (Future<?> thread : work) {
            thread.get();
        }
    }

    void dismiss() {
        threads.shutdownNow();
    }
}
