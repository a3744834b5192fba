// What another package, and another module, keep from reflection.
import static suite.Show.show;

import suite.Show;

static void check(Callable<?> access) {
    try {
        show(access.call());
    } catch (Exception e) {
        show(e.toString().replaceFirst("@\\w+", ""));
    }
}

void main() throws Exception {
    Method hidden = Show.class.getDeclaredMethod("hidden");
    check(() -> hidden.invoke(null));
    check(() -> hidden.trySetAccessible() + " " + hidden.invoke(null));
    Field value = String.class.getDeclaredField("value");
    check(() -> value.get(""));
    check(value::trySetAccessible);
    check(() -> {
        value.setAccessible(true);
        return value;
    });
    check(() -> Object.class.getDeclaredMethod("clone").invoke(new int[0]));
    check(() -> List.of(1).getClass().getMethod("size").invoke(List.of(1)));
    check(() -> Class.forName("jdk.internal.misc.VM").getMethod("isBooted").invoke(null));
    check(() -> Field.class.getDeclaredFields().length);
    Module base = Object.class.getModule();
    show(base, base.isExported("java.util"), base.isOpen("java.util"), base.isExported("sun.nio.ch"));
    show(java.sql.Date.class.getModule().canRead(base), getClass().getModule().isNamed());
}
