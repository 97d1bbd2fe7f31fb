import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Calls the student's function. It is looked up, so its class may have any name and be in any package. */
public final class JudgeDriver {
    public static void main(String[] args) throws Throwable {
        Method function = find(new File(System.getProperty("java.class.path")), "");
        if (function == null) {
            System.err.println("No class has a method predictTheWinner(int, int).");
            System.exit(1);
        }
        function.setAccessible(true);
        try {
            answer(function, Modifier.isStatic(function.getModifiers()) ? null : instance(function));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static Object instance(Method function) throws ReflectiveOperationException {
        Constructor<?> constructor = function.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static void answer(Method function, Object owner) throws IOException, ReflectiveOperationException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        for (int calls = Integer.parseInt(tokens.nextToken()); calls > 0; calls--) {
            int n = Integer.parseInt(tokens.nextToken());
            int k = Integer.parseInt(tokens.nextToken());
            System.out.println(function.invoke(owner, n, k));
        }
    }

    /** Null when no class under the folder has it. */
    private static Method find(File folder, String prefix) throws ClassNotFoundException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            Method found = null;
            if (file.isDirectory()) {
                found = find(file, name + ".");
            } else if (name.endsWith(".class")) {
                found = findIn(Class.forName(name.substring(0, name.length() - ".class".length())));
            }
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static Method findIn(Class<?> type) {
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals("predictTheWinner") && method.getParameterCount() == 2 && canBeCalled(method)) {
                return method;
            }
        }
        return null;
    }

    /** Passes over interfaces, and over helpers of the same name. */
    private static boolean canBeCalled(Method method) {
        for (Class<?> type : method.getParameterTypes()) {
            if (type != int.class && type != long.class && type != Integer.class) {
                return false;
            }
        }
        return Modifier.isStatic(method.getModifiers())
                || !Modifier.isAbstract(method.getDeclaringClass().getModifiers());
    }
}
