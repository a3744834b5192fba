// Calls of methods and constructors, with right and wrong arguments.
import static suite.Show.attempt;
import static suite.Show.moved;
import static suite.Show.show;
import static suite.Show.trace;

interface Greeter {
    default String greet() {
        return "default";
    }

    static int answer() {
        return 42;
    }
}

static class Base implements Greeter {
    static {
        show("initialised");
    }

    private Base(int number, String text) {
        if (number < 0) {
            throw new ClassCastException(text);
        }
    }

    Base() {}

    private static double sum(byte a, long b, float c, char d, int[] e) {
        return a + b + c + d + e.length;
    }

    protected String name(long id, Comparable<?> label) {
        return "base " + id + label;
    }

    public void fail() throws IOException {
        throw new IOException("inside");
    }
}

static class Derived extends Base {
    @Override
    protected String name(long id, Comparable<?> label) {
        return moved("derived " + id) + label;
    }
}

abstract static class Unfinished {}

void main() throws Exception {
    Method sum = Base.class.getDeclaredMethod("sum", byte.class, long.class, float.class, char.class, int[].class);
    Method name = Base.class.getDeclaredMethod("name", long.class, Comparable.class);
    Constructor<Base> make = Base.class.getDeclaredConstructor(int.class, String.class);
    show(sum, name, make);
    attempt(() -> sum.invoke(null, (byte) 1, 'a', 3L, 'b', new int[2]));
    attempt(() -> sum.invoke(null, 1, 2, 3, 'b', null));
    attempt(() -> sum.invoke(null, (byte) 1, 2, 3, 'b', null));
    attempt(() -> name.invoke(new Derived(), 7, "x"));
    attempt(() -> name.invoke(new Base(), null, "x"));
    attempt(() -> name.invoke(new Base(), 7, new Object()));
    attempt(() -> name.invoke("text", 7, "x"));
    attempt(() -> name.invoke(null, 7, "x"));
    attempt(() -> name.invoke(new Base()));
    attempt(() -> make.newInstance((short) 1, null).greet());
    attempt(() -> make.newInstance(-1, "mine"));
    attempt(() -> make.newInstance(1, 2));
    attempt(() -> Unfinished.class.getDeclaredConstructor().newInstance());
    attempt(() -> TimeUnit.class.getDeclaredConstructors()[0].newInstance());
    attempt(() -> Derived.class.getMethod("greet").invoke(new Derived()));
    attempt(() -> Greeter.class.getMethod("answer").invoke(null));
    attempt(() -> Derived.class.getMethod("answer"));
    attempt(() -> Object.class.getMethod("toString").invoke(List.of(1)));
    attempt(() -> Class.class.getMethod("forName", String.class).invoke(null, "ReflectiveCalls$Base"));
    try {
        Base.class.getMethod("fail").invoke(new Base());
    } catch (InvocationTargetException e) {
        trace(e);
    }
}
