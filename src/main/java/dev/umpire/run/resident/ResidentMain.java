package dev.umpire.run.resident;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * The program of a {@link Resident}. For each request on its standard input it calls a main method, in classes loaded
 * afresh and with standard streams in memory, and replies on its standard output.
 *
 * <p>Its class files are copied into the sandbox, so it may use nothing but the JDK. It has no lambda and joins no
 * strings, since either would add half to its start-up.
 */
public final class ResidentMain {
    /** In place of an exit code: a JVM of its own might have done something else. */
    static final int UNSURE = -1;

    private static final long LARGEST_IDLE_HEAP = 64 << 20;

    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            end(UNSURE);
        }
    };

    private static final Object LOCK = new Object();

    // Of the run under way, and guarded by the lock.
    private static boolean ended;
    private static int code;
    private static long room;

    private ResidentMain() {}

    public static void main(String[] none) throws IOException, InterruptedException {
        DataInputStream requests = new DataInputStream(System.in);
        DataOutputStream replies =
                new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        while (requests.read() >= 0) {
            serve(requests, replies);
            replies.flush();
            if (Runtime.getRuntime().totalMemory() > LARGEST_IDLE_HEAP) {
                System.gc();
            }
        }
    }

    private static void serve(DataInputStream request, DataOutputStream reply)
            throws IOException, InterruptedException {
        Call call = new Call(request);
        Thread main = new Thread(THREADS, call, "main", request.readLong());
        begin(request.readInt());
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(request.readNBytes(request.readInt()))));
        Printed output = new Printed();
        Printed errors = new Printed();
        System.setOut(output.stream("stdout.encoding"));
        System.setErr(errors.stream("stderr.encoding"));

        long before = cpuMillis();
        main.start();
        for (Thread[] alive = {main}; THREADS.enumerate(alive) > 0; ) {
            alive[0].join();
        }
        end(0);
        reply.writeInt(output.unflushed || errors.unflushed ? UNSURE : code);
        reply.writeLong(cpuMillis() - before);
        output.sendTo(reply);
        errors.sendTo(reply);
    }

    private static long cpuMillis() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toMillis();
    }

    private static void begin(int mostPrinted) {
        synchronized (LOCK) {
            ended = false;
            room = mostPrinted;
        }
    }

    /** Only the first call counts. */
    private static void end(int status) {
        synchronized (LOCK) {
            code = ended ? code : status;
            ended = true;
        }
    }

    /** Stands in for {@code System.exit}. The program's {@code finally} blocks still run, but can print no more. */
    public static void exit(int status) {
        // Systems differ in what they make of other codes.
        end(status >= 0 && status <= 255 ? status : UNSURE);
        throw new Error("The program has ended");
    }

    /** Stands in for {@code Object.hashCode}, whose value depends on what the JVM did before. */
    public static int identity() {
        exit(UNSURE);
        return 0;
    }

    /** The program's classes, and the call of its main method. */
    private static final class Call extends ClassLoader implements Runnable {
        private final Map<String, byte[]> classes = new HashMap<>();
        private final String mainClass;
        private final String[] arguments;

        Call(DataInputStream request) throws IOException {
            for (int left = request.readInt(); left > 0; left--) {
                classes.put(request.readUTF(), request.readNBytes(request.readInt()));
            }
            mainClass = request.readUTF();
            arguments = new String[request.readInt()];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = request.readUTF();
            }
        }

        /** The program's own come first, which spares a search of the class path. */
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] own = classes.get(name.replace('.', '/'));
            if (own == null) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, own, 0, own.length);
        }

        @Override
        public void run() {
            try {
                Method main = Class.forName(mainClass, true, this).getMethod("main", String[].class);
                if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
                    throw new NoSuchMethodException("main");
                }
                main.setAccessible(true);
                main.invoke(null, (Object) arguments);
            } catch (ReflectiveOperationException crashed) {
                end(UNSURE);
            }
        }
    }

    /** Standard output or standard error. */
    private static final class Printed extends OutputStream {
        private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

        /** A single byte waits in the JVM's buffer for a flush. How many it loses at an exit differs between JDKs. */
        private boolean unflushed;

        PrintStream stream(String encodingProperty) throws IOException {
            return new PrintStream(
                    this,
                    true,
                    System.getProperty(
                            encodingProperty, Charset.defaultCharset().name()));
        }

        @Override
        public void write(int single) {
            write(new byte[] {(byte) single}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            synchronized (LOCK) {
                room -= length;
                if (room < 0) {
                    exit(UNSURE);
                }
                if (!ended) {
                    kept.write(bytes, from, length);
                    unflushed = true;
                }
            }
        }

        @Override
        public void flush() {
            synchronized (LOCK) {
                unflushed &= ended;
            }
        }

        @Override
        public void close() {
            flush();
        }

        void sendTo(DataOutputStream reply) throws IOException {
            reply.writeInt(kept.size());
            kept.writeTo(reply);
        }
    }
}
