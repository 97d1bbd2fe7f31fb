package dev.umpire.run.build;

import dev.umpire.run.Folders;
import dev.umpire.run.Jdk;
import dev.umpire.run.language.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what makes a language's builds and runs faster, such as a precompiled header. A cache is made from the
 * description alone, and programs can only read it, so nothing passes through it from one student to another.
 */
final class LanguageCaches {
    @FunctionalInterface
    interface Filler {
        void fill(Path folder) throws BuildFailure, IOException, InterruptedException;
    }

    private final Path root;
    private final Map<String, CachedFolder> ready = new ConcurrentHashMap<>();
    private final Map<String, Lock> locks = new ConcurrentHashMap<>();

    LanguageCaches(Path root) {
        this.root = root.toAbsolutePath();
    }

    /** Returns null if the language's cache has not been made, or has lost a file. */
    @Nullable
    Path of(Language language) {
        CachedFolder cache = ready.get(language.digest());
        return cache != null && cache.isWhole() ? cache.path() : null;
    }

    /** Makes the cache, unless there is one for this description and this version of its tools. */
    void warm(Language language, String version, Filler filler) throws BuildFailure, IOException, InterruptedException {
        Path home = root.resolve(language.code());
        String key = DigestUtils.sha256Hex(language.digest() + Jdk.HOME + Runtime.version() + version);
        CachedFolder cache = new CachedFolder(home.resolve(key.substring(0, 16)));
        Lock lock = locks.computeIfAbsent(language.code(), unused -> new ReentrantLock());
        lock.lockInterruptibly();
        try {
            if (!cache.isWhole()) {
                ready.remove(language.digest());
                FileUtils.deleteQuietly(home.toFile());
                Path filled = Folders.make(home.resolve("filling").resolve("program"));
                filler.fill(filled);
                if (SystemUtils.IS_OS_LINUX) {
                    Folders.makeReadableByAll(filled);
                }
                cache.replaceWith(filled);
            }
            ready.put(language.digest(), cache);
        } finally {
            FileUtils.deleteQuietly(home.resolve("filling").toFile());
            lock.unlock();
        }
    }
}
