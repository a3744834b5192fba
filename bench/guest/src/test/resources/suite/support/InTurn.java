package suite;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;

/** Runs programs one after another on HotSpot. It prints its first argument to both streams after each of the others. */
public final class InTurn {
    public static void main(String[] arguments) throws ReflectiveOperationException {
        for (int index = 1; index < arguments.length; index++) {
            run(Class.forName(arguments[index]));
            System.out.print(arguments[0]);
            System.err.print(arguments[0]);
        }
    }

    private static void run(Class<?> program) throws ReflectiveOperationException {
        try {
            program.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } catch (NoSuchMethodException _) {
            Method main = program.getDeclaredMethod("main");
            Constructor<?> constructor = program.getDeclaredConstructor();
            main.setAccessible(true);
            constructor.setAccessible(true);
            main.invoke(constructor.newInstance());
        }
    }
}
