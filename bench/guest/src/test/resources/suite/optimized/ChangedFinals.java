// Reflection can set the final fields of an object that its method has just created.
import static suite.Show.show;

static class Box {
    final int number;
    final Object content;

    Box(int number, Object content) {
        this.number = number;
        this.content = content;
    }
}

static void set(Object box, String name, Object value) throws Exception {
    java.lang.reflect.Field field = Box.class.getDeclaredField(name);
    field.setAccessible(true);
    field.set(box, value);
}

static void once() throws Exception {
    Box box = new Box(1, "text");
    set(box, "number", 2);
    set(box, "content", 3);
    show(box.number, box.content instanceof String);
}

static void nested() throws Exception {
    Box inner = new Box(1, null);
    Box outer = new Box(2, inner);
    Box[] all = {outer};
    set(all[0].content, "number", 3);
    show(inner.number);
}

static void inALoop() throws Exception {
    Box box = new Box(0, null);
    for (int turn = 1; turn < 3; turn++) {
        show(box.number);
        set(box, "number", turn);
    }
}

void main() throws Exception {
    for (int round = 0; round < 3; round++) {
        once();
        nested();
        inALoop();
    }
}
