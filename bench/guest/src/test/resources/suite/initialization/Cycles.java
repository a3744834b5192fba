// A class that is being initialised shows its default values.
import static suite.Show.show;

static class First {
    static int a = Second.b + 1;
    static Object self = new First();
    static int late = 5;
    int seen = late;
}

static class Second {
    static int b = First.a + 10;
}

static class Upper {
    static Lower lower = new Lower();
}

static class Lower extends Upper {
    static String name = String.valueOf(1);
    String seen = name;
}

void main() {
    show(First.a, Second.b, ((First) First.self).seen, new First().seen);
    show(new Lower().seen, Upper.lower.seen);
}
