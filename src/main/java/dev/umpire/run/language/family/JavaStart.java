package dev.umpire.run.language.family;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Starts a Java program, and ends it as a failure when any of its threads dies of an exception. Left to itself, the JVM
 * would exit with 0. It is copied beside the program's classes, so it uses nothing but the JDK.
 */
final class JavaStart implements Thread.UncaughtExceptionHandler {
    // Allocated in advance, since nothing can be allocated once the memory is gone.
    private final byte[] outOfMemory = "java.lang.OutOfMemoryError\n".getBytes(StandardCharsets.UTF_8);
    private final FileOutputStream errors = new FileOutputStream(FileDescriptor.err);
    private final Runtime runtime = Runtime.getRuntime();

    /** Loading a class takes memory too, so the classes that the exit needs are loaded now. */
    private JavaStart() throws ClassNotFoundException {
        Class.forName(OutOfMemoryError.class.getName());
        Class.forName("java.lang.Shutdown");
    }

    /** The first argument is the main class, and the others are its own. */
    public static void main(String[] arguments) throws Throwable {
        Thread.setDefaultUncaughtExceptionHandler(new JavaStart());
        Class<?> type = Class.forName(arguments[0]);
        Method main = type.getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        try {
            Object receiver = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                receiver = constructor.newInstance();
            }
            main.invoke(receiver, (Object) Arrays.copyOfRange(arguments, 1, arguments.length));
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        try {
            thrown.setStackTrace(withoutOurs(thrown.getStackTrace()));
            System.err.print("Exception in thread \"".concat(thread.getName()).concat("\" "));
            thrown.printStackTrace(System.err);
        } finally {
            end(thrown);
        }
    }

    /** Names an OutOfMemoryError again at the end, since the middle of a long stack trace is not kept. */
    private void end(Throwable thrown) {
        try {
            if (thrown instanceof OutOfMemoryError) {
                errors.write(outOfMemory);
            }
        } catch (IOException closed) {
            // The exit code still says that it failed.
        } finally {
            runtime.halt(1);
        }
    }

    private static StackTraceElement[] withoutOurs(StackTraceElement[] frames) {
        int kept = frames.length;
        if (kept > 0 && frames[kept - 1].getClassName().equals(JavaStart.class.getName())) {
            do {
                kept--;
            } while (kept > 0 && frames[kept - 1].getModuleName() != null);
        }
        return Arrays.copyOf(frames, kept);
    }
}
