package dev.umpire.account;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategy;
import dev.umpire.platform.Refusal;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rule for passwords, their hashes, and the threads on which those are computed. */
@Singleton
final class Passwords {
    static final String RULE = "must have from 8 to 1024 characters.";

    private static final int COST = 10;
    private static final int MOST_WAITING = 2000;

    /** bcrypt reads only 72 bytes, so a longer password is digested first. */
    private static final LongPasswordStrategy LONG = LongPasswordStrategies.hashSha512(BCrypt.Version.VERSION_2A);

    private final ExecutorService threads;

    Passwords() {
        int cores = Runtime.getRuntime().availableProcessors();
        threads = new ThreadPoolExecutor(cores, cores, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(MOST_WAITING));
    }

    static boolean isAcceptable(String password) {
        int length = password.codePointCount(0, password.length());
        return length >= 8 && length <= 1024;
    }

    static String acceptable(@Nullable String password) {
        if (password == null || !isAcceptable(password)) {
            throw Refusal.invalidField("password", RULE);
        }
        return password;
    }

    static String hash(String password) {
        return BCrypt.with(LONG).hashToString(COST, normal(password));
    }

    static boolean matches(String password, @Nullable String hash) {
        return hash != null && BCrypt.verifyer(BCrypt.Version.VERSION_2A, LONG).verify(normal(password), hash).verified;
    }

    /** Normalises the password, since keyboards differ in how they compose an accented letter. */
    private static char[] normal(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC).toCharArray();
    }

    /** Runs work that hashes a password on the hashing threads. */
    <T> CompletableFuture<T> enqueue(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, threads);
    }

    @PreDestroy
    void stop() {
        threads.shutdownNow();
    }
}
