// The built-in class loaders, and one that only passes names on.
import static suite.Show.attempt;
import static suite.Show.show;

import suite.Show;

void main() throws Exception {
    ClassLoader own = getClass().getClassLoader();
    show(own.getName(), own.getParent().getName(), own.getParent().getParent(), String.class.getClassLoader());
    show(own == ClassLoader.getSystemClassLoader(), own == Thread.currentThread().getContextClassLoader());
    show(own == Show[].class.getClassLoader(), own.getUnnamedModule() == getClass().getModule());
    ClassLoader passing = new ClassLoader(own) {};
    for (ClassLoader loader : Arrays.asList(passing, own, own.getParent(), null)) {
        for (String name : List.of("suite.Show", "java.sql.Date", "[Ljava.util.Map;", "no.Such")) {
            attempt(() -> Class.forName(name, false, loader));
        }
    }
    attempt(() -> own.loadClass("[I"));
    attempt(() -> (String) (Object) new java.sql.SQLException());
    show(MethodHandles.lookup().lookupClass());
    show(String.class.getPackage(), getClass().getPackage().getName(), int.class.getPackage());
    try (InputStream in = Show.class.getResourceAsStream("Show.class")) {
        show(Integer.toHexString(new DataInputStream(in).readInt()));
    }
    show(Object.class.getResourceAsStream("Object.class").read(), String.class.getResourceAsStream("uniName.dat"));
}
