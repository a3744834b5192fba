// What does not initialise a class.
import static suite.Show.show;

static class Parent {
    static int field = 1;

    static {
        show("parent");
    }
}

static class Child extends Parent {
    static final String CONSTANT = "c";

    static {
        show("child");
    }
}

void main() {
    Object o = "x";
    show(Child.CONSTANT, new Child[1][1], Child.class, o instanceof Child, (Child) null);
    show(Child.field);
    show("now");
    new Child();
}
